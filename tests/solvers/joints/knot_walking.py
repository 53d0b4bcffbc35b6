"""The rules of a knot said anew: walk the loop, and look at the cells in the order of the walk."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, product

STEPS = {"top": (-1, 0), "right": (0, 1), "bottom": (1, 0), "left": (0, -1)}
BACK = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
HEADINGS = {0: (0, 1), 90: (1, 0), 180: (0, -1), 270: (-1, 0)}


@cache
def spot(cell):
    return tuple(map(int, cell[1:].split("c")))


def name(row, column):
    return f"r{row}c{column}"


@cache
def _beside(cell, side):
    """The next cell that way, and the edge to it, were there no rim."""
    (row, column), (down, right) = spot(cell), STEPS[side]
    other = name(row + down, column + right)
    return "-".join(sorted([cell, other], key=spot)), other


@cache
def _edges(cell):
    """Both names that each side can have: towards a cell, and on the rim."""
    return [(edge, side) for side in STEPS for edge in (_beside(cell, side)[0], f"{cell}-{side}")]


def across(puzzle, cell, side):
    """The edge on that side, and the cell beyond it if the grid has one."""
    edge, other = _beside(cell, side)
    return (edge, other) if other in puzzle.grid.cells else (f"{cell}-{side}", None)


def drawings(puzzle):
    """Every set of edges and thread ends that leaves no loose end and no fork."""
    found, settled = [frozenset()], set()
    for cell in puzzle.grid.cells:
        sides = [across(puzzle, cell, side) for side in STEPS]
        edges = [edge for edge, other in sides if other or edge in puzzle.clues("threads")]
        new = [edge for edge in edges if edge not in settled]
        settled.update(new)
        picks = [pick for size in range(len(new) + 1) for pick in combinations(new, size)]
        found = [
            lines.union(pick)
            for lines in found
            for old in [len(lines.intersection(edges))]
            for pick in picks
            if (old + len(pick)) % 2 == 0
        ]
    return found


def crossed_at(puzzle, cells):
    """A test of whether a drawing has a crossing in one of these cells."""
    stars = [{across(puzzle, cell, side)[0] for side in STEPS} for cell in cells]
    return lambda lines: any(map(lines.issuperset, stars))


def _by_loose_threads(puzzle):
    """The drawings, by the labels of which they use just one end."""
    found, threads = defaultdict(list), puzzle.clues("threads")
    for lines in drawings(puzzle):
        used = [label for end, label in threads.items() if end in lines]
        found[frozenset(label for label in used if used.count(label) == 1)].append(lines)
    return found


def knots(puzzles):
    """Every drawing of two grids in which each thread is used at both ends or at neither."""
    first, second = map(_by_loose_threads, puzzles.values())
    for labels, ours in first.items():
        yield from (dict(zip(puzzles, each, strict=True)) for each in product(ours, second[labels]))


def walk(puzzles, lines):
    """(slug, cell, whether it turns, whether it then leaves by a thread); None unless one loop."""

    def sides(slug, cell):
        return [side for edge, side in _edges(cell) if edge in lines[slug]]

    if not all(lines.values()):
        return None
    slug = next(iter(puzzles))
    cell = min(lines[slug]).split("-")[0]
    start = at = slug, cell, sides(slug, cell)[0]
    steps = []
    while not steps or at != start:
        slug, cell, entry = at
        own = sides(slug, cell)
        [out] = [BACK[entry]] if len(own) == 4 else (side for side in own if side != entry)
        edge, other = across(puzzles[slug], cell, out)
        steps.append((slug, cell, out != BACK[entry], other is None))
        if other:
            at = slug, other, BACK[out]
        else:
            [at] = (
                (far, *end.split("-"))
                for far, puzzle in puzzles.items()
                for end, label in puzzle.clues("threads").items()
                if label == puzzles[slug].clues("threads")[edge] and (far, end) != (slug, edge)
            )
    threads = sum(step[3] for step in steps)
    return steps if len(steps) + threads == sum(map(len, lines.values())) else None


def is_solution(puzzles, lines):
    steps = walk(puzzles, lines)
    return bool(steps) and all(all(_rules(s, p, steps, lines[s])) for s, p in puzzles.items())


def _visits(steps, slug, cells):
    """Their lengths. The loop leaves the grid somewhere, so start from there."""
    first = next(index for index, step in enumerate(steps) if step[3]) + 1
    lengths = [0]
    for own, cell, _, leaves in steps[first:] + steps[:first]:
        inside = own == slug and cell in cells
        lengths[-1] += inside
        if leaves or not inside:
            lengths.append(0)
    return sorted(filter(None, lengths))


def _rules(slug, puzzle, steps, lines):
    genre, cells, clues = puzzle.genre.slug, puzzle.grid.cells, puzzle.clues("cells")
    passes = Counter(cell for own, cell, *_ in steps if own == slug)
    turns = {cell for own, cell, turn, _ in steps if own == slug and turn}
    home = {cell: region for region in puzzle.regions for cell in region}
    unused = [cell for cell in cells if cell not in passes]
    gaps = [(c, o) for c in unused for side in STEPS if (o := _beside(c, side)[1]) in unused]
    yield all(n == 1 or (genre == "barns" and cell in clues) for cell, n in passes.items())
    if genre in ("barns", "detour", "maxi-loop"):
        yield len(passes) == len(cells)
    if genre == "barns":
        yield turns.isdisjoint(clues) and lines.isdisjoint(puzzle.clues("borders"))
    if genre == "simple-loop":
        yield set(passes) == set(cells) - set(clues)
    if genre in ("yajilin", "tapa-like-loop"):
        yield passes.keys().isdisjoint(clues)
    if genre == "yajilin":
        yield all(a in clues or b in clues for a, b in gaps)
    if genre == "country-road":
        yield all(home[a] == home[b] for a, b in gaps)
        yield all(len(_visits(steps, slug, region)) == 1 for region in puzzle.regions)
    for cell, clue in clues.items():
        (row, column), white = spot(cell), clue.symbol == "w"
        if genre == "country-road":
            yield clue.number == len(passes.keys() & set(home[cell]))
        elif genre == "detour":
            yield clue.number == len(turns.intersection(home[cell]))
        elif genre == "maxi-loop":
            yield clue.number == max(_visits(steps, slug, home[cell]))
        elif genre == "dotchi-loop":
            yield (cell in passes) == white
            yield len({c in turns for c in home[cell] if clues.get(c) == clue}) == 1 or not white
        elif genre == "masyu":
            yield cell in passes
            at = [step[:2] for step in steps].index((slug, cell))
            beside = steps[at - 1][2] or steps[(at + 1) % len(steps)][2]
            yield (cell in turns, beside) == (not white, white)
        elif genre == "tapa-like-loop":
            ring = {name(row + y, column + x) for y in (-1, 0, 1) for x in (-1, 0, 1)}
            yield sorted(clue.numbers) == (_visits(steps, slug, ring) or [0])
        elif genre == "yajilin" and clue.numbers:
            down, right = HEADINGS[clue.heading]
            ray = {name(row + n * down, column + n * right) for n in range(1, len(cells))}
            yield clue.number == len(ray.intersection(cells) - set(passes) - set(clues))
