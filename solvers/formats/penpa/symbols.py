"""Penpa+'s symbols: how each looks, and the names that it has among our glyphs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solvers.catalog.loops.glyphs import MOON, SUN
from solvers.catalog.placements import glyphs
from solvers.catalog.placements.battleships import PARTS, ROUNDED
from solvers.catalog.shadings.themes import CLOUD_PARTS
from solvers.catalog.unverified.symbols import arrow_name
from solvers.clues.arrows import ARROW_SETS, DIAGONAL_ARROW_SETS, headings_of
from solvers.clues.forms import Clue
from solvers.formats.penpa.points import Lattice
from solvers.grids.grid import compass
from solvers.shapes import (
    Colour,
    Glyph,
    Shape,
    arrow,
    circle,
    cross,
    placed,
    polygon,
    stroke,
    text,
    towards,
)

BLACK_CELL = ("black cell", "black wall", "grey cell", "crossed out", "hole in the grid")
GREY_CELL = ("grey cell", "grey wall", "black cell", "crossed out", "ice", "hole in the grid")
WHITE_CIRCLE = ("white circle", "circle", "dot")
BLACK_CIRCLE = ("black circle", "circle", "dot")
CROSS = ("cross", "crossed out")
SIGNS = {
    "\xf7": ("divided by",),
    "+": ("plus", "plus sign"),
    "-": ("minus", "level bar", "level gate"),
    "|": ("upright bar", "upright gate"),
    "/": ("rising diagonal", "rising mirror"),
    "\\": ("falling diagonal", "falling mirror"),
    **dict.fromkeys("xX\N{MULTIPLICATION SIGN}", (*CROSS, "times")),
    **dict.fromkeys("\N{BLACK STAR}\N{WHITE STAR}", ("star",)),
    "\N{WHITE CIRCLE}": WHITE_CIRCLE,
    "\N{BLACK CIRCLE}": BLACK_CIRCLE,
}


@dataclass(frozen=True)
class Symbol:
    shapes: Sequence[Shape] = ()  # round the origin; none if we cannot draw it
    names: tuple[str, ...] = ()  # the likeliest first
    heading: int | None = None
    plain: bool = False  # whether it is a bare figure, on which something may be written


_RADII = {"LL": 0.5, "L": 0.43, "M": 0.35, "S": 0.22, "SS": 0.13}
_OUTLINES = {  # the number of corners, the heading to one, and how far out they are
    "square": (4, 45, 2**0.5),
    "diamond": (4, 0, 1),
    "triup": (3, 270, 1.15),
    "tridown": (3, 90, 1.15),
    "triright": (3, 0, 1.15),
    "trileft": (3, 180, 1.15),
    "hexpoint": (6, 30, 1.1),
    "hexflat": (6, 0, 1.1),
}
_FILLS: dict[int, Colour] = {2: "ink", 3: "blank", 4: "none", 5: "blank", 9: "blank"}
_MATH = dict(zip(range(10), "\u2267\u221e+-\xd7*\xf7=\u2260\u2266", strict=True))
_BARS = {"-": 0, "\\": 45, "|": 90, "/": 135}
_PIPS = [(x, y) for y in (-0.25, 0, 0.25) for x in (-0.25, 0, 0.25)]


def symbol_of(family: str, value: object, lattice: Lattice) -> Symbol:
    stem, _, variety = family.partition("_")
    if isinstance(value, list):
        return _compound(family, [n for n, on in enumerate(value[:9]) if on == 1], lattice)
    if type(value) is not int or not 0 <= value <= 9:
        return Symbol()
    if variety in _RADII and (stem == "circle" or stem in _OUTLINES):
        return _figure(stem, _RADII[variety], value, lattice)
    read = _FAMILIES.get(family) or _FAMILIES.get(stem)
    return (read and read(value, variety, lattice)) or Symbol()


def _inked(glyph: Glyph, *names: str) -> Symbol:
    """As a given, and not as a solver's mark."""
    shapes = [shape.copy() for shape in glyph.shapes]
    for shape in shapes:
        if shape.get("fill") == "entry":
            shape["fill"] = "ink"
        if shape.get("stroke") == "entry":
            shape["stroke"] = "ink"
    return Symbol(shapes, (glyph.name, *names))


