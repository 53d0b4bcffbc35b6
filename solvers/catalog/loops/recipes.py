"""How puzzles of one loop are generated: draw a loop, give every clue, mend it, and thin it."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle

from solvers.catalog.loops import circles, fencing, gaps, hybrids, plain, touring
from solvers.catalog.loops.glyphs import BLACK_WALL, DOT, GREY_CELL, WHITE_WALL
from solvers.catalog.loops.sketches import (
    EVEN,
    Cluing,
    aimed,
    blocked_off,
    nudged,
    reaimed,
    settled,
    skirted,
    sweeping_loop,
    winding_loop,
)
from solvers.catalog.loops.stretches import in_order
from solvers.clues.cells import showing
from solvers.clues.forms import BLACK_CIRCLE, BLOCK, Clue
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    random_loop,
    random_regions,
    require,
    shift_border,
)
from solvers.generation.sampling import nearest
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.derived import ENCIRCLED, UNUSED, UNVISITED, VISITED, Turns


def simple_loop(job: Job) -> Draft:
    """Black cells are moved out of crowds and off the rim to where they help, but never added."""
    grid = job.grid
    colour = {cell: (r + c) % 2 for r, row in enumerate(grid.table) for c, cell in enumerate(row)}

    def move(draft: Draft, doubt: Doubt) -> Puzzle:
        black = draft.puzzle.clues("cells")
        require(black.keys().isdisjoint([doubt.cell, *grid.neighbours[doubt.cell]]))

        def idleness(cell: str) -> float:
            near = grid.touching[cell]
            return sum(other in black for other in near) - len(near) / 3 + job.random.uniform(0, 5)

        # A loop has as many cells of one colour of a chessboard as of the other.
        alike = [cell for cell in black if colour[cell] == colour[doubt.cell]]
        require(alike)
        return draft.with_clues(
            {max(alike, key=idleness): None, doubt.cell: Clue(BLOCK.symbol)}
        ).puzzle

    draft = blocked_off(winding_loop(job, 0.85))
    require(draft.share(VISITED) >= 0.82, "too many cells are black")
    return job.deducible(job.repaired(draft, move, steps=60))


def masyu(job: Job) -> Draft:
    draft = sweeping_loop(job, 0.8)
    return job.thinned(settled(job, draft, lambda each: each.without().fully_clued()))


def _measured_everywhere(job: Job) -> Draft:
    return settled(job, sweeping_loop(job, 0.8), lambda each: each.measured(job.grid.cells))


def balance_loop(job: Job) -> Draft:
    """Black circles go first, or they would crowd out the rarer white ones."""
    draft = _measured_everywhere(job)
    black = set(job.some(showing(BLACK_CIRCLE)(draft.puzzle), 0.8))
    return job.thinned(job.thinned(draft, weaker=lambda given: [None] * (given[1] in black)))


def geradeweg(job: Job) -> Draft:
    return job.thinned(_measured_everywhere(job))


def midloop(job: Job) -> Draft:
    def dotted(draft: Draft) -> Draft:
        places = [*job.grid.cells, *draft.cells(LINKED)]
        return draft.without("dots").measured(places, Clue(DOT.symbol), "dots")

    return job.thinned(settled(job, sweeping_loop(job, 0.8), dotted))


def kuroshiro_loop(job: Job) -> Draft:
    def circled(draft: Draft) -> Draft:
        """Every cell has a circle but some turns, at each of which the colour changes."""
        cells, turning = in_order(draft), Turns().derive(draft.puzzle, draft.answer)
        bare: list[int] = []
        for index, cell in enumerate(cells):
            if index and turning[cell] and index - 1 not in bare:
                bare.append(index)
        bare = bare[len(bare) % 2 :]
        colours = {c: bisect(bare, n) % 2 for n, c in enumerate(cells) if n not in bare}
        return draft.without().with_clues({c: Clue("wb"[n]) for c, n in colours.items()})

    draft = nearest(job.blank(), winding_loop(job, 1).answer)
    return job.thinned(circled(draft))


def tapa_like_loop(job: Job) -> Draft:
    """The clues are placed first, well apart, and the loop is laid round them."""
    grid, grey = job.grid, list[str]()
    for cell in job.some(grid.cells, 1):
        if len(grey) < 0.13 * len(grid.cells) and not set(grey) & set(grid.touching[cell]):
            grey.append(cell)

    def changed(draft: Draft, doubt: Doubt) -> Draft:
        visited = any(map(draft.answer[LINES].get, grid.links.at[doubt.cell]))
        if visited or job.random.random() < 0.5:
            return nudged(draft, doubt)
        return draft.with_clues({doubt.cell: Clue(numbers=(0,))})

    def long(draft: Draft) -> Draft:
        require(len(draft.cells(LINKED)) >= 0.6 * len(grid.cells), "the loop is short")
        return draft

    loop = random_loop(grid, job.random, 0.9)
    puzzle = job.blank(givens=[("cells", cell, Clue(numbers=(0,))) for cell in grey])
    loose = replace(puzzle, genre=replace(job.genre, rules=job.genre.rules[:1]))
    draft = long(Draft(puzzle, nearest(loose, {LINES: loop}).answer))
    return job.thinned(long(settled(job, draft, Draft.remeasured, changed)))


def castle_wall(job: Job) -> Draft:
    def walled(draft: Draft) -> Draft:
        grid, drawn, inside = job.grid, draft.answer[LINES], set(draft.cells(ENCIRCLED))
        walls = {
            cell: aimed(job, draft, cell, (WHITE_WALL if cell in inside else BLACK_WALL).symbol)
            for cell, ways in grid.links.at.items()
            if not any(drawn[edge] for edge in ways)
        }
        return draft.without().with_clues(walls).remeasured()

    return job.thinned(settled(job, winding_loop(job, 0.7), walled, reaimed))


def _among_grey_cells(job: Job, share: float) -> Draft:
    """A loop that obeys the rules of Yajilin, round grey cells that have no numbers yet."""
    grey = job.some(job.grid.cells, share)
    puzzle = job.blank(givens=[("cells", cell, Clue(GREY_CELL.symbol)) for cell in grey])
    return job.answered(puzzle, {UNUSED: 0.35})


def _greyed(job: Job, clue_at: Callable[[Draft, str], Clue]) -> Cluing:
    def clued(draft: Draft) -> Draft:
        """After the loop has moved, a cell turns grey only where it cannot stay unused."""
        unused: set[str] = set()
        for cell in draft.cells(UNUSED):
            if unused.isdisjoint(job.grid.neighbours[cell]):
                unused.add(cell)
        grey = [cell for cell in draft.outside(VISITED) if cell not in unused]
        require(len(grey) <= 0.19 * len(job.grid.cells), "too many cells are grey")
        return draft.without().with_clues({c: clue_at(draft, c) for c in grey}).remeasured()

    return clued


def yajilin(job: Job) -> Draft:
    clued = _greyed(job, lambda draft, cell: aimed(job, draft, cell))
    return settled(job, _among_grey_cells(job, 0.09), clued, reaimed)


def koburin(job: Job) -> Draft:
    clued = _greyed(job, lambda draft, cell: Clue(numbers=(0,)))
    return settled(job, _among_grey_cells(job, 0.12), clued)


def four_on_grey(job: Job) -> Draft:
    styles = job.random.sample(["", "o", "d", "wall"], 4)

    def clued(draft: Draft) -> Draft:
        grey = _greyed(job, lambda draft, cell: Clue(GREY_CELL.symbol))(draft)
        clues = {}
        for cell, style in zip(sorted(grey.puzzle.clues("cells")), cycle(styles)):
            if style == "wall":
                style = (WHITE_WALL if ENCIRCLED.holds(draft.whole, cell) else BLACK_WALL).symbol
            clues[cell] = aimed(job, draft, cell, style)
            if style in ("o", "d"):
                clues[cell] = Clue(style, (0,))
        return grey.with_clues(clues).remeasured()

    return settled(job, _among_grey_cells(job, 0.11), clued)


def regional_yajilin(job: Job) -> Draft:
    """First the unused cells must settle the loop, and then the regions must settle those."""

    def as_simple_loop(draft: Draft) -> Draft:
        return blocked_off(Draft(replace(job.blank(), genre=plain.SIMPLE_LOOP), draft.answer))

    def move(draft: Draft, doubt: Doubt) -> Draft:
        moved = as_simple_loop(skirted(job.draft(draft.answer), doubt))
        require(moved.share(VISITED) <= draft.share(VISITED), "the loop has gained room")
        return moved

    def redraw(draft: Draft, doubt: Doubt) -> Draft:
        theirs = draft.with_answer(doubt.rival).cells(VISITED)
        cell = job.random.choice(sorted(set(theirs) ^ set(draft.cells(VISITED))))
        home = next(cells for cells in draft.puzzle.regions if cell in cells)
        if len(home) < 4 or job.random.random() < 0.5:
            return shift_border(draft, replace(doubt, cell=cell))
        seeds = [[cell], [job.random.choice([other for other in home if other != cell])]]
        halves = grown_regions(job.grid, job.random, seeds, home, uneven=0)
        require(min(map(len, halves)) > 1, "a region of one cell gives too much away")
        return draft.with_regions([*(r for r in draft.puzzle.regions if r != home), *halves])

    sparse = job.answered(job.blank(), {UNVISITED: 1})  # as many unused cells as will fit
    loop = job.repaired(as_simple_loop(sparse), move, steps=20)
    regions = random_regions(job.grid, job.random, range(4, 10))
    draft = job.draft(loop.answer).with_regions(regions)
    return job.thinned(settled(job, draft, Draft.measured_in_regions, redraw))


RECIPES = {
    plain.SIMPLE_LOOP: Recipe(simple_loop),
    plain.CASTLE_WALL: Recipe(castle_wall),
    circles.MASYU: Recipe(masyu),
    circles.BALANCE_LOOP: Recipe(balance_loop),
    circles.GERADEWEG: Recipe(geradeweg),
    circles.MIDLOOP: Recipe(midloop),
    gaps.YAJILIN: Recipe(yajilin),
    gaps.KOBURIN: Recipe(koburin),
    gaps.REGIONAL_YAJILIN: Recipe(regional_yajilin),
    circles.KUROSHIRO_LOOP: Recipe(kuroshiro_loop, size=8, sizes=EVEN[:-1], attempts=3000),
    gaps.TAPA_LIKE_LOOP: Recipe(tapa_like_loop),
    hybrids.YAJILIN: Recipe(four_on_grey, sizes=range(6, 13)),
    **fencing.RECIPES,
    **touring.RECIPES,
}
