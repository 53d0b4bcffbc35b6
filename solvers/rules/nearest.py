"""Clues about the first thing that is met in a straight line from their cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.arrows import arrows_towards, headings_of
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint
from solvers.grids.compass import WINDS, ahead
from solvers.grids.grid import Grid, compass, heading_of
from solvers.grids.memory import per_grid
from solvers.notation.lines import EDGES, FENCED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import listed
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import add_up


class Lookout(NamedTuple):
    grid: Grid
    cell: str
    clue: Clue


def _edges_ahead(grid: Grid, cell: str, heading: int) -> list[str]:
    return [grid.walls[each][heading] for each in (cell, *grid.ray(cell, heading))]


@dataclass(frozen=True)
class ArrowsToNearest(Worded, Rule[Lookout]):
    """Arrows show just the directions in which a cell, or an edge, in the state is nearest."""

    state: State
    wording: str

    naming = "nearest-arrows"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Lookout]:
        clues = puzzle.clues("cells").items()
        return (Lookout(puzzle.grid, cell, clue) for cell, clue in clues if headings_of(clue))

    def _views(self, grid: Grid, cell: str) -> dict[int, Sequence[str]]:
        if self.state.layer == EDGES:
            return {heading: _edges_ahead(grid, cell, heading) for heading in grid.walls[cell]}
        return {heading: grid.ray(cell, heading) for heading in grid.walls[cell]}

    def _nearest(self, grid: Grid, cell: str, answer: Answer) -> dict[int, str]:
        views = self._views(grid, cell)
        for places in zip_longest(*views.values(), fillvalue=""):
            pairs = zip(views, places, strict=True)
            if found := {
                h: place for h, place in pairs if place and self.state.holds(answer, place)
            }:
                return found
        return {}

    def check(self, part: Lookout, answer: Answer) -> Iterator[Violation]:
        found = self._nearest(part.grid, part.cell, answer)
        if found.keys() != set(headings_of(part.clue)):
            noun, sides = self.state.noun, [compass(heading) for heading in found]
            seen = f"it sees no {noun}"
            if found:
                seen = f"the nearest {noun} is towards the {listed(sides)}"
            message = f"The arrows at {part.cell} are not met: {seen}."
            yield Violation("nearest", message, (part.cell, *found.values()))

    def encode(self, part: Lookout, unknowns: Unknowns) -> None:
        model, shown = unknowns.model, headings_of(part.clue)
        views = self._views(part.grid, part.cell)
        clear = TRUE  # nothing is nearer
        for distance in range(min(len(views[heading]) for heading in shown)):
            there = {
                heading: unknowns.holds(self.state, places[distance])
                for heading, places in views.items()
                if distance < len(places)
            }
            for heading, literal in there.items():
                if heading in shown:
                    for other in shown:
                        if other != heading:
                            model.add([-clear, -literal, there[other]])
                else:
                    model.add([-clear, -literal])
            clear = model.all_of([clear, *(-there[heading] for heading in shown)])
        model.add([-clear])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        found = key == "cells" and headings_of(clue) and self._nearest(puzzle.grid, place, answer)
        return arrows_towards(found, clue) if found else None


@dataclass(frozen=True)
class ArrowsToNearestDiagonally(ArrowsToNearest):
    naming = "nearest-diagonal-arrows"

    def _views(self, grid: Grid, cell: str) -> dict[int, Sequence[str]]:
        winds = zip(range(0, 360, 45), WINDS.values(), strict=True)
        return {heading: ahead(grid, cell, step) for heading, step in winds if heading % 90}


@per_grid
def _onwards(grid: Grid, edge: str) -> list[list[str]]:
    """The edges that continue an edge in a straight line, from each of its ends."""
    graph, points, sides = grid.fences, grid.points, []
    checkpoint()
    for start, vertex in (graph.ends[edge], graph.ends[edge][::-1]):
        heading, edges = heading_of(points[start], points[vertex]), list[str]()
        while True:
            ways = graph.at[vertex].items()
            ahead = [way for way in ways if heading_of(points[vertex], points[way[1]]) == heading]
            if not ahead:
                break
            [(step, vertex)] = ahead
            edges.append(step)
        sides.append(edges)
    return sides


@dataclass(frozen=True)
class FirstSegment(Rule[Lookout]):
    """Of a line on the edges."""

    needs = ()
    text = (
        "Where an arrow first meets the loop, its number says how long the loop runs straight, "
        "from turn to turn. A 0 means that the arrow misses the loop, and a ? that it meets it."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Lookout]:
        for cell, clue in puzzle.clues("cells").items():
            if clue.numbers and clue.heading is not None:
                yield Lookout(puzzle.grid, cell, clue)

    def _segment(self, part: Lookout, answer: Answer) -> list[str]:
        drawn = answer[EDGES].__getitem__
        for edge in filter(drawn, _edges_ahead(part.grid, part.cell, part.clue.heading or 0)):
            return [
                edge,
                *(e for side in _onwards(part.grid, edge) for e in takewhile(drawn, side)),
            ]
        return []

    def check(self, part: Lookout, answer: Answer) -> Iterator[Violation]:
        edges, number = self._segment(part, answer), part.clue.number
        if not edges if number is None else len(edges) != number:
            met = f"a segment of length {len(edges)}" if edges else "no segment"
            message = f"The clue at {part.cell} says {part.clue.words[0]}, but meets {met}."
            yield Violation("first-segment", message, (part.cell, *edges))

    def encode(self, part: Lookout, unknowns: Unknowns) -> None:
        model, (grid, cell, clue) = unknowns.model, part
        edges, number, clear = _edges_ahead(grid, cell, clue.heading or 0), clue.number, TRUE
        if number == 0:
            model.at_most(0, [unknowns.holds(FENCED, edge) for edge in edges])
            return
        model.add([unknowns.holds(FENCED, edge) for edge in edges])
        for edge in edges if number else ():
            drawn = unknowns.holds(FENCED, edge)
            one, other = (
                model.streak(unknowns.holds(FENCED, each) for each in side[:number])
                for side in _onwards(grid, edge)
            )
            add_up(model, one, other, (number or 0) - 1, [clear, drawn])
            clear = model.all_of([clear, -drawn])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers or clue.heading is None:
            return None
        edges = self._segment(Lookout(puzzle.grid, place, clue), answer)
        return Clue(clue.symbol, (len(edges),), clue.heading)
