"""Regions that need no clue, and differ in area from their neighbours."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.cells import blocked, unblocked
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, edge_masks, opened
from solvers.rules.growth import Growth
from solvers.rules.region_numbers import LARGER, AreaNumbers, ByCell, Labels, within_steps
from solvers.rules.regionwise import Clauses, Neighbours
from solvers.rules.rule import DirectRule
from solvers.rules.wording import counted
from solvers.sat.areas import restricted, rim_of
from solvers.sat.model import FALSE, TRUE, Model
from solvers.sat.unknowns import Unknowns

_ALWAYS_LABELLED = 5


class DistinctAreas(Neighbours, DirectRule[Puzzle]):
    needs = (AreaNumbers,)
    name = "equal-neighbours"
    text = "Regions that share an edge have different areas."

    def clash(self, grid: Grid, one: Region, other: Region) -> str:
        return f"both have {counted(len(one), 'cell')}" if len(one) == len(other) else ""

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell is labelled with an area, which `cuts` makes true."""
        grid, model, add = part.grid, unknowns.model, unknowns.model.add
        try:
            growth = Growth(grid, _given(part), edge_masks(grid, unknowns))
        except Contradiction:
            add([])
            growth = Growth(grid, {}, edge_masks(grid, unknowns))
        labels: ByCell = {cell: {} for cell in blocked(part)}
        for cell, areas in paced(_possible_areas(part, growth).items()):
            if len(areas) == 1:
                labels[cell] = {areas[0]: TRUE}
            else:
                labels[cell] = dict(zip(areas, model.variables(len(areas)), strict=True))
                model.exactly(1, list(labels[cell].values()))
        borders, unsettled = unknowns.where(BORDERED), {}
        for edge, (one, other) in paced(grid.links.ends.items()):
            border, ours, theirs = borders[edge], labels[one], labels[other]
            if abs(border) != TRUE:
                unsettled[one], unsettled[other] = ours, theirs
            if len(ours) > len(theirs):
                ours, theirs = theirs, ours
            for area, here in ours.items():
                there = theirs.get(area, FALSE)
                if border != TRUE:
                    add((border, -here, there))
                if area != LARGER and there != FALSE:
                    add((-border, -here, -there))
            for area, there in theirs.items() if len(ours) > 1 and border != TRUE else ():
                add((border, -there, ours.get(area, FALSE)))
        small_areas(grid, unsettled, unknowns)
        unknowns.helpers[Labels] = Labels(most_labelled(part), labels)
        loose = {p[0]: p for p in growth.patches() if len(p) < growth.areas[p[0]] <= len(labels)}
        if loose and model.skimps():  # the solver then counts by itself, which is cheap
            for first, patch in loose.items():
                _pin(grid, patch, growth.areas[first], labels, model)
            loose = {}
        unknowns.helpers[self] = loose

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """A wrong label does no harm until a rule relies on it, or two neighbours are equal."""
        grid, found, labelling = part.grid, unknowns.found, unknowns.helpers[Labels]
        labels, (regions, home) = labelling.of, division(part, answer)
        loose, all_true = unknowns.helpers[self], True
        for region in regions:
            area = len(region) if len(region) <= labelling.most else LARGER
            if labels[region[0]].get(area) in found:
                continue
            if labelling.asked.isdisjoint(region):
                beside = (home.get(cell, ()) for cell in grid.links.exits(region).values())
                if len(region) not in map(len, beside):
                    continue
            checkpoint()
            all_true = False
            label = next((n for n, each in labels[region[0]].items() if each in found), LARGER)
            if label == LARGER:
                ways_out = opened(grid, region, unknowns)
                for cell in region:
                    yield [
                        *ways_out,
                        *(each for n, each in labels[cell].items() if 0 < n <= len(region)),
                    ]
                continue
            if label > len(region):
                yield from too_small(grid, region, label, labels, found)
            else:
                yield from too_large(grid, region, label, labels)
            for cell in filter(loose.__contains__, region):
                _pin(grid, loose.pop(cell), label, labels, unknowns.model)
        if all_true:
            yield from super().cuts(part, unknowns, answer)

    def scope(self, part: Puzzle) -> tuple[str, Sequence[str]]:
        return BORDERS, tuple(part.grid.links.ends)

    def narrow(self, part: Puzzle, candidates: Candidates) -> Narrowed:
        growth = Growth(part.grid, _given(part), candidates.masks[BORDERS])
        growth.grow()
        return growth.settled_edges()


def _pin(grid: Grid, patch: list[str], area: int, labels: ByCell, model: Model) -> None:
    """The region of a patch that has this label for certain has that area."""
    near, add, inside, front = grid.neighbours, model.add, dict.fromkeys(patch, TRUE), patch
    for _ in range(area - len(patch)):
        checkpoint()
        onward = {o: None for c in front for o in near[c] if o not in inside and area in labels[o]}
        front = list(onward)
        inside.update(zip(front, model.variables(len(front)), strict=True))
    for cell, here in paced(inside.items()):
        add((-here, labels[cell][area]))
        for other in near[cell]:
            if there := labels[other].get(area):
                add((-here, -there, inside.get(other, FALSE)))
    model.exactly(area, list(inside.values()))
    within_steps(model, near, inside, patch, area - len(patch))


