"""The eight directions of a square grid, and a knight's moves on it."""

from solvers.grids.grid import Grid
from solvers.grids.lattice import Lattice
from solvers.grids.memory import per_grid

Step = tuple[int, int]  # rows down, and columns to the right

WINDS: dict[str, Step] = {  # clockwise from rightwards, 45 degrees apart
    **{"e": (0, 1), "se": (1, 1), "s": (1, 0), "sw": (1, -1)},
    **{"w": (0, -1), "nw": (-1, -1), "n": (-1, 0), "ne": (-1, 1)},
}
KNIGHT: tuple[Step, ...] = ((1, -2), (1, 2), (2, -1), (2, 1))  # the moves that lead down


def moved(grid: Grid, cell: str, step: Step) -> str | None:
    row, column = Lattice.position(cell)
    row, column, table = row + step[0], column + step[1], grid.table
    return table[row][column] if 0 <= row < len(table) and 0 <= column < len(table[row]) else None


@per_grid
def ahead(grid: Grid, cell: str, step: Step) -> tuple[str, ...]:
    """The cells that such steps reach from this one, as far as the edge of the grid."""
    cells = [cell]
    while further := moved(grid, cells[-1], step):
        cells.append(further)
    return tuple(cells[1:])
