"""Draw an answer, measure every clue, then hide clues while deduction still gets through."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from random import Random, SystemRandom

from solvers.answer import Answer
from solvers.catalog import genre_named
from solvers.errors import PuzzleError, quoted
from solvers.generation.deduction import Deducer
from solvers.generation.difficulty import Difficulty, estimate
from solvers.generation.recipes import RECIPES, Recipe
from solvers.generation.sketches import Sketcher
from solvers.grids.grid import Grid
from solvers.puzzle import Genre, Puzzle
from solvers.solving import answers

# Effort is bounded by counts and never by the clock, so that a seed always gives one puzzle.
_ATTEMPTS = 2000
_DIFFICULTIES = {"easy": Difficulty.EASY, "medium": Difficulty.MEDIUM, "hard": Difficulty.HARD}


def generate(
    genre: str,
    seed: int | str | None = None,
    size: int | tuple[int, int] | None = None,
    difficulty: str | None = None,
) -> Puzzle:
    """A puzzle with one solution, which deduction finds. `size` is a side or (rows, columns)."""
    chosen = genre_named(genre)
    if chosen not in RECIPES:
        raise PuzzleError(f"There is no generator for {chosen.slug}.")
    recipe = RECIPES[chosen]
    grid = _grid(chosen, recipe, recipe.size if size is None else size)
    name = "medium" if difficulty is None else difficulty
    if not isinstance(name, str) or name not in _DIFFICULTIES:
        raise PuzzleError(f"The difficulty is easy, medium or hard, not {quoted(name)}.")
    if not isinstance(seed, int | str | None):
        raise PuzzleError(f"A seed is a whole number or text, not {quoted(seed)}.")
    # With more than the seed in it, one seed does not give two genres the same picture.
    random = SystemRandom() if seed is None else Random(ascii((chosen.slug, name, seed)))
    for _ in range(_ATTEMPTS):
        deducer = Deducer()
        if answer := _draft(chosen, grid, recipe.sketcher, deducer, random):
            full = fully_clued(chosen, grid, answer)
            if puzzle := _finish(full, answer, recipe.base, _DIFFICULTIES[name], deducer, random):
                return puzzle
    raise PuzzleError(f"No {name} {chosen.slug} of this size was found. Try a larger size.")


def _grid(genre: Genre, recipe: Recipe, size: object) -> Grid:
    sides = tuple(size) if isinstance(size, tuple | list) else (size, size)
    if len(sides) != 2 or not all(type(side) is int and side in recipe.sizes for side in sides):
        raise PuzzleError(
            f"A generated {genre.slug} has {recipe.sizes[0]} to {recipe.sizes[-1]} rows and "
            f"columns, so its size cannot be {quoted(size)}."
        )
    if recipe.square and sides[0] != sides[1]:
        raise PuzzleError(f"A {genre.slug} needs as many rows as columns.")
    return genre.tiling.read({"rows": sides[0], "columns": sides[1]})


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
    puzzle: Puzzle,
    answer: Answer,
    base: Genre | None,
    wanted: Difficulty,
    deducer: Deducer,
    random: Random,
) -> Puzzle | None:
    """Hide clues until the puzzle is as hard as wanted and needs its own genre's rules."""

    def done(puzzle: Puzzle, level: Difficulty) -> bool:
        if level != wanted:
            return False
        return base is None or _first_two(replace(puzzle, genre=base)) != [answer]

    level = estimate(puzzle, deducer, suppose=False)
    if level > wanted:
        return None
    if done(puzzle, level):
        return puzzle
    for key, place in _shuffled_places(puzzle, random):
        for vaguer in _vaguer(puzzle, key, place, random):
            level = estimate(vaguer, deducer, suppose=False)
            if level > wanted == Difficulty.HARD and len(_first_two(vaguer)) == 1:
                level = estimate(vaguer, deducer)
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


def _first_two(puzzle: Puzzle) -> list[Answer]:
    with closing(answers(puzzle)) as search:
        return list(islice(search, 2))
