"""How the variants of the classic loops, and pairs of loops, are generated."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from solvers.catalog import circuits
from solvers.catalog.loops.recipes import masyu
from solvers.catalog.loops.sketches import (
    EVEN,
    full_tour,
    settled,
    winding_loop,
)
from solvers.catalog.loops.stretches import cut_up, in_order, paired
from solvers.clues.cells import everywhere
from solvers.clues.forms import Clue
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    Rejected,
    random_loop,
    require,
    shift_border,
)
from solvers.generation.lookahead import within
from solvers.generation.sampling import nearest
from solvers.notation.lines import EDGES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.contact import Apart
from solvers.rules.counts import All
from solvers.rules.crossings import Unbranched
from solvers.rules.derived import UNVISITED, VISITED
from solvers.rules.junctions import Junctions
from solvers.rules.loop_pairs import TwoLoops
from solvers.rules.rule import Rule

_PLUS = Clue(circuits.PLUS.symbol)
_CROSSED = Junctions("crossing", 4, 2)
_LOCAL_EFFORT = 300


def syuma(job: Job) -> Draft:
    draft = winding_loop(job, 0.85)
    return job.thinned(settled(job, draft, lambda each: each.without().fully_clued()))


def alternate_loop(job: Job) -> Draft:
    """Circles of one colour side by side are what a solver starts from, so they are sought."""
    grid, random = job.grid, job.random
    tour = full_tour(job)
    cells = in_order(tour)

    def colours(circles: Sequence[int]) -> dict[str, Clue]:
        return {cells[at]: Clue("wb"[count % 2]) for count, at in enumerate(circles)}

    def worth(circles: Sequence[int]) -> float:
        shown = {cells[at]: count % 2 for count, at in enumerate(circles)}
        alike = sum(shown.get(o) == own for c, own in shown.items() for o in grid.neighbours[c])
        return alike / 2 - 0.6 * len(circles)

    def toggled(circles: Sequence[int], at: int) -> list[int]:
        other = (at + random.choice((-5, -3, -2, -1, 1, 2, 3, 5))) % len(cells)
        return sorted({*circles} ^ {at, other})

    circles: list[int] = []
    for _ in range(40 * len(cells)):
        changed = toggled(circles, random.randrange(len(cells)))
        if worth(changed) > worth(circles) - 0.25 * random.expovariate(1):
            circles = changed

    def shift(draft: Draft, doubt: Doubt) -> Draft:
        now = [at for at, cell in enumerate(cells) if cell in draft.puzzle.clues("cells")]
        return tour.with_clues(colours(toggled(now, cells.index(doubt.cell))))

    draft = job.deducible(job.repaired(tour.with_clues(colours(circles)), shift, steps=40, count=4))
    for cell in job.some(draft.puzzle.clues("cells"), 1):
        left = [each for each in cells if each in draft.puzzle.clues("cells")]
        if cell in left:  # two in a row can go, and the rest still alternate
            fewer = draft.with_clues({cell: None, left[left.index(cell) - 1]: None})
            with suppress(Rejected):
                draft = fewer if within(fewer, job.ceiling, job.recipe.effort) else draft
    require(len(draft.puzzle.clues("cells")) <= 0.48 * len(cells), "too many cells have circles")
    return draft


def maxi_loop_mini(job: Job) -> Draft:
    """Regions are laid along the loop, or nearly every shortest visit would be of one cell."""
    draft = full_tour(job)
    cells = in_order(draft)
    regions = paired(job, cells, cut_up(cells, job.random, (1, 2, 2, 2, 3, 3, 4)))

    def redrawn(draft: Draft, doubt: Doubt) -> Draft:
        """A border moves, or the visit that passes the cell becomes a region of its own."""
        if job.random.random() < 0.7:
            return shift_border(draft, doubt, range(2, 12))
        home = next(region for region in draft.puzzle.regions if doubt.cell in region)
        visits = (list(run) for _, run in groupby(cells, home.__contains__))
        own = next(run for run in visits if doubt.cell in run)
        require(1 < len(own) < len(home) - 1)
        return draft.with_regions([*draft.puzzle.regions, own])

    draft = draft.with_regions(regions).measured_in_regions()
    return job.thinned(job.repaired(draft, lambda *at: redrawn(*at).measured_in_regions(), count=4))


def knapp_daneben(job: Job) -> Draft:
    loop = random_loop(job.grid, job.random, 0.85, fenced=True)

    def wrong(cell: str) -> Clue:
        count = sum(bool(loop[edge]) for edge in job.grid.walls[cell].values())
        number = count + job.random.choice((-1, 1, 1, 1) if count == 0 else (-1, 1))
        return Clue("-" if number < 0 else "", (abs(number),))

    def flip(draft: Draft, doubt: Doubt) -> Draft:
        return draft.with_clues({doubt.cell: wrong(doubt.cell)})

    draft = job.draft({EDGES: loop}).with_clues({cell: wrong(cell) for cell in job.grid.cells})
    return job.thinned(job.repaired(draft, flip))


def double_or_nothing(job: Job) -> Draft:
    """The loops are laid as if every cell had a sign, and those that they need are kept."""
    grid = job.grid

    def loose(*rules: Rule[Any]) -> Puzzle:
        free: list[Rule[Any]] = [Unbranched("", everywhere), TwoLoops(""), Apart(UNVISITED)]
        genre = replace(job.genre, derived=(*job.genre.derived, _CROSSED), rules=(*free, *rules))
        return replace(job.blank(), genre=genre)

    def signed(laid: Draft) -> Draft:
        crossed, unused = laid.cells(_CROSSED.state), laid.cells(UNVISITED)
        require(len(crossed + unused) <= 0.28 * len(grid.cells), "there are too many signs")
        require(len(crossed) >= len(unused) / 2 > 0, "the signs are too much alike")
        return job.draft(laid.answer).with_clues(dict.fromkeys(crossed + unused, _PLUS))

    def relaid(draft: Draft, doubt: Doubt) -> Draft:
        """The cell gets a sign, and the lines change only nearby."""
        signs = draft.puzzle.clues("cells")
        require(doubt.cell not in signs)
        near = {far for cell in grid.touching[doubt.cell] for far in grid.touching[cell]}
        kept = [edge for edge in draft.cells(LINKED) if not near.issuperset(grid.links.ends[edge])]
        state = job.random.choice((_CROSSED.state, _CROSSED.state, UNVISITED))
        wishes = All(state, "", lambda _: [doubt.cell]), All(LINKED, "", lambda _: kept)
        return signed(nearest(loose(*wishes), draft.answer, _LOCAL_EFFORT))

    laid = job.answered(loose(), {_CROSSED.state: 0.12, VISITED: 0.94})
    return job.deducible(job.repaired(signed(laid), relaid, steps=30))


RECIPES = {
    circuits.SYUMA: Recipe(syuma),
    circuits.PEARL_LOOP: Recipe(masyu),
    circuits.ALTERNATE_LOOP: Recipe(alternate_loop, size=8, sizes=EVEN[1:-1]),
    circuits.MAXI_LOOP_MINI: Recipe(maxi_loop_mini, sizes=EVEN),
    circuits.KNAPP_DANEBEN: Recipe(knapp_daneben),
    circuits.DOUBLE_OR_NOTHING: Recipe(double_or_nothing, size=8, sizes=range(6, 10), choices=1),
}
