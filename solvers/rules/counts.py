"""Rules that count the places that are in some state."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.clues.forms import Clue
from solvers.clues.outside import tick_place
from solvers.clues.tallies import Tallies
from solvers.grids.grid import Grid
from solvers.puzzle import Given, Puzzle
from solvers.rules.reach import Groups, Reach
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import capitalised, counted, listed
from solvers.sat.unknowns import Unknowns

POSITIVE_UNKNOWN = "A ? stands for a number other than 0."


class Quota(NamedTuple):
    name: str
    places: tuple[str, ...]
    least: int
    most: int
    clue: tuple[str, ...] = ()  # where it is given, to be shown with a violation


class Tallied(NamedTuple):
    """The key in `Unknowns.helpers` of a tally that an earlier rule made, for a count to bound."""

    state: State
    places: tuple[str, ...]


@dataclass(frozen=True)
class Counting(Worded, Rule[Quota]):
    state: State
    wording: str

    needs = ()

    def check(self, part: Quota, answer: Answer) -> Iterator[Violation]:
        values, wanted = answer[self.state.layer], self.state.values
        found = len([place for place in part.places if values[place] in wanted])
        if not part.least <= found <= part.most:
            bound = part.least if found < part.least else part.most
            how = (
                "exactly" if part.least == part.most else "at least" if found < bound else "at most"
            )
            need = (
                f"{how} {counted(bound, self.state.noun)}" if bound else counted(0, self.state.noun)
            )
            message = f"{capitalised(part.name)} needs {need}, but has {found or 'none'}."
            places = tuple(dict.fromkeys([*part.clue, *part.places]))
            yield Violation(f"{self.state.name.replace(' ', '-')}-count", message, places)

    def encode(self, part: Quota, unknowns: Unknowns) -> None:
        model, least, most = unknowns.model, part.least, part.most
        if unknowns.helpers and (tally := unknowns.helpers.get(Tallied(self.state, part.places))):
            for count, reached in enumerate(tally):
                if not least < count <= most:
                    model.add([reached if count <= least else -reached])
            if len(tally) > most + 1:
                return
        model.between(least, most, list(map(unknowns.where(self.state).__getitem__, part.places)))


@dataclass(frozen=True)
class CountInEach(Counting):
    """Exactly `count` in each group, or with `or_more` at least that."""

    groups: Groups
    count: int | Callable[[Puzzle], int]
    or_more: bool = False

    naming = "{state}-in-{groups}"

    def parts(self, puzzle: Puzzle) -> Iterator[Quota]:
        count = self.count if isinstance(self.count, int) else self.count(puzzle)
        for name, places in self.groups(puzzle):
            yield Quota(name, places, count, max(count, len(places)) if self.or_more else count)


@dataclass(frozen=True)
class ClueCounts(Counting):
    """Each number counts within its reach. A ? stands for `unknown` or more."""

    reach: Reach
    key: str = "cells"
    unknown: int = 1

    naming = "{state}-counts"

    def parts(self, puzzle: Puzzle) -> Iterator[Quota]:
        for place, clue in puzzle.clues(self.key).items():
            if clue.numbers:
                places, number = tuple(self.reach(puzzle, place, clue)), clue.number
                least = self.unknown if number is None else number
                most = max(1, len(places)) if number is None else number
                if lane := puzzle.grid.lane_at.get(place):
                    yield Quota(lane.name, places, least, most)
                else:
                    yield Quota(f"the clue at {place}", places, least, most, (place,))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key or not clue.numbers:
            return None
        found = sum(self.state.holds(answer, each) for each in self.reach(puzzle, place, clue))
        return Clue(clue.symbol, (found,), clue.heading)


@dataclass(frozen=True, kw_only=True)
class ClueCountsIf(ClueCounts):
    """Only a number whose own cell is in the state `own` counts."""

    own: State

    naming = "{own}-numbers"

    def check(self, part: Quota, answer: Answer) -> Iterator[Violation]:
        if self.own.holds(answer, part.clue[0]):
            yield from super().check(part, answer)

    def encode(self, part: Quota, unknowns: Unknowns) -> None:
        literals = list(map(unknowns.where(self.state).__getitem__, part.places))
        counting = unknowns.holds(self.own, part.clue[0])
        unknowns.model.between(part.least, part.most, literals, when=counting)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        found = super().remeasure(puzzle, key, place, clue, answer)
        return found if found and self.own.holds(answer, place) else None


@dataclass(frozen=True)
class TallyCounts(Counting):
    """One line of the counts beside the grid: that under the heading with this index."""

    index: int

    naming = "{state}-counts"

    def parts(self, puzzle: Puzzle) -> Iterator[Quota]:
        counts = puzzle.clues(Tallies.key)
        for lane in puzzle.grid.lanes:
            if (count := counts.get(tick_place(lane.place, self.index))) is not None:
                yield Quota(lane.name, lane.cells, count, count)

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        for lane in grid.lanes:
            if lane.forwards:
                count = sum(self.state.holds(answer, cell) for cell in lane.cells)
                yield Tallies.key, tick_place(lane.place, self.index), count


class Rivals(NamedTuple):
    cells: tuple[str, ...]
    complaint: str  # with {} for those that are in the state


@dataclass(frozen=True)
class AtMostOne(Rule[Rivals]):
    """The base of rules whose parts are cells of which no two may be in the state."""

    name: ClassVar[str]
    state: State

    needs = ()

    def check(self, part: Rivals, answer: Answer) -> Iterator[Violation]:
        values, wanted = answer[self.state.layer], self.state.values
        if len(found := [cell for cell in part.cells if values[cell] in wanted]) > 1:
            yield Violation(self.name, part.complaint.format(listed(found)), tuple(found))

    def encode(self, part: Rivals, unknowns: Unknowns) -> None:
        unknowns.model.at_most(1, list(map(unknowns.where(self.state).__getitem__, part.cells)))


@dataclass(frozen=True)
class All(Worded, Rule[tuple[str, ...]]):
    """These cells are all in the state."""

    state: State
    wording: str
    cells: Cells

    naming = "must-be-{state}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> list[tuple[str, ...]]:
        return [tuple(self.cells(puzzle))]

    def check(self, part: tuple[str, ...], answer: Answer) -> Iterator[Violation]:
        if not part:
            return  # without deriving the layer
        values, wanted = answer[self.state.layer], self.state.values
        if wrong := [cell for cell in part if values[cell] not in wanted]:
            message = f"{listed(wrong)} must be {self.state.name}."
            yield Violation(self.state.name, message, tuple(wrong))

    def encode(self, part: tuple[str, ...], unknowns: Unknowns) -> None:
        add, holding = unknowns.model.add, unknowns.where(self.state)
        for cell in part:
            add([holding[cell]])
