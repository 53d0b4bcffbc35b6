"""Linked puzzles are proved together, and marked in shares."""

import itertools
from decimal import Decimal

import pytest

import solvers
from competition.models import Board, Verdict
from competition.services.verdicts import grading, shares
from solvers.notation.validation import pens_of
from tests.solvers.joints.division_reference import linked
from tests.support import twins as toy
from tests.support.judging import BONUS, Court
from tests.support.linked import answers, linked_round
from tests.support.members import grade
from tests.support.twins import DOWN, PINS_DOWN, UP, WIDE_DOWN, WIDE_UP, drawn, twins


@pytest.fixture(autouse=True)
def rule(monkeypatch):
    toy.register(monkeypatch)


def proofs_of(court):
    return [puzzle.definition.proof for puzzle in court.round.puzzles.all()]


def test_a_puzzle_that_is_ambiguous_alone_is_sound_and_only_the_joint_solution_scores(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN)))
    assert proofs_of(court) == ["unique", "unique"]
    court.write("teammate1", "01", drawn(WIDE_DOWN))
    court.write("rival", "01", drawn(WIDE_UP))
    court.claim("rival", "02")
    assert court.totals() == {"Herons": 60, "Otters": 20}


def test_a_minor_mistake_costs_its_share_and_mistakes_are_counted_for_each_grid(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN, bonus=BONUS)))
    for who, picture in [
        ("teammate1", ("##.#", "##.#", "...#")),
        ("rival", ("####", "##.#", "...#")),
    ]:
        court.write(who, "01", drawn(picture))
        court.write(who, "02", drawn(PINS_DOWN))
        court.finish(who, 20 * 60)
    # Two wrong cells in two shares are one minor mistake, and three are a major one.
    assert court.totals() == {"Herons": 20 + 60 + 60, "Otters": 20 + 60}


def test_a_board_with_no_answer_earns_no_share_though_one_is_empty(install):
    picture = ("#..", "...", "###")
    court = Court(install(twins(picture, PINS_DOWN, require_filled=False)))
    court.write("rival", "01", [["shade", "r1c1", 0]])
    assert [(each.parts, each.distance) for each in Verdict.objects.all()] == [([False] * 3, None)]


def test_where_every_cell_needs_a_value_a_blank_costs_its_share(install):
    court = Court(install(twins(WIDE_DOWN, PINS_DOWN)))
    court.write("rival", "01", [mark for mark in drawn(WIDE_DOWN) if mark[1] != "r2c3"])
    assert [(v.parts, v.distance) for v in Verdict.objects.all()] == [([True, False, True], 1)]


def test_shares_of_points_are_rounded_to_hundredths(install):
    round = twins(WIDE_DOWN, PINS_DOWN)
    round["puzzles"][0]["points"] = 10
    court = Court(install(round))
    court.write("rival", "01", drawn(("#..#", ".#.#", "....")))
    assert Decimal(str(court.totals()["Otters"])) == Decimal("6.67")


def several(install):
    """A group with four solutions, in a court that knows none in which the first goes down."""
    three = ("#..", ".#.", "..#")
    court = Court(install(twins(DOWN, three)))
    assert proofs_of(court) == ["multiple", "multiple"]
    for puzzle, both in zip(
        court.round.puzzles.all(),
        [(UP, UP), ((".#.", "#..", "..#"), (".#.", "..#", "#.."))],
        strict=True,
    ):
        puzzle.definition.solution, puzzle.definition.second_solution = map(drawn, both)
        puzzle.definition.save()
    return court, three


def test_in_a_group_with_several_solutions_any_of_them_earns_full_points(install):
    court, three = several(install)
    court.write("teammate1", "01", drawn(DOWN))
    assert court.totals()["Herons"] == 0
    court.write("teammate1", "02", drawn(three), at=70)
    assert court.totals()["Herons"] == 120
    court.write("teammate1", "02", [["shade", "r1c1", 0]], at=80)
    assert court.totals()["Herons"] == 20  # the last row, as in a known solution
    court.write("rival", "02", drawn(("..#", ".#.", "#..")))  # it fits the known first puzzle
    court.claim("rival", "01")
    assert court.totals()["Otters"] == 120


