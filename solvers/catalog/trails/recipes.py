"""How networks, Ts and arrows are generated. Single paths are in `wandering`."""

from itertools import islice
from string import ascii_uppercase

from solvers.catalog import trails
from solvers.catalog.paths.recipes import hashi
from solvers.catalog.trails import wandering
from solvers.clues.forms import ARROWS, Clue
from solvers.generation import Doubt, Draft, Job, Recipe, Rejected, require
from solvers.generation.answers import lines_along, lines_on
from solvers.generation.lookahead import GUESSING
from solvers.generation.routes import random_paths
from solvers.marks import Value
from solvers.notation.compass import crosses, king_moves
from solvers.notation.flights import FLIGHTS
from solvers.notation.lines import LINES
from solvers.rules.flights import tips_of
from solvers.rules.paths import drawn_paths
from solvers.rules.routes import walked
from solvers.rules.straight import spokes as arms_from


def spokes(job: Job) -> Draft:
    """Some circles are meant to be busy and some quiet, since middling numbers say little."""
    graph, random = king_moves(job.grid), job.random
    across = {one: other for pair in crosses(job.grid) for one, other in (pair, pair[::-1])}
    busy = {cell: random.random() for cell in graph.nodes}
    worth = {e: busy[a] + busy[b] + random.random() / 4 for e, (a, b) in graph.ends.items()}
    lines: dict[str, Value] = dict.fromkeys(graph.ends, 0)
    network = {cell: cell for cell in graph.nodes}
    for edge in sorted(worth, key=worth.__getitem__, reverse=True):
        one, other = (network[cell] for cell in graph.ends[edge])
        if not lines.get(across.get(edge, "")) and (one != other or worth[edge] > 1.25):
            lines[edge] = 1
            network = {cell: one if own == other else own for cell, own in network.items()}

    def toggle(draft: Draft, doubt: Doubt) -> Draft:
        edge, drawn = random.choice(list(graph.at[doubt.cell])), draft.answer[LINES]
        return draft.with_answer({LINES: {**drawn, edge: int(not drawn[edge])}}).remeasured()

    return job.deducible(job.repaired(job.draft({LINES: lines}).measured(graph.nodes), toggle))


def hashi_cipher(job: Job) -> Draft:
    draft = hashi(job)
    clues = draft.puzzle.clues("cells")
    numbers = sorted({clue.number for clue in clues.values()})
    letters = dict(zip(job.some(map(str, numbers), 1), ascii_uppercase, strict=False))
    draft = draft.with_clues({cell: Clue(letters[str(clue)]) for cell, clue in clues.items()})
    return job.deducible(draft)


def milk_tea(job: Job) -> Draft:
    grid, random = job.grid, job.random
    used, circles, edges = set[str](), dict[str, Clue](), list[str]()
    for cell in job.some(grid.cells, 1) * 2:
        ways = (
            [step for step in way if step.cell not in used] for way in arms_from(grid, cell, used)
        )
        arms = [way[: random.choice((1, 1, 2, 2, 3, 4))] for way in ways if way]
        if cell not in used and len(arms) >= 3:
            arms = random.sample(arms, 3)
            heading = {edge: each % 180 for each, edge in grid.walls[cell].items()}
            axes = [heading[arm[0].edge] for arm in arms]
            colours = random.sample("wb", 2)
            for arm, axis in zip(arms, axes, strict=True):
                used.update([cell, *(step.cell for step in arm)])
                edges += (step.edge for step in arm)
                circles[arm[-1].cell] = Clue(colours[axes.count(axis) - 1])
    require(len(used) >= 0.72 * len(grid.cells), "too much is empty")

    def swap(draft: Draft, doubt: Doubt) -> Draft:
        clues = draft.puzzle.clues("cells")
        own = [
            c
            for cells in drawn_paths(draft.puzzle, draft.answer)
            if doubt.cell in cells
            for c in cells
        ]
        return draft.with_clues({c: Clue("wb"[clues[c].symbol == "w"]) for c in own if c in clues})

    return job.repaired(job.draft(lines_on(grid.links, edges)).with_clues(circles), swap, steps=20)


