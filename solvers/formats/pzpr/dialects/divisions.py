import re
from dataclasses import replace

from solvers.catalog.divisions.pentominoes import LETTERS
from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr import partitions as own
from solvers.formats.pzpr.body import UNKNOWN
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.notation.pens import DIAGONAL, LETTER
from solvers.rules.diagonals import FALLING, RISING

_SLASHES: in_files.Marking = {  # a letter before the slant is a note
    note + word: (DIAGONAL, slant) if slant else None
    for note in ("", *"opqrstu")
    for word, slant in {"": None, "1": FALLING, "2": RISING}.items()
}

_FILLOMINO = Dialect(
    "fillomino",
    names=("fillomino", "fillomino01"),
    link=(in_links.cells(), in_links.if_more(own.given_borders)),
    file=(
        in_files.flags({"t": "up-to-three"}),
        in_files.cells(),
        in_files.entries(),
        own.given_and_drawn_borders,
    ),
    flags={"t": "up-to-three"},
)

DIALECTS = (
    Dialect(
        "shikaku",
        names=("shikaku",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.borders()),
    ),
    Dialect(
        "tatamibari",
        names=("tatamibari",),
        link=(in_links.cells(spell=respelt({"1": "|", "2": "=", "3": "+"})),),
        file=(
            in_files.cells(respelt({"a": "|", "b": "=", "c": "+", "-": "?"})),
            in_files.borders(),
        ),
    ),
    Dialect(
        "spiral-galaxies",
        names=("tentaisho",),
        link=(in_links.dots, in_links.if_more(in_links.BLOCKS)),
        file=(own.dots_and_holes, in_files.borders(), in_files.skipped_cells),
    ),
    Dialect(
        "araf",
        names=("araf",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.borders()),
    ),
    _FILLOMINO,
    replace(_FILLOMINO, slug="symmetry-area", names=("symmarea",)),
    replace(
        _FILLOMINO,
        slug="snake-pit",
        names=("snakepit",),
        link=(
            in_links.cells(spell=respelt({"0": "#"})),
            own.snake_parts,
            in_links.if_more(own.given_borders),
        ),
        file=(*_FILLOMINO.file[:2], own.saved_snake_parts, *_FILLOMINO.file[2:]),
    ),
    replace(
        _FILLOMINO,
        slug="wafusuma",
        names=("wafusuma",),
        link=(in_links.edges(), in_links.if_more(in_links.cells())),
        file=(_FILLOMINO.file[0], own.saved_sums, *_FILLOMINO.file[2:]),
    ),
    Dialect(
        "subomino",
        names=("subomino",),
        link=(in_links.cells(), in_links.if_more(in_links.BLOCKS)),
        file=(in_files.cells(respelt({"-": UNKNOWN, "*": "#"})), own.borders_within_rim),
    ),
    Dialect(
        "pentominous",
        names=("pentominous",),
        link=(in_links.cells(spell=own.pentomino), in_links.if_more(own.given_borders)),
        file=(
            in_files.cells(own.pentomino),
            in_files.entries(LETTER, lambda index: LETTERS[index : index + 1] or index),
            own.given_and_drawn_borders,
        ),
    ),
    # A question mark there may be 0, so it says nothing.
    Dialect(
        "fivecells",
        names=("fivecells",),
        link=(in_links.cells(in_links.number10, respelt({**own.NO_CLUE, "7": "#"})),),
        file=(in_files.cells(respelt(own.NO_CLUE)), own.borders_within_rim),
    ),
    Dialect(
        "sashigane",
        names=("sashigane",),
        link=(in_links.cells(own.elbows),),
        file=(
            in_files.cells(respelt({**in_links.ARROWS, "-": None, "o-2": "o"})),
            in_files.borders(),
        ),
    ),
    Dialect(
        "double-choco",
        names=("dbchoco",),
        link=(in_links.cells(own.greys_and_numbers),),
        file=(in_files.cells(own.saved_grey), in_files.borders()),
    ),
    Dialect(
        "compass",
        names=("compass",),
        link=(in_links.cells(own.compasses),),
        file=(in_files.cells(own.saved_compass), in_files.borders()),
    ),
    Dialect(
        "lohkous",
        names=("lohkous",),
        link=(in_links.cells(own.lengths),),
        file=(in_files.cells(lambda word: re.sub("-2?", UNKNOWN, word)), in_files.borders()),
    ),
    Dialect(
        "nikoji",
        names=("nikoji",),
        link=(in_links.cells(spell=own.letter),),
        file=(in_files.cells(own.letter), in_files.borders()),
    ),
    Dialect(
        "square-jam",
        names=("squarejam",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.borders()),
    ),
    Dialect(
        "voxas",
        names=("voxas",),
        link=(own.voxas_borders,),
        file=(in_files.flags({"t": "no-four-corners"}), own.saved_voxas),
        flags={"t": "no-four-corners"},
    ),
    Dialect(
        "heavy-dots",
        names=("heavydots",),
        link=(in_links.cells(), in_links.vertices(in_links.one_of_two("b", "w"))),
        file=(
            in_files.cells(),
            in_files.vertices(respelt({"-1": None, "3": "b", "4": "w"})),
            in_files.borders(),
        ),
    ),
    Dialect(
        "kaitoramma",
        names=("kramma",),
        link=(own.no_points, in_links.CIRCLES),
        file=(in_files.CIRCLES, in_files.skipped_vertices, in_files.borders()),
        flags={"c": ""},
    ),
    Dialect(
        "slash-pack",
        names=("slashpack",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.cell_marks(_SLASHES)),
        options=("from-one",),
    ),
)
