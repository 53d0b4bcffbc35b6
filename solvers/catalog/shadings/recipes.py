"""How these shading puzzles are generated."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from solvers.catalog.areas import sketches
from solvers.catalog.areas.circles import EMPTY_CIRCLE
from solvers.catalog.areas.recipes import flipped, half_shaded
from solvers.catalog.courses.networks import FISH
from solvers.catalog.shadings import colours, themes, variants
from solvers.catalog.shadings.lettering import settled
from solvers.catalog.shadings.sketches import crowded, nudged, sketched_tubes
from solvers.clues.forms import Clue
from solvers.clues.thermometers import along
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    Rejected,
    grown_regions,
    require,
    reveal,
)
from solvers.generation.answers import shading_of
from solvers.generation.cluing import BLACK, with_circles, with_margins
from solvers.generation.sampling import nearest, rivals
from solvers.notation.entries import CELLS
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Given
from solvers.rules.company import NoneAlone
from solvers.rules.snakes import DeadEnds

_ROUNDS = 24  # of Falling Letters; a fresh start would forget the rivals found so far
_EVEN = range(6, 13, 2)


def go(job: Job) -> Draft:
    draft = job.draft(sketches.patchwork(job.grid, job.random, largest=6))
    areas = (area for state in (SHADED, UNSHADED) for area in job.grid.groups(draft.cells(state)))
    start = draft.measured([job.random.choice(area) for area in areas])
    more = with_circles(draft).with_clues(start.puzzle.clues("cells"))
    return job.thinned(job.repaired(start, reveal(more)), weaker=lambda given: [None])


def windows(job: Job) -> Draft:
    table = job.grid.table
    panes = [
        [*upper[x : x + 2], *lower[x : x + 2]]
        for upper, lower in zip(table[::2], table[1::2], strict=True)
        for x in range(0, job.columns, 2)
    ]
    draft = job.answered(job.blank(panes), {SHADED: 0.5})
    return job.thinned(draft.with_clues(dict.fromkeys(draft.cells(SHADED), BLACK)))


def clouds(job: Job) -> Draft:
    grid, parts, near = job.grid, dict[str, Clue](), set[str]()
    for sides in ((3, 4), (2, 3, 4), (2, 3), (2,)):
        for cell in job.some(grid.cells, 0.03 if sides == (3, 4) else 0.6):
            (x, y), (high, wide) = map(int, grid.points[cell]), job.random.choices(sides, k=2)
            rows = [row[x : x + wide] for row in grid.table[y : y + high]]
            cells = [each for row in rows for each in row]
            if len(cells) == high * wide and near.isdisjoint(cells):
                corners = (rows[0][0], rows[0][-1], rows[-1][-1], rows[-1][0])
                parts |= dict.fromkeys(cells, Clue("#"))
                parts |= zip(corners, map(Clue, ("nw", "ne", "se", "sw")), strict=True)
                near.update(other for each in cells for other in grid.touching[each])
    draft = with_margins(job.draft(shading_of(grid, parts)))
    full = draft.with_clues({cell: parts.get(cell, Clue("x")) for cell in grid.cells})
    start = draft.with_clues({cell: parts[cell] for cell in job.some(parts, 0.06)})
    return job.thinned(job.repaired(start, reveal(full)), ["outside"])


def thermometers(job: Job) -> Draft:
    tubes = sketched_tubes(job.grid, job.random)
    tube_of = {cell: tube for tube in tubes for cell in tube}

    def refilled(draft: Draft, tube: list[str]) -> Draft:
        cells = job.random.choice([tube, tube[::-1]])
        level = round(job.random.random() * len(cells))
        values = draft.answer[CELLS] | {cell: int(at < level) for at, cell in enumerate(cells)}
        return draft.with_answer({CELLS: values}).with_clues(along(job.grid, cells))

    def change(draft: Draft, doubt: Doubt) -> Draft:
        return with_margins(refilled(draft, tube_of[doubt.cell]))

    draft = job.draft(shading_of(job.grid, ()))
    for tube in tubes:
        draft = refilled(draft, tube)
    return job.deducible(job.eased(job.repaired(with_margins(draft), change), change))


def falling_letters(job: Job) -> Draft:
    """Where shaded cells have much room to move, no regions pin them all down."""
    grid, shaded = job.grid, crowded(job.grid, job.random)
    shadings = [shading_of(grid, each) for each in (shaded, *nudged(grid, shaded))]
    draft = job.draft(shadings[0])
    seeds = ([cell] for cell in job.some(draft.cells(SHADED), 0.92))
    regions = grown_regions(grid, job.random, seeds, uneven=0)
    for _ in range(_ROUNDS):
        regions = settled(grid, job.random, regions, shadings)
        if not (others := rivals(draft := draft.with_regions(regions), 12)):
            return draft
        shadings += others
    raise Rejected("other solutions keep turning up")


def nurikabe_araf(job: Job) -> Draft:
    def clued(draft: Draft, moving: str | None = None) -> Draft:
        """The numbers are as close as can be, and stay where they were if possible."""
        old, clues = draft.puzzle.clues("cells"), dict[str, Clue]()
        for area in job.grid.groups(draft.cells(UNSHADED)):
            require(2 <= len(area) <= 9)
            cells = job.some(area, 1)
            if moving not in area:
                cells.sort(key=lambda cell: (cell not in old, old.get(cell, Clue()).numbers))
            clues |= {
                c: Clue(numbers=(len(area) + d,)) for c, d in zip(cells, (-1, 1), strict=False)
            }
        return draft.without().with_clues(clues)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        if doubt.random.random() < 0.6:
            return clued(draft, doubt.cell)
        return clued(draft.with_answer(flipped(draft, doubt)))

    def looser(given: Given) -> list[Hashable | None]:
        number = int(str(given[2]))
        step = job.random.choice([1, 1, 2, 3])
        return [Clue(numbers=(n,)) for n in (number - step, number + step) if n > 0]

    wall = replace(job.genre, rules=(*job.genre.rules[:2], NoneAlone(UNSHADED)))
    sketch = sketches.wall_round_islands(job.grid, job.random, 7)
    draft = job.draft(nearest(replace(job.blank(), genre=wall), sketch).answer)
    return job.thinned(job.repaired(clued(draft), change, steps=40), weaker=looser)


def nurimisaki_domino(job: Job) -> Draft:
    draft = job.answered(job.blank(), {SHADED: 0.35}, ignoring=(DeadEnds,))
    draft = draft.measured(sketches.ends_of(job.grid, draft.cells(UNSHADED)))
    return job.thinned(draft, weaker=lambda given: [Clue(EMPTY_CIRCLE.symbol)])


def coral_fish(job: Job) -> Draft:
    grid, draft = job.grid, job.answered(job.blank(), {SHADED: 0.62}).fully_clued()
    ways_out = partial(variants.FISH_ESCAPE.ways_out, grid, answer=draft.answer)
    spots = [c for c in draft.cells(UNSHADED) if ways_out(c) == 1 and len(grid.neighbours[c]) == 4]
    require(len(spots) >= job.rows // 2)
    fish = job.some(spots, 1)[: (job.rows + job.columns) // 3]
    draft = draft.with_clues(dict.fromkeys(fish, Clue(FISH.symbol)))
    return job.thinned(draft, ["outside"], weaker=lambda given: [None])


RECIPES = {
    colours.BINAIRO: Recipe(half_shaded, sizes=_EVEN),
    colours.NOT_ALONE: Recipe(half_shaded, sizes=_EVEN),
    colours.GO: Recipe(go, size=9, sizes=range(5, 11)),
    colours.WINDOWS: Recipe(windows, sizes=_EVEN),
    themes.CLOUDS: Recipe(clouds),
    themes.THERMOMETERS: Recipe(thermometers, choices=1),
    themes.FALLING_LETTERS: Recipe(falling_letters, choices=1),
    variants.NURIKABE_ARAF: Recipe(nurikabe_araf),
    variants.NURIMISAKI_DOMINO: Recipe(nurimisaki_domino),
    variants.CORAL_FISH: Recipe(coral_fish),
}