def _figure(stem: str, radius: float, style: int, lattice: Lattice) -> Symbol:
    fill = _FILLS.get(style, "white")
    shape = circle(radius, fill)
    if stem != "circle":
        count, first, reach = _OUTLINES[stem]
        headings = (lattice.heading(first + 360 // count * n) for n in range(count))
        corners = (towards((0, 0), heading, radius * reach) for heading in headings)
        shape = polygon(*corners, fill=fill)
    if style not in (3, 7):
        shape["stroke"], shape["width"] = "ink", 0.04
    colour = {"ink": "black", "blank": "grey"}.get(fill, "white")
    names: tuple[str, ...] = (f"{colour} {stem}", stem)
    if stem == "circle":
        names += ("dot",)
    elif stem == "triup":
        names += ("triangle", f"{colour} triangle")
    elif stem == "hexpoint":  # Penpa+ has no pentagon
        names += (f"{colour} pentagon",)
    elif stem == "square" and colour == "white":
        names += ("box",)
    elif stem == "square" and colour != "white" and radius > _RADII["M"]:
        names += BLACK_CELL if colour == "black" else GREY_CELL
    return Symbol([shape], names, plain=True)


def _arrow(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    if not 1 <= value <= len(lattice.arrows):
        return None
    heading = lattice.heading((value - 1) * 360 // len(lattice.arrows) - 180)
    # A white arrow is made for a black cell, and has a dark outline for any other.
    colour: Colour = "faint" if variety.endswith(("W", "G")) else "ink"
    shapes = [placed(shape, (0, 0), heading) for shape in arrow(0.36, colour)]
    return Symbol(shapes, (arrow_name(heading), "arrow"), heading)


def _compound(family: str, on: list[int], lattice: Lattice) -> Symbol:
    """Each part is on or off by itself."""
    if family.startswith("arrow_fouredge"):
        along = [(90 * n + 180 * (n > 3), 90 * n - 90) for n in on]  # its heading, and its side
        parts = [(lattice.heading(way), lattice.heading(side), 0.35) for way, side in along]
        shapes = arrow(0.33)
    elif family in ("arrow_cross", "arrow_eight", "arrow_fourtip"):
        steps = (45 * n if family == "arrow_eight" else 90 * n + 45 * (n > 3) for n in on)
        parts = [(way, way, 0.24) for way in (lattice.heading(step - 180) for step in steps)]
        shapes = arrow(0.22)
    elif family == "dice":
        return Symbol([circle(0.09, "ink", at=lattice.turned(_PIPS[n])) for n in on])
    elif family == "cross":
        spoke = stroke((0, 0), (0.5, 0))
        return Symbol([placed(spoke, (0, 0), lattice.heading(90 * n)) for n in on])
    else:
        return Symbol()
    drawn = [
        placed(shape, towards((0, 0), side, away), way)
        for way, side, away in parts
        for shape in shapes
    ]
    ways = {way for way, side, _ in parts if way == side}
    known = (*ARROW_SETS, *DIAGONAL_ARROW_SETS)
    sets = (form for form in known if set(headings_of(Clue(form.symbol))) == ways)
    return Symbol(
        drawn, tuple(form.glyph.name for form in sets), parts[0][0] if len(parts) == 1 else None
    )


def _bars(signs: str, lattice: Lattice, reach: float) -> Symbol:
    headings = [lattice.heading(_BARS[sign]) % 180 for sign in signs]
    turned = "".join(sign for sign, heading in _BARS.items() if heading in headings)
    names = {"-|": SIGNS["+"], "\\/": CROSS}.get(turned) or SIGNS.get(turned, ())
    return Symbol([placed(stroke((-reach, 0), (reach, 0)), (0, 0), h) for h in headings], names)


def _tents(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    """Setters draw a fish as the waves that it swims in."""
    glyph = {1: glyphs.TREE, 2: glyphs.TENT, 3: glyphs.WATER}.get(value)
    return _inked(glyph, *["fish"] * (glyph is glyphs.WATER)) if glyph else None


def _line(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    signs = {1: "-", 2: "|", 3: "\\", 4: "/", 5: "-|", 6: "\\/"}.get(value)
    return _bars(signs, lattice, 0.32) if signs else None


def _ox(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    if stem := {1: "circle", 2: "triup", 3: "square"}.get(value):
        return _figure(stem, 0.28, 4, lattice)
    if signs := {5: "\\", 6: "/", 7: "\\/"}.get(value):
        return _bars(signs, lattice, 0.6)
    return {4: Symbol(cross(0.22, "ink"), CROSS), 8: Symbol([circle(0.06, "ink")])}.get(value)


def _triangle(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    if value % 5 == 0:
        return _figure("square", 0.5, 2 if value else 3, lattice)
    corner = lattice.heading(315 - 90 * (value % 5))
    half = polygon((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), fill="ink" if value < 5 else "blank")
    return Symbol([placed(half, (0, 0), corner - 225)], (f"{compass(corner)} triangle",))


def _ship(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    ends = {3 + n: (135 + 90 * n, 225 + 90 * n) for n in range(4)}
    parts: dict[int, tuple[int, ...]] = {1: (45, 135, 225, 315), 2: (), **ends}
    if variety.endswith("+"):
        parts = {1 + n: (135 + 90 * n,) for n in range(4)}
    elif value == 7:
        return _inked(glyphs.WATER)
    if value not in parts:
        return None
    rounded = frozenset(lattice.heading(corner) for corner in parts[value])
    alike = [p.glyph for p in (*PARTS, *CLOUD_PARTS) if ROUNDED.get(p.symbol) == rounded]
    return _inked(alike[0], "ship", *(glyph.name for glyph in alike[1:])) if alike else None


def _kakuro(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    if not 1 <= value <= 6:
        return None
    cell = _figure("square", 0.5, (2, 5, 1)[(value - 1) // 2], lattice)
    slash = stroke(lattice.turned((-0.5, -0.5)), lattice.turned((0.5, 0.5)), width=0.03)
    slash["stroke"] = "white" if value == 1 else "ink"
    return Symbol([*cell.shapes, *[slash] * (value % 2)], BLACK_CELL)


def _inequality(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    chevron = stroke((-0.1, -0.14), (0.1, 0), (-0.1, 0.14))
    heading = lattice.heading(90 * value + 90)
    return Symbol([placed(chevron, (0, 0), heading)], (), heading) if 1 <= value <= 8 else None


def _star(value: int, variety: str, lattice: Lattice) -> Symbol | None:
    star = _inked(glyphs.STAR)
    hollow: Shape = {**star.shapes[0], "fill": "white", "stroke": "ink", "width": 0.03}
    if value == 0:
        return Symbol(cross(0.2, "ink"), CROSS)
    return Symbol([hollow], star.names) if value % 3 == 1 else star


def _one_of(pictures: dict[int, Glyph]) -> Callable[[int, str, Lattice], Symbol | None]:
    return lambda value, *_: _inked(pictures[value]) if value in pictures else None


_FAMILIES: dict[str, Callable[[int, str, Lattice], Symbol | None]] = {
    "arrow": _arrow,
    "line": _line,
    "ox": _ox,
    "tri": _triangle,
    "battleship": _ship,
    "kakuro": _kakuro,
    "inequality": _inequality,
    "star": _star,
    "compass": lambda _, __, lattice: _bars("\\/", lattice, 0.6),
    "math": lambda value, *_: Symbol([text(_MATH[value])], SIGNS.get(_MATH[value], ())),
    "tents": _tents,
    "sun_moon": _one_of({1: SUN.glyph, 2: MOON.glyph, 3: glyphs.BULB, 4: glyphs.MINE}),
}
