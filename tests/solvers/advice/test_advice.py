"""Every piece of advice is put to the solver, or to a full list of the solutions."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import solvers
from solvers import advice
from solvers.advice.trials import changed, clues_of
from solvers.clues.forms import Clue
from solvers.deadline import limited_to
from solvers.editing import draft_of, review
from solvers.editing.advising import QUESTIONS, advise
from solvers.generation import Difficulty, Draft
from solvers.solving import answers, first_two
from tests.support.sampling import sample

EXAMPLES = {slug: genre.example for slug, genre in solvers.genres().items()}


def without(puzzle, givens):
    return changed(puzzle, [(key, place, None) for key, place, _ in givens])


def barely_ambiguous(slug):
    puzzle = EXAMPLES[slug]
    drafts = (without(puzzle, [given]) for given in clues_of(puzzle))
    return next(draft for draft in drafts if 1 < len(list(islice(answers(draft), 30))) < 30)


def sudoku(**cells):
    return solvers.load(
        'format = 1\ngenre = "sudoku"\nrows = 4\ncolumns = 4\n[cells]\n'
        + "".join(f'{place} = "{digit}"\n' for place, digit in cells.items())
    )


@pytest.mark.parametrize("slug", ["sudoku", "masyu", "akari", "skyscrapers"])
def test_undecided_places_are_exactly_those_where_solutions_differ(slug):
    draft = barely_ambiguous(slug)
    first, *others = answers(draft)
    differing = {
        place
        for layer, values in first.items()
        for place, value in values.items()
        if any(other[layer][place] != value for other in others)
    }
    found = advice.openness(draft, [first])
    assert found.complete
    assert set(found.places) == differing


@pytest.mark.parametrize("slug", ["sudoku", "masyu", "akari", "skyscrapers", "tapa", "slitherlink"])
def test_the_suggested_clue_makes_the_draft_unique_once_the_editor_has_placed_it(slug):
    draft = barely_ambiguous(slug)
    said = advise(draft, "clues", 60)
    assert said.text.endswith("would make it unique.")
    assert solvers.solve(review(draft_of(draft).changed(said.marks)).puzzle).status == "unique"


def test_a_second_genres_arrow_is_suggested_in_the_directions_of_its_grid():
    head = 'format = 1\ngenre = "kurodoko"\nwith = ["yajisan-kazusan"]\ngrid = "hexagonal"\n'
    said = advise(solvers.load(f"{head}rows = 2\ncolumns = 2"), "clues", 60)
    assert said.look == "suggested"


def test_where_no_clue_is_enough_the_suggestion_says_so():
    said = advise(sudoku(r1c1=1), "clues", 60)
    assert said.text.endswith("would rule out some solutions, but not all.")


@pytest.mark.parametrize("slug", ["sudoku", "slitherlink", "nurikabe"])
def test_redundant_clues_are_exactly_those_that_leave_the_same_one_solution(slug):
    puzzle = EXAMPLES[slug]
    solved = solvers.solve(puzzle)
    spare = {g[1] for g in clues_of(puzzle) if solvers.solve(without(puzzle, [g])) == solved}
    found = advice.redundancy(puzzle, first_two(puzzle)[0])
    assert found.complete
    assert {place for _, place, _ in found.changes} == spare


def test_a_redundant_number_leaves_its_wall_standing():
    draft = Draft(EXAMPLES["akari"], first_two(EXAMPLES["akari"])[0])
    puzzle = draft.measured(draft.puzzle.clues("cells"), Clue("#", (0,))).puzzle
    changes = advice.redundancy(puzzle, first_two(puzzle)[0]).changes
    assert Clue("#") in [clue for _, _, clue in changes]
    for change in changes:
        assert solvers.solve(changed(puzzle, [change])).status == "unique"


def test_a_conflict_names_the_clues_that_clash_and_no_others():
    said = advise(sudoku(r1c1=1, r1c4=1, r3c2=2, r4c3=3), "clues", 60)
    assert (said.status, said.look, said.places) == ("none", "conflicting", ["r1c1", "r1c4"])


def test_each_clue_of_a_conflict_is_needed():
    puzzle = EXAMPLES["slitherlink"]
    key, place, _ = next(given for given in clues_of(puzzle) if given[2].number == 2)
    drafts = (changed(puzzle, [(key, place, Clue(numbers=(n,)))]) for n in (0, 3, 1))
    draft = next(draft for draft in drafts if not first_two(draft))
    blamed = {place for _, place, _ in advice.conflict(draft).clues}
    core = without(draft, [given for given in clues_of(draft) if given[1] not in blamed])
    assert place in blamed
    assert not first_two(core)
    assert all(first_two(without(core, [given])) for given in clues_of(core))


def test_the_other_islands_of_a_nurikabe_stay_while_their_numbers_are_ignored():
    puzzle = EXAMPLES["nurikabe"]
    key, place, _ = clues_of(puzzle)[-1]
    said = advise(changed(puzzle, [(key, place, Clue(numbers=(99,)))]), "clues", 60)
    assert said.text == f"The clue at {place} cannot be met on this grid."


def test_a_clue_is_not_blamed_alone_while_others_cannot_be_ignored():
    tents = 'format = 1\ngenre = "tents"\nrows = 4\ncolumns = 4\n[cells]\n{} = "T"\n'
    clue = '[outside]\nleft = ["1", "", "", ""]\n'
    assert first_two(solvers.load(tents.format("r2c2") + clue))
    said = advise(solvers.load(tents.format("r4c2") + clue), "clues", 60)
    assert said.text == "The clue at row 1 from the left cannot be met, given what stands at r4c2."


def test_the_estimate_rises_with_size_and_difficulty():
    def rated(size, difficulty):
        puzzle = solvers.generate("akari", 1, size, difficulty)
        return advice.estimate(puzzle, first_two(puzzle)[0])

    small, large = rated(5, "easy"), rated(10, "easy")
    assert small.difficulty == large.difficulty == Difficulty.EASY
    assert small.points < large.points < rated(10, "hard").points


def test_out_of_time_nothing_is_claimed():
    puzzle, draft = EXAMPLES["sudoku"], barely_ambiguous("masyu")
    solved, two = first_two(puzzle), first_two(draft)
    with limited_to(0):
        assert not advice.redundancy(puzzle, solved[0]).complete
        assert not advice.openness(draft, two).complete
        assert advice.suggestion(draft, two) is None
        assert advice.estimate(puzzle, solved[0]) is None
    assert advise(draft, "solutions", 0).status == "unknown"


def test_time_may_run_out_just_after_the_solutions_are_counted(monkeypatch):
    solved = first_two(EXAMPLES["sudoku"])
    monkeypatch.setattr("solvers.editing.advising.first_two", lambda _: solved)
    said = advise(EXAMPLES["sudoku"], "solutions", 0)
    assert said.text == "One solution. Time ran out before more could be said."
    assert said.status == "unique"


def test_a_clue_that_the_genre_cannot_write_is_not_tried():
    puzzle = EXAMPLES["tapa-like-loop"]
    key, place, clue = clues_of(puzzle)[0]
    assert changed(puzzle, [(key, place, replace(clue, numbers=(1,) * 9))]) is None


@pytest.mark.parametrize("slug", sample(list(EXAMPLES), 8))
def test_every_question_is_answered_about_a_sound_a_thinned_and_a_misprinted_draft(slug):
    puzzle, random = EXAMPLES[slug], Random(1)
    givens = random.sample(clues_of(puzzle), len(clues_of(puzzle)))
    numbered = [given for given in givens if isinstance(given[2], Clue) and given[2].number]
    misprints = [(*at, replace(c, numbers=(c.number + 1, *c.numbers[1:]))) for *at, c in numbered]
    thinned = without(puzzle, givens[: 1 + len(givens) // 4])
    for draft in {puzzle, thinned, changed(puzzle, misprints[:1])} - {None}:
        said = [advise(draft, question, 0.3) for question in QUESTIONS]
        assert said[0].text
        assert said[-1].text
        assert len({each.status for each in said} - {"unknown"}) <= 1
