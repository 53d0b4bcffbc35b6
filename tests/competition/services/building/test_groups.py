"""A group of linked puzzles through corrections, judging and checks."""

import pytest

import solvers
from competition.models import Rejudge
from competition.refusals import Refused
from competition.services.building import puzzles
from competition.services.judging import rejudges
from tests.support import twins as toy
from tests.support.building import text_of, upload
from tests.support.judging import BONUS, Court
from tests.support.linked import prove_groups
from tests.support.members import grade
from tests.support.twins import (
    DOWN,
    PINS_DOWN,
    PINS_UP,
    UP,
    WIDE_DOWN,
    WIDE_UP,
    drawn,
    twin,
    twins,
)

P = "rounds/01/puzzles/"


@pytest.fixture(autouse=True)
def rule(monkeypatch):
    toy.register(monkeypatch)


def correct(court, slug, picture, **more):
    body = {"source": twin(picture), "reason": "A clue of Zebra was misprinted.", **more}
    court.post("organizer", f"{P}{slug}/versions/", **body)
    prove_groups(court.contest)


def test_a_judge_and_after_publication_the_entrant_see_which_parts_scored(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN)))
    court.write("rival", "01", drawn(WIDE_UP))
    case = court.case("rival", "01")
    board = court.get("judge", case)["board"]
    assert [(part["name"], part["right"]) for part in board["parts"]] == [
        ("Row 1", False),
        ("Row 2", False),
        ("Row 3", True),
    ]
    assert (board["correct"], board["distance"], len(board["differing"])) == (False, 4, 4)
    assert [each["rule"] for each in board["violations"]] == ["twins", "linked"]
    court.get("rival", case, status=403)
    court.publish()
    for page in (case, case.removesuffix("puzzles/01/")):
        said = text_of(court.page("rival", page))
        assert "1 of 3 parts right · 20 of 60 points" in said
        assert "Row 1: wrongRow 2: wrongRow 3: right" in said
    sheet = court.page("rival", f"entrants/{case.split('/')[3]}/sheet/")
    assert "Right in 1 of 3 parts, with a major mistake." in text_of(sheet)


def test_a_ruling_on_the_size_of_a_mistake_leaves_the_right_parts_their_points(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN, bonus=BONUS)))
    court.write("rival", "01", drawn(WIDE_UP))
    court.write("rival", "02", drawn(PINS_DOWN))
    court.finish("rival", 20 * 60)
    for action, total in [("minor", 80 + 60), ("wrong", 80), ("right", 120 + 100)]:
        court.rule(court.case("rival", "01"), action)
        assert court.totals()["Otters"] == total


def test_late_edits_and_an_open_trial_are_judged_by_the_joint_solution(install):
    court = Court(install(twins(DOWN, PINS_DOWN, require_filled=False)))
    for who, picture in [("teammate1", DOWN), ("rival", UP)]:
        trial = f"trial.{court.member(who).user_id}.shade"
        court.write(who, "01", [[trial, *mark[1:]] for mark in drawn(picture)])
        court.write(who, "01", drawn(picture), at=30 * 60 + 1)
    boards = [court.get("judge", court.case(who, "01"))["board"] for who in ("teammate1", "rival")]
    assert [board["late_edits"][0]["correct"] for board in boards] == [True, False]
    assert court.queue() == [("Herons", "01", "trial")]


def test_a_rejudge_after_a_correction_covers_the_puzzles_whose_solutions_it_changed(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN)))
    court.write("teammate1", "01", drawn(WIDE_DOWN))
    court.write("rival", "01", drawn(WIDE_UP))
    court.publish()
    body = {"source": twin(PINS_UP), "reason": "Misprinted.", "for_everyone": True}
    court.post("organizer", P + "02/versions/", **body)
    asked = {"reason": "Corrected.", "puzzle": "02"}
    assert (
        "still being solved" in court.post("judge", "rounds/01/rejudges/", 409, **asked)["detail"]
    )
    prove_groups(court.contest)
    pk = court.post("judge", "rounds/01/rejudges/", **asked)["id"]
    rejudges.prepare(pk)
    [move] = Rejudge.objects.get().moves["verdicts"]
    assert (move["puzzle"], move["before"]["points"], move["after"]["points"]) == ("01", 20, 60)
    assert court.totals() == {"Herons": 60, "Otters": 20}
    court.post("judge", f"rounds/01/rejudges/{pk}/apply/")
    assert court.totals() == {"Herons": 60, "Otters": 60}


def test_a_claim_is_judged_by_the_group_as_it_was_and_a_correction_counts_for_all_members(install):
    # The second and third puzzle contradict each other, so the group has no solution.
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN, PINS_UP)), ago=10)
    for who in ("teammate1", "rival"):
        court.get(who, P + "01/")
    court.write("teammate1", "01", drawn(WIDE_DOWN))
    court.claim("rival", "01")
    correct(court, "03", ("##", "#."))
    assert court.totals() == {"Herons": 0, "Otters": 60}
    court.get("teammate1", P + "03/")
    court.write("teammate1", "02", drawn(PINS_DOWN), at=10 * 60 + 50)
    assert court.totals()["Herons"] == 120
    told = court.get("rival", P + "02/")
    assert told["corrections"] == [{"version": 2, "reason": puzzles.LINKED_REASON}]
    court.claim("rival", "02", at=10 * 60 + 55)
    assert court.totals()["Otters"] == 60


