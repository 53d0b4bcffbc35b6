"""How puzzles on a pyramid, on glued grids and on a cube are generated."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from string import ascii_uppercase

from solvers.catalog import surfaces
from solvers.catalog.equations import NUMBERS
from solvers.catalog.equations.recipes import worked
from solvers.catalog.paths.recipes import hashi
from solvers.catalog.surfaces.cube import ARITHMETIC_SQUARE_CUBIC, line_from
from solvers.clues.arithmetic import RESULTS, result_clue
from solvers.clues.forms import BLOCK, Clue
from solvers.generation import Doubt, Draft, Job, Recipe, require
from solvers.generation.lookahead import GUESSING
from solvers.generation.tangles import Taste, tangled
from solvers.grids.glued import Glued
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.notation.lines import LINES
from solvers.notation.summits import climbs_to
from solvers.puzzle import Given
from solvers.rules.multiples import NoRepeats
from solvers.rules.paths import drawn_paths

_MASKINGS = (0, 40, 120)  # tries to part equal letters, by difficulty


def pyramid_climbers(job: Job) -> Draft:
    """There are just enough letters for the longest path."""
    grid, random, alphabet = job.grid, job.random, ascii_uppercase[: job.rows]
    draft = job.draft({LINES: climbs_to(grid, [random.choice(row) for row in grid.table])})
    paths = list(drawn_paths(draft.puzzle, draft.answer))
    letters = {cell: random.choice(alphabet) for cell in grid.cells}
    for path in paths:
        letters |= zip(path, random.sample(alphabet, len(path)), strict=True)

    def relettered(draft: Draft, doubt: Doubt) -> Draft:
        """If its path has the new letter already, the two cells trade."""
        clues, letter = draft.puzzle.clues("cells"), Clue(random.choice(alphabet))
        own = next((path for path in paths if doubt.cell in path), [])
        traded = {cell: clues[doubt.cell] for cell in own if clues[cell] == letter}
        return draft.with_clues({**traded, doubt.cell: letter})

    draft = draft.with_clues({cell: Clue(letter) for cell, letter in letters.items()})
    draft = job.repaired(draft, relettered, steps=300)
    # Equal letters on top of each other give the most away.
    steps = [
        ends for ends in grid.links.ends.values() if len({grid.points[c][1] for c in ends}) > 1
    ]
    for _ in range(_MASKINGS[job.difficulty - 1]):
        if pairs := _stacked(draft, steps):
            pair = random.choice(pairs)
            trial = relettered(draft, Doubt(random.choice(pair), None, random))
            if len(_stacked(trial, steps)) <= len(pairs) and job.unique(trial):
                draft = trial
    return job.deducible(draft)


def _stacked(draft: Draft, steps: list[tuple[str, str]]) -> list[tuple[str, str]]:
    clues = draft.puzzle.clues("cells")
    return [(upper, lower) for upper, lower in steps if clues[upper] == clues[lower]]


def _wrapping(draft: Draft, least: int) -> Draft:
    assert isinstance(draft.grid, Glued)
    over = [edge for edge in draft.grid.twins if draft.answer[LINES][edge]]
    require(len(over) >= least, "too few lines leave by a side")
    require(len({edge.partition("-")[2] for edge in over}) == 2, "one way round is not used")
    return draft


def toroidal_loop(job: Job) -> Draft:
    grid, random = job.grid, job.random

    def clued(lines: dict[str, Value]) -> Draft:
        """Cells that the loop misses are black, and those where it crosses have a plus."""
        signs = {0: Clue(BLOCK.symbol), 4: Clue(surfaces.PLUS.symbol)}
        counts = {
            cell: sum(map(bool, map(lines.get, ways))) for cell, ways in grid.links.at.items()
        }
        clues = {cell: signs[count] for cell, count in counts.items() if count in signs}
        black = sum(not count for count in counts.values())
        require(black <= 0.2 * len(counts), "too many cells are black")
        require(0.04 <= (len(clues) - black) / len(counts) <= 0.13, "the crossings are amiss")
        return job.draft({LINES: lines}).with_clues(clues)

    def nudged(draft: Draft, doubt: Doubt) -> Draft:
        """The loop takes the other way round one or two corners of the cell."""
        lines = dict(draft.answer[LINES])
        for corner in random.sample(grid.corners(doubt.cell), random.randint(1, 2)):
            lines |= {e: int(not lines[e]) for e in grid.fences.at[grid.vertex_names[corner]]}
        return clued(lines)

    ring = {grid.walls[cell][0]: 1 for cell in grid.table[0]}
    draft = clued(tangled(grid, random, ring, Taste(-1.5, 0.3, 0, -0.4, -0.25)))
    return job.deducible(_wrapping(job.repaired(draft, nudged, steps=150), job.rows // 2))


def arithmetic_cube(job: Job) -> Draft:
    """Results are loosened to inequalities until the faces need each other."""
    grid, numbers = job.grid, tuple(range(1, job.rows**2 + 1))
    draft = job.answered(job.blank(givens=[NUMBERS.given(numbers)]))
    edges, results = dict[str, Clue](), dict[str, Fraction]()
    for lane in grid.lanes:
        cells = line_from(grid, lane)
        signs, results[lane.place] = worked(job.random, [draft.answer[CELLS][c] for c in cells])
        between = map(grid.links.between.__getitem__, pairwise(cells))
        edges |= zip(between, map(Clue, signs), strict=True)
    exact = {place: result_clue("=", number) for place, number in results.items()}
    draft = draft.with_clues(edges, "edges").with_clues(exact, RESULTS.key)
    loose = job.some(results, (0.2, 0.35, 0.6)[job.difficulty - 1])

    def weaker(given: Given) -> list[Hashable | None]:
        relation, by = job.random.choice([("<", 1), (">", -1)])
        bound = results[given[1]] + by * job.random.randint(1, 3)
        return [result_clue(relation, bound)] if given[1] in loose else []

    draft = job.thinned(draft, [RESULTS.key], weaker=weaker)
    apart = tuple(rule for rule in job.genre.rules if not isinstance(rule, NoRepeats))
    alone = replace(draft.puzzle, genre=replace(job.genre, rules=apart))
    require(not job.unique(Draft(alone, draft.answer)), "each face can be solved on its own")
    return draft


RECIPES = {
    ARITHMETIC_SQUARE_CUBIC: Recipe(arithmetic_cube, size=3, sizes=(3,), choices=1),
    surfaces.PYRAMID_CLIMBERS: Recipe(pyramid_climbers, square=True, ceilings=(0, 6, GUESSING)),
    surfaces.SIMPLE_LOOP_TOROIDAL: Recipe(toroidal_loop, choices=2, ceilings=(1, 8, GUESSING)),
    surfaces.HASHI_PROJECTIVE_PLANE: Recipe(
        lambda job: _wrapping(hashi(job), 3), choices=6, ceilings=(2, 4, GUESSING)
    ),
}
