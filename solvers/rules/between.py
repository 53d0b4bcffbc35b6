"""Regions whose area lies between their two numbers."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.cells import open_clues, unblocked, unclued
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import CluesInEachRegion, division
from solvers.rules.owners import owner_cuts, tie_owners
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE, Model
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import quick_tally

# Clauses hold a region together as far as it can reach. Past this many steps they cost more than
# they save, so they are written for the first few only, and cuts do the rest.
_ALL_STEPS, _FIRST_STEPS = 50, 20


class _Pair(NamedTuple):
    partner: str
    chosen: int
    least: int  # of the area
    most: int
    cells: list[str]  # the empty ones that the region could have


class AreaBetween(WholeBoard):
    """Its clauses are for use beside whole borders, and two numbers in each region."""

    needs = (CluesInEachRegion,)
    text = "A region's area lies strictly between its two numbers."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = part.clues("cells")
        for region in division(part, answer).regions:
            held, area = [clues[cell] for cell in region if cell in clues], len(region)
            known = [clue.number for clue in held if clue.number is not None]
            outside = len(known) == 2 and not min(known) < area < max(known)
            if len(held) == 2 and (outside or area in known):
                message = (
                    f"The region at {region[0]} has {counted(area, 'cell')}, "
                    f"which is not between {held[0]} and {held[1]}."
                )
                yield Violation("area-between", message, region)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """The smaller number of each pair owns the region."""
        grid, model = part.grid, unknowns.model
        numbers = {cell: clue.number for cell, clue in open_clues(part).items()}
        order = sorted(numbers, key=lambda cell: (numbers[cell] is None, numbers[cell] or 0))
        empty = set(unclued(part))
        room = len(empty) + 2
        most = {cell: room if n is None else min(n - 1, room) for cell, n in numbers.items()}
        furthest = max(most.values(), default=0) - 1
        steps = {cell: grid.links.distances([cell], empty, furthest) for cell in numbers}
        owners: dict[str, dict[str, int]] = {cell: {} for cell in unblocked(part)}
        for index, low in enumerate(order):
            number, pairs = numbers[low] or 0, []
            for high in paced(order[index + 1 :]):
                least = 2 if numbers[high] is None else max(2, number + 1)
                if high in steps[low] and max(least, steps[low][high] + 1) <= most[high]:
                    reach = _within_reach(steps[low], steps[high], high, most[high])
                    cells = [cell for cell in reach if cell in empty]
                    pairs.append(_Pair(high, model.variable(), least, most[high], cells))
            if pairs:
                for cell, literal in _region(grid, model, low, number, pairs, room).items():
                    owners[cell][low] = literal
        tie_owners(grid, owners, unknowns)
        _join_pairs(grid, numbers, unknowns)
        unknowns.helpers[self] = owners

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        return owner_cuts(part, unknowns.helpers[self], unknowns, answer)


def _join_pairs(grid: Grid, clues: Collection[str], unknowns: Unknowns) -> None:
    """A path joins the two clues of each region, and like a shortest one never touches itself.

    This follows from the rest, but shows far sooner that regions are in each other's way.
    """
    model, links = unknowns.model, grid.links
    steps = {edge: model.variable() for edge in paced(links.ends)}
    on_path = {}
    for cell, ways in paced(links.at.items()):
        own = [steps[edge] for edge in ways]
        on_path[cell] = TRUE if cell in clues else model.any_of(own)
        count = 1 if cell in clues else 2
        model.between(count, count, own, on_path[cell])
    for edge, (one, other) in paced(links.ends.items()):
        border = unknowns.holds(BORDERED, edge)
        model.add([-steps[edge], -border])
        model.add([-on_path[one], -on_path[other], border, steps[edge]])


def _region(
    grid: Grid, model: Model, low: str, number: int, pairs: list[_Pair], room: int
) -> dict[str, int]:
    """For each cell that the region of this smaller number could have, a literal for that."""
    model.at_most(1, [pair.chosen for pair in pairs])
    allowing: dict[str, list[int]] = {}
    for pair in pairs:
        checkpoint()
        for cell in pair.cells:
            allowing.setdefault(cell, []).append(pair.chosen)
    inside = {cell: model.variable() for cell in allowing}
    for cell, literal in inside.items():
        model.add([-literal, *allowing[cell]])

    # The two clues are in the area, but not in the tally.
    top = max([number, 1, *(pair.most - 1 for pair in pairs if pair.most < room)])
    tally = quick_tally(model, list(inside.values()), min(top, room))
    for pair in pairs:
        model.add([-pair.chosen, tally[pair.least - 2]])
        if pair.most < room:
            model.add([-pair.chosen, -tally[pair.most - 1]])
        if pair.least <= number <= room:  # beside a question mark, any area but the number itself
            model.add([-pair.chosen, -tally[number - 2], tally[number - 1]])

    owned = {**inside, **{pair.partner: pair.chosen for pair in pairs}}
    owned[low] = model.any_of(pair.chosen for pair in pairs)
    near, deepest = {low: owned[low]}, max(pair.most for pair in pairs) - 1
    add, steps = model.add, deepest if deepest <= _ALL_STEPS else _FIRST_STEPS
    beside = {c: [o for o in grid.neighbours[c] if o in owned] for c in owned if c != low}
    for cell, others in beside.items():
        add([-owned[cell], *[owned[other] for other in others]])
    for depth in range(1, steps + 1):
        checkpoint()
        further = {low: owned[low]}
        for cell, others in beside.items():
            if ways := [near[other] for other in others if other in near]:
                further[cell] = here = owned[cell] if depth == deepest else model.variable()
                add((-here, owned[cell]))
                add([-here, *ways])
        near = further
        if ending := [pair.chosen for pair in pairs if pair.most - 1 == depth]:
            small = model.any_of(ending)
            for cell, literal in owned.items():
                add((-small, -literal, near.get(cell, FALSE)))
    return owned


def _within_reach(
    ours: Mapping[str, int], theirs: Mapping[str, int], partner: str, area: int
) -> Iterator[str]:
    """A tree that joins three cells is at least half as long as a round trip of them."""
    checkpoint()
    apart = ours[partner]
    spare, closest = 2 * (area - 1) - apart, area - 1 - apart
    for cell in {**ours, **theirs}:
        one, other = ours.get(cell, area), theirs.get(cell, area)
        # The way from a cell to one clue may lead through the other.
        if one + other <= spare or one <= closest or other <= closest:
            yield cell
