"""Where each kind of clue is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatch
from math import dist
from typing import Any

from solvers.clues.banks import Bank, Item
from solvers.clues.boxes import Boxes, NumberedRooms, Size
from solvers.clues.cages import Cages, InMainGrid
from solvers.clues.courses import EdgeArrows, Entrances, door_of
from solvers.clues.forms import Clue, form_of
from solvers.clues.inside import Inside
from solvers.clues.kind import ClueKind
from solvers.clues.legends import WithLegend
from solvers.clues.margins import Margins
from solvers.clues.outside import SUMS, Groups, OutsideLists, tick_place, words_of
from solvers.clues.regions import DashedRooms, InnerBorders, Regions
from solvers.clues.strips import StripLists, Strips, written_as
from solvers.clues.tallies import Tallies
from solvers.clues.thermometers import RIMS, Thermometers
from solvers.drawing import scene
from solvers.drawing.lanes import lanes_of
from solvers.drawing.strips import pictures_of
from solvers.grids.grid import Grid, compass, heading_of
from solvers.grids.hexagonal import HexGrid
from solvers.shapes import Colour, Shape, placed, polygon, scaled, stroke, text

_BESIDE = 0.92  # the scale of a clue with a frame, beside the grid


@dataclass
class Givens:
    """What the kinds of clue add to a drawing."""

    grounds: list[Shape] = field(default_factory=list)  # under all that a solver marks
    outlines: list[Shape] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    lanes: list[scene.Lane] = field(default_factory=list)
    bank: dict[str, Item] = field(default_factory=dict)
    labels: dict[str, list[str]] = field(default_factory=dict)  # by cell, for a screen reader
    doors: list[str] = field(default_factory=list)  # edges of the rim that a line may cross
    ruled: bool = True  # whether the grid's own lines are drawn


@singledispatch
def draw(kind: ClueKind, grid: Grid, clues: Mapping[str, Any], givens: Givens) -> None:
    raise TypeError(f"No drawing is registered for {type(kind).__name__}.")


@draw.register(Inside)
def _inside(kind: Inside, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    for place, clue in clues.items():
        form, cells = form_of(kind.forms, clue), grid.cells_at(place)
        if form.glyph.fill == "blank":  # a light ground, on which a solver draws and writes
            givens.grounds += _filled(grid, place, form.glyph.fill)[:1]
            givens.outlines.insert(0, _hem(grid, place, form.glyph.fill))
        elif form.glyph.fill:
            givens.shapes += _filled(grid, place, form.glyph.fill)
        shapes = [placed(shape, grid.points[place]) for shape in form.shapes(clue)]
        givens.grounds += shapes[: form.under]
        givens.shapes += shapes[form.under :]
        for cell in cells:
            side = compass(heading_of(grid.centre(cell), grid.points[place]))
            where = "" if cell == place else f" at its {side}"
            givens.labels.setdefault(cell, []).append(form.describe(clue) + where)


@draw.register(WithLegend)
def _legend(kind: WithLegend, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    _inside(kind, grid, clues, givens)
    givens.bank.update(kind.items)


def _hem(grid: Grid, cell: str, colour: Colour) -> Shape:
    """What still shows of a ground once a solver has shaded or coloured its cell."""
    x, y = grid.centre(cell)
    points = [(x + 0.89 * (a - x), y + 0.89 * (b - y)) for a, b in grid.corners(cell)]
    return placed(Shape(kind="path", points=points, closed=True, stroke=colour, width=0.08), (0, 0))


def _filled(grid: Grid, cell: str, fill: Colour) -> list[Shape]:
    """The fill lies over the grid's lines, so the cell's outline is drawn again."""
    rim = (edge for edge in grid.walls[cell].values() if not grid.beside[edge][1:])
    return [
        {**polygon(*grid.corners(cell), fill=fill), "stroke": "faint", "width": 0.03},
        *(stroke(*grid.segments[edge], width=0.08) for edge in rim),
    ]


@draw.register(Regions)
def _regions(kind: Regions, grid: Grid, clues: Mapping[str, int], givens: Givens) -> None:
    for edge, (one, other) in grid.links.ends.items():
        if clues.get(one) != clues.get(other):
            givens.outlines.append(placed(stroke(*grid.segments[edge], width=0.09), (0, 0)))
    for cell, number in clues.items():
        givens.labels.setdefault(cell, []).append(f"region {number + 1}")


@draw.register(DashedRooms)
def _dashed(kind: DashedRooms, grid: Grid, clues: Mapping[str, int], givens: Givens) -> None:
    _regions(kind, grid, clues, Givens(labels=givens.labels))
    for edge, (one, other) in grid.links.ends.items():
        if clues.get(one) != clues.get(other):
            along = heading_of(*grid.segments[edge])
            spots = (-1 / 3, 0, 1 / 3) if dist(*grid.segments[edge]) > 0.9 else (-0.145, 0.145)
            dashes = [stroke((x - 0.05, 0), (x + 0.05, 0), width=0.09) for x in spots]
            givens.outlines += (placed(dash, grid.points[edge], along) for dash in dashes)


@draw.register(Cages)
def _cages(kind: Cages, grid: Grid, clues: Mapping[str, int], givens: Givens) -> None:
    givens.outlines += kind.dashes(grid, clues)
    for cell, number in clues.items():
        givens.labels.setdefault(cell, []).append(f"cage {number + 1}")


@draw.register(InMainGrid)
def _ringed(kind: InMainGrid, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    _inside(kind, grid, clues, givens)
    givens.outlines += kind.frame(grid)


@draw.register(InnerBorders)
def _borders(kind: InnerBorders, grid: Grid, clues: Mapping[str, int], givens: Givens) -> None:
    for edge in clues:
        givens.outlines.append(placed(stroke(*grid.segments[edge], width=0.09), (0, 0)))
        for cell in grid.beside[edge]:
            side = compass(heading_of(grid.centre(cell), grid.points[edge]))
            givens.labels.setdefault(cell, []).append(f"border at its {side}")


@draw.register(NumberedRooms)
def _rooms(kind: NumberedRooms, grid: Grid, clues: Mapping[str, int], givens: Givens) -> None:
    _regions(kind, grid, clues, givens)
    givens.shapes += (polygon(*grid.corners(c), fill="black") for c in grid.cells if c not in clues)


@draw.register(Boxes)
def _boxes(kind: Boxes, grid: Grid, clues: Mapping[str, Size], givens: Givens) -> None:
    numbers = {cell: n for n, cells in enumerate(kind.laid_on(grid, clues)) for cell in cells}
    _regions(Regions(), grid, numbers, givens)


@draw.register(Bank)
def _bank(kind: Bank[Any], grid: Grid, clues: Mapping[str, Any], givens: Givens) -> None:
    for value in clues.values():
        givens.bank.update(zip(kind.ticks(clues), kind.items(value), strict=True))


@draw.register(OutsideLists)
def _lists(kind: OutsideLists, grid: Grid, clues: Mapping[str, Groups], givens: Givens) -> None:
    words = {place: words_of(groups, kind.nothing) for place, groups in clues.items()}
    givens.lanes += lanes_of(grid, words)
    if kind != SUMS:  # guides help in counting cells, but among numbers they pass for boxes
        givens.outlines += (stroke(*edge) for edge in grid.guides())


@draw.register(StripLists)
def _strips(kind: StripLists, grid: Grid, clues: Mapping[str, Strips], givens: Givens) -> None:
    words = {at: [str(e) for strip in clue for e in strip] or ["0"] for at, clue in clues.items()}
    for lane in lanes_of(grid, words):
        if strips := clues.get(place := lane["side"] + lane["name"]):
            pitch = dist(lane["clues"][0]["centre"], lane["clues"][:2][-1]["centre"])
            pictures = pictures_of(strips, grid.lane_at[place].heading, pitch)
            for clue, shapes in zip(lane["clues"], pictures, strict=True):
                clue["shapes"] = shapes
            lane["label"] = f"{grid.lane_at[place].label}: {written_as(strips)}"
        givens.lanes.append(lane)
    givens.outlines += (stroke(*edge) for edge in grid.guides())


@draw.register(Thermometers)
def _tubes(kind: Thermometers, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    """They lie over the shading, but under a solver's dots."""
    for cell, clue in clues.items():
        givens.outlines.append(placed(RIMS[clue.symbol], grid.centre(cell)))
    _inside(kind, grid, clues, replace(givens, shapes=givens.outlines))


