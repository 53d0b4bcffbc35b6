"""The routes are laid first, and the clues are read off them."""

from collections.abc import Iterable
from functools import partial
from itertools import accumulate

from solvers.catalog.moves import (
    CIRCLE,
    GREY,
    HERUGOLF,
    HOLE,
    RECTANGLE_SLIDER,
    SLIDES,
    STROKES,
    YOSENABE,
    circles,
)
from solvers.clues.forms import Clue
from solvers.generation import Doubt, Draft, Job, Recipe, require
from solvers.generation.answers import lines_on
from solvers.notation.moves import Route, edges_of

_GREY = Clue(GREY.symbol)
_TRIED = {5: 0.03, 4: 0.06, 3: 0.25, 2: 0.7, 1: 0.2}  # shares of the cells, by a ball's number


def _circle(number: int) -> Clue:
    return Clue(CIRCLE.symbol, (number,))


def _drafted(job: Job, routes: Iterable[Route], clues: dict[str, Clue]) -> Draft:
    edges = (edge for route in routes for edge in edges_of(job.grid, route))
    return job.draft(lines_on(job.grid.links, edges)).with_clues(clues)


def herugolf(job: Job) -> Draft:
    """Every cell in which no stroke ends starts as water, most of which is then drained."""
    routes, clues, taken, dry = list[Route](), dict[str, Clue](), set[str](), set[str]()
    longest = min(5, max(job.rows, job.columns) // 2)
    for first in range(longest, 0, -1):
        for cell in job.some(job.grid.cells, _TRIED[first]):
            alone = job.blank(givens=[("cells", cell, _circle(first))])
            options = [] if cell in taken else list(STROKES.options(alone, cell, frozenset(taken)))
            if options:
                routes.append(route := max(job.random.choices(options, k=2), key=len))
                clues |= {cell: _circle(first), route[-1]: Clue(HOLE.symbol)}
                taken.update(route)
                dry.update(route[n] for n in accumulate(range(first, 0, -1)) if n < len(route))
    require(len(taken) >= 0.75 * len(job.grid.cells), "too much of the course is unused")
    water = {cell: _GREY for cell in job.grid.cells if cell not in dry}
    draft = _drafted(job, routes, water | clues)
    ponds = {near for cell in job.some(water, 0.07) for near in (cell, *job.grid.touching[cell])}
    drained = water.keys() - ponds
    return job.thinned(draft, weaker=lambda given: [None] * (given[1] in drained))


def _slid_to(job: Job, end: str, taken: set[str]) -> Route:
    """A random route that ends in a cell. It has some length if there is room."""
    options = [r for r in SLIDES.options(job.blank(), end, frozenset(taken)) if 1 < len(r) <= 5]
    return max(job.random.choices(options, k=2), key=len)[::-1] if options else (end,)


def _summed(job: Job, routes: list[Route], weights: dict[str, int], grey: set[str]) -> Draft:
    clues = {cell: _circle(weight) for cell, weight in weights.items()}
    for area in job.grid.groups(cell for cell in job.grid.cells if cell in grey):
        total = sum(weights[route[0]] for route in routes if route[-1] in area)
        if total:
            clues |= dict.fromkeys(area, _GREY) | {area[0]: Clue(GREY.symbol, (total,))}
    return _drafted(job, routes, clues)


def yosenabe(job: Job) -> Draft:
    routes, taken = list[Route](), set[str]()
    for cell in job.some(job.grid.cells, 0.6):
        if cell not in taken and (route := _slid_to(job, cell, taken))[1:]:
            routes.append(route)
            taken.update(route)
    weights = {route[0]: job.random.randint(1, 5) for route in routes}
    ends = {route[-1] for route in routes}
    spare = [c for c in job.grid.cells if c not in weights and c not in ends]
    # Grey just before or beyond where a circle stops would let it stop there as well.
    beside = [cell for cell in spare if all(cell != route[-2] for route in routes)]
    draft = _summed(job, routes, weights, {*ends, *job.some(beside, 0.45)})

    def change(draft: Draft, doubt: Doubt) -> Draft:
        clues = draft.puzzle.clues("cells")
        weights = {cell: clues[cell].number for cell in circles(draft.puzzle)}
        grey = clues.keys() - weights
        if doubt.cell in weights:
            weights[doubt.cell] = doubt.random.randint(1, 5)
        elif doubt.cell not in ends:
            grey ^= {doubt.cell}
        return _summed(job, routes, weights, grey)

    draft = job.repaired(draft, change, steps=40)
    return job.thinned(
        draft, weaker=lambda given: [_GREY] * (given[2] != _GREY and given[1] not in weights)
    )


def _measured(job: Job, routes: list[Route]) -> Draft:
    return _drafted(job, routes, {route[0]: _circle(len(route) - 1) for route in routes})


def _slid_anew(job: Job, draft: Draft, doubt: Doubt) -> Draft:
    routes = SLIDES.taken(draft.puzzle, draft.answer)
    others = [route for route in routes if doubt.cell not in route]
    ends = [route[-1] for route in routes if doubt.cell in route]
    taken = {cell for route in others for cell in route}
    return _measured(job, [*others, *(_slid_to(job, end, taken) for end in ends)])


def rectangle_slider(job: Job) -> Draft:
    grid, ends, near = job.grid, list[str](), set[str]()
    for _ in range(len(grid.cells)):
        height, width = job.random.sample(job.random.choice([(1, 2), (1, 3), (2, 2), (2, 3)]), 2)
        top = job.random.randint(0, job.rows - height)
        left = job.random.randint(0, job.columns - width)
        block = [c for row in grid.table[top : top + height] for c in row[left : left + width]]
        if near.isdisjoint(block) and len(ends) < 0.3 * len(grid.cells):
            ends += block
            near.update(other for cell in block for other in grid.neighbours[cell])
    routes, taken = list[Route](), set(ends)
    for end in job.some(ends, 1):
        routes.append(_slid_to(job, end, taken))
        taken.update(routes[-1])
    draft = job.repaired(_measured(job, routes), partial(_slid_anew, job), steps=40)
    return job.thinned(draft, staying=lambda given: True)


RECIPES = {
    HERUGOLF: Recipe(herugolf),
    YOSENABE: Recipe(yosenabe),
    RECTANGLE_SLIDER: Recipe(rectangle_slider),
}
