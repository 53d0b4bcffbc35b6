"""Random paths that fill a grid, none of which runs beside itself."""

from random import Random

from solvers.generation.draft import Rejected
from solvers.grids.grid import Grid

_MOVES_A_CELL = 400
_SHORTEST = 4


def random_paths(grid: Grid, random: Random, most: int) -> list[list[str]]:
    """At most this many. Again and again, an end takes over a piece of the path beside it."""
    near, paths = grid.neighbours, [[cell] for cell in grid.cells]
    path_of = {path[0]: path for path in paths}
    for _ in range(_MOVES_A_CELL * len(grid.cells)):
        if len(paths) <= most and min(map(len, paths)) >= _SHORTEST:
            return paths
        path = random.choice(paths)
        if random.random() < 0.5:
            path.reverse()
        cell = random.choice(near[path[-1]])
        if (other := path_of[cell]) is path:
            continue
        if random.random() < 0.5:
            other.reverse()
        cut = other.index(cell)
        if sum(path_of[beside] is path for each in other[cut:] for beside in near[each]) == 1:
            path_of.update(dict.fromkeys(other[cut:], path))
            path += other[cut:]
            del other[cut:]
            if not other:
                paths.remove(other)
    raise Rejected("the paths stay too many")
