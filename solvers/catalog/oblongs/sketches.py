"""Random answers made of rectangles. Sampling from the rules would give mostly single cells."""

from collections.abc import Callable, Collection, Iterable
from random import Random

from solvers.answer import Answer
from solvers.generation import Job
from solvers.generation.answers import shading_of
from solvers.grids.grid import Grid
from solvers.rules.patches import Patch, rectangles

Sides = Iterable[tuple[int, int]]

_PARTING_MOVES = 30  # for each cell
_RING_MOVES = 500  # for each cell
_PATIENCE = 40  # moves that fail, before a chain backs out


def _lawful(job: Job, ignoring: tuple[type, ...]) -> Callable[[Collection[str]], bool]:
    rules = [rule for rule in job.genre.rules if not isinstance(rule, ignoring)]
    parts = [(rule, part) for rule in rules for part in rule.parts(job.blank())]

    def lawful(shaded: Collection[str]) -> bool:
        answer = shading_of(job.grid, shaded)
        return not any(any(rule.check(part, answer)) for rule, part in parts)

    return lawful


def packed(job: Job, shapes: Sides) -> Answer:
    """Rectangles are laid wherever the rules allow, the larger ones earlier."""
    lawful, shaded = _lawful(job, ()), set[str]()

    def turn(patch: Patch) -> float:
        return job.random.random() / float(len(patch.cells) ** 0.7)

    patches = [patch for sides in shapes for patch in rectangles(job.grid, *sides)]
    for cells, rim in sorted(patches, key=turn):
        if shaded.isdisjoint(cells + rim) and lawful(shaded.union(cells)):
            shaded.update(cells)
    return shading_of(job.grid, shaded)


def parting(job: Job, shapes: Sides, largest: int, *, ignoring: tuple[type, ...] = ()) -> Answer:
    """Rectangles that part the other cells into small areas. A new one displaces any in its way."""
    grid, lawful = job.grid, _lawful(job, ignoring)

    def cost(laid: dict[str, Patch]) -> float:
        sizes = [len(area) for area in grid.groups(c for c in grid.cells if c not in laid)]
        lone = sum(not patch.cells[1:] for patch in laid.values())
        return sum(max(0, size - largest) for size in sizes) + 3 * sizes.count(1) + 0.7 * lone

    patches = [patch for sides in shapes for patch in rectangles(grid, *sides)]
    laid = dict[str, Patch]()
    least = cost(laid)
    for _ in range(_PARTING_MOVES * len(grid.cells)):
        patch = job.random.choice(patches)
        displaced = {laid[cell] for cell in patch.cells + patch.rim if cell in laid}
        if len(displaced) <= 2:
            trial = {cell: each for cell, each in laid.items() if each not in displaced}
            trial |= dict.fromkeys(patch.cells, patch)
            if (now := cost(trial)) <= least + job.random.expovariate(2) and lawful(trial):
                laid, least = trial, now
    return shading_of(grid, laid)


def ring(grid: Grid, random: Random, shapes: Sides) -> Answer:
    """The largest that closes while a chain of rectangles grows, and backs out where stuck."""
    patches = [patch for sides in shapes for patch in rectangles(grid, *sides)]
    tips = {p: {o for c in p.cells for o in grid.touching[c]} - {*p.cells, *p.rim} for p in patches}
    over = {cell: [patch for patch in patches if cell in patch.cells] for cell in grid.cells}
    onward = {patch: [o for tip in sorted(tips[patch]) for o in over[tip]] for patch in patches}
    chain = [random.choice(patches)]
    owner, best, failures = dict.fromkeys(chain[0].cells, chain[0]), list[str](), 0
    for _ in range(_RING_MOVES * len(grid.cells)):
        patch, failures = random.choice(onward[chain[-1]]), failures + 1
        if owner.keys().isdisjoint(patch.cells + patch.rim):
            met = {owner[cell] for cell in tips[patch] if cell in owner}
            if len(met) == 1:
                chain.append(patch)
                owner |= dict.fromkeys(patch.cells, patch)
                failures = 0
            elif met == {chain[0], chain[-1]}:
                best = max(best, [*owner, *patch.cells], key=len)
        if failures > _PATIENCE:
            del chain[max(1, len(chain) - 1 - int(random.expovariate(1))) :]
            if random.random() < 0.3:
                chain.reverse()
            owner, failures = {cell: each for each in chain for cell in each.cells}, 0
    return shading_of(grid, set(best))
