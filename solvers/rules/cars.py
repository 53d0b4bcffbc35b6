"""Straight pieces that each cover one clue, and the room that they have to move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from solvers.answer import Answer, State
from solvers.clues.cells import clued
from solvers.deadline import paced
from solvers.grids.grid import Grid, heading_of
from solvers.notation.lines import BORDERED, BORDERS
from solvers.notation.outlines import clued_pieces, outline, outlined
from solvers.puzzle import Puzzle
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.derived import Derived
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.claims import Claim, Claims, claims, gathered
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import add_up

_LENGTHS = (2, 3)


def cars_over(grid: Grid, cell: str) -> Iterator[Claim]:
    """Each runs from one end to the other."""
    for heading in (way for way in grid.walls[cell] if way < 180):
        behind, ahead = grid.ray(cell, heading + 180), grid.ray(cell, heading)
        for length in _LENGTHS:
            for back in range(length):
                if len(car := (*behind[:back][::-1], cell, *ahead[: length - 1 - back])) == length:
                    yield car


def _possible(puzzle: Puzzle, unknowns: Unknowns) -> Claims:
    def build() -> Claims:
        options = {cell: cars_over(puzzle.grid, cell) for cell in clued(puzzle)}
        return claims(unknowns.model, options)

    return unknowns.model.once(Cars, build)


def _in_line(grid: Grid, cells: Sequence[str]) -> Claim:
    """The cells from end to end if they make a car, and else none."""
    if len(cells) not in _LENGTHS:
        return ()
    car = tuple(sorted(cells, key=grid.points.__getitem__))
    return (
        car if len({heading_of(grid.points[car[0]], grid.points[c]) for c in car[1:]}) == 1 else ()
    )


def roads_of(grid: Grid, car: Claim) -> list[Sequence[str]]:
    heading = heading_of(grid.points[car[0]], grid.points[car[1]])
    return [grid.ray(car[-1], heading), grid.ray(car[0], (heading + 180) % 360)]


class Parking(Derived):
    name = "parked"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        pieces, clues = clued_pieces(puzzle, answer[BORDERS]), puzzle.clues("cells")
        covered = {cell for cells in pieces for cell in _in_line(puzzle.grid, cells)}
        return {cell: cell in covered or cell in clues for cell in puzzle.grid.cells}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, possible = unknowns.model, _possible(puzzle, unknowns).values()
        covers = (each for own in possible for each in gathered(model, own.items()).items())
        covered = gathered(model, (([cell], literal) for cell, literal in covers))
        return dict.fromkeys(puzzle.grid.cells, FALSE) | covered


FREE = State(Parking.name, (0,), "empty")


@dataclass(frozen=True)
class Cars(WholeBoard):
    needs = ()
    essential = True
    text = (
        "A car is a straight block of two or three cells, and covers exactly one clue. "
        "Every clue is in a car. Cars may touch, but not overlap."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, drawn, clues = part.grid, answer[BORDERS], part.clues("cells")
        for cells in paced(pieces := clued_pieces(part, drawn)):
            own = [cell for cell in cells if cell in clues]
            if not _in_line(grid, cells):
                message = f"No straight car of two or three cells is outlined at {listed(own)}."
                yield Violation("car", message, tuple(own))
            elif own[1:]:
                yield Violation("car", f"One car covers the clues at {listed(own)}.", tuple(cells))
        needed = outlined(grid, pieces)
        if stray := [edge for edge in drawn if drawn[edge] and not needed[edge]]:
            message = f"The border at {listed(stray)} belongs to no car with a clue."
            yield Violation("stray-border", message, tuple(stray))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model = part.grid, unknowns.model
        cars = (each for own in _possible(part, unknowns).values() for each in own.items())
        used = gathered(model, ((outline(grid, car), chosen) for car, chosen in cars))
        for edge in paced(grid.links.ends):
            model.tie(unknowns.holds(BORDERED, edge), used.get(edge, FALSE))


@dataclass(frozen=True)
class RoomToMove(WholeBoard):
    least: int = 1  # that a ? stands for

    needs = ()

    @property
    def text(self) -> str:
        return (
            "A number counts the empty cells that its car could drive into, forwards and backwards "
            "together, before it meets another car or the rim. "
        ) + (POSITIVE_UNKNOWN if self.least else "A ? may be any number, even 0.")

    def _rooms(self, puzzle: Puzzle, answer: Answer) -> Iterator[tuple[str, Claim, list[str]]]:
        grid, clues = puzzle.grid, puzzle.clues("cells")
        for cells in paced(clued_pieces(puzzle, answer[BORDERS])):
            if car := _in_line(grid, cells):
                roads = (takewhile(lambda c: FREE.holds(answer, c), r) for r in roads_of(grid, car))
                room = [cell for road in roads for cell in road]
                yield from ((cell, car, room) for cell in car if cell in clues)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell, car, room in self._rooms(part, answer):
            number = part.clues("cells")[cell].number
            if len(room) < self.least if number is None else len(room) != number:
                need = "1 or more" if number is None else number
                message = f"The car at {cell} can move {counted(len(room), 'cell')}, not {need}."
                yield Violation("room-to-move", message, (*car, *room))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model = unknowns.model
        for cell, own in paced(_possible(part, unknowns).items()):
            number = part.clues("cells")[cell].number
            for car, chosen in own.items():
                roads = roads_of(part.grid, car)
                if number is None:
                    if self.least:
                        model.add([-chosen, *(unknowns.holds(FREE, r[0]) for r in roads if r)])
                    continue
                ahead, behind = (
                    model.streak(unknowns.holds(FREE, other) for other in road[: number + 1])
                    for road in roads
                )
                add_up(model, ahead, behind, number, [chosen])
