"""Numbers that count the cells round an area, as the liberties of a group are counted in Go."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.connection import area_at
from solvers.rules.patches import Patch
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

_FARTHEST = 12  # steps from a clue that the clauses follow its area


@dataclass(frozen=True)
class Liberties(Rule[tuple[Puzzle, str]]):
    """For the clues with this symbol, which the layer must put in the state."""

    state: State
    symbol: str

    needs = ()
    text = (
        "A number counts the cells of the other colour that share an edge with the area of one "
        "colour in which it lies; each such cell counts once. An area may have several circles, "
        "or none. A ? stands for any number but 0."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Puzzle, str]]:
        clues = puzzle.clues("cells").items()
        return ((puzzle, c) for c, clue in clues if clue.numbers and clue.symbol == self.symbol)

    def _group(self, puzzle: Puzzle, cell: str, answer: Answer) -> Patch:
        return Patch.of(puzzle.grid, area_at(puzzle.grid.neighbours, cell, self.state, answer))

    def check(self, part: tuple[Puzzle, str], answer: Answer) -> Iterator[Violation]:
        puzzle, cell = part
        number, group = puzzle.clues("cells")[cell].number, self._group(puzzle, cell, answer)
        if not group.rim if number is None else len(group.rim) != number:
            message = (
                f"The area at {cell} lies beside {counted(len(group.rim), 'cell')} of the other "
                f"colour, but its number is {'at least 1' if number is None else number}."
            )
            yield Violation("liberties", message, group.cells)

    def encode(self, part: tuple[Puzzle, str], unknowns: Unknowns) -> None:
        """Exact for an area that ends within a few steps; `cuts` does the rest."""
        (puzzle, seed), model = part, unknowns.model
        near, number = puzzle.grid.neighbours, puzzle.clues("cells")[seed].number
        if number is None:
            model.add([-unknowns.holds(self.state, cell) for cell in near])
            return
        reached, front, before = {seed: TRUE}, [seed], dict[str, int]()
        for _ in range(min(number // 2 + 1, _FARTHEST)):
            before = dict(reached)
            onward = dict.fromkeys(other for cell in front for other in near[cell] if other != seed)
            for cell in paced(onward):
                beside = model.any_of(before.get(other, FALSE) for other in near[cell])
                reached[cell] = model.all_of([unknowns.holds(self.state, cell), beside])
            front = [cell for cell in onward if reached[cell] != FALSE]
        rim = [
            model.all_of(
                [
                    -unknowns.holds(self.state, cell),
                    model.any_of(reached.get(other, FALSE) for other in near[cell]),
                ]
            )
            for cell in dict.fromkeys(other for cell in reached for other in near[cell])
        ]
        growing = [model.all_of([reached[cell], -before.get(cell, FALSE)]) for cell in front]
        number = min(number, len(near))
        count = model.tally(rim, number + 1)
        model.add([-count[number + 1]])
        model.add([count[number], *growing])

    def cuts(
        self, part: tuple[Puzzle, str], unknowns: Unknowns, answer: Answer
    ) -> Iterator[list[int]]:
        puzzle, seed = part
        number, group = puzzle.clues("cells")[seed].number, self._group(puzzle, seed, answer)
        if number is not None and len(group.rim) < number:
            yield group.spoilt(self.state, unknowns)
        elif number is not None and len(group.rim) > number:
            # The nearest cells of the rim that are too many, and the ways to them.
            near, came = puzzle.grid.neighbours, {seed: seed}
            for cell in group.cells:
                came |= {other: cell for other in near[cell] if other not in came}
            rim, ways = group.rim[: number + 1], dict[str, None]()
            for cell in rim:
                while (cell := came[cell]) not in ways:
                    ways[cell] = None
            yield Patch(tuple(ways), rim).spoilt(self.state, unknowns)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers or not self.state.holds(answer, place):
            return None
        return Clue(self.symbol, (len(self._group(puzzle, place, answer).rim),))
