"""Rules about how far a loop runs straight on from a clue. Lengths are in steps between centres."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, takewhile, zip_longest

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import counted
from solvers.sat.lines import no_dead_end
from solvers.sat.model import FALSE, TRUE, Model
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import add_up

Track = Sequence[str]  # the edges that a straight line would cross, in order


@per_grid
def _lanes(grid: Grid) -> dict[tuple[str, int], tuple[list[str], int]]:
    """By cell and heading: the edges along the lane that runs so, and how many lie behind."""
    found, walls, inner = {}, grid.walls, grid.links.ends
    for lane in grid.lanes:
        checkpoint()
        edges: list[str] = []
        for cell in lane.cells:
            found[cell, lane.heading] = edges, len(edges)
            if (edge := walls[cell].get(lane.heading, "")) in inner:
                edges.append(edge)
    return found


def track(grid: Grid, cell: str, heading: int) -> Track:
    edges, behind = _lanes(grid)[cell, heading]
    return edges[behind:]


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
        walls = grid.walls
        tracks = {
            heading: track(grid, cell, heading)
            for cell in ((place,) if place in walls else grid.cells_at(place))
            for heading, edge in walls[cell].items()
            if place in (cell, edge)
        }
        return cls(place, clue, tracks)

    def arms(self, answer: Answer) -> dict[int, int]:
        """The length of each straight line that leaves the clue, by heading."""
        drawn = answer[LINES].__getitem__
        return {
            heading: len(list(takewhile(drawn, edges)))
            for heading, edges in self.tracks.items()
            if edges and drawn(edges[0])
        }

    def segments(self, answer: Answer) -> list[int]:
        """The whole length of each straight line that touches the clue."""
        lengths: dict[int, int] = {}
        for heading, length in self.arms(answer).items():
            lengths[heading % 180] = lengths.get(heading % 180, 0) + length
        return list(lengths.values())

    def tallies(self, unknowns: Unknowns, up_to: int | None = None) -> dict[int, list[int]]:
        """For each arm, literals for "at least 0 long", "at least 1 long", and so on."""
        streak, drawn = unknowns.model.streak, unknowns.where(LINKED).__getitem__
        return {way: streak(map(drawn, edges[:up_to])) for way, edges in self.tracks.items()}


def _at_least(tally: Sequence[int], length: int) -> int:
    return tally[max(length, 0)] if length < len(tally) else FALSE


def _no_longer(model: Model, one: list[int], other: list[int], when: int = TRUE) -> None:
    for reached, matched in zip(one[1:], [*other[1:], FALSE], strict=False):
        model.add((-when, -reached, matched))


@dataclass(frozen=True)
class _AtClues(Worded, Rule[Hub]):
    """The loop passes through every clue under `key`, and its arms there obey the rule."""

    wording: str

    needs = ()
    key = "cells"
    name = "arms"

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
        arms = part.tallies(unknowns, self.horizon(part))
        no_dead_end(unknowns.model, [_at_least(arm, 1) for arm in arms.values()], visited=TRUE)
        self.constrain(part.clue, arms, unknowns.model)

    def horizon(self, hub: Hub) -> int:
        """How far the arms need be followed: one step more than tells them apart."""
        if hub.clue.number is not None:
            return hub.clue.number + 1
        return sorted([0, 0, *map(len, hub.tracks.values())])[-2] + 1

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

    def horizon(self, hub: Hub) -> int:
        if hub.clue.symbol == self.equal and hub.clue.number is not None:
            return hub.clue.number // 2 + 1
        return super().horizon(hub)

    def constrain(self, clue: Clue, arms: dict[int, list[int]], model: Model) -> None:
        add, tallies = model.add, [[*arm, FALSE] for arm in arms.values() if arm[1:]]
        if clue.symbol != self.equal:
            self._unequal(clue, tallies, model)
        elif clue.number is None:  # as far as one arm reaches, so does another
            for reached in list(zip_longest(*tallies, fillvalue=FALSE))[2:-1]:
                no_dead_end(model, [literal for literal in reached if literal != FALSE])
        else:
            half, odd = divmod(clue.number, 2)
            for arm in tallies:
                add((-arm[1], FALSE if odd else _at_least(arm, half)))
                add([-_at_least(arm, half + 1)])

    def _unequal(self, clue: Clue, tallies: list[list[int]], model: Model) -> None:
        for one, other in combinations(tallies, 2):
            for n in range(1, min(len(one), len(other)) - 1):
                if clue.number in (None, 2 * n):
                    model.add((-one[n], -other[n], one[n + 1], other[n + 1]))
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
