"""Walls between cells, which need not part any regions."""

from collections.abc import Iterator
from itertools import pairwise

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.division import division, opened
from solvers.rules.regionwise import Clauses, borders_between
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.sight import CluedCell
from solvers.rules.wording import counted, listed
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import add_up


class NothingWalledOff(WholeBoard):
    needs = ()
    text = "Every cell can still be reached from every other. A wall may have a loose end."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for room in sorted(division(part, answer).regions, key=len)[:-1]:
            yield Violation("walled-off", f"Walls cut off {listed(room)} from the rest.", room)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only for rooms of one or two cells; `cuts` does the rest."""
        grid, add, border = part.grid, unknowns.model.add, unknowns.where(BORDERED)
        doors = {cell: [-border[e] for e in ways] for cell, ways in paced(grid.links.at.items())}
        for own in doors.values() if len(doors) > 1 else ():
            add(own)
        for edge, (one, other) in paced(grid.links.ends.items()) if len(doors) > 2 else ():
            inner = -border[edge]
            add([door for door in doors[one] + doors[other] if door != inner or door == TRUE])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        rooms = division(part, answer).regions
        return [opened(part.grid, room, unknowns) for room in rooms if rooms[1:]]


class SightToWalls(Rule[CluedCell]):
    needs = ()
    text = (
        "A number counts the cells that it sees along its row and column, "
        "as far as the first wall each way, and counts its own cell once."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[CluedCell]:
        clues = puzzle.clues("cells").items()
        return (
            CluedCell(puzzle.grid, c, clue.number) for c, clue in clues if clue.number is not None
        )

    def _seen(self, grid: Grid, cell: str, answer: Answer) -> list[str]:
        seen, drawn = [cell], answer[BORDERS]
        for heading in grid.walls[cell]:
            here = cell
            while heading in grid.steps[here] and not drawn[grid.walls[here][heading]]:
                seen.append(here := grid.steps[here][heading])
        return seen

    def check(self, part: CluedCell, answer: Answer) -> Iterator[Violation]:
        if len(seen := self._seen(part.grid, part.cell, answer)) != part.number:
            message = (
                f"The clue at {part.cell} sees {counted(len(seen), 'cell')}, "
                f"but must see {part.number}."
            )
            yield Violation("sight", message, tuple(seen))

    def encode(self, part: CluedCell, unknowns: Unknowns) -> None:
        model, (grid, cell, number) = unknowns.model, part
        border, tallies = borders_between(grid, unknowns), []
        if not number or number > len(grid.cells):
            model.add([])
            return
        for heading in grid.walls[cell]:
            cells = (cell, *grid.ray(cell, heading)[:number])
            doors = [-border[pair] for pair in pairwise(cells)]
            tallies.append(model.streak(doors))
        if model.skimps():
            model.exactly(number - 1, [seen for tally in tallies for seen in tally[1:]])
            return
        while len(tallies) > 2:
            tallies = [*tallies[2:], model.plus(tallies[0], tallies[1], number)]
        add_up(model, tallies[0], tallies[1], number - 1, [])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells":
            return None
        return Clue(clue.symbol, (len(self._seen(puzzle.grid, place, answer)),))
