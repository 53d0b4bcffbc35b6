"""Rules for lines that may cross. They need the `Ways` layer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.cells import Cells, nowhere
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.derived import Visits
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import PASSED, WAYS, Strand, opposite, strands, ways_at
from solvers.rules.wording import listed
from solvers.sat.lines import no_dead_end, none_or_two
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


def headings_at(grid: Grid, cell: str, answer: Answer) -> list[int]:
    drawn = answer[WAYS]
    return [heading for heading, edge in grid.walls[cell].items() if drawn[edge]]


@dataclass(frozen=True)
class Unbranched(Worded, WholeBoard):
    """There is a line. Lines cross only in the `crossing` cells; one stops at each of `ends`."""

    wording: str
    crossing: Cells = nowhere
    ends: Cells = nowhere

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, crossing, ends = part.grid, set(self.crossing(part)), set(self.ends(part))
        if not any(answer[WAYS].values()):
            yield Violation("line", "No line is drawn.", grid.cells[:1])
        faults: dict[tuple[str, str], list[str]] = {}
        for cell in paced(grid.cells):
            ways = headings_at(grid, cell, answer)
            if cell in ends:
                if len(ways) == 1:
                    continue
                fault = "line-end", "Exactly one line must end at {}."
            elif len(ways) in (0, 2):
                continue
            elif len(ways) == 1:
                fault = "line", "A line has a loose end at {}."
            elif not all(opposite(way) in ways for way in ways):
                fault = "line", "A line branches at {}."
            elif cell in crossing:
                continue
            else:
                fault = "crossing", "Lines may not cross at {}."
            faults.setdefault(fault, []).append(cell)
        for (name, message), cells in faults.items():
            yield Violation(name, message.format(listed(cells)), tuple(cells))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model = part.grid, unknowns.model
        crossing, ends = set(self.crossing(part)), set(self.ends(part))
        passed, visits = unknowns.where(PASSED), unknowns.derived.get(Visits.name, {})
        model.add([passed[edge] for edge in grid.beside])
        for cell in paced(grid.cells):
            ways = {h: way for h, e in grid.walls[cell].items() if (way := passed[e]) != FALSE}
            literals = list(ways.values())
            visited = None if TRUE in literals else visits.get(cell)  # a door alone is no visit
            if cell in ends:
                model.exactly(1, literals)
            elif cell not in crossing:
                none_or_two(model, literals, visited)
            else:
                no_dead_end(model, literals, visited)
                for three in combinations(ways, 3):
                    not_all = [-ways[heading] for heading in three]
                    for heading in three:
                        if opposite(heading) not in three:
                            model.add([*not_all, ways.get(opposite(heading), FALSE)])


@dataclass(frozen=True)
class NoTurn(Worded, WholeBoard):
    """A line that enters one of these cells goes straight on."""

    wording: str
    cells: Cells

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        ways = {cell: headings_at(part.grid, cell, answer) for cell in self.cells(part)}
        if bent := [cell for cell, own in ways.items() if any(opposite(h) not in own for h in own)]:
            message = f"The line must go straight through {listed(bent)}."
            yield Violation("straight", message, tuple(bent))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cell in self.cells(part):
            ways = ways_at(part.grid, cell, unknowns)
            for heading, way in ways.items():
                # As a gate, since the cuts of `OneLine` ask for the same one.
                bend = unknowns.model.both(way, -ways.get(opposite(heading), FALSE))
                unknowns.model.add([-bend])


@dataclass(frozen=True)
class OneLine(Worded, WholeBoard):
    """Followed straight over its crossings, the line is all of a piece."""

    wording: str

    needs = (Unbranched,)
    essential = True

    def _strands(self, puzzle: Puzzle, answer: Answer) -> list[Strand]:
        found = strands(puzzle.grid, answer[WAYS])
        return sorted(found, key=lambda strand: (strand.closed, -len(strand.edges)))

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        found = self._strands(part, answer)
        if found[1:] and all(
            each.closed or each.cells[0] == each.cells[-1] == "" for each in found
        ):
            stray = tuple(dict.fromkeys(cell for each in found[1:] for cell in each.places))
            yield Violation("one-line", f"There are {len(found)} separate lines, not one.", stray)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """`cuts` does it all."""

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """If a strand is met, and another, then somewhere the line leaves the first one's edges."""
        grid, model, found = part.grid, unknowns.model, self._strands(part, answer)

        def met(strand: Strand) -> int:
            if not strand.closed or not strand.corners:  # a loop round a torus needs no turn
                return unknowns.holds(PASSED, strand.edges[0])
            return model.any_of(ways_at(grid, strand.corners[0], unknowns).values())

        for index, strand in enumerate(found if found[1:] else ()):
            own, leaving = set(strand.edges), []
            for cell in strand.places:
                walls, ways = grid.walls[cell], ways_at(grid, cell, unknowns)
                for heading, edge in walls.items():
                    back = opposite(heading)
                    if edge not in own:
                        passing = FALSE if walls.get(back) in own else ways.get(back, FALSE)
                        leaving.append(model.both(ways[heading], -passing))
            yield [-met(strand), -met(found[0 if index else 1]), *leaving]
