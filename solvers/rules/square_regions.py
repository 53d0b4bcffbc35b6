"""Rectangles that are squares. At the first try they are not listed, which takes longest."""

from itertools import accumulate, pairwise

from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import DOWN, LEFT, RIGHT, UP
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.regionwise import Clauses, borders_between
from solvers.rules.tiles import RectanglesOf, TileClues, Tiled
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import exact_count


class SquareRegions(RectanglesOf):
    """Its clauses are for use beside `Rectangular`."""

    naming = "rectangles-of"

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """A diagonal from a corner of a square meets the two far sides in the same cell."""
        grid, model = part.grid, unknowns.model
        if not model.skimps():
            super().encode(part, unknowns)
            return
        add, border, steps = model.add, unknowns.where(BORDERED), grid.steps
        walls = {
            cell: {way: border[edge] if way in steps[cell] else TRUE for way, edge in own.items()}
            for cell, own in paced(grid.walls.items())
        }
        for ahead, behind in ((RIGHT, LEFT), (LEFT, RIGHT)):
            on = dict(zip(grid.cells, model.variables(len(grid.cells)), strict=True))
            for cell, here in paced(on.items()):
                wall = walls[cell]
                for one, other in ((ahead, DOWN), (behind, UP)):
                    add((-wall[one], -wall[other], here))
                    add((-here, wall[one], -wall[other]))
                    add((-here, -wall[one], wall[other]))
                    if onward := steps.get(steps[cell].get(one, ""), {}).get(other):
                        add((-here, wall[one], on[onward]))


class SquareSides(TileClues):
    naming = "tile-clues"

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        """Without tiles, by the cells that are joined to the clue's along its row and column."""
        if Tiled in unknowns.helpers or not clue.number:
            yield from super().demands(puzzle, place, clue, unknowns)
            return
        model, border = unknowns.model, borders_between(puzzle.grid, unknowns)
        for axis in ((LEFT, RIGHT), (UP, DOWN)):
            joined: list[int] = []
            for heading in axis:
                cells = (place, *puzzle.grid.ray(place, heading)[: clue.number])
                joined += accumulate((-border[pair] for pair in pairwise(cells)), model.both)
            yield from exact_count(model, joined, clue.number - 1)
