"""Regions of two cells that make up a set of dominoes."""

from collections.abc import Iterator

from solvers.answer import Answer
from solvers.clues.dominoes import DOMINO_SET, pairs_of
from solvers.deadline import paced
from solvers.marks import Value
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.tiles import RegionsOfArea
from solvers.sat.unknowns import Unknowns


class EachPairOnce(WholeBoard):
    needs = (RegionsOfArea,)
    text = (
        "Each pair of numbers shown below the grid, doubles included, "
        "lies in exactly one region, either way round."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        numbers = {cell: clue.number for cell, clue in part.clues("cells").items()}
        laid: dict[tuple[Value | None, ...], list[Region]] = {}
        for region in paced(division(part, answer).regions):
            pair = tuple(map(numbers.get, region))
            for way in {pair, pair[::-1]}:
                laid.setdefault(way, []).append(region)
        ticks = DOMINO_SET.ticks(part.clues(DOMINO_SET.key))
        for tick, (one, other) in zip(ticks, pairs_of(DOMINO_SET.of(part)), strict=True):
            if len(found := laid.get((one, other), [])) != 1:
                message = f"The pair {one} and {other} needs one region, but has {len(found)}."
                places = tuple(cell for region in found for cell in region)
                yield Violation("pair-once", message, places or (tick,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        clues = part.clues("cells")
        joins: dict[frozenset[Value], list[int]] = {
            frozenset(pair): [] for pair in pairs_of(DOMINO_SET.of(part))
        }
        for edge, cells in paced(part.grid.links.ends.items()):
            shown = frozenset(clues[cell].number if cell in clues else "" for cell in cells)
            if shown in joins:
                joins[shown].append(-unknowns.holds(BORDERED, edge))
        for literals in joins.values():
            unknowns.model.exactly(1, literals)
