"""Long random loops, made by pulling a small one across one face of the grid at a time."""

from collections.abc import Mapping
from random import Random

from solvers.generation.draft import Rejected, require
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.marks import Value

_PULLS_A_FACE = 40


def _faces(grid: Grid, *, fenced: bool) -> tuple[Graph, list[list[str]]]:
    """The graph that the loop runs in, and the edges round each of its faces."""
    if fenced:
        return grid.fences, [list(walls.values()) for walls in grid.walls.values()]
    rings = (list(ways) for ways in grid.fences.at.values())
    return grid.links, [ring for ring in rings if all(edge in grid.links.ends for edge in ring)]


def _pull(graph: Graph, loop: dict[str, Value], face: list[str]) -> bool:
    """Take the other way round a face, if the loop meets it in just one stretch."""
    shared = sum(bool(loop[edge]) for edge in face)
    if not 0 < shared < len(face):
        return False
    nodes = {node for edge in face for node in graph.ends[edge]}
    if sum(any(map(loop.get, graph.at[node])) for node in nodes) != shared + 1:
        return False
    loop.update({edge: int(not loop[edge]) for edge in face})
    return True


def random_loop(
    grid: Grid, random: Random, share: float = 0.8, *, fenced: bool = False
) -> dict[str, Value]:
    """The layer of a loop through about this share of the cells; if `fenced`, of the vertices."""
    graph, faces = _faces(grid, fenced=fenced)
    require(faces, "there is no room for a loop")
    loop: dict[str, Value] = dict.fromkeys(graph.ends, 0)
    first = random.choice(faces)
    loop.update(dict.fromkeys(first, 1))
    length, wanted = len(first), share * len(graph.nodes)
    pulls = _PULLS_A_FACE * len(faces)
    for pull, face in enumerate(random.choices(faces, k=pulls)):
        gain = len(face) - 2 * sum(bool(loop[edge]) for edge in face)
        # Giving way now and then lets the loop spread; at the end it only makes for its length.
        loose = pull < 0.8 * pulls and random.random() < 0.15
        if (loose or gain * (wanted - length) >= 0) and _pull(graph, loop, face):
            length += gain
    return loop


def rerouted(
    grid: Grid, random: Random, loop: Mapping[str, Value], cell: str, *, fenced: bool = False
) -> dict[str, Value]:
    """The loop with one small change at a cell."""
    graph, faces = _faces(grid, fenced=fenced)
    walls, changed = set(grid.walls[cell].values()), dict(loop)
    near = [face for face in faces if not walls.isdisjoint(face)]
    for face in random.sample(near, len(near)):
        if _pull(graph, changed, face):
            return changed
    raise Rejected("the loop cannot move here")
