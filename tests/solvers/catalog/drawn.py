"""Puzzles and answers written on one line, with a slash between their rows.

Entries of one character need no spaces between them.
"""

import solvers
from solvers.grids.square import SquareGrid
from tests.solvers.catalog.tiny import block, header


def rows_of(picture):
    return [row.split() if " " in picture else list(row) for row in picture.split("/")]


def signs(picture):
    """By cell, but for the dots."""
    rows = enumerate(rows_of(picture), 1)
    return {f"r{y}c{x}": sign for y, row in rows for x, sign in enumerate(row, 1) if sign != "."}


def file(slug, picture, key="cells", more=""):
    """The picture gives the size. `more` has further keys."""
    rows = rows_of(picture)
    size = len(rows), max(map(len, rows))
    if key == "vertices":
        size = (side - 1 for side in size)
    elif key == "dots":
        size = ((side + 1) // 2 for side in size)
    return f"{header(slug, *size)}{block(key, rows)}{more}\n"


def load(slug, keys="", **pictures):
    (key, first), *rest = ((key, picture) for key, picture in pictures.items() if picture)
    others = "".join(block(key, rows_of(picture)) for key, picture in rest)
    return solvers.load(file(slug, first, key, others + keys))


def marks(picture, meanings=None):
    """A # is a shaded cell, unless `meanings` gives a symbol for each sign."""
    return [
        ("symbol", cell, meanings[sign]) if meanings else ("shade", cell, 1)
        for cell, sign in signs(picture).items()
    ]


def entries(picture, layer=None):
    """Numbers and letters, or else the words as they are on another layer."""
    return [
        ("number", cell, int(word))
        if word.isdigit() and not layer
        else (layer or "letter", cell, word)
        for cell, word in signs(picture).items()
    ]


def parted(picture):
    """The borders between unlike signs."""
    rows, label = rows_of(picture), signs(picture).get
    ends = SquareGrid(len(rows), len(rows[0])).links.ends
    return [("border", edge, 1) for edge, (a, b) in ends.items() if label(a) != label(b)]


def broken(puzzle, answer):
    """The names of the rules that the marks, or a picture of shading, break."""
    triples = marks(answer) if isinstance(answer, str) else answer
    return {each.rule for each in solvers.check(puzzle, solvers.Marks(triples)).violations}


def broken_by_entries(puzzle, picture, layer=None):
    return broken(puzzle, entries(picture, layer))


def broken_in(slug, picture, answer, key="cells", more=""):
    return broken(load(slug, more, **{key: picture}), answer)


def status(slug, picture, key="cells", more=""):
    return solvers.solve(load(slug, more, **{key: picture})).status
