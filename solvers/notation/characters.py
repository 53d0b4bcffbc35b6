"""Answers with one number, letter or symbol from a list in each cell."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from solvers.clues.cells import Cells, nowhere
from solvers.grids.grid import Grid
from solvers.limits import MAX_NUMBER
from solvers.marks import Marks, Triple, Value
from solvers.notation.entries import CELLS
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation, no_givens
from solvers.notation.pens import CENTRE, CORNER, LETTER, NUMBER, SHADE, SYMBOL, shade_pen
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph

VACANT = ""  # the value of a cell that holds nothing; 0 can be a number like any other

Choices = Callable[[Puzzle], Sequence[Value]]
Fixed = Callable[[Puzzle], Mapping[str, Value]]

_CHARACTER = "[0-9A-Za-z\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]"  # in either width
_ENTRY = re.compile(_CHARACTER)
_PENCILLED = re.compile(rf"-?{_CHARACTER}{{1,4}}(?: -?{_CHARACTER}{{1,4}}){{0,35}}")


def character(written: str) -> str:
    """`a`, `A` and their full-width forms are one entry."""
    return unicodedata.normalize("NFKC", written).upper()


@dataclass(frozen=True)
class Written(Notation):
    """A mark in each cell, on one of `layers`. Where a cell has several, the first is read."""

    name: str
    layers: tuple[str, ...]
    choices: Choices
    glyphs: Mapping[Value, Glyph] = field(default_factory=dict)
    empty: Value = VACANT

    def _layer_of(self, value: Value) -> str:
        return self.layers[0] if isinstance(value, int) else self.layers[-1]

    def pens(self, puzzle: Puzzle) -> Iterator[Pen]:
        cells, choices = frozenset(puzzle.grid.cells), self.choices(puzzle)
        for layer in self.layers:
            keypad = tuple(value for value in choices if self._layer_of(value) == layer)
            if not keypad and self.layers[1:]:
                continue
            if layer == NUMBER:
                digits = max(len(str(value)) for value in (99, *keypad))
                least = min([0, *(value for value in keypad if isinstance(value, int))])
                yield Pen(layer, cells, range(least, 10**digits), keypad=keypad)
            elif layer == LETTER:
                yield Pen(layer, cells, _ENTRY, keypad=keypad)
            else:
                yield Pen(layer, cells, keypad, self.glyphs)

    def used(self, marks: Marks) -> bool:
        return any(marks.on(layer) for layer in self.layers)

    def _entry(self, layer: str, mark: Value) -> Value | None:
        if isinstance(mark, int) and abs(mark) > MAX_NUMBER:  # it may be too long to print
            return None
        if layer == NUMBER:
            return mark if isinstance(mark, int) else None
        if layer == LETTER:
            if not _ENTRY.fullmatch(str(mark)):
                return None
            entry = character(str(mark))
            return int(entry) if entry.isdigit() and NUMBER in self.layers else entry
        return mark if mark in self.glyphs else None

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        cells, allowed = puzzle.grid.cells, set(self.choices(puzzle))
        found = {
            place: self._entry(layer, mark)
            for layer in reversed(self.layers)
            for place, mark in marks.on(layer).items()
        }
        entries = ((cell, found.get(cell)) for cell in cells)
        return [
            Reading(
                {cell: self.empty if entry is None else entry for cell, entry in entries},
                [cell for cell in cells if cell not in found],
                [cell for cell in cells if cell in found and found[cell] not in allowed],
            )
        ]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(self._layer_of(v), cell, v) for cell, v in values.items() if v != self.empty]


@dataclass(frozen=True, kw_only=True)
class WrittenInSome(Written):
    """For a diagram whose other places take the marks of another notation."""

    places: Callable[[Grid], Collection[str]]

    def pens(self, puzzle: Puzzle) -> Iterator[Pen]:
        places = frozenset(self.places(puzzle.grid))
        return (replace(pen, places=places) for pen in super().pens(puzzle))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        places, [whole] = self.places(puzzle.grid), super().read(puzzle, marks)
        blank, wrong = ([p for p in places if p in each] for each in (whole.blank, whole.illegible))
        return [Reading({place: whole.values[place] for place in places}, blank, wrong)]


@dataclass(frozen=True)
class Characters(Notated):
    """Rules may meet `empty` in any cell, and a number or letter that is not on the list."""

    sparse: bool = False  # whether a cell that no given settles may stay empty

    def values(self, puzzle: Puzzle) -> Sequence[Value]:
        listed = tuple(dict.fromkeys(self.choices(puzzle)))
        return (self.empty, *listed) if self.sparse else listed

    def _in(self, notation: Notation, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        readings, allowed = super()._in(notation, puzzle, marks), set(self.values(puzzle))
        if strays := [cell for cell, value in self.fixed(puzzle).items() if value not in allowed]:
            readings = [
                replace(r, illegible=list(dict.fromkeys([*r.illegible, *strays]))) for r in readings
            ]
        if self.sparse:
            noted = marks.on(SHADE)
            return [replace(r, blank=[c for c in r.blank if c not in noted]) for r in readings]
        return [_in_full(reading) for reading in readings]


def _in_full(reading: Reading) -> Reading:
    if not reading.blank:
        return reading
    complaint = "Nothing is written in {}."
    if reading.illegible:
        complaint = "An entry is missing, or is one that this puzzle does not allow, in {}."
    return replace(reading, illegible=[*reading.illegible, *reading.blank], complaint=complaint)


def given_characters(*, empty_in: Cells = nowhere, empty: Value = VACANT) -> Fixed:
    """Each bare number or capital letter among the clues in cells is its cell's value."""

    def fixed(puzzle: Puzzle) -> Mapping[str, Value]:
        values = dict.fromkeys(empty_in(puzzle), empty)
        for cell, clue in puzzle.clues("cells").items():
            if clue.symbol.isupper():
                values[cell] = clue.symbol
            elif not clue.symbol and clue.number is not None:
                values[cell] = clue.number
        return values

    return fixed