def small_areas(grid: Grid, labels: ByCell, unknowns: Unknowns) -> None:
    """How many neighbours a cell is joined to tells the smallest areas apart, with no cuts."""
    model, add, borders = unknowns.model, unknowns.model.add, unknowns.where(BORDERED)
    forks = {}  # "it is joined to two or more"
    for cell, own in paced(labels.items()):
        # On a glued grid, two cells may share more than one edge.
        ways = {to: -borders[edge] for edge, to in grid.links.at[cell].items()}
        joined = [join for join in ways.values() if join != FALSE]
        if own:
            add([own.get(1, FALSE), *joined])
        fork = forks[cell] = model.variable() if own.keys() - {1, 2} else FALSE
        for first, second in combinations(joined, 2):
            add((-first, -second, fork))
        for others in combinations(joined, max(len(joined) - 1, 0)):
            add((-fork, *others))
        if 2 in own:
            add((-own[2], -fork))
        if 3 in own:
            model.between(0, 2, joined, own[3])
    for cell, own in paced(labels.items()):
        for edge, other in grid.links.at[cell].items():
            if cell < other and other in labels and (border := borders[edge]) != TRUE:
                add((border, own.get(2, FALSE), forks[cell], forks[other]))
                # Unless the two are in a ring of three cells.
                if 3 in own and set(grid.neighbours[cell]).isdisjoint(grid.neighbours[other]):
                    add((border, -own[3], -forks[cell], -forks[other]))


def too_small(
    grid: Grid, region: Region, area: int, labels: ByCell, found: set[int]
) -> Iterator[list[int]]:
    """A region reaches out of any patch that is too small, so the patch is grown first."""
    patch, within, near = list(region), set(region), grid.neighbours
    for other in (other for cell in patch for other in near[cell]):
        if len(patch) == area - 1:
            break
        if other not in within and area in labels[other]:
            beyond = (labels[cell].get(area) for cell in near[other] if cell not in within)
            if found.isdisjoint(beyond):
                within.add(other)
                patch.append(other)
    ways_out = [labels[cell][area] for cell in rim_of(near, patch) if area in labels[cell]]
    for cell in patch:
        yield [-labels[cell].get(area, FALSE), *ways_out]


def too_large(grid: Grid, region: Region, area: int, labels: ByCell) -> Iterator[list[int]]:
    """Round each cell of the region, one cell too many cannot all have its label."""
    near, seen = restricted(region, grid.neighbours), set[frozenset[str]]()
    for start in paced(region):
        patch = [start]
        for cell in patch:
            patch += [other for other in near[cell] if other not in patch]
            if len(patch) > area:
                break
        if (key := frozenset(patch[: area + 1])) not in seen:
            seen.add(key)
            yield [-labels[cell].get(area, FALSE) for cell in patch[: area + 1]]


def most_labelled(puzzle: Puzzle) -> int:
    numbers = (clue.number or 0 for clue in puzzle.clues("cells").values())
    sums = ((clue.number or 0) - 1 for clue in puzzle.clues("edges").values())
    return min(max([_ALWAYS_LABELLED, *numbers, *sums]), len(puzzle.grid.cells))


def _given(puzzle: Puzzle) -> dict[str, int]:
    numbered = any(isinstance(rule.plain, AreaNumbers) for rule in puzzle.genre.rules)
    clues = puzzle.clues("cells").items() if numbered else ()
    return {cell: clue.number for cell, clue in clues if clue.number is not None}


def _possible_areas(puzzle: Puzzle, growth: Growth) -> dict[str, list[int]]:
    """A cell is within reach of a patch of its area, or else has room for a region with none."""
    grid, labelled, known = puzzle.grid, most_labelled(puzzle), growth.areas
    free = dict.fromkeys(cell for cell in unblocked(puzzle) if cell not in known)
    patches: dict[int, list[list[str]]] = {}
    for patch in growth.patches():
        patches.setdefault(known[patch[0]], []).append(patch)
    room = {cell: len(group) for group in grid.groups(free) for cell in group}
    areas = {cell: [LARGER] if space > labelled else [] for cell, space in room.items()}
    for area in range(1, labelled + 1):
        checkpoint()
        own, near = patches.get(area, []), set[str]()
        beside = {other for patch in own for cell in patch for other in grid.neighbours[cell]}
        exits = [(patch, growth.exits(patch)) for patch in own if len(patch) < area]
        through = free.keys() - beside.difference(*(cells for _, cells in exits))
        for patch, cells in exits:
            near.update(grid.links.distances(cells, through, area - len(patch) - 1))
        for cell in through:
            if cell in near or (room[cell] >= area and cell not in beside):
                areas[cell].append(area)
    return areas | {cell: [area] if area <= labelled else [] for cell, area in known.items()}
