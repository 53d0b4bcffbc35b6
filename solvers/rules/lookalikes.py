"""Regions whose letters say which of them are alike."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.cells import open_clues, unclued
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.figures import Silhouette, figure_of, groups_within, placements
from solvers.grids.motions import offsets, shift
from solvers.puzzle import Puzzle
from solvers.rules.division import CluesInEachRegion, Division, Region, division, opened
from solvers.rules.owners import owner_cuts, share_out
from solvers.rules.regionwise import Clauses, Regionwise, borders_between, otherwise
from solvers.rules.tiles import shape_of
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns

# A shape of so few cells is dealt with for all letters: from the start, or once two share it.
_AT_ONCE, _WHEN_MET = 3, 6


def _by_letter(puzzle: Puzzle) -> Mapping[Clue, list[str]]:
    cells: dict[Clue, list[str]] = {}
    for cell, clue in open_clues(puzzle).items():
        cells.setdefault(clue, []).append(cell)
    return cells


class SameLetterSameRegion(Regionwise):
    needs = (CluesInEachRegion,)
    name = "same-letter"
    text = (
        "Regions with the same letter are exact copies: "
        "one can be slid onto the other, so that letter lies on letter."
    )

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        grid, home = puzzle.grid, regions.of
        for letter, (first, *others) in _by_letter(puzzle).items():
            for cell in others:
                checkpoint()
                if offsets(grid, home[cell], cell) != offsets(grid, home[first], first):
                    message = f"The regions of the {letter} at {first} and at {cell} are not alike."
                    yield message, cell, [home[first], home[cell]]

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """The regions of one letter have the very same literals for their cells."""
        grid, free = part.grid, set(unclued(part))
        claims = {cell: {cell: TRUE} for cell in open_clues(part)}
        for cells in _by_letter(part).values():
            shifts = {cell: shift(grid, cells[0], cell) for cell in cells}
            room = {c for c in paced(free) if all(move(c) in free for move in shifts.values())}
            for near in grid.links.distances(cells[:1], room, len(room)):
                if near in room:
                    literal = unknowns.model.variable()
                    for cell, move in shifts.items():
                        claims[cell][move(near)] = literal
        unknowns.helpers[self] = share_out(part, claims, unknowns)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        return owner_cuts(part, unknowns.helpers[self], unknowns, answer)


class OtherLetterOtherShape(Regionwise):
    """It looks at the first region of each letter, since the others are to be its copies."""

    needs = (CluesInEachRegion, SameLetterSameRegion)
    name = "same-shape"
    text = "Regions with different letters have different shapes, even when turned or flipped."

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        seen: dict[Silhouette, str] = {}
        firsts = {regions.of[cells[0]]: cells[0] for cells in _by_letter(puzzle).values()}
        areas = Counter(map(len, firsts))
        for region, cell in firsts.items():
            if areas[len(region)] > 1:
                twin = seen.setdefault(shape_of(puzzle.grid, region), cell)
                if twin != cell:
                    message = f"The letters at {twin} and {cell} differ, but not their shapes."
                    yield message, cell, [regions.of[twin], region]

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        unknowns.helpers[self] = set()
        corner = [cell for row in part.grid.table[:_AT_ONCE] for cell in row[:_AT_ONCE]]
        for size in range(1, _AT_ONCE + 1):
            for shape in groups_within(part.grid, corner, size):
                self._allow_once(part, shape, unknowns)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        for _, _, pair in self.faults(part, division(part, answer)):
            if len(pair[0]) <= _WHEN_MET:
                self._allow_once(part, pair[0], unknowns)
            yield otherwise(part.grid, pair, unknowns, answer)

    def _allow_once(self, puzzle: Puzzle, shape: Region, unknowns: Unknowns) -> None:
        grid, model, done = puzzle.grid, unknowns.model, unknowns.helpers[self]
        if (key := shape_of(grid, shape)) in done:
            return
        done.add(key)
        border, clues = borders_between(grid, unknowns), puzzle.clues("cells")
        having = {cells[0]: model.variable() for cells in _by_letter(puzzle).values()}
        for cells in placements(grid, figure_of(grid, shape)):
            held = [cell for cell in cells if cell in clues]
            if len(held) == 1 and held[0] in having:
                inner = (border[pair] for pair in combinations(cells, 2) if pair in border)
                model.add([*inner, *opened(grid, cells, unknowns), having[held[0]]])
        model.at_most(1, list(having.values()))
