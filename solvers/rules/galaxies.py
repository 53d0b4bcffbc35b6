"""Regions that are symmetric about a dot."""

from collections.abc import Container, Iterator, Mapping, Sequence

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.cells import unblocked
from solvers.deadline import checkpoint, paced
from solvers.grids.graph import groups_of
from solvers.grids.motions import half_turn
from solvers.notation.lines import BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.division import JOINED, PARTED, CluesInEachRegion, division, edge_masks
from solvers.rules.owners import owner_cuts, point_home, tie_owners
from solvers.rules.rule import DirectRule, Violation, WholeBoard
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns

Room = dict[str, str]  # the cells that a region could have, each with the one opposite


class SymmetricAboutDots(WholeBoard, DirectRule[Puzzle]):
    """Its clauses are for use beside whole borders, and one dot in each region."""

    needs = (CluesInEachRegion,)
    text = (
        "No border touches a dot, and each region looks the same "
        "after half a turn about its own dot."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, region_of = part.grid, division(part, answer).of
        for dot in part.clues("dots"):
            checkpoint()
            region, *others = map(region_of.get, grid.cells_at(dot))
            if region is None or any(other is not region for other in others):
                yield Violation("dot-inside", f"The dot at {dot} is not inside a region.", (dot,))
                continue
            opposite = half_turn(grid, dot)
            if odd := [cell for cell in region if region_of.get(opposite(cell)) is not region]:
                message = f"The region round the dot at {dot} is not symmetric about it."
                yield Violation("symmetric", message, tuple(dict.fromkeys([dot, *odd])))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model = part.grid, unknowns.model
        try:
            sky = _Sky(part, edge_masks(grid, unknowns))
        except Contradiction:
            model.add([])
            return
        owners: dict[str, dict[str, int]] = {cell: {} for cell in sky.claims}
        for dot, core, room in zip(part.clues("dots"), sky.cores, sky.rooms, strict=True):
            owned = dict.fromkeys(core, TRUE)
            half = [cell for cell, twin in room.items() if cell < twin and cell not in core]
            for cell in half:
                owned[cell] = owned[room[cell]] = model.variable()
            for cell in half:
                model.add([-owned[cell], *[owned[c] for c in grid.neighbours[cell] if c in owned]])
            for cell, literal in owned.items():
                owners[cell][dot] = literal
        tie_owners(grid, owners, unknowns)
        if not model.skimps():
            point_home(grid, owners, set().union(*sky.cores), unknowns)
        unknowns.helpers[self] = owners

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        return owner_cuts(part, unknowns.helpers[self], unknowns, answer)

    def scope(self, part: Puzzle) -> tuple[str, Sequence[str]]:
        return BORDERS, tuple(part.grid.links.ends)

    def narrow(self, part: Puzzle, candidates: Candidates) -> Narrowed:
        sky = _Sky(part, candidates.masks[BORDERS])
        sky.settle()
        if not sky.pairs_off():
            raise Contradiction
        claims, news = sky.claims, []
        for edge, (one, other) in paced(part.grid.links.ends.items()):
            if one not in claims or claims[one].isdisjoint(claims.get(other, ())):
                news.append((BORDERS, edge, PARTED))
            elif len(claims[one]) == 1 == len(claims[other]):
                news.append((BORDERS, edge, JOINED))
        return news


class _Sky:
    """The cells that each dot's region could have."""

    def __init__(self, puzzle: Puzzle, masks: Mapping[str, int]) -> None:
        grid, self.cores = puzzle.grid, list[Room]()
        self.claims: dict[str, set[int]] = {cell: set() for cell in unblocked(puzzle)}
        for dot in paced(puzzle.clues("dots")):
            opposite = half_turn(grid, dot)
            self.cores.append(core := {cell: opposite(cell) for cell in grid.cells_at(dot)})
            if not self.claims.keys() >= core.keys() == set(core.values()):
                raise Contradiction
        self._ways = dict(grid.steps)
        for edge in paced([edge for edge, mask in masks.items() if mask == PARTED]):
            for cell, other in (grid.beside[edge], grid.beside[edge][::-1]):
                self._ways[cell] = {way: to for way, to in self._ways[cell].items() if to != other}
        free = set(self.claims).difference(*self.cores)
        self.rooms = [self._spread(core, free) for core in self.cores]
        for index, room in enumerate(self.rooms):
            for cell in room:
                self.claims[cell].add(index)

    def _spread(self, core: Room, free: Container[str]) -> Room:
        checkpoint()
        ways, room, half = self._ways, dict(core), list(core)
        for cell in half:
            back = ways[room[cell]]
            for heading, other in ways[cell].items():
                twin = back.get((heading + 180) % 360, "") if other in free else ""
                if twin in free and other not in room:
                    room[other], room[twin] = twin, other
                    half.append(other)
        return room

    def settle(self) -> None:
        """A cell that one dot alone can reach is that dot's, and so is the cell opposite."""
        claims, rooms = self.claims, self.rooms
        changed = list(claims)
        while changed:
            lost: dict[int, set[str]] = {}
            for cell in changed:
                if not (dots := claims[cell]):
                    raise Contradiction
                if len(dots) == 1:
                    twin = rooms[min(dots)][cell]
                    for rival in claims[twin] - dots:
                        lost.setdefault(rival, set()).update((twin, rooms[rival][twin]))
            changed = []
            for index, cells in lost.items():
                before = rooms[index]
                rooms[index] = room = self._spread(self.cores[index], before.keys() - cells)
                for cell in before.keys() - room.keys():
                    claims[cell].remove(index)
                    changed.append(cell)

    def pairs_off(self) -> bool:
        """But for those under a dot, cells come in opposite pairs. A search is slow to see that."""
        claims = self.claims.items()
        twins = {c: [self.rooms[dot][c] for dot in dots] for c, dots in claims if len(dots) > 1}
        return not any(len(group) % 2 for group in groups_of(twins, twins))
