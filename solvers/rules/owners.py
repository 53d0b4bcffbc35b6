"""Clauses that share the cells out among clues, each of which owns a region."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from solvers.answer import Answer
from solvers.clues.cells import unblocked, unclued
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import CluesInEachRegion, division
from solvers.rules.regionwise import Clauses, RegionClues, borders_between
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Owners = Mapping[str, Mapping[str, int]]  # by cell and clue: "it is in the region of that clue"


def tie_owners(grid: Grid, owners: Owners, unknowns: Unknowns) -> None:
    """Each of these cells has one owner, and there is a border exactly where the owner changes."""
    model, add, borders = unknowns.model, unknowns.model.add, unknowns.where(BORDERED)
    for choices in paced(owners.values()):
        model.exactly(1, list(choices.values()))
    for edge, (one, other) in paced(grid.links.ends.items()):
        border, ours, theirs = borders[edge], owners.get(one, {}), owners.get(other, {})
        for owner, here in ours.items():
            if there := theirs.get(owner):
                add((border, -here, there))
                add((-border, -here, -there))
                add((border, here, -there))
            else:
                add((border, -here))
        for owner, there in theirs.items():
            if owner not in ours:
                add((border, -there))


def owner_cuts(
    puzzle: Puzzle, owners: Owners, unknowns: Unknowns, answer: Answer
) -> Iterator[list[int]]:
    """A piece that is cut off from its owner needs a neighbour with the same owner."""
    grid = puzzle.grid
    for region in division(puzzle, answer).regions:
        for owner, literal in owners[region[0]].items():
            if literal in unknowns.found and grid.cells_at(owner)[0] not in region:
                rim = dict.fromkeys(grid.links.exits(region).values())
                ways_out = [owners[cell][owner] for cell in rim if owner in owners.get(cell, ())]
                for cell in region:
                    yield [-owners[cell].get(owner, FALSE), *ways_out]


def share_out(
    puzzle: Puzzle, claims: Mapping[str, Mapping[str, int]], unknowns: Unknowns
) -> dict[str, dict[str, int]]:
    """Each cell goes to one of the clues that claim it. Gives the claims by cell, for the cuts."""
    owners: dict[str, dict[str, int]] = {cell: {} for cell in unblocked(puzzle)}
    for clue, claim in claims.items():
        for cell, literal in claim.items():
            owners[cell][clue] = literal
            if cell != clue:
                near = puzzle.grid.neighbours[cell]
                unknowns.model.add([-literal, *(claim[other] for other in near if other in claim)])
    tie_owners(puzzle.grid, owners, unknowns)
    point_home(puzzle.grid, owners, claims, unknowns)
    return owners


def point_home(
    grid: Grid, cells: Collection[str], clues: Collection[str], unknowns: Unknowns
) -> None:
    """Each empty cell points one step towards its clue, so never back, nor round a vertex.

    A piece that is cut off from its clue then needs a longer ring, which spares most of the cuts.
    """
    model, border = unknowns.model, borders_between(grid, unknowns)
    steps: dict[tuple[str, str], int] = {}
    for cell in (cell for cell in cells if cell not in clues):
        own = {(cell, other): model.variable() for other in grid.neighbours[cell] if other in cells}
        model.add(list(own.values()))
        for pair, step in own.items():
            model.add([-step, -border[pair]])
        steps |= own
    rings = [*grid.links.ends.values(), *grid.vertices.values()]
    for ring in paced([*rings, *(ring[::-1] for ring in grid.vertices.values())]):
        model.add([-steps.get(pair, FALSE) for pair in pairwise([*ring, ring[0]])])


class Owning(RegionClues):
    """Each clue describes the whole of a region that it has to itself."""

    needs = (CluesInEachRegion,)

    @abstractmethod
    def room(self, grid: Grid, place: str, clue: Clue, free: Collection[str]) -> Collection[str]:
        """Those of the free cells that the clue's region could have."""

    def reads(self, clue: Clue) -> bool:
        return bool(clue.numbers)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        free, claims = dict.fromkeys(unclued(part)), {}
        for place, clue in self.own(part):
            room = self.room(part.grid, place, clue, free)
            claims[place] = {place: TRUE, **{cell: unknowns.model.variable() for cell in room}}
        unknowns.helpers[self] = claims
        unknowns.helpers[self, "owners"] = share_out(part, claims, unknowns)
        super().encode(part, unknowns)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        return owner_cuts(part, unknowns.helpers[self, "owners"], unknowns, answer)
