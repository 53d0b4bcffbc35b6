"""How each kind of clue is held in a draft, and how it becomes a key of a puzzle file again.

A new kind of clue needs a line in `parts_of`. A new `Form` or `Bank` needs nothing.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from solvers.clues.banks import Bank
from solvers.clues.boxes import Boxes
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.forms import NUMBER, Form, form_of, read_clue
from solvers.clues.inside import Inside
from solvers.clues.kind import ClueKind
from solvers.clues.margins import Margins
from solvers.clues.outside import OutsideLists, lane_key
from solvers.clues.regions import InnerBorders, Regions, Rooms
from solvers.clues.strips import StripLists
from solvers.clues.tallies import Tallies
from solvers.drawing.strips import SIGNS
from solvers.editing.draft import (
    BORDER,
    NO_REGION,
    ON,
    SETTINGS,
    Draft,
    Mark,
    Problem,
    whole_or_text,
)
from solvers.errors import Key, PuzzleError, quoted
from solvers.grids.grid import Grid, Lane
from solvers.limits import MAX_EDITED_SIDE
from solvers.pictures import EMPTY, as_picture, plain_word
from solvers.puzzle import Genre, Puzzle
from solvers.shapes import Glyph, text


class Part(ABC):
    @abstractmethod
    def marks(self, puzzle: Puzzle) -> Iterator[Mark]:
        """Its share of the draft of a finished puzzle."""

    @abstractmethod
    def keys(self, draft: Draft, problems: list[Problem]) -> dict[str, object]:
        """Its keys of the puzzle file. What cannot go into them is added to `problems`."""

    def blamed(self, draft: Draft, key: Key) -> tuple[str, ...]:
        """The places behind a key that the kind of clue has refused."""
        return ()


@dataclass(frozen=True)
class Typed(Part):
    """Clues that are one word in each of some places."""

    layer: str
    forms: tuple[Form, ...]

    @abstractmethod
    def places(self, draft: Draft) -> Mapping[str, str]:
        """Each with what a message calls it."""

    def legible(self, draft: Draft, problems: list[Problem]) -> dict[str, str]:
        words, typed = {}, draft.on(self.layer)
        for place, name in self.places(draft).items():
            if place in typed:
                try:
                    read_clue(self.forms, plain_word(typed[place]), name)
                    words[place] = plain_word(typed[place])
                except PuzzleError as error:
                    problems.append(Problem(error.cause, (place,)))
        return words


@dataclass(frozen=True)
class OnGrid(Typed):
    kind: Inside

    def places(self, draft: Draft) -> dict[str, str]:
        return {place: place for row in self.kind.table(draft.grid) for place in row}

    def marks(self, puzzle: Puzzle) -> Iterator[Mark]:
        for place, clue in puzzle.clues(self.layer).items():
            yield self.layer, place, form_of(self.forms, clue).write(clue)

    def keys(self, draft: Draft, problems: list[Problem]) -> dict[str, object]:
        return {self.layer: self.legible(draft, problems)}


def slot(lane: Lane, depth: int) -> str:
    """A place beside the grid. Depths count outwards from 1, so that a margin can grow."""
    return f"{lane.place}.{depth}"


@dataclass(frozen=True)
class Beside(Typed):
    kind: ClueKind
    depth: int | None  # how many words a lane has; None for any number
    all_round: bool = True  # or else only where lanes begin

    def depths(self, draft: Draft) -> dict[str, int]:
        """By side. A list always has a place to spare."""
        deepest: dict[str, int] = {}
        for place in draft.on(self.layer):
            if match := re.fullmatch(r"([a-z-]+)[0-9]+\.([0-9]{1,3})", place):
                deepest[match[1]] = max(deepest.get(match[1], 0), int(match[2]))
        depths = {}
        for side, lanes in draft.grid.sides.items():
            near = lanes[0].forwards
            usual = ceil(max(len(lane.cells) for lane in lanes) / 2) if near else 1
            if near or self.all_round:
                depths[side] = self.depth or min(
                    max(usual, deepest.get(side, 0) + 1), MAX_EDITED_SIDE
                )
        return depths

    def slots(self, draft: Draft) -> dict[Lane, list[str]]:
        """Of each lane, from the outermost."""
        return {
            lane: [slot(lane, depth) for depth in range(deepest, 0, -1)]
            for side, deepest in self.depths(draft).items()
            for lane in draft.grid.sides[side]
        }

    def places(self, draft: Draft) -> dict[str, str]:
        return {place: lane.label for lane, slots in self.slots(draft).items() for place in slots}

    def spread(self, lane: Lane, words: Sequence[str]) -> Iterator[Mark]:
        """The last word goes next to the grid."""
        for depth, word in enumerate(reversed(words), 1):
            if word not in ("", EMPTY):
                if depth > MAX_EDITED_SIDE:
                    raise PuzzleError(
                        f"The editor takes {MAX_EDITED_SIDE} numbers beside {lane.name}."
                    )
                yield self.layer, slot(lane, depth), word

    def marks(self, puzzle: Puzzle) -> Iterator[Mark]:
        written = self.kind.write(puzzle.grid, puzzle.clues(self.layer))
        assert isinstance(written, Mapping)
        for side, entries in written.items():
            for lane, entry in zip(puzzle.grid.sides[side], entries, strict=True):
                yield from self.spread(lane, entry.split())

    def keys(self, draft: Draft, problems: list[Problem]) -> dict[str, object]:
        words, sides = self.legible(draft, problems), dict[str, list[str]]()
        gap = EMPTY if self.depth else ""
        for lane, slots in self.slots(draft).items():
            entry = " ".join(words.get(place, gap) for place in slots)
            sides.setdefault(lane.side, []).append(entry if words.keys() & slots else "")
        return {self.layer: sides}

    def blamed(self, draft: Draft, key: Key) -> tuple[str, ...]:
        lanes = self.slots(draft).items()
        return next((tuple(s) for lane, s in lanes if key == lane_key(self.layer, lane)), ())


@dataclass(frozen=True)
class Outlines(Part):
    """Regions are drawn as their borders. One that parts no two is a clue of its own, if any."""

    regions: Regions | None
    inner: InnerBorders | None

    @property
    def leaves_out_cells(self) -> bool:
        return self.regions is not None and not isinstance(self.regions, Rooms)

    def round(self, grid: Grid, labels: Mapping[str, object]) -> Iterator[Mark]:
        """The marks that make regions of the neighbours with one label."""
        for edge, (one, other) in grid.links.ends.items():
            if one in labels and other in labels and labels[one] != labels[other]:
                yield BORDER, edge, ON
        if self.leaves_out_cells:
            yield from ((NO_REGION, cell, ON) for cell in grid.cells if cell not in labels)

    def marks(self, puzzle: Puzzle) -> Iterator[Mark]:
        yield from self.round(puzzle.grid, puzzle.clues(Regions.key))
        yield from ((BORDER, edge, ON) for edge in puzzle.clues(InnerBorders.key))

    def keys(self, draft: Draft, problems: list[Problem]) -> dict[str, object]:
        grid, drawn, keys = draft.grid, draft.on(BORDER), dict[str, object]()
        left_out = draft.on(NO_REGION).keys() if self.leaves_out_cells else {}.keys()
        edges = {edge: ends for edge, ends in grid.links.ends.items() if left_out.isdisjoint(ends)}
        loose = [edge for edge in edges if edge in drawn]
        if self.regions:
            pieces = grid.links.pieces((edge for edge in edges if edge not in drawn), lone=True)
            labels = {
                c: str(n) for n, cells in enumerate(pieces) for c in cells if c not in left_out
            }
            keys[self.regions.key] = as_picture(grid.table, labels)
            loose = [edge for edge in loose if len({labels[cell] for cell in edges[edge]}) == 1]
        if self.inner:
            keys[self.inner.key] = loose
        elif loose:
            message = f"The border at {loose[0]} parts no two regions. Close it off, or erase it."
            problems.append(Problem(message, tuple(loose)))
        return keys


@dataclass(frozen=True)
class Setting(Part):
    """One value for the whole puzzle, typed as text. The genre's example shows of what type."""

    kind: ClueKind
    example: object

    @property
    def hint(self) -> str:
        return _as_text(self.example)

    def marks(self, puzzle: Puzzle) -> Iterator[Mark]:
        if clues := puzzle.clues(self.kind.key):
            yield SETTINGS, self.kind.key, _as_text(self.kind.write(puzzle.grid, clues))

    def keys(self, draft: Draft, problems: list[Problem]) -> dict[str, object]:
        key = self.kind.key
        text = unicodedata.normalize("NFKC", draft.on(SETTINGS).get(key, "")).strip()
        if not text:
            if self.kind.required:
                sample = self.hint.replace("\n", ", ")
                problems.append(Problem(f"Fill in the {key}, such as {sample}."))
            return {}
        if isinstance(self.example, list):
            return {key: [whole_or_text(word) for word in text.replace(",", " ").split()]}
        if isinstance(self.example, Mapping):
            return {key: _table(text, problems)}
        return {key: whole_or_text(text) if isinstance(self.example, int) else text}


