"""Draw a picture, measure every clue, then hide clues while deduction still gets through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isqrt
from random import Random

from solvers.answer import Answer
from solvers.catalog.nonograms.sketches import Sketcher
from solvers.generation import Difficulty, Draft, Job, Rejected
from solvers.generation.deduction import Deducer
from solvers.grids.grid import Grid
from solvers.puzzle import Genre, Puzzle
from solvers.solving import first_two

_MOST_SUPPOSITIONS = 3


@dataclass(frozen=True)
class Setter:
    sketcher: Sketcher
    pace: float = 1  # how many sweeps this genre takes for one of a plain nonogram
    base: Genre | None = None  # whose rules must not be enough to solve the puzzle

    def __call__(self, job: Job) -> Draft:
        deducer = Deducer()
        if answer := _draft(job.genre, job.grid, self.sketcher, deducer, job.random):
            full = fully_clued(job.genre, job.grid, answer)
            if puzzle := _finish(self, full, answer, job.difficulty, deducer, job.random):
                return Draft(puzzle, answer, steered=True)
        raise Rejected("deduction does not give the wanted difficulty")

    def estimate(self, puzzle: Puzzle, deducer: Deducer, *, suppose: bool = True) -> Difficulty:
        """Easy and medium go one clue at a time, in few sweeps or more; hard needs suppositions.

        Without `suppose`, which is the slow part, a hard puzzle comes out as beyond.
        """
        deduction = deducer.deduce(puzzle, most_suppositions=_MOST_SUPPOSITIONS if suppose else 0)
        if deduction.stuck:
            return Difficulty.BEYOND
        if deduction.suppositions:
            return Difficulty.HARD
        few = (3 + isqrt(len(puzzle.grid.cells)) // 3) * self.pace
        return Difficulty.EASY if deduction.sweeps <= few else Difficulty.MEDIUM


def fully_clued(genre: Genre, grid: Grid, answer: Answer) -> Puzzle:
    givens = (given for rule in genre.rules for given in rule.clues(grid, answer))
    return Puzzle(genre, grid, frozenset(givens))


def _draft(
    genre: Genre, grid: Grid, sketcher: Sketcher, deducer: Deducer, random: Random
) -> Answer | None:
    """A pleasant answer that follows from its clues. A retouch is kept unless it makes it worse."""
    answer = sketcher.sketch(grid, random)
    if not sketcher.pleasant(grid, answer):
        return None
    stuck = deducer.deduce(fully_clued(genre, grid, answer)).stuck
    for _ in range(len(grid.cells)):
        if not stuck:
            return answer
        changed = {layer: dict(values) for layer, values in answer.items()}
        for _, place in random.sample(stuck, 1 + len(stuck) // 24):
            sketcher.retouch(grid, changed, place, random)
        if changed != answer and sketcher.pleasant(grid, changed):
            left = deducer.deduce(fully_clued(genre, grid, changed)).stuck
            if len(left) <= len(stuck):
                answer, stuck = changed, left
    return None


def _finish(
    setter: Setter,
    puzzle: Puzzle,
    answer: Answer,
    wanted: Difficulty,
    deducer: Deducer,
    random: Random,
) -> Puzzle | None:
    """Hide clues until the puzzle is as hard as wanted and needs its own genre's rules."""

    def done(puzzle: Puzzle, level: Difficulty) -> bool:
        if level != wanted:
            return False
        return setter.base is None or first_two(replace(puzzle, genre=setter.base)) != [answer]

    level = setter.estimate(puzzle, deducer, suppose=False)
    if level > wanted:
        return None
    if done(puzzle, level):
        return puzzle
    for key, place in _shuffled_places(puzzle, random):
        for vaguer in _vaguer(puzzle, key, place, random):
            level = setter.estimate(vaguer, deducer, suppose=False)
            if level > wanted == Difficulty.HARD and len(first_two(vaguer)) == 1:
                level = setter.estimate(vaguer, deducer)
            if done(vaguer, level):
                return vaguer
            if level <= wanted:
                puzzle = vaguer
                break
    return None


def _shuffled_places(puzzle: Puzzle, random: Random) -> Iterator[tuple[str, str]]:
    """Every clue twice: what was blurred the first time may go further the second."""
    places = sorted(given[:2] for given in puzzle.givens)
    for _ in range(2):
        yield from random.sample(places, len(places))


def _vaguer(puzzle: Puzzle, key: str, place: str, random: Random) -> Iterator[Puzzle]:
    """The puzzle with this clue blurred, and with it left out, in either order."""
    if place not in puzzle.clues(key):
        return
    clue = puzzle.clues(key)[place]
    others = puzzle.givens - {(key, place, clue)}
    kind = next(kind for kind in puzzle.genre.clues if kind.key == key)
    choices = [others]
    if blurred := kind.vaguer(clue):
        choices.insert(random.random() < 0.3, others | {(key, place, random.choice(blurred))})
    for givens in choices:
        yield replace(puzzle, givens=givens)
