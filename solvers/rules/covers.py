"""Tiles that cover each cell once: clauses, and deduction with a bit for each tile."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from operator import xor

from solvers.candidates import Contradiction, Narrowed
from solvers.clues.cells import unblocked
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.division import JOINED, PARTED, Region
from solvers.sat.model import FALSE, Model
from solvers.sat.unknowns import Unknowns

Box = tuple[int, int, int, int]  # a rectangle's first row, the row after, and so for columns
Over = Mapping[str, int]  # by cell: the tiles that have it
Covers = dict[str, list[tuple[Region, int]]]  # by cell: each tile on it, and "that is its region"

_FEW = 12  # tiles, for which a clause each is quicker than a count


def lay(
    puzzle: Puzzle, tiles: Iterable[Region], unknowns: Unknowns, unlisted: Mapping[str, int] = {}
) -> Covers:
    """Each cell's region is one of the tiles, unless the cell's literal in `unlisted` holds."""
    model, borders = unknowns.model, unknowns.where(BORDERED)
    covers: Covers = {cell: [] for cell in unblocked(puzzle)}
    for tile in tiles:
        checkpoint()
        laid = tile, model.variable()
        for cell in tile:
            covers[cell].append(laid)
    over = {cell: {chosen for _, chosen in each} for cell, each in paced(covers.items())}
    for cell, own in over.items():
        beyond = unlisted.get(cell, FALSE)
        model.exactly(1, [beyond, *own])
        for edge, other in puzzle.grid.links.at[cell].items() if own else ():
            border, shared = borders[edge], own.intersection(over.get(other, ()))
            _follow(model, border, own - shared, beyond)
            if cell < other:
                _follow(model, -border, shared, beyond)
    return covers


def _follow(model: Model, literal: int, tiles: Collection[int], unless: int) -> None:
    """Each of these tiles makes the literal true, and it needs one of them."""
    model.add([-literal, unless, *tiles])
    if len(tiles) < _FEW:
        for tile in tiles:
            model.add((-tile, literal))
    else:
        model.at_most(1, [-literal, *tiles])


def cells_in(grid: Grid, box: Box) -> Region:
    top, bottom, left, right = box
    return tuple(chain.from_iterable([row[left:right] for row in grid.table[top:bottom]]))


def boxes_over(grid: Grid, boxes: Sequence[Box]) -> Over:
    rows, columns = [0] * (len(grid.table) + 1), [0] * (len(grid.table[0]) + 1)
    for index, (top, bottom, left, right) in paced(enumerate(boxes)):
        bit = 1 << index
        rows[top] ^= bit
        rows[bottom] ^= bit
        columns[left] ^= bit
        columns[right] ^= bit
    columns = list(accumulate(columns, xor))
    return {
        cell: across & down
        for row, across in zip(grid.table, accumulate(rows, xor), strict=False)
        for cell, down in zip(row, columns, strict=False)
    }


def agreeing(grid: Grid, over: Over, masks: Mapping[str, int]) -> int:
    """The tiles that no settled edge rules out, and every bit beyond them."""
    barred = 0
    for edge, (one, other) in paced(grid.links.ends.items()):
        if masks[edge] == JOINED:
            barred |= over[one] ^ over[other]
        elif masks[edge] == PARTED:
            barred |= over[one] & over[other]
    return ~barred


def settled_edges(grid: Grid, over: Over, masks: Mapping[str, int]) -> Narrowed:
    """Two cells are parted if no tile has both, and joined if all tiles of one have the other."""
    left, before, news = agreeing(grid, over, masks), 0, []
    waiting = [
        (edge, over[one], over[other])
        for edge, (one, other) in grid.links.ends.items()
        if masks[edge] == JOINED | PARTED
    ]
    while left != before:
        checkpoint()
        # Going to and fro carries news across the grid in either direction.
        before, edges, waiting = left, reversed(waiting), []
        for edge, ours, theirs in edges:
            ours, theirs = ours & left, theirs & left
            if not (shared := ours & theirs):
                news.append((BORDERS, edge, PARTED))
            elif shared in (ours, theirs):
                left ^= ours ^ theirs
                news.append((BORDERS, edge, JOINED))
            else:
                waiting.append((edge, ours, theirs))
    if any(tiles and not tiles & left for tiles in over.values()):
        raise Contradiction
    return news


def among(boxes: Sequence[Box], chosen: int) -> Iterator[Box]:
    digits = format(chosen & (1 << len(boxes)) - 1, "b")[::-1]
    return (box for box, digit in zip(boxes, digits, strict=False) if digit == "1")
