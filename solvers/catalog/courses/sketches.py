"""The random answers from which the family's recipes start."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from solvers.clues.courses import ICE
from solvers.clues.forms import Clue
from solvers.generation import Draft, Job, Rejected, require
from solvers.generation.answers import lines_along
from solvers.rules.crossings import headings_at

Spot = tuple[int, int]  # a row and a column


def drawn_along(job: Job, paths: Iterable[list[str]]) -> Draft:
    return job.draft(lines_along(job.grid.links, paths))


def frozen(job: Job, draft: Draft, spread: float) -> Draft:
    """With ice at each crossing, and spreading from there to cells in which there is no turn."""
    ways = {cell: headings_at(job.grid, cell, draft.whole) for cell in job.grid.cells}
    ice = [cell for cell, own in ways.items() if len(own) > 2]
    require(len(ice) >= len(ways) / 25, "there are too few crossings")
    free = {
        c for c, own in ways.items() if len(own) < 3 and all((h + 180) % 360 in own for h in own)
    }
    for cell in ice:
        for other in job.grid.neighbours[cell] if ways[cell] else ():
            if other in free:
                free.remove(other)
                ice += [other] * (job.random.random() < spread)
    return draft.with_clues(dict.fromkeys(ice, Clue(ICE.symbol)))


def _spots(corners: list[Spot]) -> Iterator[Spot]:
    """Once round a loop with these corners, and back to the first."""
    for (row, column), (to_row, to_column) in pairwise([*corners, corners[0]]):
        down, right = (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)
        for step in range(abs(to_row - row) + abs(to_column - column)):
            yield row + step * down, column + step * right
    yield corners[0]


def _covered(loops: list[list[Spot]]) -> int:
    """How many cells the loops visit; 0 if they meet other than by crossing."""
    walks = [list(_spots(corners)) for corners in loops]
    steps = [(a[0] + b[0], a[1] + b[1]) for walk in walks for a, b in pairwise(walk)]
    visits = Counter(spot for walk in walks for spot in walk[1:])
    shared = any(visits[corner] > 1 for corners in loops for corner in corners)
    return 0 if shared or len(set(steps)) < len(steps) else len(visits)


def _cells(job: Job, corners: list[Spot]) -> list[str]:
    return [job.grid.table[row][column] for row, column in _spots(corners)]


def random_rectangles(job: Job) -> Draft:
    """No other rectangles visit just the same cells."""
    loops: list[list[Spot]] = []
    for _ in range(8 * len(job.grid.cells)):
        top, bottom = sorted(job.random.sample(range(job.rows), 2))
        left, right = sorted(job.random.sample(range(job.columns), 2))
        corners = [(top, left), (top, right), (bottom, right), (bottom, left)]
        if covered := _covered([*loops, corners]):
            draft = drawn_along(job, (_cells(job, each) for each in [*loops, corners]))
            if job.unique(draft.with_regions([c] for c in job.grid.cells).measured_in_regions()):
                loops.append(corners)
                if covered >= 0.62 * len(job.grid.cells):
                    return draft
    raise Rejected("the rectangles cover too little")


def spirals(job: Job, share: float) -> Iterator[list[str]]:
    """Loops of right turns through this share of the cells or more, each much like the last.

    A loop is held as the row or column of each of its sides: top, right, bottom, left and so on.
    """
    random = job.random

    def lap() -> list[int]:
        top, bottom = sorted(random.sample(range(job.rows), 2))
        left, right = sorted(random.sample(range(job.columns), 2))
        return [top, right, bottom, left]

    def corners(sides: list[int]) -> list[Spot]:
        pairs = enumerate(pairwise([*sides, sides[0]]))
        return [(after, line) if index % 2 else (line, after) for index, (line, after) in pairs]

    def worth(sides: list[int]) -> int:
        turns = zip(sides, sides[2:] + sides[:2], strict=True)
        rightly = all((a < b) if n % 4 in (0, 3) else (a > b) for n, (a, b) in enumerate(turns))
        return _covered([corners(sides)]) if rightly else 0

    sides = lap()
    best, wanted = 0.0, share * len(job.grid.cells)
    for _ in range(400 * len(job.grid.cells)):
        at, changed = random.randrange(len(sides)), list(sides)
        if (move := random.random()) < 0.45:
            changed[at] += random.choice((-2, -1, -1, 1, 1, 2))
        elif move < 0.95:
            # A curl: four more sides, near the corner that they replace.
            curl = [sides[(at + n % 2) % len(sides)] + random.randint(-2, 2) for n in range(4)]
            changed[at:at] = curl
        elif len(sides) > 4:
            changed[at : at + 4] = changed[at : at + 4][: 4 * (at + 4 > len(sides))]
        inside = all(0 <= v < (job.columns if n % 2 else job.rows) for n, v in enumerate(changed))
        if not (inside and (covered := worth(changed))):
            continue
        # Without a reward for turns, the loop would settle into rings round the rim.
        if (found := min(covered, wanted) + len(changed) / 2) >= best - random.expovariate(1):
            sides, best = changed, found
            if covered >= wanted and len(sides) >= wanted / 4:
                yield _cells(job, corners(sides))


def _steal(job: Job, paths: list[list[str]], path: list[str], fewest: int) -> None:
    """Its end takes over the tail of a path beside it, unless it would then touch itself."""
    near = job.grid.neighbours
    cell = job.random.choice(near[path[-1]])
    other = next(each for each in paths if cell in each)
    cut, own = other.index(cell), set(path)
    if other is path or (cut == 1 and len(paths) <= fewest):
        return
    if sum(beside in own for each in other[cut:] for beside in near[each]) == 1:
        path += other[cut:]
        del other[cut:]
        if cut == 1:
            paths.remove(other)


def cast_lines(job: Job) -> list[list[str]]:
    """Paths that fill the grid, each listed after the place outside from which it comes."""
    lanes = job.random.sample(job.grid.lanes, len(job.grid.lanes))
    starts, free = {lane.place: [lane.place] for lane in lanes}, set(job.grid.cells)
    for depth in range(max(job.rows, job.columns)):
        for lane in lanes:
            if len(starts[lane.place]) == depth + 1 and free.intersection(lane.cells[depth:][:1]):
                starts[lane.place].append(lane.cells[depth])
                free.remove(lane.cells[depth])
    require(not free, "a cell is left over")
    paths, wanted = (
        [path for path in starts.values() if path[1:]],
        (job.rows + job.columns) * 3 // 4,
    )
    for move in range(200 * len(job.grid.cells)):
        _steal(job, paths, job.random.choice(paths), wanted)
        if move > 20 * len(job.grid.cells) and len(paths) == wanted and min(map(len, paths)) > 3:
            return paths
    raise Rejected("the paths stay too many or too short")


def reeled(job: Job, paths: list[list[str]], cell: str) -> list[list[str]]:
    """After a few changes to the paths that come near a cell."""
    near = {cell, *job.grid.neighbours[cell]}
    for _ in range(12):
        _steal(
            job, paths, job.random.choice([p for p in paths if near.intersection(p)]), len(paths)
        )
    require(min(map(len, paths)) > 2, "a path is too short")
    return paths