@draw.register(Margins)
def _margins(kind: Margins, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    forms = {place: form_of(kind.forms, clue) for place, clue in clues.items()}
    words = {place: [forms[place].brief(clue)] for place, clue in clues.items()}
    lanes, places = lanes_of(grid, words), {tick_place(place, 0): place for place in clues}
    for lane in (lane for lane in lanes if lane["clues"]):
        place = places[lane["clues"][0]["place"]]
        if (shapes := forms[place].shapes(clues[place]))[1:]:
            # The margin may be dark, so a frame gets a white ground.
            grounds = [polygon(*s["points"], fill="white") for s in shapes if s.get("closed")]
            lane["clues"][0]["shapes"] = [scaled(s, _BESIDE) for s in (*grounds, *shapes)]
            lane["label"] = f"{grid.lane_at[place].label}: {forms[place].describe(clues[place])}"
    # Coordinates on two sides are enough; on all four they pass for clues.
    numbered = () if grid.names_inside else ("left", "top")
    givens.lanes += (lane if lane["side"] in numbered else {**lane, "name": ""} for lane in lanes)


@draw.register(Entrances)
def _entrances(kind: Entrances, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    _margins(kind, grid, clues, givens)
    givens.outlines += (_lead(grid, door_of(grid, grid.lane_at[place])) for place in clues)


@draw.register(EdgeArrows)
def _arrows(kind: EdgeArrows, grid: Grid, clues: Mapping[str, Clue], givens: Givens) -> None:
    _inside(kind, grid, clues, givens)
    givens.outlines += (_lead(grid, edge) for edge in clues if not grid.beside[edge][1:])


def _lead(grid: Grid, door: str) -> Shape:
    """The given piece of a line, from just outside the rim to the centre of its first cell."""
    heading = heading_of(grid.points[door], grid.centre(grid.beside[door][0]))
    return placed(stroke((-0.15, 0), (0.5, 0), width=0.07), grid.points[door], heading)


@draw.register(Tallies)
def _tallies(kind: Tallies, grid: Grid, clues: Mapping[str, int], givens: Givens) -> None:
    lanes = lanes_of(grid, kind.words(grid, clues))
    if isinstance(grid, HexGrid):
        _head_each(kind, lanes)
    else:
        givens.shapes += _headings(kind, lanes)
    for lane in lanes:
        counts = zip(kind.headings, lane["clues"], strict=False)
        said = ", ".join(f"{clue['text']} {each.name}" for each, clue in counts if clue["text"])
        lane["label"] = f"{lane['label'].partition(':')[0]}: {said or 'no clue'}"
        lane["clues"] = [clue for clue in lane["clues"] if clue["text"]]
    givens.lanes += lanes


def _headings(kind: Tallies, lanes: list[scene.Lane]) -> Iterator[Shape]:
    """Each line of counts has its own where it meets its fellow from the other side."""
    left, top = (next(lane for lane in lanes if lane["side"] == side) for side in ("left", "top"))
    for heading, beside, above in zip(kind.headings, left["clues"], top["clues"], strict=True):
        at = beside["centre"][0], above["centre"][1]
        yield from (placed(shape, at, scale=0.8) for shape in heading.shapes)


def _head_each(kind: Tallies, lanes: list[scene.Lane]) -> None:
    """Where the counts do not line up, each has a small heading of its own."""
    for lane in lanes:
        for heading, clue in zip(kind.headings, lane["clues"], strict=False):
            signs = (placed(shape, (-0.18, 0), scale=0.4) for shape in heading.shapes)
            clue["shapes"] = [*signs, text(clue["text"], 0.5, at=(0.14, 0))]
