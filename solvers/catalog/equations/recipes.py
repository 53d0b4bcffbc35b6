"""How squares of sums are generated."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from solvers.catalog.equations import ARITHMETIC_SQUARE, NUMBERS, OPERATION_SQUARE
from solvers.clues.arithmetic import OPERATOR_COUNTS, OPERATOR_NAMES, OVER, RESULTS, result_clue
from solvers.clues.forms import BLOCK, Clue
from solvers.generation import Draft, Job, Recipe, Rejected, require
from solvers.generation.cluing import with_entries
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.rules.arithmetic import evaluated

_TRIES = 60
_RESULTS = range(-20, 100)


def worked(random: Random, numbers: Sequence[Value]) -> tuple[list[str], Fraction]:
    """Operators to go between the numbers, and their result, which is whole and small."""
    for _ in range(_TRIES):
        # Few divisions come out whole, so more of them are tried.
        signs = random.choices([*OPERATOR_NAMES, OVER, OVER], k=len(numbers) - 1)
        rest = (term for pair in zip(signs, numbers[1:], strict=True) for term in pair)
        result = evaluated([numbers[0], *rest])
        if result is not None and result.denominator == 1 and result.numerator in _RESULTS:
            return signs, result
    raise Rejected("no operators give a plain result")


def _loosened(job: Job, draft: Draft, results: dict[str, Fraction]) -> Draft:
    """With the results as clues: inequalities where the puzzle allows, the more the harder."""
    exact = {place: result_clue("=", number) for place, number in results.items()}
    draft, wanted = draft.with_clues(exact, RESULTS.key), job.difficulty - 1
    require(job.unique(draft), "there is another solution")
    for place in job.some(results, 1):
        if not wanted:
            break
        relation, by = job.random.choice([("<", 1), (">", -1)])
        bound = results[place] + by * job.random.randint(1, 3)
        if job.unique(
            trial := draft.with_clues({place: result_clue(relation, bound)}, RESULTS.key)
        ):
            draft, wanted = trial, wanted - 1
    return draft


def arithmetic_square(job: Job) -> Draft:
    grid, numbers = job.grid, tuple(range(1, len(job.grid.cells) + 1))
    values = dict[str, Value](
        zip(grid.cells, job.random.sample(numbers, len(numbers)), strict=True)
    )
    edges, results = dict[str, Clue](), dict[str, Fraction]()
    for lane in (lane for lane in grid.lanes if not lane.forwards):
        cells = lane.cells[::-1]
        signs, results[lane.place] = worked(job.random, [values[cell] for cell in cells])
        for index, sign in enumerate(signs):
            edges[grid.links.between[cells[index], cells[index + 1]]] = Clue(sign)
    require(len(set(edges.values())) == len(OPERATOR_NAMES), "an operator is missing")
    draft = job.draft({CELLS: values}).with_givens([NUMBERS.given(numbers)])
    # Beyond nine cells, a start is given.
    draft = with_entries(draft, job.random.sample(grid.cells, (len(numbers) - 8) // 2))
    return _loosened(job, draft.with_clues(edges, "edges"), results)


def operation_square(job: Job) -> Draft:
    grid, table = job.grid, job.grid.table
    numbers = {cell: job.random.randint(2, 9) for row in table[::2] for cell in row[::2]}
    values: dict[str, Value] = dict.fromkeys(grid.cells, VACANT)
    results: dict[str, Fraction] = {}
    for lane in (lane for lane in grid.lanes if not lane.forwards and lane.number % 2):
        cells = lane.cells[::-1]
        signs, results[lane.place] = worked(job.random, [numbers[cell] for cell in cells[::2]])
        values.update(zip(cells[1::2], signs, strict=True))
    times = Counter(values.values())
    counts = tuple((sign, times[sign]) for sign in OPERATOR_NAMES)
    require(all(count > 1 for _, count in counts), "an operator is rare")
    clues = {cell: Clue(BLOCK.symbol) for row in table[1::2] for cell in row[1::2]}
    clues |= {cell: Clue("", (number,)) for cell, number in numbers.items()}
    draft = job.draft({CELLS: values}).with_givens([OPERATOR_COUNTS.given(counts)])
    return _loosened(job, draft.with_clues(clues), results)


RECIPES = {
    ARITHMETIC_SQUARE: Recipe(arithmetic_square, size=3, sizes=(3, 4), choices=1),
    OPERATION_SQUARE: Recipe(operation_square, size=7, sizes=(5, 7, 9), choices=1),
}
