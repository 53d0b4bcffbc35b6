"""Clues beside the grid that count the cells of the nearest region."""

from collections.abc import Iterator, Mapping

from solvers.answer import Answer
from solvers.clues.cells import unclued
from solvers.clues.forms import Clue
from solvers.clues.margins import Margins
from solvers.deadline import paced
from solvers.grids.grid import Lane
from solvers.puzzle import Puzzle
from solvers.rules.division import CluesInEachRegion, Region, division
from solvers.rules.owners import owner_cuts, share_out
from solvers.rules.regionwise import Clauses, RegionClues
from solvers.rules.rule import Violation
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


def _kin(lane: Lane, home: Mapping[str, Region]) -> int:
    return sum(home[cell] is home[lane.cells[0]] for cell in lane.cells)


class CountsNearestRegion(RegionClues):
    needs = (CluesInEachRegion,)
    name = "nearest-region"
    key = Margins.key
    text = (
        "A number outside the grid is about the region of the cell next to it. It counts all "
        "the cells of that region in its row or column, even those that lie beyond another region."
    )

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found = _kin(puzzle.grid.lane_at[place], home)
        wrong = found != clue.number
        return f"is {clue}, but the nearest region has {counted(found, 'cell')} there" * wrong

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        home = division(part, answer).of
        for place, clue in paced(self.own(part)):
            if fault := self.fault(part, place, clue, home):
                lane = part.grid.lane_at[place]
                yield Violation(self.name, f"The clue of {lane.label} {fault}.", lane.cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        free, links, claims = set(unclued(part)), part.grid.links, {}
        for letter in paced(part.clues("cells")):
            room = (cell for cell in links.distances([letter], free, len(free)) if cell in free)
            claims[letter] = {letter: TRUE, **{cell: unknowns.model.variable() for cell in room}}
        unknowns.helpers[self] = share_out(part, claims, unknowns)
        super().encode(part, unknowns)

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        model, owners = unknowns.model, unknowns.helpers[self]
        first, *rest = puzzle.grid.lane_at[place].cells
        kin = [TRUE]
        for cell in paced(rest):
            kin.append(same := model.variable())
            for letter, here in owners[first].items():
                there = owners[cell].get(letter, FALSE)
                model.add([-here, -there, same])
                model.add([-here, there, -same])
            for letter, there in owners[cell].items():
                model.add([-there, owners[first].get(letter, FALSE), -same])
        count = min(clue.number or 0, len(kin) + 1)
        tally = model.tally(kin, count + 1)
        return [[tally[count]], [-tally[count + 1]]]

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        return owner_cuts(part, unknowns.helpers[self], unknowns, answer)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        return Clue(clue.symbol, (_kin(puzzle.grid.lane_at[place], division(puzzle, answer).of),))