def corner_pen(puzzle: Puzzle) -> Pen:
    return Pen(CORNER, frozenset(puzzle.grid.cells), _PENCILLED)


def centre_pen(puzzle: Puzzle) -> Pen:
    return Pen(CENTRE, frozenset(puzzle.grid.cells), _PENCILLED)


def characters(
    text: str,
    choices: Choices,
    *,
    on: tuple[str, ...] = (NUMBER,),
    given: Fixed = no_givens,
    sparse: bool = False,
    empty: Value = VACANT,
) -> Characters:
    """Numbers; or letters, `on=(LETTER,)`; or whichever the list has, `on=(NUMBER, LETTER)`."""
    name = f"the {' and '.join(f'{layer}s' for layer in on)}"
    notes = (corner_pen, centre_pen, *([shade_pen] if sparse else []))
    notations = (Written(name, on, choices, empty=empty),)
    return Characters(CELLS, text, notations, choices, given, notes, empty, sparse)


def numbers_between_blocks(text: str, choices: Choices, black: Cells) -> Characters:
    """Only the `black` cells stay empty, which the genre's rules must see to."""
    layer = characters(text, choices, given=given_characters(empty_in=black), sparse=True)
    return replace(layer, notes=(corner_pen, centre_pen))


def symbols(
    text: str,
    glyphs: Mapping[Value, Glyph],
    *,
    on: str = SYMBOL,
    given: Fixed = no_givens,
    sparse: bool = False,
    empty: Value = VACANT,
) -> Characters:
    """One of some pictures in each cell, on the layer `symbol` or `diagonal`."""

    def choices(puzzle: Puzzle) -> Sequence[Value]:
        return tuple(glyphs)

    notations = (Written(f"the {on}s", (on,), choices, glyphs, empty),)
    notes = (shade_pen,) if sparse else ()
    return Characters(CELLS, text, notations, choices, given, notes, empty, sparse)
