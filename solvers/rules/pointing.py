"""Numbers in given arrows, which count what the arrow points at."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.pointers import SIX_WINDS
from solvers.grids.compass import WINDS, ahead
from solvers.grids.hexagonal import HexGrid
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns


class Sight(NamedTuple):
    cell: str
    seen: tuple[str, ...]


def sights(puzzle: Puzzle) -> Iterator[Sight]:
    """Of each given arrow, the cells with a clue that it points at."""
    grid, clues = puzzle.grid, puzzle.clues("cells")
    for cell, clue in clues.items():
        if clue.symbol in WINDS:
            if isinstance(grid, HexGrid):
                ray = grid.ray(cell, SIX_WINDS[clue.symbol])
            else:
                ray = ahead(grid, cell, WINDS[clue.symbol])
            yield Sight(cell, tuple(other for other in ray if other in clues))


class CountsKinds(Rule[Sight]):
    needs = ()
    text = (
        "The number in an arrow says how many different numbers it points at, as far as the edge "
        "of the grid and not counting its own cell. An arrow that points at none holds 0."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Sight]:
        return sights(puzzle)

    def check(self, part: Sight, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        kinds = len({values[cell] for cell in part.seen} - {VACANT})
        if values[part.cell] not in (VACANT, kinds):
            message = f"The arrow in {part.cell} points at {counted(kinds, 'different number')}."
            yield Violation("kinds", message, (part.cell, *part.seen))

    def encode(self, part: Sight, unknowns: Unknowns) -> None:
        model, numbers = unknowns.model, [v for v in unknowns.values(CELLS) if isinstance(v, int)]
        met = [model.any_of(unknowns.equals(CELLS, c, n) for c in part.seen) for n in numbers]
        tally = model.tally(met, max(numbers, default=0) + 1)
        for number in numbers:
            here = unknowns.equals(CELLS, part.cell, number)
            model.add([-here, tally[number]])
            model.add([-here, -tally[number + 1]])
            if number > len(part.seen):
                model.add([-here])
            elif not number:
                for cell in part.seen:
                    model.add([-here, unknowns.equals(CELLS, cell, VACANT)])
