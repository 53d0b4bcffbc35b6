"""Random tiny puzzles of the loop variants."""

from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import header, in_cells, picture, regions


def _mini(random):
    numbers = picture("cells", random, 2, 4, ["."] * 14 + ["1", "2", "2", "3", "4", "8", "0", "?"])
    return header("maxi-loop-mini", 2, 4) + regions(random, 2, 4, random.randint(1, 3)) + numbers


def _two_loops(random):
    """Loops that cross need too large a board, and have a test of their own."""
    return file(
        "double-or-nothing", random.choice(("..../....", "..#../..#..", "+.../....", "..+../..#.."))
    )


TINY = {
    "syuma": in_cells("syuma", ". " * 9 + "w b", 0, [(3, 3), (2, 4)]),
    "pearl-loop": in_cells("pearl-loop", ". " * 12 + "w g b", 0, [(3, 3), (2, 4)]),
    "alternate-loop": in_cells("alternate-loop", ". . . . w b", 0, [(2, 3), (2, 4)]),
    "maxi-loop-mini": _mini,
    "slitherlink-knapp-daneben": in_cells(
        "slitherlink-knapp-daneben", ". . . . 0 1 2 2 3 4 5 -1", 0, [(2, 2), (1, 3)]
    ),
    "double-or-nothing": _two_loops,
}
