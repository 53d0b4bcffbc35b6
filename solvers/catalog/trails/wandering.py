"""How puzzles of one path, or one beam, are generated."""

from contextlib import suppress
from itertools import pairwise

from solvers.catalog import trails
from solvers.clues.beams import BEAM_ARROWS, BEAM_MARKS, CROSSING, corner_cells
from solvers.clues.forms import Clue
from solvers.clues.passages import DOORS, GAP, PASSWORD, inward_heading
from solvers.clues.regions import INNER_BORDERS
from solvers.generation import Doubt, Draft, Job, Recipe, Rejected, require
from solvers.generation.answers import lines_along
from solvers.generation.lookahead import GUESSING
from solvers.notation.beams import rays_at
from solvers.notation.compass import crosses, king_moves
from solvers.notation.entries import CELLS
from solvers.rules.beams import LIT, CrossingsMarked
from solvers.rules.routes import walked

_PASSWORDS = (
    *("MAZE", "GRID", "CLUE", "LOGIC", "TRAIL", "ROUTE", "CIPHER", "ENIGMA", "SECRET"),
    *("JOURNEY", "COMPASS", "LANTERN", "KEYHOLES", "PASSWORD", "DIAGONAL", "LABYRINTH"),
    *("CRYPTOGRAM", "TOURNAMENT"),
)


def password_path(job: Job) -> Draft:
    """Where no word fits the grid a whole number of times, a few cells stay empty."""
    grid, random, graph = job.grid, job.random, king_moves(job.grid)
    words = [word for word in _PASSWORDS if 0.8 <= len(word) ** 2 / len(grid.cells) <= 2.3]
    word = min(job.some(words, 1), key=lambda each: len(grid.cells) % len(each))
    empty = job.some(grid.cells[1:-1], 1)[: len(grid.cells) % len(word)]

    def twisted(path: list[str], cell: str) -> list[str]:
        """The cell is moved next to one that touches it, or the stretch between is turned round."""
        near = random.choice(grid.touching[cell])
        if random.random() < 0.5:
            path = [each for each in path if each != cell]
            path.insert(path.index(near) + random.randrange(2), cell)
        else:
            shift = random.randrange(2)
            one, other = sorted(path.index(each) + shift for each in (cell, near))
            path = path[:one] + path[one:other][::-1] + path[other:]
        steps = set(map(graph.between.get, pairwise(path)))
        require(None not in steps and (path[0], path[-1]) == (grid.cells[0], grid.cells[-1]))
        require(not any(one in steps and other in steps for one, other in crosses(grid)))
        return path

    def spelt(path: list[str]) -> Draft:
        read = enumerate(cell for cell in path if cell not in empty)
        letters = (("cells", cell, Clue(word[count % len(word)])) for count, cell in read)
        return job.draft(lines_along(graph, [path])).with_givens([*letters, PASSWORD.given(word)])

    # To and fro along the rows, and if their number is even, zigzag through the last two.
    level = grid.table if job.rows % 2 else grid.table[:-2]
    path = [cell for index, row in enumerate(level) for cell in row[:: -1 if index % 2 else 1]]
    path += (cell for pair in zip(*grid.table[len(level) :], strict=True) for cell in pair)
    for cell in random.choices(grid.cells, k=100 * len(grid.cells)):
        with suppress(Rejected):
            path = twisted(path, cell)

    def twist(draft: Draft, doubt: Doubt) -> Draft:
        return spelt(twisted(walked(graph, draft.answer, grid.cells[0]), doubt.cell))

    return job.deducible(job.repaired(spelt(path), twist, steps=40))


def maze_collector(job: Job) -> Draft:
    """A maze with one way between any two cells, in which many walls are then knocked through."""
    grid, random, links = job.grid, job.random, job.grid.links
    doors = job.some((place for row in DOORS.table(grid) for place in row), 1)
    doors = list({grid.beside[door][0]: door for door in doors}.values())
    start = grid.beside[doors[0]][0]
    trail, ways, opened = [start], {start: [start]}, set[str]()
    while trail:
        if onward := [way for way in links.at[trail[-1]].items() if way[1] not in ways]:
            edge, cell = random.choice(onward)
            opened.add(edge)
            trail.append(cell)
            ways[cell] = list(trail)
        else:
            trail.pop()
    gaps = doors[1 : 1 + (job.rows + job.columns) // 4]
    path = max((ways[grid.beside[door][0]] for door in gaps), key=len)
    require(0.45 <= len(path) / len(grid.cells) <= 0.7, "the path is too short or too long")
    count = max(3, len(grid.cells) // 7)
    own = job.some(path[1:], 1)[:count]
    decoys = job.some((cell for cell in grid.cells if cell not in path), 1)[:count]
    walls = job.some((edge for edge in links.ends if edge not in opened), 0.55)
    draft = job.draft(lines_along(links, [path])).with_givens(
        [
            trails.CHECKLIST.given(tuple(range(1, count + 1))),
            (DOORS.key, doors[0], Clue(heading=inward_heading(grid, doors[0]))),
            *((DOORS.key, door, Clue(GAP.symbol)) for door in gaps),
            *((INNER_BORDERS.key, edge, 1) for edge in walls),
            *(
                ("cells", c, Clue("", (n,)))
                for each in (own, decoys)
                for n, c in enumerate(each, 1)
            ),
        ]
    )

    def hinder(draft: Draft, doubt: Doubt) -> Draft:
        if doubt.cell not in path and random.random() < 0.6:
            return draft.with_clues({doubt.cell: Clue(numbers=(random.randint(1, count),))})
        edge = random.choice(list(links.at[doubt.cell]))
        require(edge not in opened)
        return draft.with_clues({edge: 1}, INNER_BORDERS.key)

    return job.thinned(
        job.repaired(draft, hinder), [INNER_BORDERS.key], staying=lambda _: random.random() < 0.7
    )


def laser(job: Job) -> Draft:
    grid, random = job.grid, job.random
    rim = [vertex for vertex, cells in grid.around.items() if len(cells) == 2]
    entrance = random.choice(rim)
    colour = sum(grid.points[entrance]) % 2
    exit_ = random.choice([v for v in rim if v != entrance and sum(grid.points[v]) % 2 == colour])
    symbols, arrows = {heading: symbol for symbol, heading in BEAM_ARROWS.items()}, []
    for vertex, turn in ((entrance, 0), (exit_, 180)):
        heading = (random.choice(list(corner_cells(grid)[vertex])) + turn) % 360
        arrows.append((BEAM_MARKS.key, vertex, Clue(symbols[heading])))
    draft = job.answered(job.blank(givens=arrows), {LIT: 0.55}, ignoring=(CrossingsMarked,))
    crossed = [at for at in grid.around if len(rays_at(grid, at, draft.answer[CELLS])) == 4]
    require(crossed and draft.share(LIT) > 0.4, "the beam is too plain")
    draft = draft.with_clues(dict.fromkeys(crossed, Clue(CROSSING.symbol)), BEAM_MARKS.key)
    return job.thinned(draft.fully_clued(), ["outside", "mirrors"])


RECIPES = {
    trails.PASSWORD_PATH: Recipe(
        password_path, size=8, sizes=range(4, 11), ceilings=(1, 4, GUESSING)
    ),
    trails.MAZE_COLLECTOR: Recipe(maze_collector, attempts=2000),
    trails.LASER: Recipe(laser, sizes=range(4, 13)),
}
