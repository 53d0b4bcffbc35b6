"""A puzzle laid out as a scene."""

from collections.abc import Iterable, Mapping

from solvers.clues.artwork import OVER, UNDER
from solvers.clues.banks import Item
from solvers.drawing import artwork, passages, scene  # noqa: F401  (it registers with `draw`)
from solvers.drawing.clues import Givens, draw
from solvers.drawing.crowding import make_room
from solvers.drawing.diagrams import put_diagram, rulers_of
from solvers.drawing.gluing import halves, surround
from solvers.drawing.grid_lines import grid_lines
from solvers.drawing.lanes import lanes_of
from solvers.drawing.scene import BankItem, Cell, Drawing, Scene
from solvers.drawing.tools import kit_of
from solvers.grids.diagrams.diagram import Diagram
from solvers.grids.fields import Fields
from solvers.grids.glued import Glued
from solvers.grids.grid import Grid
from solvers.grids.hexagonal import HexGrid
from solvers.grids.square import SquareGrid
from solvers.notation.entries import Entries
from solvers.notation.notated import Notated
from solvers.notation.pens import EDGE, SEGMENT, SHADE
from solvers.notation.validation import SPARE, TICK, pens_of
from solvers.puzzle import Puzzle
from solvers.shapes import Box, Point, bounds, extremes, placed, polygon, rounded, text

_PADDING = 0.15
_GAP = 0.4
_LEAST_BANK_WIDTH = 6


def scene_of(puzzle: Puzzle) -> Scene:
    grid, givens = puzzle.grid, Givens()
    for kind in puzzle.genre.clues if puzzle.genre.verified else ():
        draw(kind, grid, puzzle.clues(kind.key), givens)
    tools, looks = kit_of(puzzle)
    lanes = givens.lanes or lanes_of(grid, {})
    frame = box_of((start for outline in grid.page.outlines for start, _ in outline), 0)
    lanes = list(rulers_of(grid, frame)) if isinstance(grid, Diagram) else lanes
    if isinstance(grid, HexGrid):
        givens.shapes += make_room(grid, lanes)
    tags = grid.name_tags()
    givens.shapes += (text(name, 0.5, at=rounded(at)) for name, at in tags.items())
    spots = _spots(puzzle)
    outside = {door: _outside(grid, door) for door in givens.doors}
    labels = [*(lane["centre"] for lane in lanes), *tags.values()]
    boxes = [
        frame,
        *(box_of([at], 0.3) for at in labels),
        *(box_of([s["centre"]], 0.2) for s in spots),
        *(box_of([at], 0.6) for at in outside.values()),
    ]
    bank = _bank(givens.bank, frame, max(box[3] for box in boxes))
    drawing = Drawing(
        bounds=_round([*boxes, *(item["box"] for item in bank)]),
        board=_round(boxes),
        frame=frame,
        cells=_cells(puzzle, givens),
        edges=[*edges_of(grid), *_spans(puzzle)] if any("span" in x for x in looks) else [],
        table=[list(row) for row in grid.table] if isinstance(grid, SquareGrid) else None,
        # Where a blank is no 0, it must not look like one.
        blank="blank" if isinstance(puzzle.genre.answer[0], Entries) else "white",
        filled=_needs_every_cell(puzzle),
        shapes=grid_lines(
            grid, givens.outlines, framed={EDGE, SEGMENT}.isdisjoint(pens_of(puzzle)), gaps=outside
        ),
        givens=givens.shapes,
        spots=spots,
        bank=bank,
        lanes=lanes,
        looks=looks,
        spare=[list(row) for row in SPARE],
    )
    for edge in (edge for edge in drawing["edges"] if edge["place"] in outside):
        edge["beyond"] = outside[edge["place"]]
    if drawing["filled"] and (layers := _other_notations(puzzle)):
        drawing["instead"] = layers
    if grid.names_inside:
        drawing["rows"] = [list(row) for row in grid.table]
    if not givens.ruled:
        drawing["shapes"] = givens.outlines
    # A mark that reaches beyond its cell must not be painted over by the next cell.
    if givens.grounds or any("places" in look for look in looks):
        paper = (polygon(*grid.corners(cell), fill=drawing["blank"]) for cell in grid.cells)
        drawing["backdrop"], drawing["blank"] = [*paper, *givens.grounds], "none"
    if isinstance(grid, Diagram):
        put_diagram(grid, drawing)
    if isinstance(grid, Glued):
        surround(grid, drawing)
    if not puzzle.genre.verified:
        _put_artwork(puzzle, drawing)
    return Scene(drawing=drawing, tools=tools)


def _outside(grid: Grid, door: str) -> Point:
    """The centre that a cell beyond the rim would have."""
    (x, y), (door_x, door_y) = grid.centre(grid.beside[door][0]), grid.points[door]
    return rounded((2 * door_x - x, 2 * door_y - y))


