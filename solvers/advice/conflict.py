"""Why a draft has no solution."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from solvers.advice.trials import Change, changed, clues_of, kinds_of, some_answers, still_solves
from solvers.answer import Answer
from solvers.catalog import example_path
from solvers.clues.forms import Clue
from solvers.deadline import OutOfTime
from solvers.formats.dispatch import load_marks
from solvers.notation.reading import answer_of
from solvers.puzzle import Genre, Given, Puzzle


@dataclass(frozen=True)
class Conflict:
    """Empty if the fault lies in the grid, its regions or its lists."""

    clues: list[Change]
    # Whether they leave no solution whatever the others say, but for those that are `assumed`. If
    # not, there is a solution without any one of them.
    together: bool
    assumed: list[Given] = field(default_factory=list)  # clues that cannot be silenced


def conflict(puzzle: Puzzle) -> Conflict:
    """Silence as many clues as still leave no solution, many at a time and then fewer."""
    silencing = (_silenced(puzzle, given) for given in clues_of(puzzle))
    needed = [change for change in silencing if change]
    silent: list[Change] = []
    with suppress(OutOfTime):
        step = len(needed)
        while step:
            for batch in [needed[at : at + step] for at in range(0, len(needed), step)]:
                if (trial := changed(puzzle, silent + batch)) and some_answers(trial, 1) == []:
                    silent += batch
                    needed = [change for change in needed if change not in batch]
            step = min(step // 2, len(needed))
    if not needed:
        return _culprits(puzzle)
    assumed = [given for given in clues_of(puzzle) if not _silenced(puzzle, given)]
    return Conflict(needed, together=True, assumed=assumed)


def _culprits(puzzle: Puzzle) -> Conflict:
    found: list[Change] = []
    with suppress(OutOfTime):
        for key, place, _ in clues_of(puzzle):
            if (trial := changed(puzzle, [(key, place, None)])) and some_answers(trial, 1):
                found.append((key, place, None))
    return Conflict(found, together=False)


def _sort(given: Given) -> tuple[str, str]:
    key, _, clue = given
    return key, clue.symbol if isinstance(clue, Clue) else ""


def _quieter(clue: Hashable) -> Sequence[Hashable | None]:
    """No clue; its symbol alone; or question marks for its numbers."""
    if not isinstance(clue, Clue):
        return [None, clue, clue]
    return [None, Clue(clue.symbol), replace(clue, numbers=(None,) * len(clue.numbers))]


def _silenced(puzzle: Puzzle, given: Given) -> Change | None:
    key, place, clue = given
    if (way := _ways(puzzle.genre).get(_sort(given))) is None:
        return None
    return None if (quiet := _quieter(clue)[way]) == clue else (key, place, quiet)


@cache
def _ways(genre: Genre) -> dict[tuple[str, str], int]:
    """For each sort of clue, the first of `_quieter` that only allows more.

    Leaving out a Nurikabe's number would forbid its island. The genre's example shows such cases.
    """
    example = genre.example
    answer: Answer = answer_of(example, load_marks(example_path(genre)))
    sorts: dict[tuple[str, str], list[Given]] = {}
    for given in clues_of(example):
        sorts.setdefault(_sort(given), []).append(given)

    def allows(givens: list[Given], way: int) -> bool:
        changes = [(key, place, _quieter(clue)[way]) for key, place, clue in givens]
        forms = getattr(kinds_of(example)[givens[0][0]], "forms", ())
        clues = [clue for _, _, clue in changes if isinstance(clue, Clue)]
        if not all(any(form.fits(clue) for form in forms) for clue in clues):
            return False
        trials = (changed(example, some) for some in [changes, *([each] for each in changes)])
        return all(trial and still_solves(trial, answer) for trial in trials)

    ways = {
        sort: next((n for n in range(3) if allows(givens, n)), None)
        for sort, givens in sorts.items()
    }
    return {sort: way for sort, way in ways.items() if way is not None}
