"""How puzzles of one loop are generated."""

from solvers.catalog.loops import SIMPLE_LOOP, SLITHERLINK
from solvers.clues.forms import BLOCK, Clue
from solvers.generation import Doubt, Draft, Job, Recipe, random_loop, require, rerouted
from solvers.notation.lines import EDGES, LINES
from solvers.rules.derived import VISITED


def slitherlink(job: Job) -> Draft:
    draft = job.draft({EDGES: random_loop(job.grid, job.random, 0.85, fenced=True)})
    return job.thinned(draft.measured(job.grid.cells))


def simple_loop(job: Job) -> Draft:
    def blocked(draft: Draft) -> Draft:
        require(draft.share(VISITED) >= 0.75)
        return draft.with_clues(dict.fromkeys(draft.outside(VISITED), Clue(BLOCK.symbol)))

    def reroute(draft: Draft, doubt: Doubt) -> Draft:
        loop = rerouted(job.grid, job.random, draft.answer[LINES], doubt.cell)
        return blocked(job.draft({LINES: loop}))

    draft = job.draft({LINES: random_loop(job.grid, job.random, 0.9)})
    return job.repaired(blocked(draft), reroute)


RECIPES = {SLITHERLINK: Recipe(slitherlink), SIMPLE_LOOP: Recipe(simple_loop)}
