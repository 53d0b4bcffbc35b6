"""How these puzzles that place objects are generated."""

from dataclasses import replace
from functools import partial
from math import lcm

from solvers.catalog.objects import dominoes, lights, ships
from solvers.catalog.placements.battleships import FLEET
from solvers.catalog.placements.black_cells import BULB
from solvers.catalog.placements.magnets import MAGNETS, PLUS
from solvers.catalog.placements.recipes import fleet_for, plated, recharged
from solvers.catalog.placements.scattered import STAR
from solvers.clues.forms import BLOCK, Clue
from solvers.clues.outside import tick_place
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    merged_regions,
    random_regions,
    require,
    reveal,
    shift_border,
)
from solvers.generation.cluing import with_margins
from solvers.notation.entries import CELLS
from solvers.notation.shading import SHADED


def domino_domino(job: Job) -> Draft:
    # Were there room for one more domino, no circle could rule it out.
    draft = job.answered(job.blank(), {dominoes.COVERED: 1})
    circles = {colour: Clue(symbol) for symbol, colour in dominoes.COLOURS.items()}
    values = draft.answer[CELLS]
    return job.thinned(draft.with_clues({c: circles.get(str(v)) for c, v in values.items()}))


def magnets_liar(job: Job) -> Draft:
    honest = replace(job, genre=MAGNETS)
    lanes = [lane.place for lane in job.grid.lanes if lane.forwards]
    lies = {tick_place(job.random.choice(lanes), n): job.random.choice([-1, 1]) for n in (0, 1)}

    def lying(draft: Draft) -> Draft:
        counts = draft.puzzle.clues("outside")
        draft = draft.with_clues({at: abs(counts[at] + off) for at, off in lies.items()}, "outside")
        return Draft(replace(draft.puzzle, genre=job.genre), draft.answer)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        return lying(recharged(Draft(replace(draft.puzzle, genre=MAGNETS), draft.answer), doubt))

    draft = lying(job.answered(plated(honest), {PLUS: 0.46}).fully_clued())
    return job.repaired(draft, change, steps=30)


def akari_regional(job: Job) -> Draft:
    opposite = dict(zip(job.grid.cells, reversed(job.grid.cells), strict=True))
    black = {
        cell: Clue(BLOCK.symbol) for c in job.some(opposite, 0.09) for cell in (c, opposite[c])
    }
    white = [cell for cell in job.grid.cells if cell not in black]
    require(len(list(job.grid.groups(white))) == 1)

    def numbered(draft: Draft) -> Draft:
        return draft.measured_in_regions().with_clues(black)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        return numbered(shift_border(draft, doubt, range(2, 10)))

    regions = random_regions(job.grid, job.random, range(2, 7), white)
    puzzle = job.blank(regions, (("cells", *each) for each in black.items()))
    draft = job.repaired(numbered(job.answered(puzzle, {BULB: 0.4})), change)
    return job.thinned(draft, staying=lambda given: given[1] in black)


def star_battle_generalized(job: Job) -> Draft:
    """As many stars as leave room to spare, and in a region another number than in a row."""
    step = lcm(job.rows, job.columns)
    stars = step * max(1, int(0.225 * len(job.grid.cells) / step))
    per_row = stars // job.rows
    per_region = next((n for n in (3, 1, 2) if n != per_row and stars % n == 0), per_row)
    amounts = [
        lights.PER_ROW.given(per_row),
        lights.PER_COLUMN.given(stars // job.columns),
        lights.PER_REGION.given(per_region),
    ]
    draft = job.answered(job.blank(givens=amounts))
    plots = grown_regions(job.grid, job.random, [[star] for star in draft.cells(STAR)], uneven=2)
    regions = merged_regions(job.grid, job.random, plots, per_region)
    change = partial(shift_border, sizes=range(2, len(job.grid.cells)))
    return job.repaired(draft.with_regions(regions), change)


def gaps(job: Job) -> Draft:
    return job.thinned(with_margins(job.answered(job.blank())))


def lighthouses(job: Job) -> Draft:
    draft = job.answered(job.blank(), {ships.SHIP: 0.11})
    near = {cell for ship in draft.cells(ships.SHIP) for cell in (ship, *job.grid.touching[ship])}
    draft = draft.measured((c for c in job.grid.cells if c not in near), Clue(BLOCK.symbol, (0,)))
    return job.thinned(draft, weaker=lambda given: [None])


def battleships_minesweeper(job: Job) -> Draft:
    draft = job.answered(job.blank(givens=[FLEET.given(fleet_for(job))]), {SHADED: 0.2})
    water = draft.outside(SHADED)
    start = draft.measured(job.some(water, 0.4))
    return job.thinned(job.repaired(start, reveal(draft.measured(water))))


RECIPES = {
    dominoes.DOMINO_DOMINO: Recipe(domino_domino),
    dominoes.MAGNETS_LIAR: Recipe(magnets_liar, size=8, sizes=range(5, 10)),
    lights.AKARI_REGIONAL: Recipe(akari_regional),
    lights.STAR_BATTLE_GENERALIZED: Recipe(star_battle_generalized, sizes=range(5, 11)),
    lights.GAPS: Recipe(gaps, sizes=range(9, 13), square=True),
    ships.LIGHTHOUSES: Recipe(lighthouses),
    ships.BATTLESHIPS_MINESWEEPER: Recipe(battleships_minesweeper),
}
