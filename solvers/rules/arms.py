"""Rules about how far a loop runs straight on from a clue. Lengths are in steps between centres."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, takewhile, zip_longest

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.grids.grid import Grid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE, Model
from solvers.sat.unknowns import Unknowns

Track = Sequence[str]  # the edges that a straight line would cross, in order


def track(grid: Grid, cell: str, heading: int) -> Track:
    edges = (grid.walls[each][heading] for each in (cell, *grid.ray(cell, heading)))
    return [edge for edge in edges if edge in grid.links.ends]


def steps_ahead(puzzle: Puzzle, cell: str, clue: Clue) -> Track:
    """A `Reach`: the steps that a line could take where the clue's arrow points."""
    return () if clue.heading is None else track(puzzle.grid, cell, clue.heading)


@dataclass(frozen=True, eq=False)
class Hub:
    """A clue, and the tracks that lead away from it by heading. On an edge, both begin with it."""

    place: str
    clue: Clue
    tracks: Mapping[int, Track]

    @classmethod
    def at(cls, grid: Grid, place: str, clue: Clue) -> "Hub":
        tracks = {
            heading: track(grid, cell, heading)
            for cell in grid.cells_at(place)
            for heading, edge in grid.walls[cell].items()
            if place in (cell, edge)
        }
        return cls(place, clue, tracks)

    def arms(self, answer: Answer) -> dict[int, int]:
        """The length of each straight line that leaves the clue, by heading."""
        drawn = answer[LINES].__getitem__
        lengths = {h: len(list(takewhile(drawn, edges))) for h, edges in self.tracks.items()}
        return {heading: length for heading, length in lengths.items() if length}

    def segments(self, answer: Answer) -> list[int]:
        """The whole length of each straight line that touches the clue."""
        lengths: dict[int, int] = {}
        for heading, length in self.arms(answer).items():
            lengths[heading % 180] = lengths.get(heading % 180, 0) + length
        return list(lengths.values())

    def tallies(self, unknowns: Unknowns, up_to: int | None = None) -> dict[int, list[int]]:
        """For each arm, literals for "at least 0 long", "at least 1 long", and so on."""
        tallies = {}
        for heading, edges in self.tracks.items():
            tally = tallies[heading] = [TRUE]
            for edge in edges[:up_to]:
                tally.append(unknowns.model.all_of([tally[-1], unknowns.holds(LINKED, edge)]))
        return tallies


def _at_least(tally: Sequence[int], length: int) -> int:
    return tally[max(length, 0)] if length < len(tally) else FALSE


def add_up(model: Model, one: list[int], other: list[int], total: int, given: list[int]) -> None:
    """If all of `given` are true, the two lengths have this sum."""
    unless = [-literal for literal in given]
    for length in range(min(len(one), total + 2)):
        model.add([*unless, -one[length], -_at_least(other, total + 1 - length)])
        model.add([*unless, _at_least(one, length + 1), _at_least(other, total - length)])


def _no_longer(model: Model, one: list[int], other: list[int], when: int = TRUE) -> None:
    for length in range(1, len(one)):
        model.add([-when, -one[length], _at_least(other, length)])


@dataclass(frozen=True)
class _AtClues(Rule[Hub]):
    """The loop passes through every clue under `key`, and its arms there obey the rule."""

    wording: str

    needs = ()
    key = "cells"
    name = "arms"

    @property
    def text(self) -> str:
        return self.wording

    def parts(self, puzzle: Puzzle) -> Iterator[Hub]:
        return (Hub.at(puzzle.grid, *each) for each in puzzle.clues(self.key).items())

    def check(self, part: Hub, answer: Answer) -> Iterator[Violation]:
        if not (arms := part.arms(answer)):
            message = f"The loop must pass through the clue at {part.place}."
            yield Violation("visited", message, (part.place,))
        elif len(arms) == 2 and (fault := self.fault(part, answer)):
            edges = (edge for h, length in arms.items() for edge in part.tracks[h][:length])
            yield Violation(self.name, fault, tuple(dict.fromkeys([part.place, *edges])))

    def encode(self, part: Hub, unknowns: Unknowns) -> None:
        number = part.clue.number
        arms = part.tallies(unknowns, None if number is None else number + 1)
        unknowns.model.add([_at_least(arm, 1) for arm in arms.values()])
        self.constrain(part.clue, arms, unknowns.model)

    @abstractmethod
    def fault(self, hub: Hub, answer: Answer) -> str | None:
        """What is wrong with the clue's two arms."""

    @abstractmethod
    def constrain(self, clue: Clue, arms: dict[int, list[int]], model: Model) -> None: ...