def _as_text(written: object) -> str:
    if isinstance(written, Mapping):
        return "\n".join(f"{name} = {value}" for name, value in written.items())
    return ", ".join(map(str, written)) if isinstance(written, list) else str(written)


def _table(text: str, problems: list[Problem]) -> dict[str, object]:
    table: dict[str, object] = {}
    for line in filter(str.strip, re.split("[\n,]", text)):
        words = line.replace("=", " ").split()
        if len(words) != 2:
            problems.append(Problem(f"{quoted(line)} needs a name, then =, then its value."))
        elif words[0] in table:
            problems.append(Problem(f"{quoted(words[0])} is given twice."))
        else:
            table[words[0]] = whole_or_text(words[1])
    return table


# A sample of each key that a joint rule adds, and that is typed beside the board.
_OF_JOINT_RULES: dict[str, object] = {
    "cage": "r2c2:r4c4",
    "symmetries": ["vertical", "two-fold"],
    "threads": {"r1c2-top": "A", "r3c1-left": "B"},
    "position": [0, 12],
    "placed": "A",
}


def parts_of(genre: Genre) -> list[Part]:
    parts: list[Part] = []
    regions, inner = None, None
    for kind in genre.clues:
        match kind:
            case _ if genre.joint and kind.key in _OF_JOINT_RULES:
                parts.append(Setting(kind, _OF_JOINT_RULES[kind.key]))
            case Inside():
                parts.append(OnGrid(kind.key, kind.forms, kind))
            case Margins():
                parts.append(Beside(kind.key, kind.forms, kind, 1))
            case OutsideLists():
                signs = (Form(s, Glyph(s, (text(s),))) for s in kind.signs if not NUMBER.read(s))
                parts.append(Beside(kind.key, (NUMBER, *signs), kind, None))
            case StripLists():
                parts.append(Beside(kind.key, (KNOWN_NUMBER, *SIGNS), kind, None, all_round=False))
            case Tallies():
                depth = len(kind.headings)
                parts.append(Beside(kind.key, (KNOWN_NUMBER,), kind, depth, all_round=False))
            case Regions():
                regions = kind
            case InnerBorders():
                inner = kind
            case Boxes():
                parts.append(Setting(kind, "2x3"))
            case Bank():
                examples = (each.example for each in (genre, *(p.genre for p in genre.parts)))
                example = next((e for e in examples if e.clues(kind.key)), genre.example)
                clues = example.clues(kind.key)
                parts.append(Setting(kind, kind.write(example.grid, clues) if clues else ""))
            case _:
                raise TypeError(f"The editor has no part for {type(kind).__name__}.")
    return [*parts, Outlines(regions, inner)] if regions or inner else parts
