"""Regions that are symmetric about a white dot, or about the middle of two black ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.cells import blocked, unblocked
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.grids.motions import Motion, half_turn
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division
from solvers.rules.owners import owner_cuts, tie_owners
from solvers.rules.regionwise import Clauses, EachRegion
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted
from solvers.sat.claims import gathered
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

WHITE, BLACK = "w", "b"


@lru_cache(maxsize=4)
def _dots_by_cell(puzzle: Puzzle) -> dict[str, list[str]]:
    """A dot on an edge or a vertex counts for the first cell that it touches."""
    found: dict[str, list[str]] = {}
    for dot in puzzle.clues("dots"):
        found.setdefault(puzzle.grid.cells_at(dot)[0], []).append(dot)
    return found


def dots_in(puzzle: Puzzle, region: Region) -> list[str]:
    by_cell = _dots_by_cell(puzzle)
    return [dot for cell in region for dot in by_cell.get(cell, ())]


def _about_middle(grid: Grid, dots: Sequence[str]) -> Motion:
    xs, ys = zip(*(grid.points[dot] for dot in dots), strict=True)
    return half_turn(grid, (sum(xs) / len(xs), sum(ys) / len(ys)))


class WhiteDotOrTwoBlack(EachRegion):
    name = "clues-in-region"
    text = "Each region has one white dot and no black one, or two black dots and no white one."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        found = [puzzle.clues("dots")[dot].symbol for dot in dots_in(puzzle, region)]
        if found in ([WHITE], [BLACK, BLACK]):
            return ""
        whites, blacks = found.count(WHITE), found.count(BLACK)
        return f"has {counted(whites, 'white dot')} and {counted(blacks, 'black dot')}"

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """`cuts` is enough, and the rule of symmetry leaves it nothing."""


class SymmetricAboutOwnDots(WholeBoard):
    needs = (WhiteDotOrTwoBlack,)
    text = (
        "No border touches a dot. Each region looks the same after half a turn about its white "
        "dot, or about the point midway between its black dots, which may lie outside it."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, clues, (regions, home) = part.grid, part.clues("dots"), division(part, answer)
        for dot in paced(clues):
            own, *others = map(home.get, grid.cells_at(dot))
            if own is None or any(other is not own for other in others):
                yield Violation("dot-inside", f"The dot at {dot} is not inside a region.", (dot,))
        for region in paced(regions):
            dots = dots_in(part, region)
            if [clues[dot].symbol for dot in dots] in ([WHITE], [BLACK, BLACK]):
                opposite = _about_middle(grid, dots)
                if odd := [cell for cell in region if home.get(opposite(cell)) is not region]:
                    about = "the middle of its black dots" if dots[1:] else "its white dot"
                    message = f"The region at {region[0]} is not symmetric about {about}."
                    yield Violation("symmetric", message, tuple(dict.fromkeys([*dots, *odd])))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """A region is owned by its first dot."""
        grid, model, clues = part.grid, unknowns.model, part.clues("dots")
        cores = {cell for dot in clues for cell in grid.cells_at(dot)}
        if not cores.isdisjoint(blocked(part)):
            model.add([])
        free = set(unblocked(part)) - cores
        blacks = [dot for dot in clues if clues[dot].symbol == BLACK]
        whites = [(dot,) for dot in clues if clues[dot].symbol == WHITE]
        uses: dict[str, list[int]] = {dot: [] for dot in clues}
        claims: dict[str, list[tuple[list[str], int]]] = {dot: [] for dot in clues}
        for dots in (*whites, *combinations(blacks, 2)):
            checkpoint()
            opposite = _about_middle(grid, dots)
            if not (room := _room(grid, dots, opposite, free)):
                continue
            chosen, owned = model.variable(), dict[str, int]()
            for cell in room:
                if cell not in owned:
                    literal = model.variable() if cell in free else chosen
                    owned[cell] = owned[opposite(cell)] = literal
                    model.add([-literal, chosen])
            first = grid.cells_at(dots[0])
            for cell, literal in owned.items():
                claims[dots[0]].append(([cell], literal))
                if cell not in first:
                    model.add([-literal, *(owned.get(c, FALSE) for c in grid.neighbours[cell])])
            for dot in dots:
                uses[dot].append(chosen)
        owners: dict[str, dict[str, int]] = {cell: {} for cell in unblocked(part)}
        for dot in paced(clues):
            model.exactly(1, uses[dot])
            for cell, literal in gathered(model, claims[dot]).items():
                owners.get(cell, {})[dot] = literal
        tie_owners(grid, owners, unknowns)
        unknowns.helpers[self] = owners

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        return owner_cuts(part, unknowns.helpers[self], unknowns, answer)


def _room(grid: Grid, dots: Sequence[str], opposite: Motion, free: set[str]) -> list[str]:
    """The cells that a region with these dots could have; none if there can be no such region."""
    first, last = grid.cells_at(dots[0]), grid.cells_at(dots[-1])
    if set(map(opposite, first)) != set(last):
        return []
    room = dict.fromkeys(first)
    queue = list(room)
    for cell in queue:
        for other in grid.neighbours[cell]:
            if other not in room and (other in last or (other in free and opposite(other) in free)):
                room[other] = None
                queue.append(other)
    return queue if last[0] in room else []
