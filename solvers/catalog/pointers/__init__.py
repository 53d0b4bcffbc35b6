"""Puzzles of arrows in eight directions, and of numbers that lead from one to the next."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.clues.bounded import in_few_cells
from solvers.clues.cages import CAGE_SUM, CAGES, InMainGrid
from solvers.clues.cells import blocked, clued, unblocked, unclued
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.forms import BLOCK
from solvers.clues.inside import in_cells
from solvers.clues.pointers import HOLLOW_ARROWS, HOLLOW_CIRCLE
from solvers.marks import Value
from solvers.notation.characters import VACANT, Characters, Choices, numbers_between_blocks
from solvers.notation.ring import ring_of_arrows
from solvers.notation.traced import or_a_path
from solvers.puzzle import Genre, Puzzle
from solvers.rules.blanks import no_blanks
from solvers.rules.chains import Chain, Onward
from solvers.rules.filling import EachOnce, Occupancy
from solvers.rules.pointing import CountsKinds, sights
from solvers.rules.reach import Group
from solvers.rules.ring_arrows import ArrowCounts, CagedValuesDiffer, CageSums, PointsInwards


class _AllNumbers(EachOnce):
    naming = "each-number-once"
    essential = True  # nothing else says that every cell has a number


def _given_in_figures(puzzle: Puzzle) -> Mapping[str, Value]:
    numbers = {cell: clue.number for cell, clue in puzzle.clues("cells").items() if clue.numbers}
    return {**dict.fromkeys(unclued(puzzle), VACANT), **numbers}


def _in_figures(text: str, choices: Choices) -> Characters:
    return replace(numbers_between_blocks(text, choices, unclued), given=_given_in_figures)


def _figures(puzzle: Puzzle) -> list[Group]:
    return [Group("the grid", tuple(clued(puzzle)))]


def _white_cells(puzzle: Puzzle) -> list[Group]:
    return [Group("the grid", tuple(unblocked(puzzle)))]


def _along_arrows(puzzle: Puzzle) -> Onward:
    return {**dict.fromkeys(clued(puzzle)), **dict(sights(puzzle))}


def _to_touching(puzzle: Puzzle) -> Onward:
    white = dict.fromkeys(unblocked(puzzle))
    return {cell: [o for o in puzzle.grid.touching[cell] if o in white] for cell in white}


def _up_to_longest_sight(puzzle: Puzzle) -> range:
    return range(puzzle.grid.longest_lane)


ARROW_MAZE = Genre(
    "arrow-maze",
    "Arrow Maze",
    answer=(
        _in_figures(
            "Write a number from 1 to N in every empty arrow or circle, "
            "where N is how many arrows and circles there are.",
            lambda puzzle: range(1, len(puzzle.clues("cells")) + 1),
        ),
    ),
    clues=(in_few_cells(*HOLLOW_ARROWS, HOLLOW_CIRCLE),),
    rules=(
        _AllNumbers("Each number is used once.", _figures),
        Chain(
            "Each arrow points at the number that is 1 larger than its own, at any distance. "
            "So N is in a circle.",
            _along_arrows,
            ends_anywhere=False,
        ),
    ),
)
HIDATO = Genre(
    "hidato",
    "Hidato",
    answer=(
        or_a_path(
            numbers_between_blocks(
                "Write a number from 1 to N in every empty white cell, where N is how many white "
                "cells there are; or else draw the path through them all in that order.",
                lambda puzzle: range(1, len(list(unblocked(puzzle))) + 1),
                blocked,
            )
        ),
    ),
    clues=(in_few_cells(KNOWN_NUMBER, BLOCK),),
    rules=(
        _AllNumbers("Each number is used once.", _white_cells),
        Chain(
            "The cells of consecutive numbers touch, at an edge or at a corner. "
            "The path may cross itself.",
            _to_touching,
            ends_anywhere=True,
        ),
    ),
)
JAPANESE_ARROWS = Genre(
    "japanese-arrows",
    "Japanese Arrows",
    answer=(_in_figures("Write a number in every empty arrow.", _up_to_longest_sight),),
    derived=(Occupancy(),),
    clues=(in_few_cells(*HOLLOW_ARROWS),),
    rules=(no_blanks(clued), CountsKinds()),
)
ARROWS_KILLER = Genre(
    "arrows-killer",
    "Arrows (Killer)",
    answer=(
        ring_of_arrows(
            "Draw an arrow, in one of the eight compass directions, in each white cell outside the "
            "outlined main grid. The value of a cell in the main grid is how many arrows point at "
            "it, from any distance. You need not write the values."
        ),
    ),
    clues=(CAGES, InMainGrid(**vars(in_cells(KNOWN_NUMBER, CAGE_SUM)))),
    rules=(PointsInwards(), ArrowCounts(), CagedValuesDiffer(), CageSums()),
)

GENRES = (ARROW_MAZE, JAPANESE_ARROWS, ARROWS_KILLER, HIDATO)
