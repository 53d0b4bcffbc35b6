"""Regions that are laid along a finished loop, so that it visits each as often as it should."""

from collections.abc import Sequence
from random import Random

from solvers.generation import Draft, Job, require
from solvers.notation.lines import LINES

Stretches = list[list[str]]


def in_order(draft: Draft) -> list[str]:
    """The cells of the loop, as it visits them."""
    at, drawn = draft.grid.links.at, draft.answer[LINES]
    onward = {cell: [to for edge, to in ways.items() if drawn[edge]] for cell, ways in at.items()}
    cells = [next(cell for cell, others in onward.items() if others)]
    while (cell := next(to for to in onward[cells[-1]] if to not in cells[-2:])) != cells[0]:
        cells.append(cell)
    return cells


def cut_up(cells: list[str], random: Random, lengths: Sequence[int]) -> Stretches:
    """The last stretch takes a remainder that would be too short."""
    stretches = []
    while cells:
        length = random.choice(lengths)
        length = len(cells) if len(cells) - length < min(lengths) else length
        stretches.append(cells[:length])
        cells = cells[length:]
    return stretches


def with_surroundings(job: Job, stretches: Stretches) -> Stretches:
    """Each patch of cells off the loop goes, undivided, to the smallest region beside it."""
    grid, regions = job.grid, [list(stretch) for stretch in stretches]
    taken = {cell for stretch in stretches for cell in stretch}
    for patch in grid.groups(cell for cell in grid.cells if cell not in taken):
        beside = {other for cell in patch for other in grid.neighbours[cell]}
        min((each for each in regions if not beside.isdisjoint(each)), key=len).extend(patch)
    return regions


def paired(job: Job, cells: list[str], stretches: Stretches) -> Stretches:
    """The stretches, joined with neighbours until the loop of `cells` visits each region twice."""
    following = dict(zip(cells, cells[1:] + cells[:1], strict=True))

    def visits(region: list[str]) -> int:
        return sum(following[cell] not in region for cell in region)

    regions = job.random.sample(stretches, len(stretches))
    while single := next((each for each in regions if visits(each) == 1), None):
        regions.remove(single)
        beside = {other for cell in single for other in job.grid.neighbours[cell]}
        hosts = [r for r in regions if not beside.isdisjoint(r) and visits(r + single) <= 2]
        require(hosts, "a stretch has no partner")
        host = min(hosts, key=lambda each: (-visits(each + single), visits(each), len(each)))
        regions[regions.index(host)] = host + single
    return regions
