import io
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

import solvers
from competition.exchange import pictures
from solvers.notation.validation import pens_of
from tests.support.judging import BONUS, Court
from tests.support.packages import ROSTER, STAIRS, TABLE, round_of, shading

THREE_WRONG = shading("###", "###", "###")


def in_colours(*picture):
    return [["colour", place, 2] for _, place, black in shading(*picture) if black]


def finish_with(court, marks, username="teammate1"):
    court.write(username, "01", marks)
    court.write(username, "02", shading(*TABLE))
    court.finish(username, 600)


@pytest.mark.parametrize(
    ("picture", "listed"),
    [
        (("##.", "##.", "###"), False),
        (("###", "##.", "###"), True),
        (("###", "###", "..#"), False),
        (("###", "###", ".##"), True),
    ],
)
def test_a_mistake_of_two_to_four_units_is_borderline(install, picture, listed):
    court = Court(install(round_of(bonus=BONUS)))
    finish_with(court, shading(*picture))
    assert court.queue() == [("Herons", "01", "borderline")] * listed


def test_a_mistake_that_decides_no_bonus_is_not_borderline(install):
    court = Court(install(round_of(bonus=BONUS)))
    court.write("teammate1", "01", THREE_WRONG)
    court.finish("teammate1", 600)
    court.write("rival", "01", THREE_WRONG)
    court.write("rival", "02", shading(*TABLE))
    assert court.queue() == []
    court.rule(court.case("teammate1", "02"), "right")
    assert court.queue() == [("Herons", "01", "borderline")]


def test_a_mistake_of_unknown_size_is_borderline(install):
    court = Court(install(round_of(bonus=BONUS)), proved=False)
    finish_with(court, shading("##.", "##.", "###"))
    assert court.queue() == [("Herons", "01", "borderline")]


def test_items_come_only_from_entrants_whose_clocks_have_stopped(install):
    court = Court(install(round_of()), ago=10)
    for username in ("teammate1", "rival"):
        court.claim(username, "02")
        court.write(username, "01", in_colours(*STAIRS))
    assert court.queue() == []
    court.finish("rival", 300)
    assert court.queue() == [("Otters", "01", "colours"), ("Otters", "02", "claim")]


@pytest.fixture
def busy(install):
    court = Court(install(round_of(bonus=BONUS), round_of("02")))
    court.write("teammate1", "01", in_colours(*STAIRS))
    court.claim("teammate2", "02")
    finish_with(court, THREE_WRONG, "rival")
    court.publish().post("rival", court.case("rival") + "disputes/", text="It was a slip.")
    return court


def test_the_queue_is_filtered_by_ground_round_puzzle_and_status(busy):
    assert [item[1:] for item in busy.queue()] == [
        ("01", "colours"),
        ("01", "borderline"),
        ("02", "claim"),
        (None, "dispute"),
    ]
    assert busy.queue("ground=claim") == busy.queue("puzzle=02") == [("Herons", "02", "claim")]
    assert busy.queue("round=02") == busy.queue("status=settled") == []
    busy.get("judge", "queue/?ground=other", 400)
    busy.rule(busy.case("teammate1", "02"), "stand", reason="")
    busy.rule(busy.case("rival", "01"), "minor")
    assert [item[2] for item in busy.queue("status=settled")] == ["borderline", "claim"]
    assert len(busy.queue()) == 2
    busy.rule(busy.case("rival", "01"), "lift")
    assert len(busy.queue()) == 3


def test_a_ruling_leads_on_to_the_next_item_that_no_one_else_has_open(busy):
    busy.post("organizer", busy.case("rival", "01") + "look/")
    assert "Open with <bdi>Organizer" in busy.page("judge", "queue/").text
    visited, path = [], busy.case("teammate1", "01")
    while path != "queue/":
        visited.append(path)
        seen = re.search(r'name="seen" value="(\w+)"', busy.page("judge", path).text)[1]
        form = {"action": "stand", "reason": "It stands.", "seen": seen}
        reply = busy.page("judge", path + "?status=open", form)
        path = reply.request["PATH_INFO"].split("/", 3)[3]
    cases = [("teammate1", "01"), ("teammate1", "02"), ("rival", None), ("rival", "01")]
    assert visited == [busy.case(*case) for case in cases]
    assert "Nothing is waiting" in reply.text


def test_hidden_names_are_on_no_page_and_in_no_reply(busy):
    cases = [busy.case("teammate1", "01"), busy.case("teammate1", "02"), busy.case("rival")]
    dispute = busy.get("judge", "disputes/")["disputes"][0]["id"]
    paths = ["queue/", "disputes/", f"disputes/{dispute}/", *cases]
    named = re.compile("Herons|Otters|Teammate|Rival")
    assert all(named.search(busy.page("judge", path).text) for path in paths)
    reply = busy.page("judge", "queue/names/", {"names": "hidden", "back": "//elsewhere.test/"})
    assert "Show names" in reply.text
    assert not any(named.search(busy.page("judge", path).text) for path in paths)
    for path in (*paths, cases[0] + "replay/"):
        assert named.search(str(busy.get("judge", path)))
        assert not named.search(str(busy.get("judge", path + "?names=hidden")))


def test_the_queue_takes_as_many_queries_for_eight_entrants_as_for_one(install):
    more = "".join(f"s{number},Solver {number},Team {number},solver\n" for number in range(8))
    court, counts = Court(install(round_of(bonus=BONUS), roster=ROSTER + more)), []
    court.client("judge")
    for numbers in ([0], range(1, 8)):
        for number in numbers:
            court.claim(f"s{number}", "02")
            court.write(f"s{number}", "01", in_colours(*STAIRS))
        with CaptureQueriesContext(connection) as queries:
            page = court.page("judge", "queue/").text
        counts.append(len(queries))
    assert "16 items" in page
    assert counts[0] == counts[1]


def test_a_puzzle_with_no_stored_answer_is_listed_for_each_board_with_marks(install):
    image = io.BytesIO()
    Image.new("RGB", (60, 40), "white").save(image, "PNG")
    picture = pictures.picture_puzzle(image.getvalue(), "maze.png", rules="Name the way out.")
    court = Court(install(round_of(puzzles=[(solvers.dump(picture), 10)])), proved=False)
    [pen, *_] = pens_of(picture).values()
    mark = [pen.layer, min(pen.places)]
    for username in ("teammate1", "rival"):
        court.write(username, "01", [[*mark, "North"]])
    court.write("rival", "01", [[*mark, None]])
    assert court.queue() == [("Herons", "01", "unmarked")]
    page = court.page("judge", court.case("teammate1", "01")).text
    assert all(words in page for words in ("For a judge to mark", "North", "Name the way out."))
    court.rule(court.case("teammate1", "01"), "right")
    assert (court.queue(), court.totals()["Herons"]) == ([], 10)
