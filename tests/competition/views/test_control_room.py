import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from competition.models import Entrant, Member, User
from competition.services.monitoring import workers
from competition.services.running import presence
from tests.support.judging import BONUS, Court
from tests.support.packages import STAIRS, TABLE, round_of, shading


def steps(page):
    return set(re.findall(r'formaction="[^"]*/rounds/([^"]*)/"', page.text))


def test_the_room_opens_on_the_round_under_way_and_offers_each_rounds_next_step(install):
    rounds = [round_of("00", practice=True, minutes=None), round_of("01"), round_of("02")]
    paper = {"slug": "03", "entrants": "teams", "paper": True, "puzzles": []}
    court = Court(install(*rounds, paper), ago=5, proved=False)
    page = court.page("organizer", "control/")
    assert page.redirect_chain[0][0].endswith("control/?round=01")
    assert steps(page) == {"01/pause", "01/close", "02/open", "03/publish"}
    assert steps(court.page("judge", "control/")) == set()
    assert steps(court.page("organizer", "rounds/01/close/", {})) >= {"01/publish", "02/open"}
    assert "01/finalize" in steps(court.page("organizer", "rounds/01/publish/", {}))
    assert court.page("organizer", "control/").redirect_chain[0][0].endswith("round=02")
    assert "Enter scores" in court.page("judge", "control/?round=03").text
    court.contest.rounds.all().delete()
    assert "no round yet" in court.page("organizer", "control/").text


def test_the_room_says_when_no_worker_grades(install):
    court = Court(install(), proved=False)
    assert "No worker is grading" in court.page("judge", "control/").text
    workers.beat("w", ["grading"])
    page = court.page("judge", "control/").text
    assert ("No worker is grading" in page, "No worker is verifying" in page) == (False, True)
    day = court.get("judge", "control/")
    assert (day["workers"][0]["queues"], day["queues"]["solving"]["length"]) == (["grading"], 3)


def test_progress_has_the_points_of_the_score_sheet(install):
    court = Court(install(round_of(bonus=BONUS, feedback={"after_wrong": [90]})), ago=5)
    court.write("teammate1", "01", shading("##.", "##.", "###"))
    court.post("teammate1", "rounds/01/puzzles/01/submit/")
    court.write("teammate1", "01", shading(*STAIRS), at=70)
    court.write("teammate1", "02", shading(TABLE[0]))
    court.write("rival", "01", shading(*STAIRS))
    court.write("rival", "02", shading(*TABLE))
    court.finish("rival", at=90)
    found = court.get("judge", "rounds/01/progress/")
    herons, otters = found["entrants"]
    assert [tuple(board.values()) for board in herons["boards"]] == [
        ("01", "right", 100, 9, 1),
        ("02", "begun", 50, 0, 0),
    ]
    assert (otters["points"], otters["bonus"], otters["clock"]) == (12.5, 280, "stopped")
    assert {row["name"]: row["points"] + row["bonus"] for row in (herons, otters)} == court.totals()
    assert (found["right"], found["finished"]) == ({"01": 2, "02": 1}, 1)


def test_2000_entrants_are_paged_and_searched_with_as_many_queries_as_three(install):
    court = Court(install(round_of(entrants="individuals")), ago=5)
    court.write("rival", "01", shading(*STAIRS))

    def queries():
        court.client("organizer")
        with CaptureQueriesContext(connection) as captured:
            assert court.page("organizer", "control/?round=01").status_code == 200
        return len(captured)

    def names(query):
        return [
            row["name"] for row in court.get("judge", f"rounds/01/progress/?{query}")["entrants"]
        ]

    few, own = queries(), {"contest": court.contest}
    crowd = [f"Zoë {number:04}" for number in range(1997)]
    users = User.objects.bulk_create(User(username=n[-4:], name=n, **own) for n in crowd)
    entrants = Entrant.objects.bulk_create(
        Entrant(kind="individuals", name=n, **own) for n in crowd
    )
    Member.objects.bulk_create(
        Member(user=user, individual=entrant, **own)
        for user, entrant in zip(users, entrants, strict=True)
    )
    assert queries() == few
    assert names("page=40") == crowd[-50:]
    assert names("q=1234+ZOË") == ["Zoë 1234"]
    court.get("judge", "rounds/01/progress/?q=%00", 400)
    presence.report("here", [court.member("rival").pk])
    assert names("show=online") == ["Rival"]
    assert names("show=away&q=rival") == []
    court.get("judge", "rounds/01/progress/?page=41", 404)
    court.get("judge", "rounds/01/progress/?show=some", 400)
