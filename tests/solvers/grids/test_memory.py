import weakref

from solvers.grids.compass import WINDS, ahead
from solvers.grids.memory import per_grid
from solvers.grids.square import SquareGrid
from solvers.notation.compass import king_moves
from solvers.rules.division import inner_corners


def test_a_large_grid_is_freed_with_what_was_worked_out_about_it():
    grid = SquareGrid(51, 50)
    assert len(ahead(grid, "r1c1", WINDS["se"])) == 49
    assert len(inner_corners(grid)) == 50 * 49
    watched = weakref.ref(grid), weakref.ref(king_moves(grid))
    assert king_moves(grid) is watched[1]()
    del grid
    assert [each() for each in watched] == [None, None]


def test_equal_grids_share_so_many_results(monkeypatch):
    monkeypatch.setattr("solvers.grids.memory._MOST_KEPT", 2)
    asked = []

    @per_grid
    def cell_at(grid, index):
        asked.append(index)
        return grid.cells[index]

    found = [cell_at(SquareGrid(2, 2), index) for index in (0, 1, 0, 2, 0)]
    assert found == ["r1c1", "r1c2", "r1c1", "r2c1", "r1c1"]
    assert asked == [0, 1, 2, 0]
    assert cell_at(SquareGrid(3, 1), 2) == "r3c1"
