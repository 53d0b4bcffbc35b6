"""How puzzles of lines that are not one loop are generated."""

from dataclasses import replace

from solvers.catalog.paths import FOUR_WINDS, HASHI, NUMBERLINK, SHIROKURO_LINK, SLANT
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE, Clue
from solvers.generation import Doubt, Draft, Job, Recipe, require
from solvers.generation.answers import lines_along, lines_on
from solvers.generation.lookahead import GUESSING
from solvers.generation.routes import random_paths
from solvers.generation.sampling import nearest
from solvers.notation.lines import LINES
from solvers.rules.paths import drawn_paths
from solvers.rules.straight import Spoke, spokes
from solvers.rules.taut import filled_and_taut

_UNKNOWN = Clue(numbers=(None,))


def hashi(job: Job) -> Draft:
    grid, random = job.grid, job.random
    islands, water = [random.choice(grid.cells)], set[str]()
    bridges: list[Spoke] = []

    def build(way: Spoke) -> None:
        bridges.append(way)
        water.update(step.cell for step in way[:-1])

    for _ in range(12 * len(grid.cells)):
        way = random.choice(list(spokes(grid, random.choice(islands), {*islands, *water})))
        way = way[: random.choice((2, 2, 2, 3, 3, 4, 5))]
        end = way[-1].cell
        if end not in water and {end, *grid.neighbours[end]}.isdisjoint(islands):
            build(way)
            islands.append(end)
    for island in islands:
        for way in spokes(grid, island, {*islands, *water}):
            if way[-1].cell in islands and random.random() < 0.25:
                build(way)
    require(len(islands) >= 0.24 * len(grid.cells), "too few islands")
    require(all(set(lane.cells) & {*islands} for lane in grid.lanes if lane.number == 1))
    counts = {way: random.choice((1, 1, 2)) for way in bridges}
    drawn = {step.edge: count for way, count in counts.items() for step in way}
    draft = job.draft({LINES: {edge: drawn.get(edge, 0) for edge in grid.links.ends}})

    def thicken(draft: Draft, doubt: Doubt) -> Draft:
        near = [way for way in bridges if doubt.cell in grid.beside[way[0].edge] + way[-1][1:]]
        require(near)
        lines = draft.answer[LINES]
        changed = {step.edge: 3 - int(lines[step.edge]) for step in random.choice(near)}
        return draft.with_answer({LINES: {**lines, **changed}}).remeasured()

    return job.repaired(draft.measured(islands), thicken, steps=20)


def numberlink(job: Job) -> Draft:
    paths = random_paths(job.grid, job.random, (job.rows + job.columns) // 2)
    draft = job.draft(lines_along(job.grid.links, paths))
    job.random.shuffle(paths)
    ends = {p[end]: Clue(numbers=(n,)) for n, p in enumerate(paths, 1) for end in (0, -1)}
    return job.deducible(draft.with_clues(ends))


def shirokuro_link(job: Job) -> Draft:
    grid, random = job.grid, job.random
    used, circles, edges = set[str](), dict[str, Clue](), list[str]()
    for cell in random.sample(grid.cells, len(grid.cells)):
        ways = [tuple(s for s in way if s.cell not in used) for way in spokes(grid, cell, used)]
        if cell not in used and any(ways):
            way = max(ways, key=lambda each: len(each) * random.random())
            way = way[: random.choice((2, 3, 3, 4, 5, 6))]
            used.update([cell, *(step.cell for step in way)])
            edges += (step.edge for step in way)
            colours = random.sample((WHITE_CIRCLE.symbol, BLACK_CIRCLE.symbol), 2)
            circles[cell], circles[way[-1].cell] = map(Clue, colours)

    def swap(draft: Draft, doubt: Doubt) -> Draft:
        clues = draft.puzzle.clues("cells")
        paths = [cells for cells in drawn_paths(draft.puzzle, draft.answer) if doubt.cell in cells]
        require(paths)
        one, other = (cell for cell in paths[0] if cell in clues)
        return draft.with_clues({one: clues[other], other: clues[one]})

    return job.repaired(job.draft(lines_on(grid.links, edges)).with_clues(circles), swap)


def slant(job: Job) -> Draft:
    return job.thinned(job.answered(job.blank()).measured(job.grid.around, key="vertices"))


def four_winds(job: Job) -> Draft:
    sources: list[str] = []
    for cell in job.some(job.grid.cells, 1):
        if {*job.grid.neighbours[cell]}.isdisjoint(sources):
            sources.append(cell)
    sources = sources[: round(0.19 * len(job.grid.cells))]
    draft = job.answered(job.blank(givens=(("cells", cell, _UNKNOWN) for cell in sources)))

    def move(draft: Draft, doubt: Doubt) -> Draft:
        cells = list(draft.puzzle.clues("cells"))
        near = [cell for cell in job.grid.touching[doubt.cell] if cell in cells]
        require(near and doubt.cell not in cells)
        cells[cells.index(doubt.random.choice(near))] = doubt.cell
        moved = replace(draft.puzzle, givens=frozenset(("cells", c, _UNKNOWN) for c in cells))
        return nearest(moved, draft.answer).remeasured()

    return job.repaired(draft.remeasured(), move, steps=30)


RECIPES = {
    HASHI: Recipe(hashi, sizes=range(5, 18), choices=6, ceilings=(2, 4, GUESSING)),
    NUMBERLINK: Recipe(numberlink, sizes=range(5, 12), choices=8, customs=filled_and_taut),
    SHIROKURO_LINK: Recipe(
        shirokuro_link, sizes=range(5, 15), choices=12, ceilings=(0, 3, GUESSING)
    ),
    SLANT: Recipe(slant),
    FOUR_WINDS: Recipe(four_winds, choices=6, ceilings=(1, 3, GUESSING)),
}
