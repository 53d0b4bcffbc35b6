"""Paths, networks and beams: straight or winding, and in up to eight directions."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.catalog.paths import HASHI, SLANTS
from solvers.clues.beams import BEAM_MARKS, MIRROR_COUNTS
from solvers.clues.cells import blocked, showing, unblocked, unclued
from solvers.clues.characters import Known
from solvers.clues.forms import BLACK_CIRCLE, BLOCK, CIRCLED_NUMBER, WHITE_CIRCLE, Form, Letter
from solvers.clues.inside import in_cells
from solvers.clues.lists import EntryList
from solvers.clues.passages import DOORS, PASSWORD, Hubs, Terminals
from solvers.clues.regions import INNER_BORDERS
from solvers.clues.tallies import Tallies
from solvers.marks import Value
from solvers.notation.beams import beam
from solvers.notation.compass import compass_lines, king_moves
from solvers.notation.flights import flights
from solvers.notation.layer import Pen
from solvers.notation.lines import given_borders, lines
from solvers.notation.pens import NUMBER
from solvers.puzzle import Genre, Puzzle
from solvers.rules.beams import LIT, MIRRORED, CrossingsMarked, MirrorCounts, OneBeam, Reflections
from solvers.rules.ciphers import OtherLetterOtherCount, SameLetterSameCount
from solvers.rules.connection import Connected
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, All, TallyCounts
from solvers.rules.derived import VISITED, Visits
from solvers.rules.flights import CLEAR, TIPPED, ArrowsLand, Clearings, Tips, TipsDiffer
from solvers.rules.networks import LinesAtClue, OneNetwork
from solvers.rules.outlets import LengthsToOutlets, PathsToOutlets
from solvers.rules.routes import (
    Collects,
    DiagonalsApart,
    EveryCellOnPath,
    OnePath,
    SpellsPassword,
    plain_moves,
)
from solvers.rules.straight import StraightLines
from solvers.rules.strands import Ways
from solvers.rules.tees import TeeColours, Tees
from solvers.shapes import Glyph, circle, stroke, text

_DISC = Glyph("", (circle(0.25, "white"),), size=0.52)  # it keeps a line off the character
_HUB = Glyph("circle", (circle(0.28, "ink"),), ink="white", size=0.42)
_CIRCLE = Glyph("circle", (circle(0.33, "white", "ink"),), size=0.48)

OUTLET = Form("o", Glyph("dot", (circle(0.2, "ink"),)))
HOLE = Form(BLOCK.symbol, Glyph("hole in the grid", fill="blank"))
CHECKLIST = EntryList(singly=True)

SPOKES = Genre(
    "spokes",
    "Spokes",
    answer=(
        compass_lines(
            "Join circles in touching cells with single lines, along the dashes.", avoiding=unclued
        ),
    ),
    clues=(
        Hubs(
            "cells",
            lambda grid: grid.table,
            (Form("", _HUB).numbered(), Form("o", _HUB)),
            POSITIVE_UNKNOWN,
        ),
    ),
    rules=(OneNetwork(king_moves), DiagonalsApart(), LinesAtClue(king_moves)),
)

_CORNER_TO_CORNER = OnePath(
    "It runs from the ring at the top left to the ring at the bottom right, and never branches "
    "or comes back to a cell.",
    king_moves,
    lambda puzzle: puzzle.grid.cells[:1],
    lambda puzzle: puzzle.grid.cells[-1:],
)
PASSWORD_PATH = Genre(
    "password-path",
    "Password Path",
    answer=(
        compass_lines(
            "Draw one path through the centres of cells, by level, upright and diagonal steps.",
            avoiding=blocked,
        ),
    ),
    clues=(
        Terminals(
            "cells",
            lambda grid: grid.table,
            (Letter(glyph=_DISC), Known(glyph=_DISC, digits=1), BLOCK),
        ),
        PASSWORD,
    ),
    rules=(
        _CORNER_TO_CORNER,
        EveryCellOnPath("It visits every white cell.", _CORNER_TO_CORNER, unblocked),
        DiagonalsApart(),
        SpellsPassword(
            "Read along the path, the characters spell the whole password, once or several times, "
            "and nothing else. An empty cell adds nothing.",
            _CORNER_TO_CORNER,
        ),
    ),
)


def _walled(puzzle: Puzzle) -> Mapping[str, Value]:
    return dict.fromkeys(given_borders(puzzle), 0)


MAZE_COLLECTOR = Genre(
    "maze-collector",
    "Maze Collector",
    answer=(
        replace(
            lines(
                "Draw one path through the centres of some white cells, crossing no thick border."
            ),
            given=_walled,
        ),
    ),
    derived=(Visits(),),
    clues=(in_cells(Known(glyph=_DISC), BLOCK), INNER_BORDERS, DOORS, CHECKLIST),
    rules=(
        OnePath(
            "It enters at the arrow, visits no cell twice, and leaves by one of the other gaps "
            "in the frame. Draw it from its first cell to its last.",
            plain_moves,
            DOORS.entrances,
            DOORS.exits,
        ),
        Collects(VISITED, "It passes each number of the list exactly once, in any order."),
    ),
)

LASER = Genre(
    "laser",
    "Laser",
    answer=(
        beam(
            "Put level or upright mirrors on some corner points, those of the frame included, and "
            "draw a beam along the diagonals of cells. The beam alone will do, and so will "
            "the mirrors alone.",
            SLANTS,
        ),
    ),
    derived=(Reflections(),),
    clues=(
        BEAM_MARKS,
        Tallies(
            (
                Glyph(
                    "used cells",
                    (circle(0.4, "white"), stroke((-0.2, 0.2), (0.2, -0.2), width=0.1)),
                ),
            )
        ),
        MIRROR_COUNTS,
    ),
    rules=(
        OneBeam(
            "The beam enters and leaves along the arrows, and turns only where a mirror reflects "
            "it. It meets each mirror exactly once. No mirror stands on an arrow or a cross."
        ),
        CrossingsMarked("It crosses itself at every cross, and nowhere else."),
        TallyCounts(
            LIT, "A number on the left or above counts the beam's cells in its row or column.", 0
        ),
        MirrorCounts(
            MIRRORED,
            "One on the right or below counts the mirrors on its grid line, of both kinds.",
        ),
    ),
)

MILK_TEA = Genre(
    "milk-tea",
    "Milk Tea",
    answer=(lines("Join the circles in threes with lines along rows and columns.", way=False),),
    clues=(in_cells(WHITE_CIRCLE, BLACK_CIRCLE),),
    rules=(
        Tees(
            "The lines of each three form a T: a straight bar between two circles, and a straight "
            "stem from anywhere between them to the third. Every circle is the end of exactly one "
            "T, and no two Ts meet or cross."
        ),
        TeeColours(
            "The circles on a bar have the same colour, white or black, and that on the stem has "
            "the other."
        ),
    ),
)

_sources, _outlets = showing(CIRCLED_NUMBER), showing(OUTLET)
PIPES = Genre(
    "pipes",
    "Pipes",
    answer=(lines("Draw paths through the centres of white cells.", avoiding=blocked, way=False),),
    derived=(Ways(), Visits()),
    clues=(
        in_cells(Form("", _CIRCLE).numbered(), OUTLET, BLOCK, text="A ? stands for any length."),
    ),
    rules=(
        PathsToOutlets(
            "One leads from each number to a dot, and passes no other number or dot. Paths never "
            "branch or meet, but several may end at the same dot.",
            _sources,
            _outlets,
        ),
        All(VISITED, "Every dot and every empty cell is used.", unblocked),
        LengthsToOutlets("A number counts the steps of its path.", _sources, _outlets),
    ),
)

HAMLE = Genre(
    "hamle",
    "Hamle",
    answer=(
        flights("Draw an arrow from each circle along its row or column, as long as its number."),
    ),
    derived=(Tips(), Clearings()),
    clues=(
        in_cells(
            Known(glyph=_CIRCLE),
            HOLE,
            text="Grey cells are holes; a free cell is any other that holds no tip.",
        ),
    ),
    rules=(
        ArrowsLand(
            "Its tip lies in another white cell, which may have a circle. Arrows may cross, "
            "overlap, and pass over circles and holes."
        ),
        TipsDiffer("No two tips lie in the same cell."),
        Apart(TIPPED),
        Connected(CLEAR),
    ),
)

_NOTED: dict[Value, Glyph] = {
    n: Glyph(str(n), (text(str(n), 0.3, "note", (-0.37, -0.35)),)) for n in range(1, 9)
}


def _key_pen(puzzle: Puzzle) -> Pen:
    """For noting, beside a circle, what its letter stands for."""
    return Pen(NUMBER, puzzle.clues("cells").keys(), tuple(_NOTED), _NOTED)


HASHI_CIPHER = Genre(
    "hashi-cipher",
    "Hashi (Cipher)",
    answer=(replace(lines(HASHI.answer[0].text, most=2, way=False), notes=(_key_pen,)),),
    clues=(
        in_cells(
            Letter(glyph=_CIRCLE),
            Form("", _CIRCLE).numbered(),
            text="What the letters stand for need not be written. A number that is given may be "
            f"a letter's too. {POSITIVE_UNKNOWN}",
        ),
    ),
    rules=(
        StraightLines(),
        OneNetwork(),
        LinesAtClue(),
        SameLetterSameCount("A letter stands for such a number, the same wherever it appears."),
        OtherLetterOtherCount("Different letters stand for different numbers."),
    ),
)

GENRES = (SPOKES, PASSWORD_PATH, MAZE_COLLECTOR, LASER, MILK_TEA, PIPES, HAMLE, HASHI_CIPHER)
