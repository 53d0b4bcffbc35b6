import solvers
from competition.models import Board, Try
from competition.services.building import puzzles
from competition.services.verdicts import grading
from solvers.drawing import svg_of
from tests.support.judging import Court
from tests.support.packages import STAIRS, nonogram, round_of, shading


def test_the_evidence_has_the_board_its_faults_and_what_came_too_late(install):
    court = Court(install(round_of()))
    court.write("teammate1", "01", shading("###", "##.", "###"))
    Try.objects.create(
        board=Board.objects.get(),
        seq=1,
        correct=False,
        by=court.member("teammate2").user,
        at=court.at(70),
    )
    court.claim("teammate2", "01", at=95)
    court.write("teammate2", "01", [["shade", "r1c2", 0], ["shade", "r1c3", 0]], at=1800, pace=0.25)
    board = court.get("judge", court.case("teammate1", "01"))["board"]
    assert sorted(board["marks"]) == shading("###", "##.", "###")
    assert board["violations"]
    assert (board["differing"], board["engine_size"]) == (["r1c2", "r1c3"], "minor")
    assert (board["basis"], board["mistake"]) == ("failed_claim", "major")
    assert board["claim"] == {"version": 1, "by": "Teammate 2", "seconds": 95}
    assert board["tries"] == [{"seq": 1, "correct": False, "by": "Teammate 2", "seconds": 70}]
    late = [(edit["seconds_late"], edit["correct"]) for edit in board["late_edits"]]
    assert late == [(0, False), (0.25, True)]
    page = court.page("judge", court.case("teammate1", "01")).text
    for words in ("WRONG PUZZLE at 1:35", "At 1:10", "would be <strong>right", "2 wrong units"):
        assert words in page


def test_the_replay_is_timed_on_the_entrants_clock_and_names_each_author(install):
    court = Court(install(round_of()))
    court.step("pause", 100)
    court.step("resume", 400)
    trial = f"trial.{court.member('teammate1').user_id}.shade"
    court.write("teammate2", "01", [["shade", "r1c1", 1]], at=50)
    court.write("teammate1", "01", [[trial, "r1c2", 0]], at=420)
    replay = court.get("judge", court.case("teammate1", "01") + "replay/")
    assert replay["authors"] == ["Teammate 2", "Teammate 1"]
    assert replay["edits"] == [
        {"seconds": 50, "author": 1, "set": [["shade", "r1c1", 1]]},
        {"seconds": 120, "author": 2, "set": [["trial.2.shade", "r1c2", 0]]},
    ]


def test_the_version_that_gave_the_verdict_is_the_one_drawn(install):
    court = Court(install(round_of()))
    court.write("teammate1", "01", shading(*STAIRS))
    corrected = solvers.load(nonogram("###", "###", "###"))
    puzzles.replace(court.access("organizer"), "01", corrected, reason="A misprint.")
    grading.grade(list(Board.objects.values_list("pk", flat=True)))
    case = court.case("teammate1", "01")
    board = court.get("judge", case)["board"]
    assert (board["version"], board["latest_version"], board["correct"]) == (1, 2, True)
    lanes = court.get("judge", case + "replay/")["drawing"]["lanes"]
    assert {clue["text"] for lane in lanes for clue in lane["clues"]} == {"1", "2", "3"}
    assert "on version 1 of 2" in court.page("judge", case).text


def test_an_entrant_is_shown_nothing_that_is_for_judges(install):
    court = Court(install(round_of())).publish()
    assert court.get("teammate1", court.case("teammate1", "01"))["judging"] is None
    assert 'id="ruling"' not in court.page("teammate1", court.case("teammate1", "01")).text


def test_a_board_is_drawn_plain_until_its_entrants_clock_has_stopped(install):
    court = Court(install(round_of()), ago=5)
    for username in ("teammate1", "rival"):
        court.write(username, "01", shading("###"))
    court.finish("rival", at=90)
    court.post("organizer", "rounds/01/pause/")
    grid, marks = solvers.load(nonogram(*STAIRS)), solvers.Marks(shading("###"))
    for username, under_way in (("teammate1", True), ("rival", False)):
        case = court.case(username, "01")
        for path in (case, case.removesuffix("puzzles/01/")):
            page = court.page("judge", path).text
            assert (svg_of(grid, marks) in page) == ("Being solved" in page) == under_way
            for words in ("Wrong ·", "differs from the solution in", "A red frame"):
                assert (words in page) != under_way
