"""What a puzzle of unknown rules is made of: its own words, and shapes or an image."""

import base64
import re
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from solvers.clues.kind import ClueKind
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid
from solvers.limits import MAX_IMAGE_BYTES, MAX_IMAGE_SIDE, MAX_RULES, MAX_SHAPES
from solvers.shapes import Colour, Shape

_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")
_LENGTH = r"[0-9]{1,2}(?:\.[0-9]{1,3})?"
_COORDINATE = r"-?[0-9]{1,3}(?:\.[0-9]{1,3})?"
_COLOUR = "|".join(get_args(Colour))
_SHAPE = re.compile(
    rf"(line|area|circle|text) ({_COLOUR}) ({_COLOUR}) ({_LENGTH}) ({_LENGTH})"
    rf"((?>(?: {_COORDINATE},{_COORDINATE})+))(?: : (.{{1,500}}))?"
)
_PNG = b"\x89PNG\r\n\x1a\n"
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"IDAT", b"IEND")


def printable(text: str) -> str:
    """Someone's words with a space for each character that a file or a page cannot hold."""
    return _UNPRINTABLE.sub(" ", text.replace("\r\n", "\n")).replace("\xa0", " ").strip()


class Whole(ClueKind):
    """One value for the whole puzzle, with nothing to tick off."""

    text = ""

    def ticks(self, clues: Mapping[str, Any]) -> Iterable[str]:
        return ()

    def fault(self, cause: str, *within: int) -> PuzzleError:
        return PuzzleError(f"`{self.key}` {cause}.", key=(self.key, *within))


class OwnRules(Whole):
    key = "rules"

    def read(self, grid: Grid, written: object) -> dict[str, str]:
        if not isinstance(written, str) or len(written) > MAX_RULES:
            raise self.fault(f"must be text of up to {MAX_RULES:,} characters")
        return {"": words} if (words := printable(written)) else {}

    def write(self, grid: Grid, clues: Mapping[str, str]) -> str:
        return clues[""]


def line_for(shape: Shape) -> str:
    """Its kind, fill, stroke, width of stroke, size and points; then a colon and any text."""
    kind = shape["kind"] if shape["kind"] != "path" else "area" if shape.get("closed") else "line"
    lengths = (f"{round(length, 3):g}" for length in (shape.get("width", 0), shape.get("size", 0)))
    points = (f"{round(x, 3) + 0:g},{round(y, 3) + 0:g}" for x, y in shape["points"])
    words = [":", shape["text"]] if "text" in shape else []
    paint = shape.get("fill", "none"), shape.get("stroke", "none")
    return " ".join([kind, *paint, *lengths, *points, *words])


def shape_in(line: str) -> Shape | None:
    if not (match := _SHAPE.fullmatch(line)) or (match[1] == "text") != bool(match[7]):
        return None
    kind, fill, stroke, width, size, points, words = match.groups()
    pairs = (point.split(",") for point in points.split())
    shape = Shape(kind="path", points=[(float(x), float(y)) for x, y in pairs])
    shape["fill"] = cast(Colour, fill)
    if stroke != "none":
        shape["stroke"], shape["width"] = cast(Colour, stroke), float(width)
    if kind == "text":
        return {**shape, "kind": "text", "size": float(size), "text": words}
    if kind == "circle":
        return {**shape, "kind": "circle", "size": float(size)}
    return {**shape, "closed": kind == "area"}


@dataclass(frozen=True)
class Shapes(Whole):
    """A list with a line of text for each shape, in the order of drawing."""

    key: str

    def read(self, grid: Grid, written: object) -> dict[str, tuple[str, ...]]:
        if not isinstance(written, list) or len(written) > MAX_SHAPES:
            raise self.fault(f"must be a list of up to {MAX_SHAPES:,} shapes")
        for index, line in enumerate(written):
            if not isinstance(line, str) or line != printable(line) or not shape_in(line):
                sample = "circle white ink 0.05 0.4 1.5,0.5"
                raise self.fault(f'has {quoted(line)}, which is no shape like "{sample}"', index)
        return {"": tuple(written)} if written else {}

    def write(self, grid: Grid, clues: Mapping[str, tuple[str, ...]]) -> list[str]:
        return list(clues[""])


@dataclass(frozen=True)
class Image:
    data: bytes = field(repr=False)
    width: int
    height: int

    @property
    def encoded(self) -> str:
        return base64.b64encode(self.data).decode()


class Pixels(Whole):
    """A PNG file in base 64. It may hold nothing but pixels, since it is sent to solvers."""

    key = "image"
    required = True

    def read(self, grid: Grid, written: object) -> dict[str, Image]:
        try:
            text = "".join(written.split()) if isinstance(written, str) else ""
            data = base64.b64decode(text, validate=True)
            if len(data) > MAX_IMAGE_BYTES:
                raise self.fault(f"is too large: the limit is {MAX_IMAGE_BYTES:,} bytes")
            names = list(_chunks(data))
            width, height = struct.unpack_from(">II", data, 16)
        except PuzzleError:
            raise
        except (ValueError, struct.error):
            raise self.fault("must be a whole PNG file, in base 64") from None
        if names[0] != b"IHDR" or names[-1] != b"IEND" or set(names).difference(_PIXEL_CHUNKS):
            raise self.fault("has more than pixels in it. Upload the picture to have it cleaned")
        if not (1 <= width <= MAX_IMAGE_SIDE and 1 <= height <= MAX_IMAGE_SIDE):
            raise self.fault(f"may have 1 to {MAX_IMAGE_SIDE:,} pixels each way")
        return {"": Image(data, width, height)}

    def write(self, grid: Grid, clues: Mapping[str, Image]) -> str:
        return clues[""].encoded


def _chunks(png: bytes) -> Iterator[bytes]:
    if not png.startswith(_PNG):
        raise ValueError("not a PNG file")
    at = len(_PNG)
    while at < len(png):
        end = at + 8 + struct.unpack_from(">I", png, at)[0]
        if struct.unpack_from(">I", png, end)[0] != zlib.crc32(png[at + 4 : end]):
            raise ValueError("a damaged chunk")
        yield png[at + 4 : at + 8]
        at = end + 4


RULES = OwnRules()
UNDER = Shapes("under")  # the solver's marks lie over these, and under those of `OVER`
OVER = Shapes("over")
IMAGE = Pixels()
