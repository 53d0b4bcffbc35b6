"""Rules about a beam along the diagonals of cells, which mirrors on vertices turn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer, State
from solvers.clues.beams import BEAM_MARKS, CROSSING, MIRROR_COUNTS, corner_cells, counted_lines
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.beams import mirrors_of, rays_at, slant_of
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Given, Puzzle
from solvers.rules.counts import Counting, Quota
from solvers.rules.derived import Derived
from solvers.rules.diagonals import FALLING, RISING, diagonals
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import opposite
from solvers.rules.wording import listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

LIT = State(CELLS, (FALLING, RISING), "used")


def _rays(grid: Grid, vertex: str, unknowns: Unknowns) -> dict[int, int]:
    """By heading, whether a diagonal leaves the vertex that way."""
    cells = corner_cells(grid)[vertex].items()
    return {heading: unknowns.equals(CELLS, cell, slant_of(heading)) for heading, cell in cells}


def _doors(puzzle: Puzzle) -> dict[str, int]:
    return {at: h for way in (True, False) for at, h in BEAM_MARKS.arrows(puzzle, inwards=way)}


class Reflections(Derived):
    """The vertices at which the beam turns, so that they hold a mirror."""

    name = "reflections"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        mirrors = mirrors_of(puzzle.grid, answer[CELLS])
        return {vertex: vertex in mirrors for vertex in puzzle.grid.around}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, turning = unknowns.model, {}
        for vertex in paced(puzzle.grid.around):
            rays = _rays(puzzle.grid, vertex, unknowns)
            halves = [model.differ(rays.get(h, FALSE), rays.get(h + 180, FALSE)) for h in (45, 135)]
            turning[vertex] = model.all_of(halves)
        return turning


MIRRORED = State(Reflections.name, (1,), "mirror", "mirror")


@dataclass(frozen=True)
class OneBeam(Worded, WholeBoard):
    """From the arrow that points in to the one that points out, straight over its crossings."""

    wording: str

    needs = ()
    essential = True

    def _stray(self, puzzle: Puzzle, answer: Answer) -> list[str]:
        """For a beam with no loose end."""
        grid, slants, passed = puzzle.grid, answer[CELLS], set()
        [(vertex, heading)] = BEAM_MARKS.arrows(puzzle, inwards=True)
        while True:
            passed.add(cell := corner_cells(grid)[vertex][heading])
            vertex = diagonals(grid).at[vertex][cell + slant_of(heading)]
            if not (ways := [h for h in rays_at(grid, vertex, slants) if h != opposite(heading)]):
                return [c for c, slant in slants.items() if slant != VACANT and c not in passed]
            heading = heading if heading in ways else ways[0]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, doors = part.grid, _doors(part)
        if len(doors) != 2 or len(BEAM_MARKS.arrows(part, inwards=True)) != 1:
            message = "The puzzle needs one arrow into the grid, and one out of it."
            yield Violation("beam-ends", message, grid.cells[:1])
            return
        rays = {vertex: rays_at(grid, vertex, answer[CELLS]) for vertex in paced(grid.around)}
        if missed := tuple(at for at, heading in doors.items() if rays[at] != [heading]):
            message = f"The beam must follow the arrow at {listed(missed)}, with no mirror there."
            yield Violation("beam-ends", message, missed)
        if loose := tuple(at for at, ways in rays.items() if len(ways) % 2 and at not in doors):
            yield Violation("beam", f"The beam stops or branches at {listed(loose)}.", loose)
        if not missed and not loose and (stray := self._stray(part, answer)):
            message = f"The beam never reaches the line in {listed(stray)}."
            yield Violation("one-beam", message, tuple(stray))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model, doors = part.grid, unknowns.model, _doors(part)
        entrances = BEAM_MARKS.arrows(part, inwards=True)
        model.add([TRUE] if len(entrances) == 1 and len(doors) == 2 else [])
        # Diagonal steps keep to the vertices of one colour of a chessboard.
        colours = {round(sum(grid.points[vertex])) % 2 for vertex, _ in entrances}
        for vertex in paced(grid.around):
            rays = _rays(grid, vertex, unknowns)
            if round(sum(grid.points[vertex])) % 2 not in colours:
                model.at_most(0, list(rays.values()))
            if vertex in doors:
                for heading, ray in rays.items():
                    model.add([ray if heading == doors[vertex] else -ray])
                continue
            for odd in (*combinations(rays, 1), *combinations(rays, 3)):
                model.add([-ray if heading in odd else ray for heading, ray in rays.items()])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """A closed line that is all there, and is met nowhere new, is never reached."""
        grid, slants, graph = part.grid, answer[CELLS], diagonals(part.grid)
        stray = set(self._stray(part, answer))
        edges = [f"{cell}{slant}" for cell, slant in slants.items() if cell in stray]
        for piece in graph.pieces(edges):
            clause: list[int] = []
            for vertex in piece:
                cells = corner_cells(grid)[vertex]
                own = [h for h in rays_at(grid, vertex, slants) if cells[h] in stray]
                rays = _rays(grid, vertex, unknowns)
                clause += (-rays[heading] for heading in own)
                if opposite(own[0]) not in own:  # a turn, which a crossing would undo
                    clause += (ray for heading, ray in rays.items() if heading not in own)
            yield clause


@dataclass(frozen=True)
class CrossingsMarked(Worded, WholeBoard):
    wording: str

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, clues = part.grid, part.clues(BEAM_MARKS.key)
        for vertex in paced(grid.around):
            crossed = len(rays_at(grid, vertex, answer[CELLS])) == 4
            if crossed != (clues.get(vertex) == Clue(CROSSING.symbol)):
                message = f"The beam {'may not' if crossed else 'must'} cross itself at {vertex}."
                yield Violation("crossing", message, (vertex,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        clues = part.clues(BEAM_MARKS.key).items()
        marked = {vertex for vertex, clue in clues if CROSSING.fits(clue)}
        for vertex in paced(part.grid.around):
            rays = list(_rays(part.grid, vertex, unknowns).values())
            unknowns.model.between(*((4, 4) if vertex in marked else (0, 3)), rays)


@dataclass(frozen=True)
class MirrorCounts(Counting):
    naming = "mirror-counts"

    def parts(self, puzzle: Puzzle) -> Iterator[Quota]:
        clues = puzzle.clues(MIRROR_COUNTS.key)
        for side, lines in counted_lines(puzzle.grid).items():
            for number, (place, vertices) in enumerate(lines.items(), 1):
                if place in clues:
                    name = f"{'level' if side == 'right' else 'upright'} grid line {number}"
                    yield Quota(name, vertices, clues[place].number, clues[place].number)

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        for lines in counted_lines(grid).values():
            for place, vertices in lines.items():
                count = sum(self.state.holds(answer, vertex) for vertex in vertices)
                yield MIRROR_COUNTS.key, place, Clue(numbers=(count,))
