"""The split is drawn first, and each part is then filled."""

from collections.abc import Iterable, Mapping

from solvers.catalog.divisions.sketches import extra, sparse
from solvers.catalog.rooms.pieces import snug_pieces
from solvers.catalog.splitters import FILLOMINO_MATCHING_SPLITTER, LITS_SPLITTER
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    require,
)
from solvers.generation.halving import halves
from solvers.generation.lookahead import GUESSING
from solvers.generation.packing import Tile, growing, packed
from solvers.generation.repair import repair, shift_border_freely
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.notation.walls import DIVIDERS, SPLIT
from solvers.puzzle import Puzzle
from solvers.rules.division import division

_AREAS = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6)


def lits_splitter(job: Job) -> Draft:
    grid, parts = job.grid, halves(job.grid, job.random, 0.5)
    laid = [max((snug_pieces(job, part) for _ in range(3)), key=len) for part in parts]
    require(min(map(len, laid)) > 1, "a part has too few pieces")
    shaded, near = {cell for pieces in laid for piece in pieces for cell in piece}, set(parts[0])
    regions = [
        region
        for part, pieces in zip(parts, laid, strict=True)
        for region in grown_regions(grid, job.random, pieces, part, uneven=0)
    ]
    draft = job.draft(
        {
            CELLS: {cell: int(cell in shaded) for cell in grid.cells},
            SPLIT: {e: int((a in near) != (b in near)) for e, (a, b) in grid.links.ends.items()},
        }
    )

    def moved(draft: Draft, doubt: Doubt) -> Draft | Puzzle:
        """A cell that changes parts takes the split with it."""
        return shift_border_freely(draft, doubt, range(4, len(grid.cells)))

    draft = job.repaired(draft.with_regions(regions), moved, steps=40)
    settled = sum(len(cells) == 4 for cells in draft.puzzle.regions)
    require(5 * settled <= 2 * len(regions), "too many regions are their own piece")
    return draft


def _suits(job: Job, near: set[str], tile: Tile, home: Mapping[str, Tile]) -> bool:
    beside = (other for cell in tile for other in job.grid.neighbours[cell] if other in home)
    return all((len(home[o]) == len(tile)) != ((o in near) == (tile[0] in near)) for o in beside)


def _seam(job: Job, near: set[str], home: dict[str, Tile]) -> dict[str, Tile]:
    """With regions along the whole split. Those that meet across it are laid as one chain."""
    grid, random = job.grid, job.random
    facing = [(a, b) for a, b in grid.links.between if (a in near) != (b in near)]

    def chain(cell: str, area: int) -> dict[str, Tile] | None:
        laid, waiting, grow = dict(home), [cell], growing(grid, random, [area])
        for start in (each for each in waiting if each not in laid):
            free = {c for c in grid.cells if c not in laid and (c in near) == (start in near)}
            offered = (grow(start, free) for _ in range(8))
            if not (tile := next((t for t in offered if t and _suits(job, near, t, laid)), ())):
                return None
            laid |= dict.fromkeys(tile, tile)
            waiting += (other for own, other in facing if own in tile)
        return laid

    while open_ := [(a, b) for a, b in facing if a not in home]:
        cell, other = max(open_, key=lambda pair: pair[1] in home)
        areas = [len(home[other])] * 8 if other in home else [*random.choices(_AREAS[1:], k=20), 1]
        home = next(filter(None, (chain(cell, area) for area in areas)), {})
        require(home, "no regions match across the split")
    return home


def fillomino_matching_splitter(job: Job) -> Draft:
    grid, random = job.grid, job.random
    near = set(halves(grid, random, 0.3)[0])

    def laid(kept: Iterable[Tile]) -> Draft:
        seam = _seam(job, near, {cell: tile for tile in kept for cell in tile})
        rest = packed(
            grid,
            random,
            growing(grid, random, _AREAS),
            lambda tile, home: _suits(job, near, tile, {**seam, **home}),
            (cell for cell in grid.cells if cell not in seam),
        )
        home = seam | {cell: tile for tile in rest for cell in tile}
        dividers: dict[str, Value] = {
            edge: (home[a] != home[b]) + ((a in near) != (b in near))
            for edge, (a, b) in grid.links.ends.items()
        }
        return job.draft({DIVIDERS: dividers}).measured(grid.cells)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        regions = division(draft.puzzle, draft.whole).regions
        return laid(r for r in regions if set(grid.touching[doubt.cell]).isdisjoint(r))

    full = repair(laid([]), change, random, 8, 1, job.recipe.effort)
    # The largest clue stays, so that the solver labels areas up to it.
    bare = full.with_givens([max(sorted(full.puzzle.givens, key=str), key=lambda g: str(g[2]))])
    return job.thinned(sparse(job, bare, extra(full, bare)))


RECIPES = {
    LITS_SPLITTER: Recipe(lits_splitter, size=9, sizes=range(7, 11), choices=1),
    FILLOMINO_MATCHING_SPLITTER: Recipe(
        fillomino_matching_splitter,
        size=9,
        sizes=range(5, 11),
        attempts=2000,
        ceilings=(6, GUESSING + 10, GUESSING + 60),
    ),
}