def test_one_who_was_sent_a_correction_cannot_claim_the_former_version_of_another_member(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN, PINS_UP)), ago=10)
    court.get("rival", P + "01/")
    correct(court, "03", ("##", "#."))
    court.get("rival", P + "03/")
    court.claim("rival", "01", at=20 * 60)
    assert court.totals()["Otters"] == 0


def test_a_corrected_group_is_published_only_once_its_boards_can_be_marked(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN)))
    court.write("rival", "01", drawn(WIDE_UP))
    body = {"source": twin(PINS_UP), "reason": "Misprinted.", "for_everyone": True}
    court.post("organizer", P + "02/versions/", **body)
    assert "still being solved" in court.post("organizer", "rounds/01/publish/", 409)["detail"]
    prove_groups(court.contest)
    court.publish()
    grade()
    assert court.totals()["Otters"] == 60


def test_a_solution_that_a_stage_shows_does_not_tell_that_the_group_is_faulty(install):
    round = twins(DOWN, WIDE_DOWN, stages=[{"slug": "a", "shows_solution": True}, {"slug": "b"}])
    for puzzle, stage in zip(round["puzzles"], "ab", strict=True):
        puzzle["stage"] = stage
    court = Court(install(round), ago=1)
    court.post("rival", "rounds/01/stages/a/submit/")
    told, known = (court.get(who, P + "01/solution/") for who in ("rival", "judge"))
    assert (told["status"], known["status"]) == ("unknown", "multiple")
    assert told["marks"] == known["marks"]


def test_members_that_fit_only_together_are_corrected_in_one_upload(install, monkeypatch):
    def require_whole(_, grids):
        if len(grids["01"].grid.cells) != len(grids["02"].grid.cells):
            raise solvers.PuzzleError("The first two differ in size.")

    monkeypatch.setattr(toy.Twins, "require_whole", require_whole)
    court = Court(install(twins(DOWN, DOWN, PINS_DOWN)), ago=10)

    def send(**files):
        form = {"source": twin(WIDE_DOWN), "reason": "Both were cut off."}
        form |= {name: upload("puzzle.toml", text) for name, text in files.items()}
        return text_of(court.page("organizer", P + "01/versions/", form))

    assert "differ in size. If several must change together, give all their files" in send()
    assert "Puzzle 02: " in send(**{"file-02": "format = 1"})
    assert [puzzle.version for puzzle in court.round.puzzles.all()] == [1, 1, 1]

    assert "The puzzles are corrected." in send(**{"file-02": twin(WIDE_UP)})
    prove_groups(court.contest)
    told = [court.get("rival", f"{P}{slug}/")["corrections"] for slug in ("01", "02", "03")]
    reasons = ["Both were cut off.", "Both were cut off.", puzzles.LINKED_REASON]
    assert told == [[{"version": 2, "reason": reason}] for reason in reasons]
    for slug, picture in [("01", WIDE_DOWN), ("02", WIDE_DOWN), ("03", PINS_DOWN)]:
        court.write("rival", slug, drawn(picture), at=11 * 60)
    assert court.totals()["Otters"] == 180
    audited = court.contest.audit_entries.filter(action="puzzle.replaced")
    assert sorted(entry.details["puzzle"] for entry in audited) == ["01", "02"]


def test_a_correction_cannot_unlink_a_puzzle(install):
    court = Court(install(twins(DOWN, PINS_DOWN)), ago=1)
    alone = solvers.load(twin(UP).replace('joint = "twins"', ""))
    with pytest.raises(Refused, match='needs `joint = "twins"`'):
        puzzles.replace(court.access("organizer"), "02", alone, reason="So.")


def test_an_instant_check_awaits_the_proof_and_then_accepts_only_the_joint_solution(install):
    court = Court(install(twins(DOWN, PINS_DOWN, feedback={"after_wrong": [50]})), 5, proved=False)
    court.write("rival", "01", drawn(UP))
    assert "cannot be checked" in court.post("rival", P + "01/submit/", 409)["detail"]
    prove_groups(court.contest)
    assert not court.post("rival", P + "01/submit/")["correct"]
    court.write("rival", "01", drawn(DOWN), at=70)
    assert court.post("rival", P + "01/submit/")["correct"]
    assert court.totals()["Otters"] == 30


def test_an_unscored_copy_is_checked_against_the_joint_solution(install, inline_edits):
    court = Court(install(twins(DOWN, PINS_DOWN)))
    court.write("rival", "01", drawn(UP))
    court.get("rival", P + "01/board/verdict/", status=403)
    court.publish()
    verdict = court.get("rival", P + "01/copy/verdict/")
    assert [each["places"] for each in verdict["violations"]] == [["r1c1"], []]
    edit = {"id": "00000000-0000-4000-8000-000000000001", "set": drawn(DOWN)}
    court.post("rival", P + "01/copy/edits/", **edit)
    assert court.get("rival", P + "01/copy/verdict/")["correct"]
    assert not court.get("rival", P + "01/board/verdict/")["correct"]
