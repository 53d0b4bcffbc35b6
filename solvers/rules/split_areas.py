"""Regions whose areas differ across a single border, and match across a double one."""

from collections.abc import Iterator, Mapping

from solvers.answer import Answer
from solvers.deadline import checkpoint, paced
from solvers.notation.lines import BORDERS
from solvers.notation.walls import DIVIDERS, DOUBLE, SINGLE
from solvers.puzzle import Puzzle
from solvers.rules.derived import Derived
from solvers.rules.division import Region, division, opened
from solvers.rules.region_areas import most_labelled, small_areas, too_large, too_small
from solvers.rules.region_numbers import LARGER, AreaNumbers, ByCell, Labels
from solvers.rules.regionwise import Clauses, otherwise
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.splits import far_side
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns


class EitherBorder(Derived):
    """Single and double borders alike, so that any rule about regions serves."""

    name = BORDERS

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        return {edge: bool(value) for edge, value in answer[DIVIDERS].items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        return {edge: -unknowns.equals(DIVIDERS, edge, 0) for edge in paced(puzzle.grid.links.ends)}


class AreasMatchAcrossSplit(WholeBoard):
    needs = (AreaNumbers,)
    text = (
        "Two regions that share an edge have different areas if they are in the same part, "
        "and equal areas if they are in different parts."
    )

    def _clashes(self, puzzle: Puzzle, answer: Answer) -> Iterator[tuple[str, Region, Region]]:
        home, seen = division(puzzle, answer).of, set[frozenset[str]]()
        for edge, cells in paced(puzzle.grid.links.ends.items()):
            one, other = (home[cell] for cell in cells)
            wrong = one is not other and (len(one) == len(other)) != DOUBLE.holds(answer, edge)
            if wrong and (pair := frozenset((one[0], other[0]))) not in seen:
                seen.add(pair)
                yield edge, one, other

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for _, one, other in self._clashes(part, answer):
            both = f"The regions at {one[0]} and {other[0]}"
            if len(one) == len(other):
                message = f"{both} meet within a part, and both have {counted(len(one), 'cell')}."
                yield Violation("equal-neighbours", message, one + other)
            else:
                message = (
                    f"{both} meet across the split, but have {len(one)} and {len(other)} cells."
                )
                yield Violation("unequal-across-split", message, one + other)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell is labelled with an area, which `cuts` makes true."""
        grid, model, most = part.grid, unknowns.model, most_labelled(part)
        labels: ByCell = {}
        for cell in paced(grid.cells):
            labels[cell] = {area: model.variable() for area in (LARGER, *range(1, most + 1))}
            model.exactly(1, list(labels[cell].values()))
        for edge, (one, other) in paced(grid.links.ends.items()):
            single = unknowns.holds(SINGLE, edge)
            for area, here in labels[one].items():
                there = labels[other][area]
                model.add([single, -here, there])
                model.add([single, here, -there])
                if area != LARGER:
                    model.add([-single, -here, -there])
        small_areas(grid, labels, unknowns)
        unknowns.helpers[Labels] = Labels(most, labels)
        # Within one part, neighbours with one label are one region, as in any Fillomino.
        far = far_side(grid, DOUBLE, unknowns)
        unknowns.helpers[self] = [
            {
                cell: {n: model.all_of([label, sign * far[cell]]) for n, label in own.items()}
                for cell, own in paced(labels.items())
            }
            for sign in (1, -1)
        ]

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        grid, found = part.grid, unknowns.found
        most, labels = unknowns.helpers[Labels].most, unknowns.helpers[Labels].of
        all_true = True
        for region in division(part, answer).regions:
            label = next(n for n, each in labels[region[0]].items() if each in found)
            if label == (len(region) if len(region) <= most else LARGER):
                continue
            checkpoint()
            all_true = False
            if label == LARGER:
                ways_out = opened(grid, region, unknowns)
                yield from ([*ways_out, -labels[cell][LARGER]] for cell in region)
                continue
            for within in unknowns.helpers[self]:
                if label > len(region):
                    yield from too_small(grid, region, label, within, found)
                else:
                    yield from too_large(grid, region, label, within)
        for edge, one, other in self._clashes(part, answer) if all_true else ():
            drawn = unknowns.equals(DIVIDERS, edge, answer[DIVIDERS][edge])
            yield [-drawn, *otherwise(grid, (one, other), unknowns, answer)]
