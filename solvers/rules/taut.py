"""A faster way to solve paths that need not fill the grid.

Empty cells give a search endless ways to wander. But any solution can be pulled taut, one path at
a time, by cutting its U-turns short and pushing its corners down into empty cells. So it is enough
to search the taut ones: if there is just one, and no path of it has another route, then nothing
else can have been pulled into it, and it is the only solution of all.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from typing import Any

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.cells import everywhere
from solvers.deadline import paced
from solvers.grids.grid import DOWN, LEFT, RIGHT, UP
from solvers.grids.square import SquareGrid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Genre, Puzzle
from solvers.rules.counts import All
from solvers.rules.derived import VISITED, Visits
from solvers.rules.paths import EqualEnds, PathsBetweenClues, drawn_paths
from solvers.rules.rule import DirectRule, Rule, Shortcut
from solvers.rules.strands import opposite
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns
from solvers.solving import answers


class _Taut(Shortcut[Puzzle]):
    """No genre may have this among its rules, since it leaves solutions out."""

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle] if type(puzzle.grid) is SquareGrid else []

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model, clues = part.grid, unknowns.model, part.clues("cells")
        add, drawn, steps = model.add, unknowns.where(LINKED), grid.steps
        line = {way: dict.fromkeys(grid.cells, FALSE) for way in (RIGHT, DOWN, LEFT, UP)}
        for cell, onward in paced(steps.items()):
            for heading in onward:
                line[heading][cell] = drawn[grid.walls[cell][heading]]
        used = {c: model.any_of(drawn[e] for e in ways) for c, ways in paced(grid.links.at.items())}

        def corners(one: int, other: int) -> list[tuple[str, str, str]]:
            """Each cell that could turn so, the next towards `one`, and the one in the bend."""
            return [
                (cell, onward[one], steps[onward[one]][other])
                for cell, onward in steps.items()
                if one in onward and other in onward and cell not in clues
            ]

        # The cell in a bend is a clue, or bends the same way, or is empty and above it.
        for upright, level in product((DOWN, UP), (RIGHT, LEFT)):
            legs, arms = line[upright], line[level]
            legs_back, arms_back = line[opposite(upright)], line[opposite(level)]
            for cell, _, inner in corners(upright, level):
                no_leg, no_arm = -legs[cell], -arms[cell]
                add((no_leg, no_arm, -legs_back[inner]))
                add((no_leg, no_arm, -arms_back[inner]))
                if inner not in clues:
                    excuse = -used[inner] if upright == UP else FALSE
                    add((no_leg, no_arm, excuse, legs[inner]))
                    add((no_leg, no_arm, excuse, arms[inner]))
        # A line does not turn twice to one side with only empty cells in between.
        for along, side in ((RIGHT, UP), (DOWN, RIGHT), (DOWN, LEFT)):
            slack = {cell: model.variable() for cell in grid.cells}
            goes, turns = line[along], line[side]
            for cell, ahead, inner in corners(along, side):
                add((-slack[cell], -goes[cell], -turns[ahead]))
                for since in (turns[cell], slack[cell]):
                    add((-since, -goes[cell], used[inner], slack[ahead]))


def _rerouted(puzzle: Puzzle, answer: Answer) -> Answer | None:
    """The answer with one path on another route, over its own cells and empty ones."""
    links, clues, drawn = puzzle.grid.links, puzzle.clues("cells"), answer[LINES]
    paths = list(drawn_paths(puzzle, answer))
    empty = set(links.nodes).difference(*paths)
    for cells in paths:
        room = empty.union(cells)
        ways = {edge for cell in room for edge, to in links.at[cell].items() if to in room}
        own = dict.fromkeys(edge for cell in cells for edge in links.at[cell] if drawn[edge])
        start, end = (cell for cell in cells if cell in clues)
        for edge in own if len(ways) > len(own) else ():
            if route := links.route(start, end, (ways - {edge}).__contains__):
                return {LINES: {**drawn, **dict.fromkeys(own, 0), **dict.fromkeys(route, 1)}}
    return None


@dataclass(frozen=True, eq=False)
class _Pulled:
    puzzle: Puzzle  # whose genre asks for taut paths

    @cached_property
    def first_two(self) -> list[Answer]:
        """Of all solutions, taut or not."""
        with closing(answers(self.puzzle)) as search:
            found = list(islice(search, 1))
            other = found and _rerouted(self.puzzle, found[0])
            return [*found, *([other] if other else islice(search, 1))]


@dataclass(frozen=True)
class _TautSearch(Shortcut[_Pulled], DirectRule[_Pulled]):
    rules: tuple[Rule[Any], ...]  # those that it follows from

    needs = (EqualEnds,)

    def parts(self, puzzle: Puzzle) -> list[_Pulled]:
        if type(puzzle.grid) is not SquareGrid:
            return []
        genre = replace(puzzle.genre, rules=(*self.rules, _Taut()))
        return [_Pulled(replace(puzzle, genre=genre))]

    def scope(self, part: _Pulled) -> tuple[str, Sequence[str]]:
        return LINES, tuple(part.puzzle.grid.links.ends)

    def narrow(self, part: _Pulled, candidates: Candidates) -> Narrowed:
        if not (found := part.first_two):
            raise Contradiction
        settled = {} if found[1:] else found[0][LINES]
        return [(LINES, e, 1 << candidates.values[LINES].index(v)) for e, v in settled.items()]

    def encode(self, part: _Pulled, unknowns: Unknowns) -> None:
        """Only a hint, which rules nothing out: unless `elsewhere`, it is one of two that we know.

        MiniSat starts by trying its newest variable as false, and so finds those two at once.
        """
        if len(found := part.first_two) == 2:
            second, elsewhere = unknowns.model.variable(), unknowns.model.variable()
            for unless, answer in zip((second, -second), found, strict=True):
                for edge, value in paced(answer[LINES].items()):
                    unknowns.model.add([elsewhere, unless, unknowns.equals(LINES, edge, value)])


def linked_pairs(noun: str) -> tuple[Rule[Any], ...]:
    """Separate paths between equal numbers, for a genre whose only answer is those lines."""
    rules = PathsBetweenClues(noun), EqualEnds()
    return *rules, _TautSearch(rules)


def filled_and_taut(genre: Genre) -> Genre:
    """With what solvers assume of linked pairs: no cell stays empty and no line wanders."""
    rules = (rule for rule in genre.rules if not isinstance(rule, _TautSearch))
    assumed = All(VISITED, "", everywhere), _Taut()
    return replace(genre, derived=(*genre.derived, Visits()), rules=(*rules, *assumed))
