"""Answers that no rule can judge, which are compared with a stored one: typed, or drawn."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from solvers.clues.keys import DRAWN_KEY, TYPED_KEY, Stored, as_lines, mark_in
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid
from solvers.limits import MAX_TYPED
from solvers.marks import Marks, Triple, Value
from solvers.notation import pens
from solvers.notation.characters import centre_pen, character, corner_pen
from solvers.notation.entries import CELLS
from solvers.notation.layer import Layer, Pen, Reading
from solvers.puzzle import Puzzle
from solvers.rules.wording import listed
from solvers.shapes import Glyph

_TYPABLE = re.compile(rf"[^\x00-\x1f\x7f\ud800-\udfff]{{1,{MAX_TYPED}}}")
_SEPARATORS = re.compile(r"[\s,;\u3001]+")
_LOOKALIKES = str.maketrans("\u2212\u2013\u2014\u2018\u2019\u201c\u201d\u3002", "---''\"\".")
_COMPARABLE = {
    pens.SHADE: "shading",
    pens.LINE: "lines through cells",
    pens.EDGE: "lines along edges",
    pens.NUMBER: "numbers",
    pens.LETTER: "letters",
    pens.SYMBOL: "symbols",
    pens.DIAGONAL: "diagonals",
}
_ALWAYS_OFFERED = (pens.SHADE, pens.LINE, pens.EDGE, pens.NUMBER)
_MOST_DIGITS = 4


class Keyed(Layer):
    """Each cell's value is text, and "" where it has none."""

    name = CELLS
    text = ""
    fillable = False

    def values(self, puzzle: Puzzle) -> Sequence[Value]:
        return ()

    @abstractmethod
    def stored(self, puzzle: Puzzle) -> Marks | None:
        """The stored answer. Without one, a judge marks the boards."""

    @abstractmethod
    def matches(self, puzzle: Puzzle, values: Mapping[str, Value]) -> bool: ...


def stored_answer(puzzle: Puzzle) -> Marks | None:
    layer = puzzle.genre.answer[0]
    return layer.stored(puzzle) if isinstance(layer, Keyed) else None


def _reading(values: dict[str, Value], notation: str) -> Reading:
    return Reading(values, [cell for cell, value in values.items() if value == ""], [], notation)


def _parts(typed: Value) -> list[str]:
    text = unicodedata.normalize("NFKC", str(typed)).casefold().translate(_LOOKALIKES)
    return _SEPARATORS.sub(" ", text.strip().removesuffix(".")).split()


def alike(typed: Value, key: Value) -> bool:
    """Separators may be left out, but "1, 23" is not "12, 3"."""
    ours, theirs = _parts(typed), _parts(key)
    if len(ours) == 1 or len(theirs) == 1:
        return "".join(ours) == "".join(theirs)
    return ours == theirs if ours else typed == key


class Typed(Keyed):
    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [Pen(pens.TEXT, frozenset(puzzle.grid.cells), _TYPABLE)]

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        typed = marks.on(pens.TEXT)
        texts = ((cell, typed.get(cell)) for cell in puzzle.grid.cells)
        values: dict[str, Value] = {c: t.strip() if isinstance(t, str) else "" for c, t in texts}
        return [_reading(values, "what is typed in the fields")]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(pens.TEXT, cell, value) for cell, value in values.items() if value]

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        cells, lines = puzzle.grid.cells, text.splitlines()
        if len(lines) != len(cells):
            raise PuzzleError(f"The solution needs {len(cells)} lines, but has {len(lines)}.")
        return dict(zip(cells, lines, strict=True))

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        return "".join(f"{value}\n" for value in values.values())

    def differences(
        self, grid: Grid, ours: Mapping[str, Value], theirs: Mapping[str, Value]
    ) -> list[str]:
        return [cell for cell, value in ours.items() if not alike(value, theirs[cell])]

    def stored(self, puzzle: Puzzle) -> Marks | None:
        key = puzzle.clues(TYPED_KEY.key)
        return Marks((pens.TEXT, cell, answers[0]) for cell, answers in key.items()) or None

    def matches(self, puzzle: Puzzle, values: Mapping[str, Value]) -> bool:
        key = puzzle.clues(TYPED_KEY.key).items()
        return all(any(alike(values[cell], each) for each in answers) for cell, answers in key)


def _key(puzzle: Puzzle) -> tuple[Stored, ...]:
    key: tuple[Stored, ...] = puzzle.clues(DRAWN_KEY.key).get("", ())
    return key


def _by_cell(grid: Grid, marks: Iterable[Triple]) -> dict[str, Value]:
    """Each cell's marks as lines of text. An edge counts with the first cell beside it."""
    found: dict[str, set[Triple]] = {cell: set() for cell in grid.cells}
    for mark in marks:
        found[grid.cells_at(mark[1])[0]].add(mark)
    return {cell: "\n".join(as_lines(frozenset(own))) for cell, own in found.items()}


