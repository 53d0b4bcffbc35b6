"""The regions or walls are laid first, and clues are moved about until they allow no others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from string import ascii_uppercase

from solvers.catalog import partitions
from solvers.catalog.divisions.centre_recipes import spiral_galaxies
from solvers.catalog.divisions.sketches import divided, extra, move_clue, regions_of, sparse
from solvers.clues.badges import AREA
from solvers.clues.dominoes import DOMINO_SET, pairs_of
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE, Clue
from solvers.clues.margins import Margins
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    moved_cell,
    random_rectangles,
    require,
)
from solvers.generation.halving import halves
from solvers.generation.lookahead import GUESSING, Difficulty
from solvers.generation.packing import Tile, among, any_tile, growing, packed
from solvers.grids.motions import half_turn
from solvers.notation.lines import BORDERS
from solvers.rules.border_counts import NarrowRegions
from solvers.rules.division import Region, division
from solvers.rules.tiles import RectanglesOf
from solvers.rules.twin_dots import BLACK, WHITE, dots_in


def _home(draft: Draft, cell: str) -> Region:
    home = division(draft.puzzle, draft.answer).of
    require(cell in home)
    return home[cell]


def dominoes(job: Job) -> Draft:
    """A whole set fills a grid that is one column wider than it is high."""
    job = replace(job, columns=job.rows + 1)
    random, numbers = job.random, tuple(range(job.rows))
    tiles = packed(job.grid, random, growing(job.grid, random, [2]), any_tile)
    pairs = random.sample(pairs_of(numbers), len(tiles))
    clues = {
        cell: Clue(numbers=(int(number),))
        for tile, pair in zip(tiles, pairs, strict=True)
        for cell, number in zip(random.sample(tile, 2), pair, strict=True)
    }

    def swapped(draft: Draft, doubt: Doubt) -> Draft:
        shown = draft.puzzle.clues("cells")
        one, other = _home(draft, doubt.cell), random.sample(random.choice(tiles), 2)
        trade = [*zip(one, other, strict=True), *zip(other, one, strict=True)]
        return draft.with_clues({cell: shown[source] for cell, source in trade})

    draft = divided(job, tiles).with_givens([DOMINO_SET.given(numbers)]).with_clues(clues)
    return job.repaired(draft, swapped, steps=40)


def _paired(job: Job, draft: Draft, pick: Callable[[Region], Sequence[str]]) -> Draft:
    """With a black and a white circle in the two cells that are picked of each region."""

    def circled(draft: Draft, region: Region) -> Draft:
        black, white = pick(region)
        circles = {black: Clue(BLACK_CIRCLE.symbol), white: Clue(WHITE_CIRCLE.symbol)}
        return draft.with_clues(dict.fromkeys(region) | circles)

    for region in regions_of(draft):
        draft = circled(draft, region)
    return job.repaired(draft, lambda d, doubt: circled(d, _home(d, doubt.cell)), steps=60)


def black_and_white(job: Job) -> Draft:
    areas = [n for n in (2, 3, 4, 4, 5, 6, 6, 8, 8, 9, 10, 12) if 4 * n <= len(job.grid.cells)]
    draft = divided(job, random_rectangles(job.grid, job.random, areas, longest=6))
    return _paired(job, draft, lambda region: job.random.sample(region, 2))


def corridors(job: Job) -> Draft:
    """Where no handy area goes into the grid evenly, the cells that are left over are black."""
    grid, random, blank = job.grid, job.random, job.blank()
    area = min((5, 6, 4, 7), key=lambda n: len(grid.cells) % n)

    def narrow(tile: Tile, home: Mapping[str, Tile]) -> bool:
        return not NarrowRegions().fault(blank, tile)

    def far_apart(region: Region) -> Sequence[str]:
        steps = {cell: grid.links.distances([cell], region, area) for cell in region}
        return max(permutations(region, 2), key=lambda p: steps[p[0]][p[1]] + 3 * random.random())

    offer = growing(grid, random, [area])
    draft = divided(job, packed(grid, random, offer, narrow, gaps=len(grid.cells) % area))
    return _paired(job, draft.with_givens([*draft.puzzle.givens, AREA.given(area)]), far_apart)


def meadows(job: Job) -> Draft:
    grid, longest = job.grid, min(5, min(job.rows, job.columns) // 2 + 1)
    squares = RectanglesOf("", lambda width, height: width == height <= longest).tiles(job.blank())
    offer = among(squares, job.random, [n * n for n in (2, 2, 2, 3, 3, 4, 5) if n <= longest])
    tiles = packed(grid, job.random, offer, any_tile, gaps=len(grid.cells) // 12 + 2)
    covered = {cell for tile in tiles for cell in tile}
    tiles += ((cell,) for cell in grid.cells if cell not in covered)
    circles = {job.random.choice(tile): Clue(BLACK_CIRCLE.symbol) for tile in tiles}
    return job.repaired(divided(job, tiles).with_clues(circles), move_clue, steps=40)


def vista(job: Job) -> Draft:
    links = job.grid.links
    drawn = dict.fromkeys(links.ends, 0)
    for edge in job.some(links.ends, 0.42):
        drawn[edge] = 1
        drawn[edge] = int(bool(links.route(*links.ends[edge], lambda each: not drawn[each])))

    def toggled(draft: Draft, doubt: Doubt) -> Draft:
        edge, old = job.random.choice(list(links.at[doubt.cell])), draft.answer[BORDERS]
        return draft.with_answer({BORDERS: {**old, edge: int(not old[edge])}}).remeasured()

    full = job.draft({BORDERS: {**drawn}}).measured(job.grid.cells)
    return job.thinned(job.repaired(full, toggled, steps=30))


def the_wall(job: Job) -> Draft:
    bare = divided(job, halves(job.grid, job.random))
    return sparse(job, bare, extra(bare.measured(job.grid.cells), bare))


def clued_countries(job: Job, letters: str = "", regions: Sequence[Sequence[str]] = ()) -> Draft:
    """With a region for each of the letters; by default, with as many as suit the grid.

    Every lane has its clue. It starts from `regions`, if there are any.
    """
    grid, random = job.grid, job.random
    letters = letters or ascii_uppercase[: max(4, len(grid.cells) // 9)]

    def clued(regions: Sequence[Sequence[str]], seats: Sequence[str]) -> Draft:
        ordered = sorted(seats, key=grid.cells.index)
        named = {cell: Clue(letter) for cell, letter in zip(ordered, letters, strict=True)}
        return divided(job, regions).with_clues(named).measured(grid.lane_at, key=Margins.key)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        seats, regions = draft.puzzle.clues("cells"), regions_of(draft)
        require(doubt.cell not in seats)
        if random.random() < 0.5:
            return clued(regions, list(move_clue(draft, doubt).puzzle.clues("cells")))
        return clued(moved_cell(grid, random, regions, doubt.cell, sizes), list(seats))

    sizes = range(3, len(grid.cells))
    if not regions:
        seeds = zip(random.sample(grid.cells, len(letters)))
        regions = grown_regions(grid, random, seeds, uneven=0)
    require(min(map(len, regions)) in sizes, "a region is too small")
    return job.repaired(clued(regions, list(map(random.choice, regions))), change, steps=60)


def countries(job: Job) -> Draft:
    # A hard draft is not eased, and then even all its clues nearly always leave guessing.
    full = clued_countries(replace(job, difficulty=min(job.difficulty, Difficulty.MEDIUM)))
    bare = full.without(Margins.key)
    return sparse(job, bare, extra(full, bare))


def spiral_galaxies_double(job: Job) -> Draft:
    grid, random = job.grid, job.random
    plain = spiral_galaxies(job)
    centres = {region: dots_in(plain.puzzle, region)[0] for region in regions_of(plain)}

    def dotted(draft: Draft, region: Region) -> Draft:
        opposite, clues = half_turn(grid, centres[region]), {centres[region]: Clue(WHITE)}
        if len(region) > 2 and random.random() < 0.65:
            cell = random.choice([cell for cell in region if opposite(cell) != cell])
            clues = dict.fromkeys((cell, opposite(cell)), Clue(BLACK))
        return draft.with_clues(dict.fromkeys(dots_in(draft.puzzle, region)) | clues, "dots")

    draft = plain
    for region in centres:
        draft = dotted(draft, region)
    draft = job.repaired(draft, lambda d, doubt: dotted(d, _home(d, doubt.cell)), steps=20)
    whites = sum(clue.symbol == WHITE for clue in draft.puzzle.clues("dots").values())
    require(0 < whites <= 0.7 * len(centres), "one kind of region is rare")
    return draft


RECIPES = {
    partitions.DOMINOES: Recipe(dominoes, size=9, sizes=range(4, 11), square=True),
    partitions.BLACK_AND_WHITE: Recipe(black_and_white, choices=2),
    partitions.CORRIDORS: Recipe(corridors, choices=1),
    partitions.MEADOWS: Recipe(meadows, choices=6, ceilings=(1, 6, GUESSING)),
    partitions.VISTA: Recipe(vista, sizes=range(4, 12)),
    partitions.THE_WALL: Recipe(the_wall, sizes=range(5, 11), ceilings=(15, 35, GUESSING)),
    partitions.COUNTRIES: Recipe(
        countries, size=7, sizes=range(5, 9), ceilings=(20, GUESSING, GUESSING), effort=2000
    ),
    partitions.SPIRAL_GALAXIES_DOUBLE: Recipe(spiral_galaxies_double),
}
