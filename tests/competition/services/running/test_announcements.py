"""Announcements, and the questions that some of them answer."""

import pytest

from competition.models import AuditEntry
from competition.services.enrolling import departures
from competition.services.running import announcements, questions
from tests.support.judging import Court
from tests.support.packages import round_of

READERS = ("teammate1", "teammate2", "rival", "coach", "observer", "judge")


@pytest.fixture
def court(install):
    """A window that is open, in which only the Herons have started."""
    court = Court(install(round_of(window_minutes=600)), proved=False)
    court.post("teammate1", "rounds/01/start/")
    return court


def readers(court, text, path="announcements/"):
    return [who for who in READERS if text in str(court.get(who, path))]


def test_what_is_said_of_a_round_reaches_only_those_who_have_begun_it(court):
    court.post("judge", "announcements/", text="Lunch is at one.")
    court.post("judge", "announcements/", text="The <b>7</b> is a 1.", round="01")
    assert readers(court, "Lunch") == list(READERS)
    inside = ["teammate1", "teammate2", "judge"]
    assert readers(court, "is a 1") == inside
    shown = "The &lt;b&gt;7&lt;/b&gt; is a 1."
    assert [who for who in READERS if shown in court.page(who, "").text] == inside
    assert court.get("rival", "announcements/")["withheld"] == ["01"]

    court.post("organizer", "rounds/01/pause/")
    assert readers(court, "is a 1") == inside
    court.post("organizer", "rounds/01/close/")
    assert readers(court, "is a 1") == inside
    court.publish()
    assert readers(court, "is a 1") == list(READERS)


def test_a_question_is_private_until_it_is_answered_to_all_who_have_begun(court):
    asked = court.post("teammate1", "questions/", text="I, Anna, see a 7.", round="01", puzzle="02")
    answer = f"questions/{asked['id']}/answer/"
    court.post("judge", answer, text="It is a 1.")
    for text in ("Anna", "It is a 1."):
        assert readers(court, text, "questions/") == ["teammate1", "judge"]
        assert readers(court, text) == []

    court.post("judge", answer, text="It is a 2.", to_all=True)
    court.post("judge", answer, text="It is a 3.", to_all=True, question="Is that a 7?")
    assert readers(court, "It is a 3.") == ["teammate1", "teammate2", "judge"]
    [said] = court.get("teammate2", "announcements/")["announcements"]
    assert (said["round"], said["question"].endswith(": Is that a 7?")) == ("01", True)
    assert "Teammate" not in str(said)
    court.post("judge", answer, text="Only for you.")
    assert court.get("judge", "announcements/")["announcements"] == []


def test_one_who_has_not_begun_names_no_puzzle_and_their_answer_can_go_to_everyone(court):
    real, unreal = (
        court.post("rival", "questions/", 403, text="?", round="01", puzzle=p) for p in ("01", "99")
    )
    assert real == unreal
    asked = court.post("rival", "questions/", text="Is paper allowed?", round="01", puzzle=None)
    court.post("judge", f"questions/{asked['id']}/answer/", text="Yes.", to_all=True)
    assert readers(court, "Is paper allowed?") == list(READERS)


def test_an_announcement_is_made_once_and_can_be_withdrawn(court):
    first, second = (court.post("judge", "announcements/", text="Oops.") for _ in range(2))
    assert first == second
    withdraw = f"announcements/{first['id']}/withdraw/"
    assert court.post("organizer", withdraw)["announcements"] == []
    court.post("organizer", withdraw, 404)
    log = AuditEntry.objects.filter(action__startswith="announcement").order_by("pk")
    assert [(entry.action, entry.details["text"]) for entry in log] == [
        ("announcement.made", "Oops."),
        ("announcement.withdrawn", "Oops."),
    ]


@pytest.mark.parametrize(
    ("who", "path", "limit"), [("judge", "announcements/", 2000), ("rival", "questions/", 1000)]
)
def test_text_is_plain_and_of_a_stated_size(court, who, path, limit):
    for text in ("", " ", "a\x00", "a\x07", "\ud800", None, ["a"], "a" * (limit + 1)):
        court.post(who, path, 400, text=text)
    court.post(who, path, 404, text="a", round="99")
    assert court.post(who, path, text="字" * limit)["text"] == "字" * limit


def test_announcements_and_questions_have_a_pace(court):
    judge, rival = court.member("judge"), court.member("rival")
    for number in range(announcements.MAX_A_MINUTE):
        announcements.make(judge, str(number))
    assert "20 announcements" in court.post("judge", "announcements/", 429, text="More")["detail"]

    asked = [questions.ask(rival, str(number)) for number in range(questions.MAX_WAITING)]
    assert court.post("rival", "questions/", text="0")["id"] == asked[0].pk
    assert "5 questions waiting" in court.post("rival", "questions/", 429, text="More")["detail"]
    for number in range(questions.MAX_WAITING, questions.MAX_AN_HOUR):
        questions.answer(judge, asked[-1].pk, "No.")
        asked.append(questions.ask(rival, str(number)))
    questions.answer(judge, asked[-1].pk, "No.")
    assert "30 questions an hour" in court.post("rival", "questions/", 429, text="More")["detail"]
    court.post("teammate1", "questions/", text="More")


def test_a_refused_form_keeps_its_text(court):
    asked = questions.ask(court.member("rival"), "Why?")
    for path in ("announcements/", f"questions/{asked.pk}/answer/"):
        page = court.page("judge", f"{path}?round=01", {"text": "z" * 2001}).text
        assert "up to 2,000 characters" in page
        assert page.count("z" * 2001) == 1


def test_erasing_a_person_takes_their_questions_and_their_name(court):
    asked = court.post("rival", "questions/", text="I have a migraine.")
    court.post("judge", f"questions/{asked['id']}/answer/", text="Rest, Rival.", to_all=True)
    departures.erase(court.member("rival"), court.member("organizer").user)
    kept = str([court.get("judge", path) for path in ("questions/", "announcements/", "audit/")])
    assert "Rest, Erased person" in kept
    assert "migraine" not in kept
    assert "Rest, Rival" not in kept
