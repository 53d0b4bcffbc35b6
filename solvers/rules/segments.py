"""Rules about the straight segments of a loop through centres, each of which ends at two turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint
from solvers.grids.grid import Grid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.arms import Hub
from solvers.rules.reach import own_region
from solvers.rules.rule import Rule, Violation
from solvers.rules.straight import spokes
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

_MOST_IN_CELL = 4


class Pool(NamedTuple):
    grid: Grid
    cells: tuple[str, ...]
    known: frozenset[int]
    unknown: int  # how many question marks


def _lengths(grid: Grid, cells: tuple[str, ...], answer: Answer) -> list[int]:
    return sorted({n for cell in cells for n in Hub.at(grid, cell, Clue()).segments(answer)})


@dataclass(frozen=True)
class SegmentsInRegion(Rule[Pool]):
    needs = ()
    text = (
        "The numbers in a region are all the different lengths, in steps from turn to turn, of the "
        "straight segments that have a cell in it, even just an end. "
        "Each ? stands for one more length, unlike the others."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Pool]:
        clues = puzzle.clues("cells")
        for cells in puzzle.regions:
            if numbers := [n for cell in cells if cell in clues for n in clues[cell].numbers]:
                known = frozenset(number for number in numbers if number is not None)
                yield Pool(puzzle.grid, cells, known, numbers.count(None))

    def check(self, part: Pool, answer: Answer) -> Iterator[Violation]:
        found = _lengths(part.grid, part.cells, answer)
        if len(found) != len(part.known) + part.unknown or not part.known.issubset(found):
            stated = listed([*map(str, sorted(part.known)), *"?" * part.unknown])
            has = f"segments of length {listed(list(map(str, found)))}" if found else "no segment"
            message = f"The region at {part.cells[0]} says {stated}, but has {has}."
            yield Violation("segment-lengths", message, part.cells)

    def encode(self, part: Pool, unknowns: Unknowns) -> None:
        model, grid, within = unknowns.model, part.grid, set(part.cells)
        drawn = unknowns.where(LINKED)
        longest = len(grid.cells) if part.unknown else max(part.known)
        segments: dict[int, list[int]] = {length: [] for length in part.known}
        for lane in grid.lanes:
            if not lane.forwards or within.isdisjoint(lane.cells):
                continue
            checkpoint()
            pairs = zip(lane.cells, lane.cells[1:], strict=False)
            # The step into each cell, and last the one out of the lane.
            into = [FALSE, *[drawn[grid.links.between[pair]] for pair in pairs], FALSE]
            for start, first in enumerate(lane.cells):
                reach = lane.cells[start + 1 : start + longest + 2]
                if within.isdisjoint((first, *reach)):
                    continue
                run, touches = TRUE, first in within
                for length, cell in enumerate(reach, 1):
                    run = model.both(run, into[start + length])
                    if not (touches := touches or cell in within):
                        continue
                    whole = [-into[start], run, -into[start + length + 1]]
                    if length > longest:
                        model.add([-run])
                    elif part.unknown or length in part.known:
                        segments.setdefault(length, []).append(model.all_of(whole))
                    else:
                        model.add([-literal for literal in whole])
        for length in sorted(part.known):
            model.add(segments.pop(length))
        model.exactly(part.unknown, [model.any_of(each) for each in segments.values()])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        found = _lengths(puzzle.grid, tuple(own_region(puzzle, place, clue)), answer)
        return Clue(clue.symbol, tuple(found)) if 0 < len(found) <= _MOST_IN_CELL else None


@dataclass(frozen=True, eq=False)
class Departure:
    grid: Grid
    cell: str
    symbols: Mapping[str, str]  # of every clue, by cell


@dataclass(frozen=True)
class TurnsBetweenCircles(Rule[Departure]):
    needs = ()
    text = (
        "From one circle to the next along the loop, it does not turn if they have the same "
        "colour, and turns exactly once if they differ. A turn on a circle does not count."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Departure]:
        symbols = {cell: clue.symbol for cell, clue in puzzle.clues("cells").items()}
        return (Departure(puzzle.grid, cell, symbols) for cell in symbols)

    def check(self, part: Departure, answer: Answer) -> Iterator[Violation]:
        grid, drawn = part.grid, answer[LINES].get

        def ways(cell: str) -> list[int]:
            return [heading for heading, edge in grid.walls[cell].items() if drawn(edge)]

        for heading in ways(part.cell):
            cells, turns = [part.cell], 0
            while (cell := grid.steps[cells[-1]][heading]) not in part.symbols:
                cells.append(cell)
                onward = [each for each in ways(cell) if abs(each - heading) != 180]
                if len(onward) != 1:
                    break  # which is another rule's to report
                turns, [heading] = turns + (onward != [heading]), onward
            else:
                wanted = part.symbols[cell] != part.symbols[part.cell]
                if turns != wanted:
                    message = (
                        f"From the circle at {part.cell} to the next, at {cell}, the loop needs "
                        f"{counted(int(wanted), 'turn')}, but has {turns or 'none'}."
                    )
                    yield Violation("turns", message, tuple(dict.fromkeys([*cells, cell])))

    def encode(self, part: Departure, unknowns: Unknowns) -> None:
        model, grid, symbols = unknowns.model, part.grid, part.symbols
        own = symbols[part.cell]
        for spoke in spokes(grid, part.cell, symbols):
            reached = TRUE
            for index, (edge, cell) in enumerate(spoke):
                reached = model.both(reached, unknowns.holds(LINKED, edge))
                if cell in symbols:
                    if symbols[cell] != own:
                        model.add([-reached])
                    break
                straight = [step.edge for step in spoke[index : index + 2]]
                for first, *rest in spokes(grid, cell, symbols):
                    if first.edge not in straight:
                        turned = [-reached, -unknowns.holds(LINKED, first.edge)]
                        if symbols.get([first, *rest][-1].cell, own) == own:
                            model.add(turned)
                        else:
                            for step in rest:
                                model.add([*turned, unknowns.holds(LINKED, step.edge)])