@dataclass(frozen=True)
class Balanced(_AtClues):
    """The two arms are equal at one symbol and unequal at the other. A number is their sum."""

    equal: str
    unequal: str

    name = "balance"

    def fault(self, hub: Hub, answer: Answer) -> str | None:
        one, other = hub.arms(answer).values()
        found = f"The arms at {hub.place} are {one} and {other} steps long"
        if (one == other) != (hub.clue.symbol == self.equal):
            return f"{found}, but must {'differ' if one == other else 'be equal'}."
        if hub.clue.number not in (None, one + other):
            return f"{found}, but must add up to {hub.clue.number}."
        return None

    def constrain(self, clue: Clue, arms: dict[int, list[int]], model: Model) -> None:
        tallies = [arm for arm in arms.values() if arm[1:]]
        if clue.symbol == self.equal:  # as far as one arm reaches, so does another
            for reached in list(zip_longest(*tallies, fillvalue=FALSE))[1:]:
                for index, literal in enumerate(reached):
                    model.add([-literal, *reached[:index], *reached[index + 1 :]])
        for one, other in combinations(tallies, 2):
            if clue.symbol != self.equal:
                for length in range(1, min(len(one), len(other))):
                    longer = _at_least(one, length + 1), _at_least(other, length + 1)
                    model.add([-one[length], -other[length], *longer])
            if clue.number is not None:
                add_up(model, one, other, clue.number, [one[1], other[1]])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key or not (arms := Hub.at(puzzle.grid, place, clue).arms(answer)):
            return None
        symbol = self.equal if len(set(arms.values())) == 1 else self.unequal
        return Clue(symbol, (sum(arms.values()),) if clue.numbers else ())


@dataclass(frozen=True)
class SegmentLengths(_AtClues):
    """Each straight segment that touches a clue is as long as its number."""

    name = "segment-length"

    def fault(self, hub: Hub, answer: Answer) -> str | None:
        lengths, number = hub.segments(answer), hub.clue.number
        if number is None and len(set(lengths)) > 1:
            return f"The two segments that meet at {hub.place} must be equally long."
        if wrong := [length for length in lengths if number not in (None, length)]:
            found = counted(wrong[0], "step")
            return f"A segment at {hub.place} is {found} long, but must be {number}."
        return None

    def constrain(self, clue: Clue, arms: dict[int, list[int]], model: Model) -> None:
        for (heading, one), (towards, other) in permutations(arms.items(), 2):
            opposite = abs(heading - towards) == 180
            if opposite and clue.number is not None:
                add_up(model, one, other, clue.number, [_at_least(one, 1)])
            elif not opposite and clue.number is None:
                _no_longer(model, one, other, when=_at_least(other, 1))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        lengths = set(Hub.at(puzzle.grid, place, clue).segments(answer))
        return Clue(clue.symbol, tuple(lengths)) if len(lengths) == 1 else None


@dataclass(frozen=True)
class Midpoints(_AtClues):
    """Each dot, in a cell or on an edge, is the middle of a straight segment."""

    key = "dots"
    name = "midpoint"

    def fault(self, hub: Hub, answer: Answer) -> str | None:
        (heading, one), (towards, other) = hub.arms(answer).items()
        if abs(heading - towards) != 180:
            return f"The loop must go straight through the dot at {hub.place}."
        return None if one == other else f"The dot at {hub.place} is not in its segment's middle."

    def constrain(self, clue: Clue, arms: dict[int, list[int]], model: Model) -> None:
        for heading, arm in arms.items():
            _no_longer(model, arm, arms.get((heading + 180) % 360, [TRUE]))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        hub = Hub.at(puzzle.grid, place, clue)
        return clue if key == self.key and not any(self.check(hub, answer)) else None
