"""Answers of straight lines between the clues on corner points, at any angle."""

from collections.abc import Mapping, Sequence

from solvers.answer import State
from solvers.errors import PuzzleError, quoted
from solvers.grids.chords import chords
from solvers.grids.covers import fewest_cells
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation, binary, marked
from solvers.notation.pens import SEGMENT, shade_pen
from solvers.puzzle import Puzzle

SEGMENTS = "segments"
JOINED = State(SEGMENTS, (1,), "line", "line")


def chords_of(puzzle: Puzzle) -> Graph:
    return chords(puzzle.grid, puzzle.clues("vertices"))


class _Drawn(Notation):
    name = "the lines"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        points, ends = puzzle.grid.points, chords_of(puzzle).ends
        spans = {chord: (points[one], points[other]) for chord, (one, other) in ends.items()}
        return [Pen(SEGMENT, spans.keys(), (1,), spans=spans)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, SEGMENT))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        drawn, ends = marks.on(SEGMENT), chords_of(puzzle).ends
        odd = (end for c in ends if drawn.get(c, 0) not in (0, 1) for end in ends[c])
        values: dict[str, Value] = {chord: int(drawn.get(chord) == 1) for chord in ends}
        return [Reading(values, [], list(dict.fromkeys(odd)))]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(SEGMENT, chord, 1) for chord, value in values.items() if value]


class Segments(Notated):
    """A saved solution has a line of text for each segment, which names its two ends."""

    fillable = False

    def places_in(self, puzzle: Puzzle) -> Sequence[str]:
        return tuple(chords_of(puzzle).ends)

    def units(self, grid: Grid, places: list[str]) -> list[str]:
        """An end counts as the cell after which it is named."""
        cells = ([end.partition("@")[0] for end in place.split("~")] for place in places)
        return fewest_cells(list(dict.fromkeys(pair)) for pair in cells)

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        graph = chords_of(puzzle)
        values: dict[str, Value] = dict.fromkeys(graph.ends, 0)
        for line in filter(str.strip, text.splitlines()):
            one, _, other = " ".join(line.replace("~", " ").split()).partition(" ")
            if (one, other) not in graph.between:
                raise PuzzleError(
                    f"The solution cannot have {quoted(line.strip())}. Each line names the corner "
                    "points of two symbols that have no other between them."
                )
            values[graph.between[one, other]] = 1
        return values

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        return "".join(f"{chord.replace('~', ' ')}\n" for chord, value in values.items() if value)


def segments(text: str) -> Segments:
    return Segments(SEGMENTS, text, (_Drawn(),), binary, notes=(shade_pen,))
