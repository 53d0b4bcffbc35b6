import pytest

from solvers.grids.square import SquareGrid
from solvers.rules.patches import Sheet, rectangles
from solvers.sat.model import FALSE

GRID = SquareGrid(3, 4)
LITERALS = {cell: number for number, cell in enumerate(GRID.cells, 2)}


def test_a_sheet_read_at_an_offset_is_false_beyond_the_grid():
    sheet = Sheet(GRID, LITERALS)
    assert sheet.at(1, -1) == [FALSE, 6, 7, 8, FALSE, 10, 11, 12, *[FALSE] * 4]
    assert sheet.at(-1, 1) == [*[FALSE] * 4, 3, 4, 5, FALSE, 7, 8, 9, FALSE]


@pytest.mark.parametrize("sides", [(1, 1), (2, 3), (3, 1), (3, 4), (4, 1), (1, 5)])
def test_a_sheet_has_the_cells_and_the_rim_of_each_rectangle(sides):
    sheet, patches = Sheet(GRID, LITERALS), rectangles(GRID, *sides)
    assert list(sheet.blocks(*sides)) == [tuple(map(LITERALS.get, p.cells)) for p in patches]
    assert [set(clause) - {FALSE} for clause in sheet.spoilers(*sides)] == [
        {-LITERALS[cell] for cell in cells} | {LITERALS[cell] for cell in rim}
        for cells, rim in patches
    ]
