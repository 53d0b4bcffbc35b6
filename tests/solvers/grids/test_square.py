import pytest

from solvers.grids.grid import Grid
from solvers.grids.square import SquareGrid


def in_order(mapping):
    return [(key, list(at.items()) if isinstance(at, dict) else at) for key, at in mapping.items()]


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (3, 1), (2, 2), (4, 5)])
@pytest.mark.parametrize(
    "name",
    ["_polygons", "_centres", "edges", "vertices", "beside", "segments", "vertex_names", "walls"],
)
def test_counting_gives_the_geometry_that_the_general_way_does(name, size):
    grid = SquareGrid(*size)
    assert in_order(getattr(grid, name)) == in_order(getattr(Grid, name).func(grid))


def test_equal_grids_share_their_geometry_until_many_others_have_come():
    table = SquareGrid(7, 9).table
    assert SquareGrid(7, 9).table is table
    for columns in range(30, 50):
        SquareGrid(50, columns)
    assert SquareGrid(7, 9).table is not table
