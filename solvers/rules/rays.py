"""Straight lines that start at clues, and end in empty cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.straight import Spoke, Step, spokes
from solvers.rules.wording import counted, listed
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns


def _winds(puzzle: Puzzle, start: str) -> tuple[Spoke, ...]:
    """The empty cells that a line from this clue could cover, in each direction."""
    clues = puzzle.clues("cells")
    ways = spokes(puzzle.grid, start, clues)
    return tuple(way[:-1] if way[-1].cell in clues else way for way in ways)


def _covered(winds: tuple[Spoke, ...], answer: Answer) -> Iterator[Step]:
    for wind in winds:
        for step in wind:
            if not answer[LINES][step.edge]:
                break
            yield step


def _reaching(winds: tuple[Spoke, ...], unknowns: Unknowns) -> Iterator[tuple[Step, int]]:
    both, drawn = unknowns.model.both, unknowns.where(LINKED)
    for wind in winds:
        reached = TRUE
        for step in wind:
            reached = both(reached, drawn[step.edge])
            yield step, reached


@dataclass(frozen=True)
class RaysCover(WholeBoard):
    least: int = 1  # of the lines that use a white cell

    needs = ()
    essential = True

    @property
    def text(self) -> str:
        return (
            "Each line starts at a black cell, runs straight away from it and ends in a white "
            f"cell. Every white cell is used by {'exactly' if self.least else 'at most'} one line."
        )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, clues = part.grid, part.clues("cells")
        uses = {cell: 0 for cell in grid.cells if cell not in clues}
        loose = {edge: None for edge, value in answer[LINES].items() if value}
        for start in clues:
            for step in _covered(_winds(part, start), answer):
                uses[step.cell] += 1
                loose.pop(step.edge, None)
        if loose:
            cells = tuple(dict.fromkeys(cell for edge in loose for cell in grid.beside[edge]))
            message = f"A line at {listed(cells)} does not run from a black cell over white ones."
            yield Violation("straight", message, cells)
        if bare := tuple(cell for cell, count in uses.items() if count < self.least):
            yield Violation("covered", f"No line from a black cell uses {listed(bare)}.", bare)
        if shared := tuple(cell for cell, count in uses.items() if count > 1):
            yield Violation("crossing", f"More than one line uses {listed(shared)}.", shared)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, clues = part.grid, part.clues("cells")
        users: dict[str, list[int]] = {place: [] for place in (*grid.cells, *grid.links.ends)}
        for start in clues:
            for step, reached in _reaching(_winds(part, start), unknowns):
                users[step.cell].append(reached)
                users[step.edge].append(reached)
        for cell in paced(grid.cells):
            if cell not in clues:
                unknowns.model.between(self.least, 1, users[cell])
        for edge in paced(grid.links.ends):
            unknowns.model.add([-unknowns.holds(LINKED, edge), *users[edge]])


class Source(NamedTuple):
    cell: str
    number: int | None
    winds: tuple[Spoke, ...]


class RayLengths(Rule[Source]):
    needs = ()
    text = "A number counts the white cells that the lines from its cell use."

    def parts(self, puzzle: Puzzle) -> Iterator[Source]:
        for cell, clue in puzzle.clues("cells").items():
            if clue.numbers:
                yield Source(cell, clue.number, _winds(puzzle, cell))

    def check(self, part: Source, answer: Answer) -> Iterator[Violation]:
        cells = [step.cell for step in _covered(part.winds, answer)]
        if not cells if part.number is None else len(cells) != part.number:
            need = "a cell or more" if part.number is None else counted(part.number, "cell")
            message = f"The lines from {part.cell} must use {need}, but use {len(cells) or 'none'}."
            yield Violation("line-length", message, (part.cell, *cells))

    def encode(self, part: Source, unknowns: Unknowns) -> None:
        reached = [literal for _, literal in _reaching(part.winds, unknowns)]
        if part.number is None:
            unknowns.model.add(reached)
        else:
            unknowns.model.exactly(part.number, reached)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, (len(list(_covered(_winds(puzzle, place), answer))),))
