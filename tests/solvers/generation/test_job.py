from dataclasses import replace
from random import Random

import pytest

import solvers
from solvers.catalog.placements.scattered import MINE, MINESWEEPER, STAR, STAR_BATTLE, STARS
from solvers.clues.forms import Clue
from solvers.generation import (
    Difficulty,
    Draft,
    Job,
    Recipe,
    Rejected,
    generator,
    grown_regions,
    reveal,
    shift_border,
)
from solvers.generation.lookahead import GUESSING, depth
from solvers.generation.sampling import nearest, rivals
from solvers.rules.contact import Apart


def job_of(genre=MINESWEEPER, side=6, difficulty=Difficulty.MEDIUM, seed=1, **settings):
    return Job(genre, Recipe(None, **settings), side, side, difficulty, Random(seed))


def mines(*rows):
    text = f'format = 1\ngenre = "minesweeper"\nrows = {len(rows)}\n'
    cells = "\n".join(rows)
    return solvers.load(f"{text}columns = {len(rows[0].split())}\ncells = '''\n{cells}'''")


def fully_clued(job):
    draft = job.answered(job.blank(), {MINE: 0.3})
    return draft.measured(draft.outside(MINE))


def status(draft):
    return solvers.solve(draft.puzzle).status


@pytest.mark.parametrize("share", [0.2, 0.6])
def test_random_answers_differ_and_have_the_wanted_share(share):
    job = job_of(side=10)
    drafts = [job.answered(job.blank(), {MINE: share}) for _ in range(4)]
    assert [draft.share(MINE) for draft in drafts] == [share] * 4
    assert len({tuple(draft.cells(MINE)) for draft in drafts}) == 4


def test_a_random_answer_can_obey_more_rules_or_fewer():
    job = job_of()
    apart = job.answered(job.blank(), {MINE: 0.9}, adding=[Apart(MINE, diagonally=True)])
    assert 4 <= len(apart.cells(MINE)) <= 9
    strict = replace(job, genre=replace(MINESWEEPER, rules=(Apart(MINE),)))
    loose = strict.answered(strict.blank(), {MINE: 1}, ignoring=(Apart,))
    assert (loose.share(MINE), loose.valid) == (1, False)


def test_a_puzzle_without_a_solution_has_no_random_answer():
    with pytest.raises(Rejected, match="no solution"):
        job_of().answered(mines("3 ."))


def test_a_search_is_given_up_after_so_many_conflicts():
    job = job_of(STAR_BATTLE, 7, effort=20)
    with pytest.raises(Rejected, match="too long"):
        job.answered(job.blank(givens=[STARS.given(2)]))


def test_clues_are_measured_from_the_answer():
    draft = Draft(mines(". . ."), {"cells": {"r1c1": 1, "r1c2": 0, "r1c3": 1}}).measured(["r1c2"])
    assert (draft.puzzle, draft.valid) == (mines(". 2 ."), True)
    changed = draft.with_answer({"cells": {"r1c1": 0, "r1c2": 0, "r1c3": 1}})
    assert (changed.valid, changed.remeasured().puzzle) == (False, mines(". 1 ."))


def test_an_answer_that_covers_a_given_is_not_valid():
    assert not Draft(mines("0 0"), {"cells": {"r1c1": 0, "r1c2": 2}}).valid
    assert not Draft(mines(". 1"), {"cells": {"r1c1": 1, "r1c2": 1}}).valid


def test_rivals_are_the_other_solutions_up_to_a_limit():
    draft = nearest(mines("1 .", ". ."), {})
    assert [len(rivals(draft, most)) for most in (1, 5)] == [1, 2]
    assert draft.answer not in rivals(draft, 5)


@pytest.mark.parametrize(
    ("rows", "depths"),
    [
        ((". 2 .",), [0]),
        (("1 2 1", ". . ."), [1, 2, 3]),
        ((". 1 .",), [None]),
    ],
)
def test_depth_tells_plain_steps_from_suppositions_and_from_ambiguity(rows, depths):
    assert depth(nearest(mines(*rows), {})) in depths


def test_harder_puzzles_are_thinned_further_and_stay_within_their_depth():
    counts = dict.fromkeys([Difficulty.EASY, Difficulty.HARD], 0)
    for seed in (1, 2, 3):
        for level, ceiling in zip(counts, (0, GUESSING), strict=True):
            job = job_of(side=7, difficulty=level, seed=seed, ceilings=(0, 5, GUESSING))
            full = fully_clued(job)
            draft = job.thinned(full)
            assert draft.puzzle.givens < full.puzzle.givens
            assert status(draft) == "unique"
            assert depth(draft) <= max(ceiling, depth(full))
            counts[level] += len(draft.puzzle.givens)
    assert counts[Difficulty.HARD] < counts[Difficulty.EASY]