@pytest.mark.parametrize("grey", ["r1c3 r2c3", "r1c3 r2c2 r2c3", "r1c3 r2c2 r2c3 r3c2"])
def test_an_answer_that_fits_the_carried_region_scores_though_its_piece_fits_no_jigsaw(
    install, grey
):
    clues = dict.fromkeys([(0, 2), (2, 2)], "?,?,?,?")
    vague = linked("compass", 3, 3, 'placed = "A"', cells=clues, grey={(0, 2): "g"})
    grids = {"A1": vague, "T2": linked("shape-jigsaw", 1, 1)}
    keys = {slug: {"source": solvers.dump(grid)} for slug, grid in grids.items()}
    round = linked_round("carried-regions", keys=keys)
    round["puzzles"] = [puzzle for puzzle in round["puzzles"] if puzzle["slug"] != "B1"]
    court = Court(install(round))
    assert proofs_of(court) == ["multiple"] * 3

    def divided(*regions):
        ends = vague.grid.links.ends.items()
        apart = (e for e, (a, b) in ends if any((a in r) != (b in r) for r in regions))
        return [["border", edge, 1] for edge in apart]

    court.write("teammate1", "A1", divided("r1c1 r1c2 r2c1 r3c1", grey))
    court.write("rival", "A1", divided("r1c1 r2c1 r3c1", grey + " r1c2"))
    assert court.totals() == {"Herons": 100, "Otters": 0}


def test_a_verdict_that_an_edit_to_a_linked_board_overtook_is_given_again(install, monkeypatch):
    court, three = several(install)
    beside = shares.beside

    def overtaken(board):
        read = beside(board)
        monkeypatch.setattr(shares, "beside", beside)
        court.write("teammate1", "02", drawn(three), at=70)
        return read

    monkeypatch.setattr(shares, "beside", overtaken)
    court.write("teammate1", "01", drawn(DOWN))
    grade()
    assert court.totals()["Herons"] == 120
    assert not Board.objects.pending().exists()


def test_a_crash_amid_linked_boards_leaves_none_with_an_old_verdict(install, monkeypatch):
    court, three = several(install)
    court.write("teammate1", "01", drawn(DOWN))
    store, turns = grading.store, itertools.count()

    def crashing(graded):
        if next(turns) == 1:
            raise SystemExit
        store(graded)

    monkeypatch.setattr(grading, "BOARDS_A_TRANSACTION", 1)
    monkeypatch.setattr(grading, "store", crashing)
    with pytest.raises(SystemExit):
        court.write("teammate1", "02", drawn(three), at=70)
    grade()
    assert court.totals()["Herons"] == 120


def test_a_puzzle_tells_of_those_in_its_group_that_the_caller_may_see(install):
    round = twins(DOWN, PINS_DOWN, WIDE_DOWN, UP, PINS_DOWN, stages=[{"slug": "a"}, {"slug": "b"}])
    for puzzle, stage, group in zip(round["puzzles"], "aabaa", "xxxyy", strict=True):
        puzzle |= {"stage": stage, "group": group}
    court = Court(install(round), ago=1)
    assert court.get("rival", "rounds/01/puzzles/01/")["joint"] == {
        "rule": "twins",
        "title": "Twins",
        "puzzles": ["01", "02"],
        "aid": {"cells": {"01": 4, "02": 4}},
    }
    assert court.get("judge", "rounds/01/puzzles/01/")["joint"]["puzzles"] == ["01", "02", "03"]


@pytest.mark.parametrize(
    ("joint", "layer"), [("symmetries", "symmetry"), ("polyhedron", "net-slot")]
)
def test_a_note_in_the_table_or_the_net_does_not_begin_a_puzzle(install, joint, layer):
    court = Court(install(linked_round(joint)), ago=5, proved=False)
    puzzle = court.round.puzzles.first()
    place = min(pens_of(puzzle.definition.load())[layer].places)

    def state():
        rows = court.get("judge", "rounds/01/progress/?q=Otters")["entrants"]
        return rows[0]["boards"][0]["state"]

    court.write("rival", puzzle.slug, [(layer, place, 1)])
    assert (state(), Board.objects.get().graded_seq) == ("untouched", 1)
    court.write("rival", puzzle.slug, [answers(joint)[puzzle.slug][0]])
    assert state() != "untouched"
