"""Puzzles whose rows and columns are sums to be completed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.clues.arithmetic import (
    OPERATOR_COUNTS,
    OPERATOR_NAMES,
    OPERATORS,
    RESULTS,
    demand_of,
    operator_shapes,
)
from solvers.clues.cells import clued, unclued
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.forms import BLOCK
from solvers.clues.inside import in_cells, on_edges
from solvers.clues.lists import EntryList
from solvers.marks import Value
from solvers.notation.characters import VACANT, characters, given_characters, symbols
from solvers.puzzle import Genre, Puzzle
from solvers.rules.arithmetic import Entry, Equations, Expression
from solvers.rules.blanks import no_blanks
from solvers.rules.filling import EachOnce, Occupancy
from solvers.rules.reach import whole_grid
from solvers.shapes import Glyph

NUMBERS = EntryList(singly=True)

_WORKING = (
    "Work out each row from left to right and each column from top to bottom, one operator after "
    "another: multiplying and dividing do not come first. The result is equal to (=), less than "
    "(<) or more than (>) the number outside the grid, as its sign says. Results may be negative "
    "or fractions, on the way or at the end, but nothing is divided by 0."
)


def terms_along(puzzle: Puzzle, cells: Sequence[str]) -> tuple[Entry | Value, ...]:
    """The entries of neighbouring cells, with the operators on the edges between them."""
    signs, terms = puzzle.clues("edges"), list[Entry | Value]([Entry(cells[0])])
    for pair in pairwise(cells):
        sign = signs.get(puzzle.grid.links.between[pair])
        terms += sign.symbol if sign else VACANT, Entry(pair[1])
    return tuple(terms)


def _with_results(puzzle: Puzzle) -> Iterator[Expression]:
    """As yet without their terms."""
    for place, clue in puzzle.clues(RESULTS.key).items():
        lane = puzzle.grid.lane_at[place]
        cells = lane.cells if lane.forwards else lane.cells[::-1]
        yield Expression(lane.name, (), *demand_of(clue), cells)


def _between_operators(puzzle: Puzzle) -> Iterator[Expression]:
    return (each._replace(terms=terms_along(puzzle, each.cells)) for each in _with_results(puzzle))


def _between_numbers(puzzle: Puzzle) -> Iterator[Expression]:
    numbers = given_characters()(puzzle)
    for each in _with_results(puzzle):
        yield each._replace(terms=tuple(numbers.get(cell, Entry(cell)) for cell in each.cells))


def _out_of_play(puzzle: Puzzle) -> Mapping[str, Value]:
    return dict.fromkeys(clued(puzzle), VACANT)


def _stock(puzzle: Puzzle) -> list[Value]:
    return [sign for sign, count in OPERATOR_COUNTS.of(puzzle) for _ in range(count)]


ARITHMETIC_SQUARE = Genre(
    "arithmetic-square",
    "Arithmetic Square",
    answer=(
        characters(
            "Write a number from the list in every empty cell.",
            NUMBERS.of,
            given=given_characters(),
        ),
    ),
    clues=(NUMBERS, in_cells(KNOWN_NUMBER), on_edges(*OPERATORS), RESULTS),
    rules=(
        EachOnce("Each number is used exactly as often as it is listed.", whole_grid, NUMBERS.of),
        Equations(_WORKING, _between_operators),
    ),
)
_SIGNS = symbols(
    "Put one of the operators +, \u2212, \xd7 and \xf7 in every empty white cell.",
    {sign: Glyph(name, operator_shapes(sign, "entry")) for sign, name in OPERATOR_NAMES.items()},
    given=_out_of_play,
    sparse=True,
)
OPERATION_SQUARE = Genre(
    "operation-square",
    "Operation Square",
    answer=(replace(_SIGNS, notes=()),),
    derived=(Occupancy(),),
    clues=(OPERATOR_COUNTS, in_cells(KNOWN_NUMBER, BLOCK), RESULTS),
    rules=(
        no_blanks(unclued),
        EachOnce("Each is used exactly as often as is shown below the grid.", whole_grid, _stock),
        Equations(_WORKING, _between_numbers),
    ),
)

GENRES = (ARITHMETIC_SQUARE, OPERATION_SQUARE)
