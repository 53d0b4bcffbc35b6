"""Puzzles of one loop, and loops written by their turns."""

import solvers
from tests.solvers.catalog.drawn import load
from tests.solvers.catalog.routes import through
from tests.solvers.catalog.tiny import header

RING = "11 14 44 41"  # round the rim of four rows and columns
ELL = "11 13 33 32 22 21"  # on three: all but r3c1
COMB = "11 14 44 43 23 22 42 41"  # on four: every cell


def made(slug, cells="", regions="", more=""):
    return load(slug, more, cells=cells, regions=regions)


def closed(*loops):
    return solvers.Marks(through(*(f"{loop} {loop[:2]}" for loop in loops)))


def with_clues(slug, size, more="", key="cells", **clues):
    table = ", ".join(f'"{place.replace("_", "-")}" = "{word}"' for place, word in clues.items())
    return solvers.load(f"{header(slug, size, size)}{more}\n{key} = {{ {table} }}\n")


def broken(puzzle, *loops):
    return [violation.rule for violation in solvers.check(puzzle, closed(*loops)).violations]
