"""Rules for a loop of straight segments between the clues on corner points."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import atan2, degrees

from solvers.answer import Answer
from solvers.clues.forms import Form
from solvers.deadline import paced
from solvers.grids.chords import intersect, side
from solvers.notation.segments import JOINED, SEGMENTS, chords_of
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.unknowns import Unknowns
from solvers.shapes import Point

_MOST_COMPARED = 700  # of more segments, only those that are found to cross are compared
_KINDS = ("an acute angle", "a right angle", "an obtuse angle", "no turn")


def _drawn(answer: Answer) -> list[str]:
    return [chord for chord, value in answer[SEGMENTS].items() if value]


@dataclass(frozen=True)
class LoopThroughClues(Worded, WholeBoard):
    wording: str

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        graph, drawn, faults = chords_of(part), answer[SEGMENTS], dict[int, list[str]]()
        for vertex, ways in graph.at.items():
            if (count := sum(1 for chord in ways if drawn[chord])) != 2:
                faults.setdefault(count, []).append(vertex)
        for count, vertices in faults.items():
            message = (
                f"A symbol needs two lines, but has {counted(count, 'line')} at {listed(vertices)}."
            )
            yield Violation("loop", message, tuple(vertices))
        loops = sorted(graph.pieces(_drawn(answer)), key=len)
        if not graph.nodes:
            yield Violation("loop", "There are no symbols to join.", part.grid.cells[:1])
        elif loops[1:] and not faults:
            stray = tuple(vertex for loop in loops[:-1] for vertex in loop)
            yield Violation("one-loop", f"There are {len(loops)} loops, not one.", stray)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for ways in paced(list(chords_of(part).at.values()) or [{}]):
            unknowns.model.exactly(2, [unknowns.holds(JOINED, chord) for chord in ways])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        graph = chords_of(part)
        loops = list(graph.pieces(_drawn(answer)))
        for loop in loops if loops[1:] else ():
            yield [unknowns.holds(JOINED, chord) for chord in graph.exits(loop)]


@dataclass(frozen=True)
class SegmentsApart(Worded, WholeBoard):
    wording: str

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        ends, points = chords_of(part).ends, part.grid.points
        for one, other in paced(combinations(_drawn(answer), 2)):
            if intersect(*(points[end] for end in (*ends[one], *ends[other]))):
                first, second = listed(ends[one]), listed(ends[other])
                message = f"The line between {first} crosses that between {second}."
                yield Violation("crossing", message, (*ends[one], *ends[other]))
                return  # a scribble has thousands

    def _clauses(self, puzzle: Puzzle, unknowns: Unknowns, among: list[str]) -> Iterator[list[int]]:
        graph, points = chords_of(puzzle), puzzle.grid.points

        def sides_of(chord: str) -> dict[str, int]:
            start, end = (points[each] for each in graph.ends[chord])
            return {node: side(start, end, points[node]) for node in graph.nodes}

        sides = {chord: sides_of(chord) for chord in paced(among)}
        for index, one in enumerate(paced(among)):
            ours, (a, b) = sides[one], graph.ends[one]
            for other in among[:index]:
                c, d = graph.ends[other]
                if ours[c] * ours[d] < 0 and sides[other][a] * sides[other][b] < 0:
                    yield [-unknowns.holds(JOINED, one), -unknowns.holds(JOINED, other)]

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        lengths = {c: _square(part, *ends) for c, ends in chords_of(part).ends.items()}
        shortest = sorted(lengths, key=lengths.__getitem__)[:_MOST_COMPARED]
        for clause in self._clauses(part, unknowns, shortest):
            unknowns.model.add(clause)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        return self._clauses(part, unknowns, _drawn(answer))


def _square(puzzle: Puzzle, one: str, other: str) -> float:
    (ax, ay), (bx, by) = puzzle.grid.points[one], puzzle.grid.points[other]
    return (ax - bx) ** 2 + (ay - by) ** 2


def kind_of_angle(before: Point, at: Point, after: Point) -> int:
    """0 if it is acute, 1 if right, 2 if obtuse, and 3 if the line goes straight on."""
    one, other = (degrees(atan2(y - at[1], x - at[0])) for x, y in (before, after))
    angle = round(180 - abs(abs(one - other) - 180), 6)
    return (angle >= 90) + (angle > 90) + (angle == 180)


@dataclass(frozen=True)
class AnglesAsShown(Worded, WholeBoard):
    wording: str
    forms: tuple[Form, Form, Form]  # for acute, right and obtuse angles

    needs = (LoopThroughClues,)

    def _wanted(self, puzzle: Puzzle) -> dict[str, int]:
        symbols = [form.symbol for form in self.forms]
        return {at: symbols.index(clue.symbol) for at, clue in puzzle.clues("vertices").items()}

    def _found(self, puzzle: Puzzle, answer: Answer, vertex: str) -> int | None:
        ways, points = chords_of(puzzle).at[vertex].items(), puzzle.grid.points
        ends = [points[other] for chord, other in ways if answer[SEGMENTS][chord]]
        return kind_of_angle(ends[0], points[vertex], ends[1]) if len(ends) == 2 else None

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for vertex, wanted in self._wanted(part).items():
            if (found := self._found(part, answer, vertex)) is not None and found != wanted:
                message = f"The loop needs {_KINDS[wanted]} at {vertex}, but has {_KINDS[found]}."
                yield Violation("angle", message, (vertex,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        points, add, drawn = part.grid.points, unknowns.model.add, unknowns.where(JOINED)
        for vertex, wanted in self._wanted(part).items():
            x, y = points[vertex]
            rays = {
                chord: (points[other][0] - x, points[other][1] - y)
                for chord, other in chords_of(part).at[vertex].items()
            }
            partners: dict[str, list[int]] = {chord: [] for chord in rays}
            for (one, (ax, ay)), (other, (bx, by)) in combinations(rays.items(), 2):
                dot, area = round(ax * bx + ay * by, 6), round(ax * by - ay * bx, 6)
                if area and (dot > 0, dot == 0, dot < 0)[wanted]:
                    partners[one].append(drawn[other])
                    partners[other].append(drawn[one])
                else:
                    add([-drawn[one], -drawn[other]])
            for chord, others in partners.items():
                add([-drawn[chord], *others])
