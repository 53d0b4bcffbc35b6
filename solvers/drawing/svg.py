"""A scene as SVG that is safe inline under a strict content security policy.

It has presentation attributes only: no styles, scripts, ids or links, but for a
picture's own data.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from html import escape
from math import atan2, degrees, dist, inf

from solvers.drawing import shares as parts
from solvers.drawing.layout import scene_of
from solvers.drawing.scene import Cell, Drawing, Look
from solvers.marks import Marks
from solvers.notation.validation import TICK
from solvers.puzzle import Puzzle
from solvers.shapes import Colour, Point, Shape, between, placed, text_width

_UNIT = 32  # pixels to a cell; browsers set text badly at sizes below one unit
_PALETTE: dict[Colour, str] = {
    "none": "none",
    "blank": "#d4d6da",
    "white": "#ffffff",
    "black": "#24272e",
    "mirror": "#b5defa",
    "ink": "#0e1014",
    "faint": "#868b94",
    "note": "#1f7ae0",
    "entry": "#17703a",
    "shade": "#9aa0aa",
    "tint1": "#fbe7a1",
    "tint2": "#c4ebc0",
    "tint3": "#c2e0fb",
    "tint4": "#f9c9d4",
    "tint5": "#ddcdf5",
    "tint6": "#fbd2ab",
}
_FLAGGED = "#d92b2b"
_RIGHT = "#17703a"
_DIFFERING = "#f2a900"
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def render(puzzle: Puzzle, marks: Marks | None = None) -> str:
    """The puzzle, with any marks on it, as SVG text."""
    return svg_of(puzzle, marks)


def svg_of(
    puzzle: Puzzle,
    marks: Marks | None = None,
    *,
    flagged: Iterable[str] = (),
    differing: Iterable[str] = (),
    shares: Iterable[tuple[Collection[str], bool]] = (),
    on_paper: bool = False,
) -> str:
    """`flagged` cells get a red frame, and `differing` ones an amber corner.

    `shares` are the cells of each part that is marked by itself, and whether it is right.

    On paper, cells that a screen greys until they have a value are white, to take a pencil,
    and rows and columns have no numbers, which a photocopy would pass off as clues.
    """
    drawing = scene_of(puzzle)["drawing"]
    if on_paper:
        drawing = drawing.copy()
        drawing["blank"] = "none" if "backdrop" in drawing else "white"
        drawing["lanes"] = [{**lane, "name": ""} for lane in drawing["lanes"]]
        if puzzle.grid.names_inside:
            drawing["shapes"] = [shape for shape in drawing["shapes"] if shape["kind"] != "text"]
    marks = marks if isinstance(marks, Marks) else Marks(marks or ())
    cells, flagged, differing = drawing["cells"], set(flagged), set(differing)
    off_cells = flagged.difference(puzzle.grid.cells)
    fills, entries = _marked(drawing, marks)
    left, top, right, bottom = drawing["bounds"]
    size = f'width="{_px(right - left)}" height="{_px(bottom - top)}"'
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="{_px(left)} {_px(top)} {_px(right - left)} {_px(bottom - top)}" '
        f'role="img" aria-label="{_escaped(puzzle.genre.name)}" font-family="sans-serif" '
        'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
        f'<rect x="{_px(left)}" y="{_px(top)}" {size} fill="{_PALETTE["white"]}"/>',
        *map(_shape, drawing.get("backdrop", ())),
        *_picture(drawing),
        *fills,
        *map(_shape, drawing["shapes"]),
        *entries,
        *_on_edges(drawing, marks),
        *map(_shape, drawing["givens"]),
        *(_shape(shape) for item in drawing["bank"] for shape in item["shapes"]),
        *_lanes(drawing, marks),
        *(_frame(cell) for cell in cells if cell["place"] in flagged),
        *(_ring(puzzle.grid.points[p]) for p in sorted(off_cells) if p in puzzle.grid.points),
        *(_corner(cell) for cell in cells if cell["place"] in differing),
        *(_share([c for c in cells if c["place"] in own], right=ok) for own, ok in shares if own),
        "</svg>",
    ]
    return "\n".join(elements) + "\n"


def _picture(drawing: Drawing) -> Iterator[str]:
    if picture := drawing.get("picture"):
        left, top, right, bottom = picture["box"]
        size = f'width="{_px(right - left)}" height="{_px(bottom - top)}"'
        yield f'<image x="{_px(left)}" y="{_px(top)}" {size} href="{picture["source"]}"/>'


def _marked(drawing: Drawing, marks: Marks) -> tuple[list[str], list[str]]:
    """The fills of the cells, one path for each colour, and the shapes of the marks."""
    looks = [(look, marks.on(look["layer"])) for look in drawing["looks"] if "span" not in look]
    outlines: dict[Colour, list[str]] = {}
    entries = []
    for cell in drawing["cells"]:
        fill, done = None, set()
        for look, values in looks:
            value = values.get(cell["place"])
            if value is None or look["layer"] in done or look["value"] not in (None, value):
                continue
            if "places" in look and cell["place"] not in look["places"]:
                continue
            done.add(look["layer"])
            fill = fill or look.get("fill")
            for slot, words in _dealt(look, str(value)):
                at = cell["centre"][0] + slot[0], cell["centre"][1] + slot[1]
                entries += [_shape(shape, at, words) for shape in look["shapes"]]
        outlines.setdefault(fill or drawing["blank"], []).append(_path(cell["points"], closed=True))
    fills = [f'<path d="{"".join(d)}" fill="{_PALETTE[fill]}"/>' for fill, d in outlines.items()]
    return fills, entries


def _dealt(look: Look, value: str) -> Iterator[tuple[Point, str]]:
    if "slots" not in look:
        yield (0, 0), value
        return
    words, slots = value.split(), look["slots"]
    gap = " " if any(word[1:] for word in words) else ""
    for index, slot in enumerate(sorted(slots[: len(words)], key=lambda at: at[::-1])):
        yield slot, gap.join(words[index :: len(slots)])


def _on_edges(drawing: Drawing, marks: Marks) -> Iterator[str]:
    centres = {cell["place"]: cell["centre"] for cell in drawing["cells"]}
    for look in drawing["looks"]:
        values = marks.on(look["layer"]) if "span" in look else {}
        for edge in drawing["edges"] if values else ():
            if values.get(edge["place"]) == look["value"]:
                ends = (
                    edge["points"]
                    if look["span"] == "along"
                    else [centres[c] for c in edge["cells"]]
                )
                if "beyond" in edge and look["span"] == "across":
                    ends.append(edge["beyond"])
                start, end = ends[0], ends[-1]
                heading = degrees(atan2(end[1] - start[1], end[0] - start[0]))
                turn = between(start, end, 0.5), heading, dist(start, end)
                yield from (_shape(placed(shape, *turn)) for shape in look["shapes"])


def _ring(centre: Point) -> str:
    paint = f'fill="none" stroke="{_FLAGGED}" stroke-width="{_px(0.06)}"'
    return f'<circle cx="{_px(centre[0])}" cy="{_px(centre[1])}" r="{_px(0.16)}" {paint}/>'


def _lanes(drawing: Drawing, marks: Marks) -> Iterator[str]:
    ticks = marks.on(TICK)
    for lane in drawing["lanes"]:
        yield _text(lane["name"], lane["centre"], 0.3, "faint")
        for clue in lane["clues"]:
            x, y = clue["centre"]
            ticked = clue["place"] in ticks
            yield from (_shape(shape, (x, y)) for shape in clue.get("shapes", ()))
            if "shapes" not in clue:
                yield _text(clue["text"], (x, y), 0.56, "faint" if ticked else "ink")
            if ticked:
                stroke = [(x - 0.25, y + 0.25), (x + 0.25, y - 0.25)]
                yield _shape(Shape(kind="path", points=stroke, stroke="faint", width=0.05))


def _shape(shape: Shape, origin: Point = (0, 0), value: str = "") -> str:
    points = [(origin[0] + x, origin[1] + y) for x, y in shape["points"]]
    if shape["kind"] == "text":
        text = shape["text"].replace("{}", value) if value else shape["text"]
        size = min(shape["size"], shape.get("width", inf) / (text_width(text) or 1))
        return _text(text, points[0], size, shape.get("fill", "ink"))
    paint = f'fill="{_PALETTE[shape["fill"]] if "fill" in shape else "none"}"'
    if "stroke" in shape:
        paint += f' stroke="{_PALETTE[shape["stroke"]]}" stroke-width="{_px(shape["width"])}"'
    if shape["kind"] == "circle":
        x, y = points[0]
        return f'<circle cx="{_px(x)}" cy="{_px(y)}" r="{_px(shape["size"])}" {paint}/>'
    return f'<path d="{_path(points, closed=shape.get("closed", False))}" {paint}/>'


def _text(text: str, centre: Point, size: float, colour: Colour) -> str:
    if text.isdigit():
        size = min(size, 1.4 / len(text))  # so that a long number stays within a cell's width
    # The baseline is placed by hand, since printers' SVG readers ignore `dominant-baseline`.
    return (
        f'<text x="{_px(centre[0])}" y="{_px(centre[1] + 0.36 * size)}" font-size="{_px(size)}" '
        f'fill="{_PALETTE[colour]}">{_escaped(text)}</text>'
    )


def _frame(cell: Cell) -> str:
    inset = _path((between(cell["centre"], point, 0.84) for point in cell["points"]), closed=True)
    return f'<path d="{inset}" fill="none" stroke="{_FLAGGED}" stroke-width="{_px(0.07)}"/>'


def _share(cells: list[Cell], *, right: bool) -> str:
    colour, (x, y) = _RIGHT if right else _FLAGGED, parts.spot(cells)
    area = "".join(_path(cell["points"], closed=True) for cell in cells)
    rim = "".join(_path(side, closed=False) for side in parts.outline(cells))
    sign = ((x + dx, y + dy) for dx, dy in (parts.TICK if right else parts.CROSS))
    return (
        f'<path d="{area}" fill="{colour}" fill-opacity="{0.07 if right else 0.16}"/>'
        f'<path d="{rim}" fill="none" stroke="{_PALETTE["note"]}" stroke-width="{_px(0.07)}" '
        f'stroke-dasharray="{_px(0.01)} {_px(0.16)}"/>'
        f'<circle cx="{_px(x)}" cy="{_px(y)}" r="{_px(0.21)}" fill="{colour}"/>'
        f'<path d="{_path(sign, closed=False)}" fill="none" stroke="{_PALETTE["white"]}" '
        f'stroke-width="{_px(0.06)}"/>'
    )


def _corner(cell: Cell) -> str:
    before, corner, after = cell["points"][1:4] if len(cell["points"]) > 3 else cell["points"]
    points = [between(corner, before, 0.48), corner, between(corner, after, 0.48)]
    return (
        f'<path d="{_path(points, closed=True)}" fill="{_DIFFERING}" '
        f'stroke="{_PALETTE["ink"]}" stroke-width="{_px(0.03)}"/>'
    )


def _path(points: Iterable[Point], *, closed: bool) -> str:
    return "M" + "L".join(f"{_px(x)} {_px(y)}" for x, y in points) + ("Z" if closed else "")


def _px(length: float) -> str:
    return f"{round(length * _UNIT, 1):g}"


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))
