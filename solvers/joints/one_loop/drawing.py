"""How a grid shows its thread ends: a gap in the frame, a stub and a label."""

from collections.abc import Mapping

from solvers.drawing.clues import Givens, draw
from solvers.drawing.lanes import lanes_of
from solvers.grids.grid import Grid, heading_of
from solvers.joints.one_loop.threads import Position, Threads, cell_of
from solvers.shapes import Shape, circle, placed, stroke, text

_LABEL_AT = 0.8  # beyond the rim


@draw.register(Threads)
def _threads(kind: Threads, grid: Grid, clues: Mapping[str, str], givens: Givens) -> None:
    # Numbers of rows and columns would stand among the labels.
    givens.lanes += ({**lane, "name": ""} for lane in lanes_of(grid, {}))
    for end, label in clues.items():
        cell, middle = cell_of(end), grid.points[end]
        out = heading_of(grid.centre(cell), middle)
        gap = stroke((0, -0.5), (0, 0.5), colour="faint", width=0.03)
        stub = [stroke((x, 0), (x + 0.1, 0), colour="faint") for x in (0.08, 0.3)]
        tag: Shape = {**circle(0.3, "white", "faint", (_LABEL_AT, 0)), "width": 0.03}
        words: Shape = {**text(label, 0.38, at=(_LABEL_AT, 0)), "width": 0.48}
        givens.outlines += (placed(shape, middle, out) for shape in (gap, *stub))
        givens.shapes += (placed(shape, middle, out) for shape in (tag, words))
        givens.doors.append(end)
        givens.labels.setdefault(cell, []).append(f"thread {label} at its {end.partition('-')[2]}")


@draw.register(Position)
def _position(kind: Position, grid: Grid, clues: Mapping[str, object], givens: Givens) -> None:
    """It shows only on the shared board."""
