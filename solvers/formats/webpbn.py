"""The XML that webpbn.com exports and pbnsolve reads."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain, groupby
from typing import TYPE_CHECKING

from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft, LaneClue, extent
from solvers.formats.nonogram import Ink, draft_of, shading
from solvers.limits import MAX_SIDE
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle

if TYPE_CHECKING:
    from solvers.formats.xml_syntax import Element

Picture = list[list[int | None]]

_AXES = ("rows", "columns")
_SOLUTION_TYPES = ("goal", "solution", "saved")  # the first that a file has is its answer
_PIXEL = re.compile(r"\[[^\[\]]*+\]|.")


def read(text: str, genre: Genre | None = None) -> Puzzle:
    return _draft(text, genre).puzzle()


def read_marks(text: str, genre: Genre | None = None) -> Marks:
    return _draft(text, genre).marks("this file has no <solution> with an <image>")


def _draft(text: str, genre: Genre | None) -> Draft:
    # Imported late: the XML parser is slow to load, and few puzzles need it.
    from solvers.formats.xml_syntax import parse

    puzzle = _only_puzzle(parse(text, _refuse_oversize))
    palette = _Palette(puzzle)
    clues = _clues(puzzle, palette)
    kind, image = _image(puzzle)
    picture = [] if image is None else _picture(image, palette)
    if not clues and image is not None and kind == "goal":
        clues["rows"] = [_runs(row, image) for row in picture]
        clues["columns"] = [_runs(column, image) for column in zip(*picture, strict=True)]
    for axis in _AXES:
        if axis not in clues:
            raise PuzzleError(f'This puzzle lacks <clues type="{axis}">.', puzzle.line)
    draft = draft_of(clues["rows"], clues["columns"], genre)
    if image is not None:
        if (len(picture), len(picture[0])) != (draft.grid.rows, draft.grid.columns):
            raise PuzzleError(
                f"The image has {len(picture)} rows of {len(picture[0])} cells, but the clues "
                f"are for {draft.grid.rows} rows of {draft.grid.columns}.",
                image.line,
            )
        draft.answer = shading(draft.grid, chain.from_iterable(picture))
    return draft


def _refuse_oversize(element: Element) -> None:
    if element.tag == "clues" and len(element.children) > MAX_SIDE:
        cause = f"A grid has 1 to {MAX_SIDE} rows and columns; here are more."
        raise PuzzleError(cause, element.children[-1].line)


def _only_puzzle(root: Element) -> Element:
    if root.tag not in ("puzzleset", "puzzle"):
        raise PuzzleError(
            f"This starts with the element {quoted(root.tag)}, but a nonogram exported from "
            "webpbn as XML starts with <puzzleset>.",
            root.line,
        )
    puzzles = [root] if root.tag == "puzzle" else list(root.all("puzzle"))
    if len(puzzles) != 1:
        cause = f"A file must hold just one <puzzle>, and this holds {len(puzzles)}."
        raise PuzzleError(cause, puzzles[1].line if puzzles else root.line)
    if (kind := puzzles[0].attributes.get("type", "grid")) != "grid":
        cause = f"Only puzzles of the type 'grid' can be read, not {quoted(kind)}."
        raise PuzzleError(cause, puzzles[0].line)
    return puzzles[0]


class _Palette:
    def __init__(self, puzzle: Element) -> None:
        self.default = puzzle.attributes.get("defaultcolor", "black")
        self.background = puzzle.attributes.get("backgroundcolor", "white")
        self.ink = Ink()
        self._names = {".": "white", "X": "black"}
        for colour in puzzle.all("color"):
            if "char" in colour.attributes and "name" in colour.attributes:
                self._names[colour.attributes["char"]] = colour.attributes["name"]

    def shade(self, pixel: str, line: int) -> int | None:
        """None for a cell that a saved game leaves open: `?`, or a choice such as `[X.]`."""
        if pixel in self._names:
            if self._names[pixel] == self.background:
                return 0
            self.ink.use(self._names[pixel], line)
            return 1
        if pixel == "?":
            return None
        if len(pixel) == 1:
            raise PuzzleError(f"The image has {quoted(pixel)}, which no <color> defines.", line)
        shades = {self.shade(choice, line) for choice in dict.fromkeys(pixel[1:-1])}
        return shades.pop() if len(shades) == 1 else None


def _clues(puzzle: Element, palette: _Palette) -> dict[str, list[LaneClue]]:
    clues: dict[str, list[LaneClue]] = {}
    for element in puzzle.all("clues"):
        axis = element.attributes.get("type", "")
        if axis not in _AXES or axis in clues:
            raise PuzzleError(
                "A puzzle has one <clues> of the type 'rows' and one of the type 'columns', "
                f"so this one of the type {quoted(axis)} has no place.",
                element.line,
            )
        lines = _children(element, "line")
        extent(str(len(lines)), axis, element.line)
        clues[axis] = [
            LaneClue([_count(count, palette) for count in _children(line, "count")], line.line)
            for line in lines
        ]
    return clues


def _children(element: Element, tag: str) -> list[Element]:
    # Anything else here is a clue gone astray, and to pass over it would change the puzzle.
    strays = [child.tag for child in element.children if child.tag != tag] or element.text.split()
    if strays:
        cause = f"<{element.tag}> holds only <{tag}> elements, not {quoted(strays[0])}."
        raise PuzzleError(cause, element.line)
    return element.children


def _count(count: Element, palette: _Palette) -> str:
    word = count.text.strip()
    if not re.fullmatch(r"[0-9]+|\?", word):
        raise PuzzleError(f"<count> holds one whole number, not {quoted(word)}.", count.line)
    if word != "0":
        palette.ink.use(count.attributes.get("color", palette.default), count.line)
    return word


def _image(puzzle: Element) -> tuple[str, Element | None]:
    for kind in _SOLUTION_TYPES:
        for solution in puzzle.all("solution"):
            if solution.attributes.get("type", "goal") == kind:
                for image in solution.all("image"):
                    return kind, image
    return "", None


def _picture(image: Element, palette: _Palette) -> Picture:
    parts = "".join(image.text.split()).split("|")
    rows = parts[1::2]
    if len(parts) % 2 == 0 or any(parts[::2]) or not rows:
        raise PuzzleError("Each row of an image stands between two bars: |.XX.|", image.line)
    extent(str(len(rows)), "rows", image.line)
    picture: Picture = []
    for number, row in enumerate(rows, 1):
        pixels = _PIXEL.findall(row)
        extent(str(len(pixels)), "columns", image.line)
        if picture and len(pixels) != len(picture[0]):
            raise PuzzleError(
                f"Row {number} of the image has {len(pixels)} cells, "
                f"but row 1 has {len(picture[0])}.",
                image.line,
            )
        shades = {pixel: palette.shade(pixel, image.line) for pixel in dict.fromkeys(pixels)}
        picture.append([shades[pixel] for pixel in pixels])
    return picture


def _runs(shades: Sequence[int | None], image: Element) -> LaneClue:
    if None in shades:
        raise PuzzleError("A puzzle with no <clues> needs a goal with no open cell.", image.line)
    return LaneClue([str(len(list(run))) for shade, run in groupby(shades) if shade], image.line)
