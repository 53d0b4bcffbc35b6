"""From a request to a puzzle: follow the genre's recipe until it gives one that is proved good."""

import logging
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from random import Random, SystemRandom

from solvers.catalog import family_of, genre_named, genres
from solvers.errors import PuzzleError, quoted
from solvers.generation.draft import Draft, Rejected, require
from solvers.generation.job import Job, Recipe
from solvers.generation.lookahead import Difficulty, depth
from solvers.generation.sampling import nearest
from solvers.puzzle import Genre, Puzzle
from solvers.solving import first_two

_DIFFICULTIES = {"easy": Difficulty.EASY, "medium": Difficulty.MEDIUM, "hard": Difficulty.HARD}

logger = logging.getLogger(__package__)


def generate(
    genre: str,
    seed: int | str | None = None,
    size: int | tuple[int, int] | None = None,
    difficulty: str | None = None,
) -> Puzzle:
    """A puzzle with one solution. `size` is a side or (rows, columns).

    Difficulty is an estimate. If no puzzle of the wanted one turns up, the nearest is returned.
    """
    chosen = genre_named(genre)
    if not chosen.verified:
        raise PuzzleError(f"A {chosen.slug} cannot be generated, since its rules are unknown.")
    recipe = recipe_of(chosen)
    rows, columns = sides_of(chosen, size)
    name = "medium" if difficulty is None else difficulty
    if not isinstance(name, str) or name not in _DIFFICULTIES:
        raise PuzzleError(f"The difficulty is easy, medium or hard, not {quoted(name)}.")
    if not isinstance(seed, int | str | None):
        raise PuzzleError(f"A seed is a whole number or text, not {quoted(seed)}.")
    # With more than the seed in it, one seed does not give two genres the same picture.
    random = SystemRandom() if seed is None else Random(ascii((chosen.slug, name, seed)))
    for level in dict.fromkeys([_DIFFICULTIES[name], Difficulty.MEDIUM]):
        if (puzzle := _nearest(Job(chosen, recipe, rows, columns, level, random))) is not None:
            return puzzle
    raise PuzzleError(f"No {name} {chosen.slug} of this size was found. Try another size or seed.")


def _nearest(job: Job) -> Puzzle | None:
    misses = []
    for miss, puzzle in islice(_finished(job), job.recipe.choices):
        if not miss:
            return puzzle
        misses.append((miss, puzzle))
    return min(misses, key=lambda each: each[0])[1] if misses else None


def recipe_of(genre: Genre) -> Recipe:
    """A family's recipes are imported only now, since solving and grading need none."""
    if genre.casual:
        raise PuzzleError(
            f"{genre.name} has no generator, since it is a puzzle of observation. "
            "Set one in the editor, or start from its example's file."
        )
    if genres().get(genre.slug) == genre:
        module = f"solvers.catalog.{family_of(genre)}.recipes"
        recipes: dict[Genre, Recipe] = import_module(module).RECIPES if find_spec(module) else {}
        if genre in recipes:
            return recipes[genre]
    raise PuzzleError(f"There is no generator for {genre.slug}.")


def sides_of(genre: Genre, size: object) -> tuple[int, int]:
    """The rows and columns of a size that can be generated, or with None of the usual one."""
    recipe = recipe_of(genre)
    size = recipe.size if size is None else size
    sides = tuple(size) if isinstance(size, tuple | list) else (size, size)
    if len(sides) != 2 or not all(type(side) is int and side in recipe.sizes for side in sides):
        raise PuzzleError(
            f"A generated {genre.slug} has {_spelled(recipe.sizes)} rows and "
            f"columns, so its size cannot be {quoted(size)}."
        )
    if recipe.square and sides[0] != sides[1]:
        raise PuzzleError(f"A {genre.slug} needs as many rows as columns.")
    return sides[0], sides[1]


def _spelled(sizes: Sequence[int]) -> str:
    if len(sizes) > 1 and sizes[-1] - sizes[0] == len(sizes) - 1:
        return f"{sizes[0]} to {sizes[-1]}"
    return " or ".join(map(str, sizes))


def _finished(job: Job) -> Iterator[tuple[int, Puzzle]]:
    """Unique puzzles, each with how far its depth is from the wanted ones."""
    # Effort is bounded by counts and never by the clock, so that a seed always gives one puzzle.
    for attempt in range(job.recipe.attempts):
        try:
            made = job.recipe.make(job)
            draft = made if isinstance(made, Draft) else nearest(made, {}, job.recipe.effort)
            require(draft.valid, "the answer does not solve the draft")
            miss = 0 if draft.steered else miss_of(job, draft)
            require(first_two(draft.puzzle) == [draft.answer], "there is another solution")
        except Rejected as cause:
            logger.debug("%s, attempt %d: %s", job.genre.slug, attempt + 1, cause)
        else:
            yield miss, draft.puzzle


def miss_of(job: Job, draft: Draft) -> int:
    """How far the draft's depth is from the wanted ones."""
    recipe = job.recipe
    if (found := depth(recipe.as_solved(draft), effort=recipe.effort)) is None:
        raise Rejected("there is another solution")
    logger.debug("%s: a puzzle of depth %d", job.genre.slug, found)
    require(found <= recipe.deepest, "it needs deep guessing")
    least, most = (-1, *recipe.ceilings)[job.difficulty - 1 : job.difficulty + 1]
    return max(least + 1 - found, found - most, 0)
