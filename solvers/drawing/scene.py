"""What a browser is told about a puzzle: geometry, drawings and tools, and never a rule.

All of it is plain JSON. Lengths are in cell widths; x runs right and y runs down.
"""

from typing import Literal, NotRequired, TypedDict

from solvers.marks import Value
from solvers.shapes import Box, Colour, Point, Shape

Side = Literal["left", "top", "right", "bottom"]
Span = Literal["along", "across"]


class Cell(TypedDict):
    place: str
    centre: Point
    points: list[Point]
    given: NotRequired[str]  # for a screen reader, such as "black circle 3, region 2"
    tickable: NotRequired[bool]  # its given can be ticked off, with `("tick", place, 1)`


class Edge(TypedDict):
    place: str
    points: list[Point]  # its two ends
    cells: list[str]  # the one or two beside it; none beside a segment at a free angle
    # A line across a door in the rim runs out to this point; so it does across a glued edge,
    # which is listed from each of its cells.
    beyond: NotRequired[Point]


class Spot(TypedDict):
    """A given on an edge or a vertex. It is ticked off with `("tick", place, 1)`."""

    place: str
    centre: Point
    cells: list[str]  # those that it touches


class BankItem(TypedDict):
    """A word, number or shape below the grid. It is ticked off with `("tick", place, 1)`."""

    place: str
    name: str  # for a screen reader
    box: Box
    shapes: list[Shape]
    caption: NotRequired[bool]  # it states a setting, and is shown as no button


class Clue(TypedDict):
    """One clue that a solver can tick off, with the mark `("tick", place, 1)`."""

    place: str
    text: str
    centre: Point
    shapes: NotRequired[list[Shape]]  # round the origin, in place of plain text


class Lane(TypedDict):
    """One end of a row or column: its coordinate and its clues, which stay pinned to `side`."""

    side: Side
    name: str  # the coordinate, such as "3"
    centre: Point  # where the coordinate goes: beyond the longest clue list of this side
    label: str  # for a screen reader, such as "row 3 from the left: 2, 1"
    cells: list[str]
    clues: list[Clue]


class Look(TypedDict):
    """How a mark is drawn. The first look that matches a mark's layer and value applies."""

    layer: str
    value: Value | None  # None matches every value
    name: str  # for a screen reader; "{}" stands for the value
    fill: NotRequired[Colour]  # of the whole cell; of several, that of the first look
    shapes: list[Shape]  # relative to the cell's centre; "{}" in a text stands for the value
    # For a mark on an edge, not in a cell. The shapes are turned and scaled so that (-0.5, 0) and
    # (0.5, 0) are the edge's two ends, or the centres of the cells beside it. Widths stay.
    span: NotRequired[Span]
    # For pencil marks. The value's words are dealt out, in reading order, to the first of these
    # points, and the shapes are drawn round each.
    slots: NotRequired[list[Point]]
    places: NotRequired[list[str]]  # the cells that it is for, if not for all


class Picture(TypedDict):
    """An image that is the whole puzzle. Each cell is a field, for a line on the layer `text`."""

    source: str  # a data: URI
    box: Box
    labels: list[str]  # of the cells


class Drawing(TypedDict):
    bounds: Box  # of everything
    board: Box  # of everything but the bank
    frame: Box  # of the cells alone
    cells: list[Cell]
    edges: list[Edge]  # empty unless a mark can lie on one
    table: list[list[str]] | None  # places by row and column, where the grid has those
    blank: Colour  # the fill of a cell that no mark colours
    filled: bool  # whether every cell needs a value, so that blanks are worth counting
    shapes: list[Shape]  # grid lines and outlines, drawn over the fills and under the marks
    givens: list[Shape]  # drawn over the marks
    spots: list[Spot]
    bank: list[BankItem]
    lanes: list[Lane]
    looks: list[Look]
    spare: list[list[str]]  # places off the grid, by row, for short text on the layer `scratch`
    instead: NotRequired[list[str]]  # layers on which the answer may be written with no values
    rows: NotRequired[list[list[str]]]  # with no table, where a row's cells differ in height
    backdrop: NotRequired[list[Shape]]  # drawn under the cells, whose blank is then "none"
    picture: NotRequired[Picture]


class Choice(TypedDict):
    """A mark that a tool can make."""

    text: str  # what is typed, pasted or copied for it, and shown on the keypad
    name: str
    layer: str
    value: Value
    # In degrees clockwise from rightwards. A flick one of these ways picks it.
    headings: NotRequired[list[int]]


class Nib(TypedDict):
    """What a tool draws on edges. Its last choice is the cross, and the others count lines."""

    span: Span
    layers: list[str]
    choices: list[Choice]
    fixed: list[str]  # the edges that it cannot mark
    crosses: NotRequired[bool]  # whether a click on an edge gives the cross, and not a line


class Numbers(TypedDict):
    layer: str
    least: int
    most: int


class Stamp(TypedDict):
    place: str  # in the bank
    offsets: list[Point]  # of its cells' centres, from that of the cell by which it is held


class Stamps(TypedDict):
    shapes: list[Stamp]
    turn: int  # in degrees
    barred: list[str]  # the cells that no shape may cover


class Tool(TypedDict):
    """Puts one value in a cell. Writing to a cell clears the tool's other `layers` there.

    The first tool makes the answer: a cell with no mark on its layers is blank. A pencil adds
    words to its one layer and takes them away. A line tool also draws on `edges`, and a box
    tool outlines rectangles of cells on them. A directed tool draws lines with arrowheads, and a
    segment tool joins two `spots`. A move tool carries `objects`, and a stamp tool lays `stamps`.
    A compass tool is a line tool that also steps over corners, and a vertex tool marks those.
    """

    kind: Literal[
        "entry",
        "pencil",
        "line",
        "box",
        "directed",
        "segment",
        "compass",
        "vertex",
        "move",
        "stamp",
        "signed",
    ]
    name: str
    key: str  # the letter that selects the tool
    drag: Literal["paint", "select"]
    layers: list[str]
    choices: list[Choice]  # left button: the first; right button: the second; taps cycle them all
    numbers: Numbers | None  # any whole number in this range may be typed too
    letters: NotRequired[str]  # the layer on which A to Z may be typed
    keypad: NotRequired[list[str]]  # keys beside the digits and the choices
    fixed: NotRequired[list[str]]  # the cells that it cannot mark
    secondary: NotRequired[int | None]  # the right button's choice instead; None erases
    cycles: NotRequired[bool]  # whether clicks step through all the left button's choices
    apart: NotRequired[bool]  # whether a drag keeps its first choice out of neighbouring cells
    modal: NotRequired[bool]  # whether it takes keys only while it is in hand
    edges: NotRequired[Nib]
    links: NotRequired[Nib]  # what a drag draws instead, if it begins in the middle of a cell
    objects: NotRequired[list[str]]  # the cells whose givens can be moved
    stamps: NotRequired[Stamps]


class Scene(TypedDict):
    drawing: Drawing
    tools: list[Tool]
