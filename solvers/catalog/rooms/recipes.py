"""How shading puzzles with regions are generated."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from solvers.answer import Answer
from solvers.catalog.rooms import AQRE, HEYAWAKE, LITS, NORINORI
from solvers.catalog.rooms.filling_recipes import aquarium, nurimaze
from solvers.catalog.rooms.fillings import AQUARIUM, NURIMAZE
from solvers.catalog.rooms.pieces import snug_pieces
from solvers.clues.forms import Clue
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    random_rectangles,
    random_regions,
    require,
    shift_border,
)
from solvers.generation.answers import shading_of
from solvers.generation.lookahead import within
from solvers.generation.repair import shift_border_freely
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Puzzle
from solvers.rules.counts import All, CountInEach
from solvers.rules.reach import Group
from solvers.sat.engine import Engine

_ROOM_AREAS = (2, 3, 4, 4, 6, 6, 6, 8, 9, 9, 12)


def _renumbered(draft: Draft, doubt: Doubt) -> Puzzle:
    """One more or one fewer in the region, which calls for another answer."""
    first = next(cells[0] for cells in draft.puzzle.regions if doubt.cell in cells)
    number = draft.puzzle.clues("cells")[first].number + doubt.random.choice((-1, 1, 1))
    require(number >= 0)
    return draft.with_clues({first: Clue(numbers=(number,))}).puzzle


def _reshaped(draft: Draft, doubt: Doubt) -> Draft | Puzzle:
    if doubt.random.random() < 0.15:
        return _renumbered(draft, doubt)
    return shift_border(draft, doubt, range(2, 16)).measured_in_regions()


def numbered_rooms(job: Job, sizes: Sequence[int], share: float) -> Draft:
    rooms = random_regions(job.grid, job.random, sizes)
    draft = job.answered(job.blank(rooms), {SHADED: share}).measured_in_regions()
    return job.thinned(job.repaired(draft, _reshaped))


def aqre(job: Job) -> Draft:
    """Regions begin in one colour, since numbers near the extremes say the most."""
    grid, draft = job.grid, job.answered(job.blank(), {SHADED: 0.55})
    rooms = [
        room
        for cells in (draft.cells(SHADED), draft.cells(UNSHADED))
        for room in random_regions(grid, job.random, (1, 3, 4, 5, 6, 7, 8), cells)
    ]
    rooms = grown_regions(grid, job.random, [room for room in rooms if room[2:]])
    draft = job.thinned(job.repaired(draft.with_regions(rooms).measured_in_regions(), _reshaped))
    # A border between two regions without a number says nothing.
    clued = [room for room in draft.puzzle.regions if room[0] in draft.puzzle.clues("cells")]
    rest = grid.groups(cell for cell in grid.cells if not any(cell in room for room in clued))
    return draft.with_regions([*clued, *rest])


def heyawake(job: Job) -> Draft:
    def rebuilt(draft: Draft, doubt: Doubt) -> Draft | Puzzle:
        """The room and one beside it are parted anew."""
        if doubt.random.random() < 0.04:
            return _renumbered(draft, doubt)
        pair = {doubt.cell, job.random.choice(job.grid.touching[doubt.cell])}
        kept = [cells for cells in draft.puzzle.regions if pair.isdisjoint(cells)]
        free = [cell for cells in draft.puzzle.regions if cells not in kept for cell in cells]
        rooms = random_rectangles(job.grid, job.random, _ROOM_AREAS, free, longest=4)
        return draft.with_regions([*kept, *rooms]).measured_in_regions()

    rooms = random_rectangles(job.grid, job.random, _ROOM_AREAS, longest=4)
    draft = job.answered(job.blank(rooms), {SHADED: 0.3}).measured_in_regions()
    return job.thinned(job.repaired(draft, rebuilt, steps=40))


def _outside_regions(puzzle: Puzzle) -> list[str]:
    return [cell for cell in puzzle.grid.cells if cell not in puzzle.clues("regions")]


def _filled_out(job: Job, answer: Answer, cores: Iterable[Sequence[str]]) -> Draft:
    """The cores grow into regions, by cells that keep the answer within reach of deduction."""
    regions = [list(cells) for cells in cores]
    rules = (*job.genre.rules, All(UNSHADED, "", _outside_regions))
    bare = Draft(replace(job.blank(), genre=replace(job.genre, rules=rules)), answer)

    def deducible() -> bool:
        return within(bare.with_regions(regions), job.ceiling)

    require(deducible(), "the cores leave too much open")
    owner = {cell: index for index, cells in enumerate(regions) for cell in cells}
    free, refused = [cell for cell in job.grid.cells if cell not in owner], set[tuple[str, int]]()

    def hosts(cell: str) -> list[int]:
        beside = {owner[other] for other in job.grid.neighbours[cell] if other in owner}
        return [index for index in sorted(beside) if (cell, index) not in refused]

    # The cells with the fewest regions to go to are placed while they still can be.
    while ready := [cell for cell in job.some(free, 1) if hosts(cell)]:
        cell = min(ready, key=lambda cell: len(hosts(cell)))
        index = min(hosts(cell), key=lambda index: len(regions[index]) * job.random.uniform(1, 2))
        regions[index].append(cell)
        if not deducible():
            refused.add((regions[index].pop(), index))
        else:
            owner[cell] = index
            free.remove(cell)
    draft = job.draft(answer).with_regions(grown_regions(job.grid, job.random, regions))
    return job.repaired(draft, shift_border_freely, steps=12)


def lits(job: Job) -> Draft:
    """A region grows round each piece."""
    pieces = snug_pieces(job, job.grid.cells)
    draft = _filled_out(job, shading_of(job.grid, set().union(*pieces)), pieces)
    settled = sum(len(cells) == 4 for cells in draft.puzzle.regions)
    require(3 * settled <= len(pieces), "too many regions are their own piece")
    return draft


def norinori(job: Job) -> Draft:
    """A core is a pair, or two cells of different pairs and an unshaded one between them."""
    # A pair could swing round into any cell that no other pair lies beside. But if there are no
    # such cells at all, the pairs fall into a herringbone.
    near = job.grid.neighbours
    guarded = [Group(cell, (cell, *near[cell])) for cell in job.some(near, 0.6)]
    dense = CountInEach(SHADED, "", lambda _: guarded, 2, or_more=True)
    draft = job.answered(job.blank(), {SHADED: 0.42}, adding=[dense])
    shaded = draft.cells(SHADED)
    cores = [(a, b) for a in shaded for b in near[a] if a < b and b in shaded]
    bridges = [
        (a, gap, b)
        for gap in draft.outside(SHADED)
        for a, b in combinations([cell for cell in near[gap] if cell in shaded], 2)
    ]
    with Engine() as engine:
        chosen = {core: engine.model.variable() for core in cores + bridges}
        for cell in job.grid.cells:
            over = [literal for core, literal in chosen.items() if cell in core]
            engine.model.between(int(cell in shaded), 1, over)
        wished: list[int] = []
        for bridge in job.random.sample(bridges, len(bridges))[: len(cores) // 3]:
            if engine.search([*wished, chosen[bridge]]):
                wished.append(chosen[bridge])
        engine.prefer([chosen[core] for core in cores])
        true = set(engine.search(wished) or ())
    return _filled_out(job, draft.answer, [core for core in chosen if chosen[core] in true])


RECIPES = {
    AQRE: Recipe(aqre),
    HEYAWAKE: Recipe(heyawake),
    LITS: Recipe(lits),
    NORINORI: Recipe(norinori, choices=6),
    AQUARIUM: Recipe(aquarium),
    NURIMAZE: Recipe(nurimaze),
}
