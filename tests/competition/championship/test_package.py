"""The shipped championship. The demo trusts its stored solutions, so they are proved here."""

import csv
import itertools
from collections import defaultdict
from pathlib import Path

import pytest

import solvers
from competition.exchange import championship, packages
from solvers.generation.worth import generate_worth
from solvers.joints import joint_of, solve_linked
from tests.support.sampling import FULL, sampled
from tests.support.scenario import FOLDER, ROUNDS, slugs
from tests.support.venue import solved

TABLES = Path(__file__).resolve().parents[4] / "shared" / "rulebooks"
LINKED = ("13", "A", "B", "C")
SLOTS = [(round, slug) for round in ROUNDS for slug in slugs(round)]
SINGLE = [slot for slot in SLOTS if slot[0] not in LINKED]
POINTS = {(r, p["slug"]): p["points"] for r, round in ROUNDS.items() for p in round["puzzles"]}


def table(name):
    with (TABLES / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_it_reads_without_a_warning_and_leaves_the_worker_nothing_to_prove():
    package = packages.read(FOLDER)
    assert (package.warnings, len(ROUNDS), len(SLOTS)) == ([], 21, 309)
    assert len(list(FOLDER.glob("puzzles/*"))) == 309
    plan, proofs = championship.read()
    assert proofs.keys() == {*plan.grids(), *(set(SLOTS) - set(SINGLE))}
    assert all(proof.solution for proof in proofs.values())


@pytest.mark.skipif(not TABLES.exists(), reason="the rulebook's tables are not on this machine")
def test_its_rounds_and_slots_are_those_of_the_rulebook():
    assert [(*slot, solved(*slot)[0].genre.slug, POINTS[slot]) for slot in SLOTS] == [
        (row["round"], row["number"], row["genre"], int(row["points"]))
        for row in table("puzzles.tsv")
    ]
    for row, round in zip(table("rounds.tsv"), ROUNDS.values(), strict=True):
        kind = "playoff" if "playoff" in round else round["entrants"].removesuffix("s")
        bonus = round.get("bonus", {"points": 0, "every_seconds": 0, "partial": []})
        ours = round["slug"], kind, round["minutes"], bonus["points"], bonus["every_seconds"]
        columns = "round", "kind", "minutes", "bonus_points", "bonus_interval_seconds"
        assert list(map(str, ours)) == [row[column] for column in columns]
        assert ",".join(map(str, bonus["partial"])) == row["partial_bonus_percentages"]


def test_no_puzzle_is_another_or_an_example():
    grids = [solved(*slot)[0] for slot in SLOTS]
    examples = {solvers.genres()[grid.genre.slug].example for grid in grids}
    assert len(set(grids) - examples) == 309


def test_every_stored_solution_keeps_the_rules():
    assert [slot for slot in SINGLE if not solvers.check(*solved(*slot)).correct] == []


def test_each_puzzle_has_no_solution_but_the_stored_one():
    for slot in (slot for slot in SINGLE if sampled(".".join(slot), 4)):
        puzzle, solution = solved(*slot)
        result = solvers.solve(puzzle, time_limit=None)
        assert result.status == "unique", slot
        assert solvers.distance(puzzle, solution, result.solutions[0]) == 0, slot


@pytest.mark.parametrize("round", LINKED)
def test_each_linked_round_has_no_solution_but_the_stored_one(round):
    grids = {slug: solved(round, slug)[0] for slug in slugs(round)}
    stored = {slug: solved(round, slug)[1] for slug in slugs(round)}
    assert list(joint_of(grids).violations(grids, stored)) == []
    result = solve_linked(grids, time_limit=None)
    assert result.status == "unique"
    for slug, grid in grids.items():
        assert solvers.distance(grid, stored[slug], result.solutions[0][slug]) == 0, slug


def test_sizes_rise_with_the_points():
    cells, by_genre = {slot: len(solved(*slot)[0].grid.cells) for slot in SINGLE}, defaultdict(list)
    for slot in sorted(SINGLE, key=lambda slot: (POINTS[slot], cells[slot])):
        by_genre[solved(*slot)[0].genre.slug].append(cells[slot])
    assert [genre for genre, sizes in by_genre.items() if sizes != sorted(sizes)] == []
    assert max(cells["11", slug] for slug in slugs("11")) == 6 * 6
    means = []
    for least, beyond in itertools.pairwise((0, 15, 30, 90, 1000)):
        band = [cells[slot] for slot in SINGLE if least <= POINTS[slot] < beyond]
        means.append(sum(band) / len(band))
    assert means == sorted(means)


def test_a_fresh_puzzle_is_as_large_as_the_shipped_one_and_follows_from_its_seed():
    for slug in slugs("11")[:: 1 if FULL else 8]:
        shipped = solved("11", slug)[0]
        order = shipped.genre.slug, POINTS["11", slug], f"public/11/{slug}"
        fresh = generate_worth(*order)
        assert (fresh.genre, fresh.grid) == (shipped.genre, shipped.grid)
        assert solvers.solve(fresh, None).status == "unique"
        assert generate_worth(*order) == fresh