def pipes(job: Job) -> Draft:
    """A line that ends beside a dot is led into it, and any other gets a dot along its way."""
    grid, random = job.grid, job.random
    dots, paths = list[str](), list[list[str]]()
    waiting = sorted(random_paths(grid, random, len(grid.cells) // 7), key=len)
    while waiting:
        line = waiting.pop()
        joined = [
            [d, *way] for way in (line, line[::-1]) for d in dots if way[0] in grid.neighbours[d]
        ]
        if joined and len(line) < 10:
            paths.append(joined[0])
            continue
        ends = {other[end] for other in waiting for end in (0, -1)}
        spots = [*range(2, len(line) - 2)] or [0]
        at = max(
            random.sample(spots, len(spots)),
            key=lambda n: len(ends.intersection(grid.neighbours[line[n]])),
        )
        dots.append(line[at])
        paths += (way for way in (line[at:], line[at::-1]) if way[1:])

    def grow(paths: list[list[str]], path: list[str]) -> None:
        """The path takes over the outer end of a neighbour."""
        cell = random.choice(grid.neighbours[path[-1]])
        other = next(each for each in paths if cell in each)
        cut = other.index(cell)
        beside = sum(near in path for each in other[cut:] for near in grid.neighbours[each])
        if other is not path and cut > 2 and beside == 1 and len(path + other[cut:]) < 12:
            path += other[cut:]
            del other[cut:]

    def laid(paths: list[list[str]]) -> Draft:
        draft = job.draft(lines_along(grid.links, paths))
        numbers = {path[-1]: Clue(numbers=(len(path) - 1,)) for path in paths}
        return draft.with_clues({path[0]: Clue(trails.OUTLET.symbol) for path in paths} | numbers)

    def regrow(draft: Draft, doubt: Doubt) -> Draft:
        clues = draft.puzzle.clues("cells")
        starts = (cell for cell, clue in clues.items() if clue.numbers)
        now = [walked(grid.links, draft.answer, cell, clues)[::-1] for cell in starts]
        near = [path for path in now if doubt.cell in path]
        if len(path := random.choice(near)) > 5 and random.random() < 0.5:
            cut = random.randrange(3, len(path) - 2)
            beside = (p[0] for p in now if p[0] in grid.neighbours[path[cut]])
            now.append([*islice(beside, 1), *path[cut:]])
            del path[cut:]
        else:
            grow(now, path)
        return laid(now)

    return job.deducible(job.repaired(laid(paths), regrow, steps=40))


def hamle(job: Job) -> Draft:
    grid, random = job.grid, job.random
    tips: list[str] = []
    for cell in job.some(grid.cells, 1):
        rest = (other for other in grid.cells if other != cell and other not in tips)
        if {*grid.neighbours[cell]}.isdisjoint(tips) and len(list(grid.groups(rest))) == 1:
            tips.append(cell)

    def aimed(draft: Draft, tip: str) -> Draft:
        """With one more circle, whose arrow ends at the tip."""
        ways = [
            (start, steps, way)
            for way, heading in ARROWS.items()
            for steps, start in enumerate(grid.ray(tip, heading + 180), 1)
            if start not in draft.answer[FLIGHTS]
        ]
        require(ways)
        start, steps, way = random.choice(ways)
        draft = draft.with_answer({FLIGHTS: {**draft.answer[FLIGHTS], start: way}})
        return draft.with_clues({start: Clue(numbers=(steps,))})

    def move(draft: Draft, doubt: Doubt) -> Draft:
        if (tip := tips_of(draft.puzzle, draft.answer).get(doubt.cell)) is None:
            raise Rejected("there is no circle here")
        rest = {cell: way for cell, way in draft.answer[FLIGHTS].items() if cell != doubt.cell}
        return aimed(draft.with_clues({doubt.cell: None}).with_answer({FLIGHTS: rest}), tip)

    draft = job.draft({FLIGHTS: {}})
    for tip in tips:
        draft = aimed(draft, tip)
    return job.deducible(job.repaired(draft, move))


RECIPES = {
    trails.SPOKES: Recipe(spokes, size=8, sizes=range(4, 11), ceilings=(1, 5, GUESSING)),
    trails.HASHI_CIPHER: Recipe(hashi_cipher, sizes=range(6, 14)),
    trails.MILK_TEA: Recipe(milk_tea, sizes=range(5, 15), attempts=2000, ceilings=(0, 3, GUESSING)),
    trails.PIPES: Recipe(pipes, choices=1, ceilings=(2, 8, GUESSING)),
    trails.HAMLE: Recipe(hamle),
    **wandering.RECIPES,
}
