"""The steps that the loop recipes share: a first loop, and small changes that make it unique."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from solvers.clues.forms import BLOCK, Clue
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Rejected,
    random_loop,
    require,
    rerouted,
    shift_border,
)
from solvers.generation.sampling import nearest
from solvers.marks import Value
from solvers.notation.lines import LINES, LINKED
from solvers.rules.counts import All, ClueCounts
from solvers.rules.derived import UNVISITED, VISITED

EVEN = range(4, 13, 2)  # the sides for a loop through every cell, since its length is even

Cluing = Callable[[Draft], Draft]  # gives a draft the clues that fit its loop and its regions


def winding_loop(job: Job, share: float) -> Draft:
    return job.draft({LINES: random_loop(job.grid, job.random, share)})


def sweeping_loop(job: Job, share: float) -> Draft:
    """A loop with long straight lines, for genres whose clues are about those."""
    grid, loop = job.grid, random_loop(job.grid, job.random, share)

    def worth(drawn: dict[str, Value], cell: str) -> float:
        near = (cell, *grid.touching[cell])
        ways = ([h for h, edge in grid.walls[each].items() if drawn.get(edge)] for each in near)
        return sum(1 if (each[0] - each[1]) % 180 else 2.2 for each in ways if each)

    for cell in job.random.choices(grid.cells, k=10 * len(grid.cells)):
        with suppress(Rejected):
            moved = rerouted(grid, job.random, loop, cell)
            if worth(moved, cell) - worth(loop, cell) > -0.8 * job.random.expovariate(1):
                loop = moved
    return job.draft({LINES: loop})


def full_tour(job: Job, regions: Iterable[Iterable[str]] = ()) -> Draft:
    """A sweeping loop, brought in line with a genre in which it visits every cell."""
    return nearest(job.blank(regions), sweeping_loop(job, 1).answer)


def nudged(draft: Draft, doubt: Doubt) -> Draft:
    loop = rerouted(draft.grid, doubt.random, draft.answer[LINES], doubt.cell)
    return draft.with_answer({LINES: loop})


def skirted(draft: Draft, doubt: Doubt) -> Draft:
    """With the loop moved, only nearby, so as to leave the cell out. The numbers need not hold."""
    genre = draft.puzzle.genre
    rules = [rule for rule in genre.rules if not isinstance(rule, ClueCounts)]
    touching, ends = draft.grid.touching, draft.grid.links.ends
    near = {far for cell in touching[doubt.cell] for far in touching[cell]}
    kept = [edge for edge in draft.cells(LINKED) if not near.issuperset(ends[edge])]
    rules += All(UNVISITED, "", lambda _: [doubt.cell]), All(LINKED, "", lambda _: kept)
    loose = replace(draft.puzzle, genre=replace(genre, rules=tuple(rules)))
    return draft.with_answer(nearest(loose, draft.answer).answer)


def nudged_or_redrawn(draft: Draft, doubt: Doubt) -> Draft:
    sizes = range(2, len(draft.grid.cells))
    moving = doubt.random.random() < 0.3
    return nudged(draft, doubt) if moving else shift_border(draft, doubt, sizes)


def settled(
    job: Job, draft: Draft, clued: Cluing, change: Callable[[Draft, Doubt], Draft] = nudged
) -> Draft:
    return job.repaired(clued(draft), lambda each, doubt: clued(change(each, doubt)))


def aimed(job: Job, draft: Draft, cell: str, symbol: str = "") -> Clue:
    """The clue that the cell has, or else one whose arrow is likely to have a long view."""
    if (old := draft.puzzle.clues("cells").get(cell)) and old.heading is not None:
        return Clue(symbol, (0,), old.heading)
    headings = list(job.grid.walls[cell])
    views = [len(job.grid.ray(cell, heading)) ** 2 for heading in headings]
    return Clue(symbol, (0,), job.random.choices(headings, views)[0])


def reaimed(draft: Draft, doubt: Doubt) -> Draft:
    """Either the loop moves, or an arrow turns towards the cell."""
    grid, clues = draft.grid, draft.puzzle.clues("cells")
    turned = [
        {cell: Clue(clues[cell].symbol, (0,), (heading + 180) % 360)}
        for heading in grid.walls[doubt.cell]
        for cell in grid.ray(doubt.cell, heading)
        if cell in clues
    ]
    if turned and doubt.random.random() < 0.5:
        return draft.with_clues(doubt.random.choice(turned))
    return nudged(draft, doubt)


def blocked_off(draft: Draft) -> Draft:
    require(draft.share(VISITED) >= 0.75, "too many cells are black")
    return draft.without().with_clues(dict.fromkeys(draft.outside(VISITED), Clue(BLOCK.symbol)))


def thinned_to_every_genre(job: Job, draft: Draft) -> Draft:
    """The draft of a hybrid, in which one clue of each of its genres is kept."""
    givens = [("cells", *each) for each in draft.puzzle.clues("cells").items()]
    kept = []
    for part in job.genre.parts:
        if part.forms["cells"]:
            own = [given for given in givens if part.own("cells", given[2]) is not None]
            require(own, "a genre has no clue")
            kept.append(job.random.choice(own))
    return job.thinned(draft, ["cells"], staying=kept.__contains__)
