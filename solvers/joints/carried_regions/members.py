"""The parts that puzzles play: the first gives regions, the middle ones pieces for the last."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from solvers.catalog.dissections import SHAPE_JIGSAW
from solvers.catalog.partitions import COUNTRIES
from solvers.clues.banks import Bank, Item, caption
from solvers.clues.cells import blocked
from solvers.clues.forms import Form
from solvers.clues.inside import Inside
from solvers.errors import PuzzleError, quoted
from solvers.joints.rule import Linked
from solvers.notation.lines import given_borders
from solvers.puzzle import Genre, Puzzle
from solvers.rules.wording import listed
from solvers.shapes import Glyph

NAME = "carried-regions"

# In each of these, a hole is nobody's neighbour and stops a region just as the rim does.
MIDDLE_GENRES = (
    *("araf", "compass", "corridors", "fivecells", "lohkous", "meadows", "nikoji", "pentominous"),
    *("recto", "sashikaku", "shape-division", "shikaku", "shikaku-ratio", "spiral-galaxies"),
)


class Role(StrEnum):
    FIRST = "first"
    MIDDLE = "middle"
    LAST = "last"


@dataclass(frozen=True)
class _Placed(Bank[str]):
    key: str = "placed"

    def parse(self, written: object) -> str:
        if not isinstance(written, str) or not re.fullmatch("[A-Za-z]", written):
            raise PuzzleError(
                f'`{self.key}` must be the letter of a region, such as "A", not {quoted(written)}.'
            )
        return written.upper()

    def spell(self, value: str) -> str:
        return value

    def items(self, value: str) -> Sequence[Item]:
        return [caption(f"Place region {value}")]


PLACED = _Placed()
GREY_CELL = Form("g", Glyph("grey cell", fill="blank"))
GREY = Inside("grey", lambda grid: grid.table, (GREY_CELL,))


class Chain(NamedTuple):
    """The slugs of a whole group."""

    first: str
    middle: list[str]
    last: str


def role_of(genre: Genre) -> Role:
    if genre.variant:
        raise PuzzleError("Regions cannot be carried through a hybrid, a variant or another grid.")
    if genre.slug in MIDDLE_GENRES:
        return Role.MIDDLE
    if genre.slug not in (COUNTRIES.slug, SHAPE_JIGSAW.slug):
        raise PuzzleError(
            f"Regions cannot be carried through {genre.name}. The first puzzle is a "
            f"{COUNTRIES.slug}, the last a {SHAPE_JIGSAW.slug}, and each of the others one of: "
            f"{', '.join(MIDDLE_GENRES)}."
        )
    return Role.FIRST if genre.slug == COUNTRIES.slug else Role.LAST


def ordered(genres: dict[str, Genre]) -> Chain:
    """From the genre of each slug."""
    cast: dict[Role, list[str]] = {role: [] for role in Role}
    for slug, genre in genres.items():
        cast[role_of(genre)].append(slug)
    group = f"The linked puzzles {listed(list(genres))}" if genres else "Linked puzzles"
    for role, genre in ((Role.FIRST, COUNTRIES), (Role.LAST, SHAPE_JIGSAW)):
        if len(cast[role]) != 1:
            found = listed(cast[role]) if cast[role] else "none"
            raise PuzzleError(f"{group} need exactly one {genre.name}, but have {found}.")
    if not cast[Role.MIDDLE]:
        raise PuzzleError(f"{group} need a puzzle in which a region is placed.")
    return Chain(cast[Role.FIRST][0], cast[Role.MIDDLE], cast[Role.LAST][0])


def chain_of(puzzles: Linked) -> Chain:
    chain = ordered({slug: puzzle.genre for slug, puzzle in puzzles.items()})
    letters = Counter(clue.symbol for clue in puzzles[chain.first].clues("cells").values())
    for slug in chain.middle:
        puzzle = puzzles[slug]
        if (count := letters[letter := PLACED.of(puzzle)]) != 1:
            having = f"has that letter {count} times" if count else "has no such letter"
            raise PuzzleError(f"{slug} places region {letter}, but {chain.first} {having}.")
        if black := [cell for cell in blocked(puzzle) if cell in grey_cells(puzzle)]:
            raise PuzzleError(f"In {slug}, {black[0]} is both grey and black.")
    if not any(grey_cells(puzzles[slug]) for slug in chain.middle):
        raise PuzzleError(
            f"{chain.last} has no pieces, since there is no grey cell in {listed(chain.middle)}."
        )
    return chain


def grey_cells(puzzle: Puzzle) -> list[str]:
    return [cell for cell in puzzle.grid.cells if cell in puzzle.clues(GREY.key)]


def barred(puzzle: Puzzle) -> set[str]:
    """The cells that the placed region may not cover."""
    places = (place for key in ("cells", "dots", GREY.key) for place in puzzle.clues(key))
    return {cell for place in places for cell in puzzle.grid.cells_at(place)}


def aid(slug: str, puzzle: Puzzle) -> dict[str, Any]:
    role = role_of(puzzle.genre)
    told: dict[str, Any] = {"role": role.value, "takes": "", "gives": {}, "barred": []}
    told["walls"] = [edge for edge, value in given_borders(puzzle).items() if value]
    if role is Role.LAST:
        told["barred"] = list(blocked(puzzle))
    elif role is Role.FIRST:
        told["gives"] = {cell: clue.symbol for cell, clue in puzzle.clues("cells").items()}
    else:
        closed = barred(puzzle)
        told["takes"] = PLACED.of(puzzle)
        told["gives"] = {cell: slug + _suffix(n) for n, cell in enumerate(grey_cells(puzzle))}
        told["barred"] = [cell for cell in puzzle.grid.cells if cell in closed]
    return told


def _suffix(index: int) -> str:
    """From a to z, and then aa, ab and so on."""
    before, last = divmod(index, 26)
    return (_suffix(before - 1) if before else "") + chr(ord("a") + last)