def test_thinning_leaves_the_clues_that_must_stay():
    job = job_of()
    full = fully_clued(job)
    top = {given for given in full.puzzle.givens if given[1].startswith(("r1", "r2"))}
    assert top < job.thinned(full, staying=top.__contains__).puzzle.givens < full.puzzle.givens


def test_thinning_tries_the_weaker_clues_that_a_recipe_offers():
    unknown = Clue(numbers=(None,))
    draft = job_of().thinned(nearest(mines("1 ."), {}), weaker=lambda given: [None, unknown])
    assert draft.puzzle == mines("? .")


def test_an_ambiguous_draft_is_not_thinned():
    with pytest.raises(Rejected, match="another solution"):
        job_of().thinned(nearest(mines(". 1 ."), {}))


@pytest.mark.parametrize("count", [1, 6])
def test_moving_borders_makes_a_draft_unique_and_keeps_its_answer(count):
    job = job_of(STAR_BATTLE, 6, seed=2)
    draft = job.answered(job.blank(givens=[STARS.given(1)]))
    seeds = [[star] for star in draft.cells(STAR)]
    draft = draft.with_regions(grown_regions(job.grid, job.random, seeds, uneven=0))
    repaired = job.repaired(draft, shift_border, count=count)
    assert (status(draft), status(repaired)) == ("multiple", "unique")
    assert (repaired.answer, repaired.valid) == (draft.answer, True)


def test_easing_makes_a_deep_draft_shallower():
    full = fully_clued(job_of(side=7))
    deep = job_of(side=7, difficulty=Difficulty.HARD).thinned(full)
    job = job_of(side=7, difficulty=Difficulty.EASY, ceilings=(0, 5, 9))
    eased = job.eased(deep, reveal(full))
    assert (depth(eased), status(eased)) == (0, "unique")
    assert deep.puzzle.givens < eased.puzzle.givens < full.puzzle.givens


def test_a_change_that_needs_another_solution_eases_nothing():
    draft = nearest(mines("1 2 1", ". . ."), {})
    job = job_of(difficulty=Difficulty.EASY, ceilings=(0, 5, 9))
    assert job.eased(draft, lambda draft, doubt: doubt.rival and mines("0 0 0", ". . .")) == draft
    assert job.eased(draft, lambda draft, doubt: mines("0 0 0", ". . .")) != draft


def test_revealing_clues_makes_a_draft_unique_before_all_are_shown():
    job = job_of()
    full = fully_clued(job)
    draft = job.repaired(full.without(), reveal(full))
    assert status(draft) == "unique"
    assert draft.puzzle.givens < full.puzzle.givens


def test_a_change_may_leave_the_new_answer_to_be_found():
    draft = job_of().repaired(nearest(mines(". 1 ."), {}), lambda draft, doubt: mines(". 2 ."))
    assert draft.cells(MINE) == ["r1c1", "r1c3"]


def test_a_repair_that_changes_nothing_is_rejected():
    with pytest.raises(Rejected, match="no change"):
        job_of().repaired(nearest(mines(". 1 ."), {}), lambda draft, doubt: draft)


def generated_by(monkeypatch, make, difficulty=None, **settings):
    monkeypatch.setattr(generator, "recipe_of", lambda genre: Recipe(make, attempts=3, **settings))
    return solvers.generate("minesweeper", 1, difficulty=difficulty)


@pytest.mark.parametrize("steered", [False, True])
def test_an_ambiguous_puzzle_is_never_handed_out(monkeypatch, steered):
    draft = replace(nearest(mines(". 1 ."), {}), steered=steered)
    with pytest.raises(solvers.PuzzleError, match="No medium minesweeper"):
        generated_by(monkeypatch, lambda job: draft)


def test_a_puzzle_that_is_too_deep_is_never_handed_out(monkeypatch):
    with pytest.raises(solvers.PuzzleError, match="No medium minesweeper"):
        generated_by(monkeypatch, lambda job: mines("1 2 1", ". . ."), deepest=0)


@pytest.mark.parametrize(("level", "chosen"), [("easy", 0), ("medium", 1), ("hard", 1)])
def test_the_puzzle_nearest_to_the_wanted_difficulty_is_chosen(monkeypatch, level, chosen):
    puzzles = [mines(". 2 ."), mines("1 2 1", ". . ."), mines("0 .")]
    made = iter(puzzles)
    found = generated_by(monkeypatch, lambda job: next(made), level, ceilings=(0, 5, 9))
    assert found == puzzles[chosen]
