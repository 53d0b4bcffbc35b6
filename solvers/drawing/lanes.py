"""Where the coordinate and the clues of each lane stand beside the grid."""

from collections.abc import Mapping

from solvers.clues.outside import tick_place
from solvers.drawing import scene
from solvers.grids.grid import Grid, Lane
from solvers.shapes import Point, rounded

_MARGIN = 0.6  # from the centre of a lane's first cell to where its clues begin
_PITCH = 0.75
_DIGIT_WIDTH = 0.33
_PINS: tuple[scene.Side, ...] = ("left", "top", "right", "bottom")  # by heading, in right angles


def lanes_of(grid: Grid, written: Mapping[str, list[str]]) -> list[scene.Lane]:
    found = []
    for lanes in grid.sides.values():
        lists = [written.get(lane.place, []) for lane in lanes]
        # The near sides are drawn even without clues, for their coordinates.
        if (lanes[0].forwards and lanes[0].axis in ("row", "column")) or any(lists):
            pitch = _PITCH
            if lanes[0].heading % 180 == 0:
                longest = max((len(word) for words in lists for word in words), default=0)
                pitch = max(pitch, _DIGIT_WIDTH * longest + 0.25)
            depth = max(map(len, lists))
            found += [
                _lane(grid, lane, words, pitch, depth)
                for lane, words in zip(lanes, lists, strict=True)
            ]
    return found


def _lane(grid: Grid, lane: Lane, words: list[str], pitch: float, depth: int) -> scene.Lane:
    def slot(index: int) -> Point:
        return rounded(grid.before(lane, _MARGIN + grid.standoff + pitch * (index + 0.5)))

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