def _put_artwork(puzzle: Puzzle, drawing: Drawing) -> None:
    """A drawing brings its own grid lines. A picture stands above the fields."""
    points = [point for cell in drawing["cells"] for point in cell["points"]]
    if isinstance(puzzle.grid, Fields):
        drawing["picture"], drawing["givens"] = artwork.picture(puzzle, puzzle.grid)
        points += drawing["picture"]["box"][:2], drawing["picture"]["box"][2:]
    else:
        under, over = artwork.shapes(puzzle, UNDER), artwork.shapes(puzzle, OVER)
        points += (point for shape in (*under, *over) for point in extremes(shape))
        left, top, right, bottom = box_of(points, _PADDING)
        paper = polygon((left, top), (right, top), (right, bottom), (left, bottom), fill="white")
        drawing["backdrop"], drawing["blank"] = [paper, *under], "none"
        drawing["shapes"], drawing["givens"] = [], over
    drawing["frame"], drawing["lanes"] = box_of(points, 0), []
    drawing["bounds"] = drawing["board"] = box_of(points, _PADDING)


def _cells(puzzle: Puzzle, givens: Givens) -> list[Cell]:
    grid, ticks, cells = puzzle.grid, pens_of(puzzle)[TICK].places, []
    for place in grid.cells:
        points = [rounded(corner) for corner in grid.corners(place)]
        cells.append(Cell(place=place, centre=rounded(grid.centre(place)), points=points))
        if place in givens.labels:
            cells[-1]["given"] = ", ".join(givens.labels[place])
        if place in ticks:
            cells[-1]["tickable"] = True
    return cells


def _needs_every_cell(puzzle: Puzzle) -> bool:
    """Where a cell may stay empty, there is a pen to rule it out with."""
    layer = puzzle.genre.answer[0]
    return isinstance(layer, Entries) or (layer.fillable and SHADE not in pens_of(puzzle))


def _other_notations(puzzle: Puzzle) -> list[str]:
    layer = puzzle.genre.answer[0]
    others = layer.notations[1:] if isinstance(layer, Notated) else ()
    return [pen.layer for notation in others if notation.accepted for pen in notation.pens(puzzle)]


def _spots(puzzle: Puzzle) -> list[scene.Spot]:
    grid = puzzle.grid
    places = sorted(set(pens_of(puzzle)[TICK].places).difference(grid.cells))
    return [
        scene.Spot(place=place, centre=rounded(point), cells=list(grid.cells_at(place)))
        for place in places
        if (point := grid.points.get(place))
    ]


def edges_of(grid: Grid) -> list[scene.Edge]:
    whole = (
        scene.Edge(place=place, points=list(map(rounded, ends)), cells=list(grid.beside[place]))
        for place, ends in grid.segments.items()
        if place not in grid.twins
    )
    return [*whole, *halves(grid)]


def _links(puzzle: Puzzle) -> list[scene.Edge]:
    """A step over a corner crosses a short edge, as if that corner were cut off."""
    points, edges = puzzle.grid.points, []
    for pen in pens_of(puzzle).values():
        for place, cells in pen.links.items():
            (x1, y1), (x2, y2) = map(points.__getitem__, cells)
            x, y, dx, dy = (x1 + x2) / 2, (y1 + y2) / 2, (y1 - y2) / 8, (x2 - x1) / 8
            ends = [rounded((x - dx, y - dy)), rounded((x + dx, y + dy))]
            edges.append(scene.Edge(place=place, points=ends, cells=list(cells)))
    return edges


def _spans(puzzle: Puzzle) -> list[scene.Edge]:
    return _links(puzzle) + [
        scene.Edge(place=place, points=list(map(rounded, ends)), cells=[])
        for pen in pens_of(puzzle).values()
        for place, ends in pen.spans.items()
    ]


def _bank(items: Mapping[str, Item], frame: Box, below: float) -> list[BankItem]:
    """In lines below the grid, as words are set."""
    left, right = frame[0], max(frame[2], frame[0] + _LEAST_BANK_WIDTH)
    x, y, bank = left, below + _GAP, list[BankItem]()
    for place, item in items.items():
        if x > left and x + item.width > right:
            x, y = left, max(each["box"][3] for each in bank) + _GAP / 2
        box = box_of([(x, y), (x + item.width, y + item.height)], 0)
        shapes = [placed(shape, (x, y)) for shape in item.shapes]
        bank.append(BankItem(place=place, name=item.name, box=box, shapes=shapes))
        if item.caption:
            bank[-1]["caption"] = True
        x += item.width + _GAP
    return bank


def _round(boxes: list[Box]) -> Box:
    return box_of((corner for box in boxes for corner in (box[:2], box[2:])), _PADDING)


def box_of(points: Iterable[Point], margin: float) -> Box:
    left, top, right, bottom = bounds(points)
    return (*rounded((left - margin, top - margin)), *rounded((right + margin, bottom + margin)))
