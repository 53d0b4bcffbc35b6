"""Rules about dividing a square grid into rectangles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, count, islice, pairwise, product
from operator import neg

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.cells import open_clues, unblocked
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import DOWN, LEFT, RIGHT, UP, Grid
from solvers.grids.memory import per_grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.covers import (
    Box,
    Over,
    agreeing,
    among,
    boxes_over,
    cells_in,
    settled_edges,
)
from solvers.rules.division import (
    JOINED,
    PARTED,
    CluesInEachRegion,
    Region,
    division,
    edge_masks,
    inner_corners,
)
from solvers.rules.regionwise import borders_between
from solvers.rules.rule import DirectRule, Violation, WholeBoard, WholeGrid, Worded
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns

# Deduction has a bit for each rectangle and cell. With more, all is left to the clauses.
_MOST_BOXES, _MOST_BITS = 30_000, 2**28
_BLANK = Clue()


def sides_of(grid: Grid, region: Region) -> tuple[int, int] | None:
    """The width and the height, or None if it is no rectangle."""
    xs, ys = map(set, zip(*map(grid.points.__getitem__, region), strict=True))
    return (len(xs), len(ys)) if len(xs) * len(ys) == len(region) else None


class Rectangular(WholeBoard):
    """A rectangle has no border inside it either."""

    needs = ()
    essential = True
    text = ""

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, drawn, (regions, home) = part.grid, answer[BORDERS], division(part, answer)
        strays: dict[str, list[str]] = {}
        for edge, (one, other) in grid.links.ends.items():
            if drawn[edge] and one in home and home[one] is home.get(other):
                strays.setdefault(home[one][0], []).append(edge)
        for region in regions:
            if sides_of(grid, region) is None:
                yield Violation("rectangle", f"The region at {region[0]} is no rectangle.", region)
            elif region[0] in strays:
                message = f"The rectangle at {region[0]} has a border inside it."
                yield Violation("stray-border", message, tuple(strays[region[0]]))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """No border ends or turns at a vertex: two open sides of a cell there open them all."""
        add, border = unknowns.model.add, unknowns.where(BORDERED)
        for up, down, left, right in _crosses(part.grid):
            north, south, west, east = border[up], border[down], border[left], border[right]
            for one, other in ((north, south), (south, north)):
                for third, fourth in ((west, east), (east, west)):
                    if TRUE not in (one, third):
                        add((one, third, -other))
                        add((one, third, -fourth))


@per_grid
def _crosses(grid: Grid) -> list[tuple[str, ...]]:
    """The edges that meet at each inner vertex, in pairs that lie opposite each other."""
    around = (sorted(edges, key=grid.points.__getitem__) for _, edges in inner_corners(grid))
    return [(up, down, left, right) for left, up, down, right in paced(around)]


class NoFourCorners(WholeGrid, DirectRule[Grid]):
    needs = ()
    text = "Four regions never meet at one point."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        drawn = answer[BORDERS].__getitem__
        for vertex, edges in inner_corners(part):
            if all(map(drawn, edges)):
                yield Violation("four-corners", f"Four borders meet at {vertex}.", (vertex,))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        border = unknowns.where(BORDERED)
        for _, edges in inner_corners(part):
            unknowns.model.add([-border[edge] for edge in edges])

    def scope(self, part: Grid) -> tuple[str, Sequence[str]]:
        return BORDERS, tuple(part.links.ends)

    def narrow(self, part: Grid, candidates: Candidates) -> Narrowed:
        masks, news = candidates.masks[BORDERS], []
        unparted = {edge for edge, mask in masks.items() if mask != PARTED}
        for _, edges in inner_corners(part):
            if len(left := unparted.intersection(edges)) < 2:
                if not left:
                    raise Contradiction
                news.append((BORDERS, left.pop(), JOINED))
        return news


@dataclass(frozen=True)
class RectangleClues(Worded, WholeBoard, DirectRule[Puzzle]):
    """A clue is what `measure` gives for its rectangle's width and height.

    A ? is any clue but 0, and a blank one is any at all.
    Its clauses are for use beside `Rectangular`, and one clue in each region.
    """

    wording: str
    measure: Callable[[int, int], Clue]
    usual: Callable[[Clue], Clue] = lambda clue: clue  # as `measure` would spell the same thing

    needs = (CluesInEachRegion,)

    def fits(self, clue: Clue, width: int, height: int) -> bool:
        found = self.measure(width, height)
        if None in clue.numbers:
            return found.numbers != (0,)
        return clue == _BLANK or found == self.usual(clue)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        region_of, sides = division(part, answer).of, dict[str, tuple[int, int] | None]()
        for cell, clue in paced(open_clues(part).items()):
            if (first := region_of[cell][0]) not in sides:
                sides[first] = sides_of(part.grid, region_of[cell])
            if (size := sides[first]) and not self.fits(clue, *size):
                message = (
                    f"The clue at {cell} does not fit its rectangle, "
                    f"which is {size[0]} wide and {size[1]} high."
                )
                places = tuple(dict.fromkeys([cell, *region_of[cell]]))
                yield Violation("rectangle-size", message, places)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model, clues = part.grid, unknowns.model, part.clues("cells")
        border, masks = borders_between(grid, unknowns), edge_masks(grid, unknowns)
        if PARTED in masks.values() and (listed := _listed(self, part)):
            boxes = among(listed[0], agreeing(grid, listed[1], masks))
        else:
            boxes = _boxes(self, part)

        @cache
        def reaches(cell: str, heading: int, steps: int) -> int:
            """The first border in that direction is `steps` cells away."""
            line = (cell, *grid.ray(cell, heading)[: steps + 1])
            passed = [border[pair] for pair in pairwise(line)] + [TRUE]
            return model.all_of([passed[steps], *map(neg, passed[:steps])])

        covering: dict[str, list[int]] = {cell: [] for cell in unblocked(part)}
        for box in boxes:
            checkpoint()
            chosen, cells = model.variable(), cells_in(grid, box)
            for cell in cells:
                covering[cell].append(chosen)
            clue, width = next(filter(clues.__contains__, cells)), box[3] - box[2]
            up, left = divmod(cells.index(clue), width)
            down, right = box[1] - box[0] - 1 - up, width - 1 - left
            for heading, steps in ((UP, up), (DOWN, down), (LEFT, left), (RIGHT, right)):
                model.add((-chosen, reaches(clue, heading, steps)))
        for choices in covering.values():
            model.add(choices)

    def scope(self, part: Puzzle) -> tuple[str, Sequence[str]]:
        return BORDERS, tuple(part.grid.links.ends)

    def narrow(self, part: Puzzle, candidates: Candidates) -> Narrowed:
        listed = _listed(self, part)
        return settled_edges(part.grid, listed[1], candidates.masks[BORDERS]) if listed else []

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        size = key == "cells" and sides_of(puzzle.grid, division(puzzle, answer).of[place])
        return self.measure(*size) if size else None


@lru_cache(maxsize=8)
def _sizes(rule: RectangleClues, longest: int) -> Mapping[Clue, list[tuple[int, int]]]:
    sizes: dict[Clue, list[tuple[int, int]]] = {}
    sides = range(1, longest + 1)
    for size in paced(product(sides, sides)):
        sizes.setdefault(rule.measure(*size), []).append(size)
    return sizes


@lru_cache(maxsize=256)
def _widths(rule: RectangleClues, clue: Clue, longest: int) -> dict[int, list[int]]:
    """By height, in rising order, those of the rectangles that fit a clue."""
    sizes = _sizes(rule, longest)
    if clue == _BLANK or None in clue.numbers:
        fitting = sorted(s for each in sizes.values() if rule.fits(clue, *each[0]) for s in each)
    else:
        fitting = sizes.get(rule.usual(clue), [])
    widths: dict[int, list[int]] = {}
    for width, height in fitting:
        widths.setdefault(height, []).append(width)
    return widths


def _boxes(rule: RectangleClues, puzzle: Puzzle) -> Iterator[Box]:
    """Each rectangle that holds one clue, and fits it."""
    table, clues, own = puzzle.grid.table, puzzle.clues("cells"), open_clues(puzzle)
    rows, columns = len(table), len(table[0])
    longest = 1 << (max(rows, columns) - 1).bit_length()  # so that grids share the tables
    by_clue = {clue: _widths(rule, clue, longest) for clue in set(own.values())}
    spans = [_spans([cell in clues for cell in row]) for row in paced(table)]
    spots = [(y, x) for y, row in enumerate(table) for x, cell in enumerate(row) if cell in own]
    for y, x in spots:
        widths, start, stop = by_clue[own[table[y][x]]], 0, columns
        tallest = max(widths, default=0)
        for top in range(y, max(y - tallest, -1), -1):
            if top < y and table[top][x] in clues:
                break
            checkpoint()
            left, right = spans[top][x]
            first, last = start, stop = max(start, left), min(stop, right)
            for low in range(y, min(top + tallest, rows)):
                if low > y and table[low][x] in clues:
                    break
                left, right = spans[low][x]
                first, last = left if left > first else first, right if right < last else last
                for width in widths.get(low + 1 - top, ()):
                    if width > last - first:
                        break
                    for left in range(max(first, x + 1 - width), min(x, last - width) + 1):
                        yield top, low + 1, left, left + width


def _spans(clued: Sequence[bool]) -> list[tuple[int, int]]:
    """For each cell of a row, the columns that lie between the next clues on either side."""
    stops = [-1, *compress(count(), clued), len(clued)]
    spans = []
    for index, (before, after) in enumerate(pairwise(stops)):
        spans += [(before + 1, after)] * (after - before - 1)
        spans += [(before + 1, beyond) for beyond in stops[index + 2 : index + 3]]
    return spans


@lru_cache(maxsize=4)  # narrowing comes back to them, and so does each part of a hybrid
def _listed(rule: RectangleClues, puzzle: Puzzle) -> tuple[list[Box], Over] | None:
    most = min(_MOST_BOXES, _MOST_BITS // len(puzzle.grid.cells))
    boxes = list(islice(_boxes(rule, puzzle), most))
    return (boxes, boxes_over(puzzle.grid, boxes)) if len(boxes) < most else None
