"""Where each kind of clue is drawn."""

from collections.abc import Mapping
from functools import singledispatch
from math import cos, radians, sin
from typing import Any

from solvers.clues.kind import ClueKind
from solvers.clues.outside import Groups, OutsideLists, tick_place, words_of
from solvers.drawing import scene
from solvers.grids.grid import Grid, Lane

_MARGIN = 0.6  # from the centre of a lane's first cell to where its clues begin
_PITCH = 0.75
_DIGIT_WIDTH = 0.33
_PINS: tuple[scene.Side, ...] = ("left", "top", "right", "bottom")  # by heading, in right angles


@singledispatch
def drawn(
    kind: ClueKind, grid: Grid, clues: Mapping[str, Any]
) -> tuple[list[scene.Shape], list[scene.Lane]]:
    """The clues as shapes on the grid, and as lanes beside it."""
    raise TypeError(f"No drawing is registered for {type(kind).__name__}.")


@drawn.register(OutsideLists)
def _outside(
    kind: OutsideLists, grid: Grid, clues: Mapping[str, Groups]
) -> tuple[list[scene.Shape], list[scene.Lane]]:
    found = []
    for lanes in grid.sides.values():
        lists = [words_of(clues[lane.place]) if lane.place in clues else [] for lane in lanes]
        # The near sides are drawn even without clues, for their coordinates.
        if lanes[0].forwards or any(lists):
            pitch = _PITCH
            if lanes[0].heading % 180 == 0:
                longest = max((len(word) for words in lists for word in words), default=0)
                pitch = max(pitch, _DIGIT_WIDTH * longest + 0.25)
            depth = max(map(len, lists))
            found += [
                _lane(grid, lane, words, pitch, depth)
                for lane, words in zip(lanes, lists, strict=True)
            ]
    return [], found


def _lane(grid: Grid, lane: Lane, words: list[str], pitch: float, depth: int) -> scene.Lane:
    x, y = grid.centre(lane.cells[0])
    angle = radians(lane.heading)

    def slot(index: int) -> scene.Point:
        away = _MARGIN + pitch * (index + 0.5)
        return round(x - away * cos(angle), 3), round(y - away * sin(angle), 3)

    return scene.Lane(
        side=_PINS[round(lane.heading / 90) % 4],
        name=str(lane.number),
        centre=slot(depth),
        label=f"{lane.label}: {', '.join(words) or 'no clue'}",
        cells=list(lane.cells),
        clues=[
            scene.Clue(
                place=tick_place(lane.place, index), text=word, centre=slot(len(words) - 1 - index)
            )
            for index, word in enumerate(words)
        ],
    )
