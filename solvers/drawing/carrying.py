"""The tools that handle a whole thing at once: a given object, or a shape from the bank."""

from math import dist

from solvers.clues.pieces import Pieces
from solvers.drawing.scene import Stamp, Stamps, Tool
from solvers.grids.figures import Figure
from solvers.notation.moves import Moved
from solvers.notation.notated import Notated
from solvers.puzzle import Puzzle
from solvers.shapes import Point, towards


def moving(puzzle: Puzzle, automatic: Tool) -> Tool:
    """The automatic tool, which also carries the objects if the answer moves any."""
    for layer in puzzle.genre.answer:
        if isinstance(layer, Notated) and isinstance(main := layer.notations[0], Moved):
            objects = list(main.objects(puzzle))
            return {**automatic, "kind": "move", "name": "Move", "key": "m", "objects": objects}
    return automatic


def stamping(puzzle: Puzzle, shade: Tool) -> list[Tool]:
    """The tool that shades a shape of the bank, if there is one."""
    for bank in puzzle.genre.clues:
        if (
            isinstance(bank, Pieces)
            and puzzle.clues(bank.key)
            and (figures := bank.figures(puzzle))
        ):
            places = bank.ticks(puzzle.clues(bank.key))
            shapes = [
                Stamp(place=place, offsets=_offsets(figure))
                for place, figure in zip(places, figures, strict=True)
            ]
            barred = [c for c, value in puzzle.genre.answer[0].fixed(puzzle).items() if not value]
            stamps = Stamps(shapes=shapes, turn=figures[0].turn, barred=barred)
            return [{**shade, "kind": "stamp", "name": "Stamp", "key": "m", "stamps": stamps}]
    return []


def _offsets(figure: Figure) -> list[Point]:
    """From the cell that is nearest to the middle, by which the shape is held."""
    points = [(0.0, 0.0)]
    for at, heading in figure.steps:
        x, y = towards(points[at], heading, 1)
        points.append((round(x, 4), round(y, 4)))
    middle = [sum(each) / len(points) for each in zip(*points, strict=True)]
    left, top = min(points, key=lambda point: dist(point, middle))
    return [(round(x - left, 4), round(y - top, 4)) for x, y in points]
