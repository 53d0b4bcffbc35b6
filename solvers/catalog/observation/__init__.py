"""Puzzles that are solved by looking closely at pictures."""

from dataclasses import replace
from itertools import chain

from solvers.clues.banks import Amount
from solvers.grids.diagrams.diagram import of
from solvers.grids.diagrams.exhibits import Exhibits, LabelledExhibits
from solvers.grids.diagrams.honeycomb import Honeycomb
from solvers.grids.diagrams.jigsaw import Jigsaw
from solvers.grids.diagrams.mosaics import turns
from solvers.grids.diagrams.seams import hexagon_seams, jigsaw_seams, turned
from solvers.grids.diagrams.slices import Slices
from solvers.grids.grid import Grid
from solvers.notation import hexagons
from solvers.notation.characters import Written, characters
from solvers.notation.groupings import Values, mislabelled, unmatched, unordered
from solvers.notation.pens import LETTER, NUMBER
from solvers.notation.picks import picks
from solvers.puzzle import Genre, Puzzle
from solvers.rules.darts import PickedCount
from solvers.rules.filling import EachOnce
from solvers.rules.fitting import Assembly, NoPieceTwice, PiecesShowPicture, SidesFit, Ways
from solvers.rules.likeness import CutsGiveSlices, LabelledPairs, PairsAlike, WithoutPartner
from solvers.rules.reach import Group
from solvers.shapes import Glyph

PAIRS = Amount("pairs", "Pairs: {}", range(1, 13))
UNPAIRED = Amount("unpaired", "Without a partner: {}", range(1, 21))


def _pair_numbers(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(range(1, PAIRS.of(puzzle) + 1))


def _any_labels(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(range(1, max(9, PAIRS.of(puzzle)) + 1))


def _piece_labels(puzzle: Puzzle) -> list[str]:
    return list(of(puzzle.grid, Jigsaw).pieces)


def _jigsaw(puzzle: Puzzle) -> Assembly:
    """A piece lies so that it shows the picture. One that cannot is another rule's to find."""
    jigsaw = of(puzzle.grid, Jigsaw)
    lying = {
        label: list(zip(turns(piece.picture), turned(piece.sides), strict=True))
        for label, piece in jigsaw.pieces.items()
    }
    ways: Ways = {
        cell: {
            label: right
            for label, options in lying.items()
            if (right := [sides for picture, sides in options if picture == wanted])
        }
        for cell, wanted in jigsaw.wanted.items()
    }
    return jigsaw_seams(jigsaw), ways


def _honeycomb(puzzle: Puzzle) -> Assembly:
    comb = of(puzzle.grid, Honeycomb)
    ways: Ways = {
        cell: {number: turned(colours) for number, colours in comb.hexagons.items()}
        for cell in comb.slots.values()
    }
    return hexagon_seams(comb), ways


def _placeholders(puzzle: Puzzle) -> list[Group]:
    return [Group("the diagram", hexagons.slots(puzzle.grid))]


def _points(puzzle: Puzzle) -> list[str]:
    return list(of(puzzle.grid, Slices).ends)


def _wrong_ends(grid: Grid, ours: Values, theirs: Values) -> list[str]:
    return [
        cell
        for pair in chain(*of(grid, Slices).boxes)
        for cell in unmatched({c: ours[c] for c in pair}, {c: theirs[c] for c in pair})
    ]


_LABELS = characters(
    "Find pairs among the shapes, and write the same number below both shapes of a pair. "
    "Leave the other boxes empty.",
    _pair_numbers,
    sparse=True,
)

FIND_THE_PAIRS = Genre(
    "find-the-pairs",
    "Find the Pairs",
    tiling=LabelledExhibits,
    answer=(
        unordered(
            replace(_LABELS, notations=(Written("the numbers", (NUMBER,), _any_labels),)),
            mislabelled,
        ),
    ),
    clues=(PAIRS,),
    rules=(PairsAlike(), LabelledPairs(PAIRS.of)),
    casual=True,
)
OLD_MAID = Genre(
    "old-maid",
    "Old Maid",
    tiling=Exhibits,
    answer=(picks("Pick some of the shapes.", Glyph("picked", fill="shade")),),
    clues=(UNPAIRED,),
    rules=(PickedCount("Pick exactly as many as given.", UNPAIRED.of), WithoutPartner()),
    casual=True,
)
JIGSAW_PUZZLE = Genre(
    "jigsaw-puzzle",
    "Jigsaw Puzzle",
    tiling=Jigsaw,
    answer=(
        characters(
            "Write the letter of a piece in each place of the frame.", _piece_labels, on=(LETTER,)
        ),
    ),
    clues=(),
    rules=(
        PiecesShowPicture(),
        SidesFit(
            "As they then lie, each knob meets a socket, and each side on the rim is flat.", _jigsaw
        ),
        NoPieceTwice(),
    ),
    casual=True,
)
PICTURE_SLICE = Genre(
    "picture-slice",
    "Picture Slice",
    tiling=Slices,
    answer=(
        unordered(
            characters(
                "For each numbered edge of each part, write the letters of two points on the rim "
                "of the whole picture.",
                _points,
                on=(LETTER,),
            ),
            _wrong_ends,
        ),
    ),
    clues=(),
    rules=(CutsGiveSlices(),),
    casual=True,
)
HEXAGON_ARRANGEMENT = Genre(
    "hexagon-arrangement",
    "Hexagon Arrangement",
    tiling=Honeycomb,
    answer=(
        hexagons.arrangement(
            "Put a numbered hexagon in each empty place: write its number in the middle, or else "
            "colour all the triangles."
        ),
    ),
    clues=(),
    rules=(
        EachOnce("Each hexagon is used once.", _placeholders, hexagons.numbers),
        SidesFit(
            "Where two hexagons share an edge, the triangles on both sides have the same colour. A "
            "numbered hexagon may be turned, but not mirrored, and one that is given in place "
            "stays as it is. The symbols only tell the colours apart.",
            _honeycomb,
        ),
    ),
    casual=True,
)

GENRES = (FIND_THE_PAIRS, OLD_MAID, JIGSAW_PUZZLE, PICTURE_SLICE, HEXAGON_ARRANGEMENT)
