"""The tools and looks of layers with an entry in every cell, where white is not blank."""

from solvers.drawing.scene import Choice, Look, Tool
from solvers.limits import MAX_NUMBER
from solvers.marks import Value
from solvers.notation.entries import MIRROR_NOTE, NONZERO_NOTE, Amounts, Entries, Shading
from solvers.shapes import Colour, Shape, stroke


def kit_of(layer: Entries) -> tuple[list[Tool], list[Look]]:
    if isinstance(layer, Shading):
        return _shading(layer)
    if isinstance(layer, Amounts):
        return _amounts(layer)
    raise TypeError(f"No tools are known for {type(layer).__name__}.")


def _shading(layer: Shading) -> tuple[list[Tool], list[Look]]:
    choices = _black_and_white("shade")
    notes = [_nonzero_tool()]
    looks = [*_plain_looks("shade"), *_plain_looks("number"), _nonzero_look()]
    if layer.mirrors:
        choices += [
            Choice(text="/", name="rising mirror", layer="symbol", value="/"),
            Choice(text="\\", name="falling mirror", layer="symbol", value="\\"),
        ]
        notes.append(_mirror_note_tool())
        looks = [*_mirror_looks(), *looks, *_mirror_note_looks()]
    return [_tool("Answer", "a", list(layer.spellings), choices), *notes], looks


def _amounts(layer: Amounts) -> tuple[list[Tool], list[Look]]:
    tool = _tool("Answer", "a", list(layer.spellings), _black_and_white("number"))
    tool["drag"] = "select"
    tool["numbers"] = {"layer": "number", "least": 0, "most": MAX_NUMBER}
    digits = Shape(kind="text", points=[(0, 0)], text="{}", size=0.6, fill="white")
    looks = [
        _filled("number", 0, "0", "white"),
        _filled("number", None, "{}", "black", digits),
        *_plain_looks("shade"),
        _nonzero_look(),
    ]
    return [tool, _nonzero_tool()], looks


def _tool(name: str, key: str, layers: list[str], choices: list[Choice]) -> Tool:
    return Tool(
        kind="entry", name=name, key=key, drag="paint", layers=layers, choices=choices, numbers=None
    )


def _black_and_white(layer: str) -> list[Choice]:
    return [
        Choice(text="1", name="black", layer=layer, value=1),
        Choice(text="0", name="white", layer=layer, value=0),
    ]


def _nonzero_tool() -> Tool:
    dot = Choice(text=".", name="must be nonzero", layer=NONZERO_NOTE, value=1)
    return _tool("Must be nonzero", "n", [NONZERO_NOTE], [dot])


def _mirror_note_tool() -> Tool:
    choices = [
        Choice(text="o", name="mirror here", layer=MIRROR_NOTE, value=1),
        Choice(text="x", name="no mirror here", layer=MIRROR_NOTE, value=0),
    ]
    return _tool("Mirror here or not", "m", [MIRROR_NOTE], choices)


def _filled(layer: str, value: Value | None, name: str, fill: Colour, *shapes: Shape) -> Look:
    return Look(layer=layer, value=value, name=name, fill=fill, shapes=list(shapes))


def _plain_looks(layer: str) -> list[Look]:
    return [_filled(layer, 0, "0", "white"), _filled(layer, 1, "1", "black")]


def _mirror_looks() -> list[Look]:
    rising = stroke((-0.36, 0.36), (0.36, -0.36), colour="ink", width=0.09)
    falling = stroke((-0.36, -0.36), (0.36, 0.36), colour="ink", width=0.09)
    return [
        _filled("symbol", "/", "rising mirror", "mirror", rising),
        _filled("symbol", "\\", "falling mirror", "mirror", falling),
    ]


# Notes keep to the corners, where they hide neither a number nor each other.
def _nonzero_look() -> Look:
    dot = Shape(kind="circle", points=[(-0.28, -0.28)], size=0.12, fill="note")
    return Look(layer=NONZERO_NOTE, value=1, name="must be nonzero", shapes=[dot])


def _mirror_note_looks() -> list[Look]:
    ring = Shape(kind="circle", points=[(0.26, -0.26)], size=0.13, stroke="note", width=0.06)
    cross = [
        stroke((0.14, -0.38), (0.38, -0.14), colour="note", width=0.06),
        stroke((0.14, -0.14), (0.38, -0.38), colour="note", width=0.06),
    ]
    return [
        Look(layer=MIRROR_NOTE, value=1, name="mirror here", shapes=[ring]),
        Look(layer=MIRROR_NOTE, value=0, name="no mirror here", shapes=cross),
    ]
