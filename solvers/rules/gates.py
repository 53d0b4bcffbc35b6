"""Rules for a loop that passes through gates. They need the `Ways` layer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from solvers.answer import Answer, State
from solvers.clues.cells import showing
from solvers.clues.courses import GATES, HEXAGON_GATES, START
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.notation.directed import COURSE, ONWARD
from solvers.puzzle import Puzzle
from solvers.rules.crossings import OneLine, Unbranched, headings_at
from solvers.rules.directions import flow
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import PASSED, WAYS, followed, ways_at
from solvers.rules.wording import listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

_ALONG = {form.symbol: heading for heading, form in (GATES | HEXAGON_GATES).items()}


def gate_cells(puzzle: Puzzle) -> dict[str, int]:
    """Each with the heading along its gate."""
    clues = puzzle.clues("cells").items()
    return {cell: _ALONG[clue.symbol] for cell, clue in clues if clue.symbol in _ALONG}


def gates_of(puzzle: Puzzle) -> list[list[str]]:
    along, grid = gate_cells(puzzle), puzzle.grid
    onward = ((cell, grid.steps[cell].get(heading, "")) for cell, heading in along.items())
    joints = (grid.links.between[a, b] for a, b in onward if along.get(b) == along[a])
    return [cells for cells in grid.links.pieces(joints, lone=True) if cells[0] in along]


def numbered_gates(puzzle: Puzzle) -> Iterator[tuple[str, int, list[list[str]]]]:
    """Each number's cell and value, and the gates that it may mean."""
    along, gates = gate_cells(puzzle), {c: gate for gate in gates_of(puzzle) for c in gate}
    for cell, clue in puzzle.clues("cells").items():
        if clue.number is not None and clue.symbol != START.symbol:
            steps = puzzle.grid.steps[cell].items()
            ends = [c for h, c in steps if along.get(c) == h % 180 and clue.heading in (None, h)]
            yield cell, clue.number, [gates[each] for each in ([cell] if cell in along else ends)]


def _can_bend(puzzle: Puzzle) -> bool:
    """Whether a line could turn in a gate without running along it."""
    return puzzle.grid.name == "hexagonal"


@dataclass(frozen=True)
class ThroughGates(Worded, WholeBoard):
    wording: str
    visited: State

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        along = gate_cells(part)
        for gate in gates_of(part):
            met = [cell for cell in gate if self.visited.holds(answer, cell)]
            ways = [way for cell in met for way in headings_at(part.grid, cell, answer)]
            bent = _can_bend(part) and any(
                len({way % 180 for way in headings_at(part.grid, cell, answer)}) > 1 for cell in met
            )
            if bent or any(way % 180 == along[gate[0]] for way in ways):
                message = f"The loop must go straight across the gate at {listed(met)}."
                yield Violation("gate", message, tuple(met))
            elif len(met) != 1:
                fault = f"is passed {len(met)} times" if met else "is not passed"
                message = f"The gate at {gate[0]} {fault}."
                yield Violation("gate", message, tuple(gate))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for gate in gates_of(part):
            unknowns.model.exactly(1, [unknowns.holds(self.visited, cell) for cell in gate])
        for cell, along in gate_cells(part).items():
            ways = ways_at(part.grid, cell, unknowns)
            for heading, way in ways.items():
                if heading % 180 == along:
                    unknowns.model.add([-way])
            for one, other in combinations(ways, 2) if _can_bend(part) else ():
                if (one - other) % 180:
                    unknowns.model.add([-ways[one], -ways[other]])


@dataclass(frozen=True)
class GateOrder(Worded, WholeBoard):
    """Counted the way that the answer runs; or, if it has no direction, either way."""

    wording: str

    needs = (Unbranched, OneLine, ThroughGates)

    def _start(self, puzzle: Puzzle) -> str | None:
        circles, clues = list(showing(START)(puzzle)), puzzle.clues("cells")
        sound = len(circles) == 1 and clues[circles[0]].number in (None, len(gates_of(puzzle)))
        return circles[0] if sound else None

    def _orders(self, puzzle: Puzzle, answer: Answer, start: str) -> Iterator[list[str]]:
        """The cells of gates, as they are met in each direction that counts."""
        grid, along = puzzle.grid, gate_cells(puzzle)
        for edge, cell in grid.links.at[start].items():
            if answer[WAYS][edge] and (
                COURSE not in answer
                or (answer[COURSE][edge] == ONWARD) == (grid.links.ends[edge][0] == start)
            ):
                yield [c for c in followed(grid, answer[WAYS], edge, cell).cells if c in along]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if (start := self._start(part)) is None:
            message = (
                "There must be one circle, and a number in it must count the gates. "
                "That is a fault in the puzzle."
            )
            yield Violation("start", message, (*showing(START)(part), *part.grid.cells)[:1])
            return
        if not headings_at(part.grid, start, answer):
            yield Violation("start", f"The loop must visit the circle at {start}.", (start,))
        numbers = list(numbered_gates(part))
        tries = (
            [
                cell
                for cell, number, gates in numbers
                if not (0 < number <= len(order) and any(order[number - 1] in g for g in gates))
            ]
            for order in self._orders(part, answer, start)
        )
        if wrong := min(tries, key=len, default=[]):
            message = f"The gates are not passed in the order given at {listed(wrong)}."
            yield Violation("gate-order", message, tuple(wrong))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell has a tally of the gates that the loop has passed on leaving it."""
        grid, model, along = part.grid, unknowns.model, gate_cells(part)
        if (start := self._start(part)) is None:
            model.add([])
            return
        model.add(list(ways_at(grid, start, unknowns).values()))
        if not (numbers := list(numbered_gates(part))):
            return
        into, total, tallies = flow(grid, unknowns), len(gates_of(part)), {}
        add, passed = model.add, unknowns.where(PASSED)
        for cell in paced(grid.cells):
            counts = [FALSE] * total if cell == start else model.variables(total)
            tallies[cell] = [TRUE, *counts, FALSE]
            for fewer, more in pairwise(counts):
                add((fewer, -more))
        arriving = tallies | {cell: [*tallies[cell][1:], FALSE] for cell in along}
        arriving[start] = [TRUE] * (total + 1) + [FALSE]
        for edge, ends in paced(grid.links.ends.items()):
            # Between two plain cells the tally is the same, whichever way the loop runs.
            plain = start not in ends and along.keys().isdisjoint(ends)
            for one, other in (ends,) if plain else (ends, ends[::-1]):
                step = passed[edge] if plain else into[edge, other]
                pairs = zip(tallies[one], arriving[other], strict=True)
                for before, after in pairs if step != FALSE else ():
                    if before != after:
                        add((-step, -before, after))
                        add((-step, before, -after))
        for _, number, gates in numbers:
            fits = []
            for gate in gates if 0 < number <= total else ():
                fits.append(model.variable())
                for tally in map(tallies.__getitem__, gate):
                    model.add([-fits[-1], tally[number]])
                    model.add([-fits[-1], -tally[number + 1]])
            model.add(fits)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        meant = (gates for cell, _, gates in numbered_gates(puzzle) if cell == place)
        if (start := self._start(puzzle)) is None or not (gates := next(meant, None)):
            return None
        order = next(self._orders(puzzle, answer, start), [])
        number = next((n for n, cell in enumerate(order, 1) if cell in gates[0]), None)
        return None if number is None else Clue(clue.symbol, (number,), clue.heading)
