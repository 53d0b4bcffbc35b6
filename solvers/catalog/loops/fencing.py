"""How loops on the edges are generated."""

from collections.abc import Callable

from solvers.catalog.loops import hybrids, plain, views
from solvers.catalog.loops.sketches import aimed, settled, thinned_to_every_genre
from solvers.clues.forms import Clue
from solvers.generation import Doubt, Draft, Job, Recipe, random_loop, rerouted
from solvers.notation.lines import EDGES
from solvers.rules.derived import INSIDE

_ARROWS = Clue("^")


def _fence(job: Job, share: float) -> Draft:
    return job.draft({EDGES: random_loop(job.grid, job.random, share, fenced=True)})


def _nudged(draft: Draft, doubt: Doubt) -> Draft:
    loop = rerouted(draft.grid, doubt.random, draft.answer[EDGES], doubt.cell, fenced=True)
    return draft.with_answer({EDGES: loop})


def _clued_everywhere(job: Job, share: float, like: Callable[[Draft, str], Clue]) -> Draft:
    def clued(draft: Draft) -> Draft:
        return draft.with_clues({cell: like(draft, cell) for cell in job.grid.cells}).remeasured()

    return settled(job, _fence(job, share), clued, _nudged)


def slitherlink(job: Job) -> Draft:
    return job.thinned(_fence(job, 0.85).measured(job.grid.cells))


def touching(job: Job) -> Draft:
    return job.thinned(_clued_everywhere(job, 0.72, lambda draft, cell: Clue(numbers=(0,))))


def line_of_sight(job: Job) -> Draft:
    return job.thinned(_clued_everywhere(job, 0.65, lambda draft, cell: aimed(job, draft, cell)))


def myopia(job: Job) -> Draft:
    draft = settled(job, _fence(job, 0.6), lambda d: d.measured(job.grid.cells, _ARROWS), _nudged)
    return job.thinned(draft)


def four_fences(job: Job) -> Draft:
    styles = {cell: job.random.choice(">>>^^doo") for cell in job.grid.cells}

    def like(draft: Draft, cell: str) -> Clue:
        if styles[cell] == "^":
            return _ARROWS
        if styles[cell] == ">":
            return aimed(job, draft, cell)
        return Clue(styles[cell] if INSIDE.holds(draft.whole, cell) else "d", (0,))

    return thinned_to_every_genre(job, _clued_everywhere(job, 0.75, like))


RECIPES = {
    plain.SLITHERLINK: Recipe(slitherlink),
    plain.TOUCHING: Recipe(touching),
    views.LINE_OF_SIGHT: Recipe(line_of_sight),
    views.MYOPIA: Recipe(myopia),
    hybrids.LINE_OF_SIGHT: Recipe(four_fences, size=8),
}