@dataclass(frozen=True)
class Drawn(Keyed):
    """A solver is offered each family of symbols of which the stored answer has one."""

    families: tuple[Mapping[Value, Glyph], ...]

    def every_pen(self, grid: Grid) -> dict[str, Pen]:
        """All that a stored answer may be written with."""
        cells = frozenset(grid.cells)
        glyphs = {value: glyph for family in self.families for value, glyph in family.items()}
        every = (
            Pen(pens.SHADE, cells, (0, 1)),
            Pen(pens.LINE, frozenset(grid.links.ends), (0, 1, 2)),
            Pen(pens.EDGE, frozenset(grid.beside), (0, 1, 2)),
            Pen(pens.NUMBER, cells, range(10**_MOST_DIGITS)),
            Pen(pens.LETTER, cells, re.compile("[A-Za-z]")),
            Pen(pens.SYMBOL, cells, tuple(glyphs), glyphs),
            Pen(pens.DIAGONAL, cells, ("/", "\\")),
        )
        return {pen.layer: pen for pen in every}

    def require_enterable(self, puzzle: Puzzle) -> None:
        every = self.every_pen(puzzle.grid) if _key(puzzle) else {}
        for stored in _key(puzzle):
            odd = [layer for layer in stored.layers if layer not in every] or [
                f"{layer} {place} {value}"
                for layer, place, value in stored.marks
                if place not in every[layer].places
                or not every[layer].takes(value)
                or not _counts(layer, value)
            ]
            if odd:
                cause = f"The stored answer has {quoted(min(odd))}, which no solver could enter."
                raise PuzzleError(cause, key=(DRAWN_KEY.key,))

    def pens(self, puzzle: Puzzle) -> Iterator[Pen]:
        used: dict[str, list[Value]] = {}
        for layer, _, value in (mark for stored in _key(puzzle) for mark in stored.marks):
            used.setdefault(layer, []).append(value)
        every = self.every_pen(puzzle.grid)
        # The fullest layer leads, so that its tool is in hand at the start.
        for layer in sorted(every, key=lambda layer: -len(used.get(layer, ()))):
            if not used:
                yield every[layer]
            elif layer in used or layer in _ALWAYS_OFFERED:
                yield self._narrowed(every[layer], used.get(layer, []))
        yield corner_pen(puzzle)
        yield centre_pen(puzzle)

    def _narrowed(self, pen: Pen, used: Sequence[Value]) -> Pen:
        if pen.layer in (pens.LINE, pens.EDGE) and 2 not in used:
            return Pen(pen.layer, pen.places, (0, 1))
        if pen.layer == pens.NUMBER and used:
            return Pen(pen.layer, pen.places, range(10 ** max(len(str(n)) for n in used)))
        if pen.layer == pens.SYMBOL:
            wanted = (family for family in self.families if not family.keys().isdisjoint(used))
            glyphs = {value: glyph for family in wanted for value, glyph in family.items()}
            return Pen(pen.layer, pen.places, tuple(glyphs), glyphs)
        return pen

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        own = {pen.layer: pen for pen in self.pens(puzzle) if pen.layer in _COMPARABLE}
        written = [
            (layer, place, character(str(value)) if layer == pens.LETTER else value)
            for layer, pen in own.items()
            for place, value in marks.on(layer).items()
            if place in pen.places and pen.takes(value) and _counts(layer, value)
        ]
        readings = []
        for stored in _key(puzzle) or [Stored(tuple(own), frozenset())]:
            counted = (m for m in written if m[0] in stored.layers and m[:2] not in stored.ignored)
            names = [_COMPARABLE[layer] for layer in stored.layers if layer in own]
            readings.append(_reading(_by_cell(puzzle.grid, counted), f"the {listed(names)}"))
        return readings

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> Iterable[Triple]:
        lines = (line for value in values.values() for line in str(value).splitlines())
        return filter(None, map(mark_in, lines))

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        marks = [mark_in(line) for line in text.splitlines() if line.strip()]
        if not all(mark and mark[1] in puzzle.grid.points for mark in marks):
            raise PuzzleError('Each line of the solution must be a mark like "shade r1c2 1".')
        return _by_cell(puzzle.grid, filter(None, marks))

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        return "".join(f"{value}\n" for value in values.values() if value)

    def stored(self, puzzle: Puzzle) -> Marks | None:
        return Marks(mark for each in _key(puzzle) for mark in sorted(each.marks, key=str)) or None

    def matches(self, puzzle: Puzzle, values: Mapping[str, Value]) -> bool:
        return any(values == _by_cell(puzzle.grid, stored.marks) for stored in _key(puzzle))


def _counts(layer: str, value: Value) -> bool:
    """A dot or a cross only says "not here"."""
    return value != 0 or layer == pens.NUMBER
