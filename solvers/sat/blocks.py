"""Blocks in a line, in a given order and with gaps between them. A size of None is any size.

Sets of cells, and of the boundaries before them, are the bits of an integer, so that one
addition slides a block along the whole line.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solvers.sat.model import FALSE, TRUE, Model

Sizes = Sequence[int | None]


@dataclass(frozen=True)
class Room:
    """What happens in at least one arrangement of the blocks."""

    starts: list[int]  # for each block, the boundaries at which it can start
    ends: list[int]
    fill: int  # cells that can be in a block
    gap: int  # cells that can be outside all blocks


def positions(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def slide(sizes: Sizes, length: int, fill: int, gap: int) -> Room | None:
    """The room for blocks that cover only `fill` and leave only `gap`; None if there is none."""
    starts, ends, waits = _sweep(sizes, fill, gap)
    if not waits[-1] >> length & 1:
        return None
    # Now back from the far end, keeping only what the blocks behind can follow.
    end = _spread_back(1 << length, gap)
    may_fill, may_gap = 0, waits[-1] & gap & end >> 1
    for index in reversed(range(len(sizes))):
        end &= ends[index]
        if (size := sizes[index]) is None:
            inside = _spread_back(end >> 1, fill)
            start = starts[index] & inside
            may_fill |= ends[index] >> 1 & inside
        else:
            start = end >> size
            may_fill |= _smear(start, size)
        starts[index], ends[index] = start, end
        end = gap & _spread_back(start, gap) >> 1
        may_gap |= waits[index] & end
    return Room(starts, ends, may_fill, may_gap)


def _sweep(sizes: Sizes, fill: int, gap: int) -> tuple[list[int], list[int], list[int]]:
    """Where each block can start and end, and each gap can reach, given only what comes before."""
    starts, ends, waits = [], [], [_spread(1, gap)]
    start = waits[0]
    for size in sizes:
        if size is None:
            end = _spread((start & fill) << 1, fill)
        else:
            end = (start & _stretches(fill, size)) << size
        starts.append(start)
        ends.append(end)
        start = _spread((end & gap) << 1, gap)
        waits.append(end | start)
    return starts, ends, waits


def _spread(seeds: int, through: int) -> int:
    """The boundaries reached by going on from the seeds over these cells: the carry does it."""
    return ((seeds & through) + through) ^ through | seeds


def _spread_back(seeds: int, through: int) -> int:
    """The same towards the start of the line, where no carry goes: in strides that double."""
    stride = 1
    while further := seeds >> stride & through & ~seeds:
        seeds |= further
        through &= through >> stride
        stride *= 2
    return seeds


def _stretches(cells: int, size: int) -> int:
    """The cells at which `size` in a row begin."""
    covered = 1
    while 2 * covered < size:
        cells &= cells >> covered
        covered *= 2
    return cells & cells >> size - covered


def _smear(starts: int, size: int) -> int:
    """The cells under blocks that begin at `starts`."""
    covered = 1
    while 2 * covered < size:
        starts |= starts << covered
        covered *= 2
    return starts | starts << size - covered


class _Boundary:
    """An unknown boundary, as literals for its being at or before each one that it could be."""

    def __init__(self, first: int, literals: list[int]) -> None:
        self.first = first
        self.last = first + len(literals)
        self.literals = literals

    def by(self, position: int) -> int:
        if position < self.first:
            return FALSE
        return TRUE if position >= self.last else self.literals[position - self.first]


def _boundary(model: Model, possible: int) -> _Boundary:
    first, last = next(positions(possible)), possible.bit_length() - 1
    literals: list[int] = []
    for position in range(first, last):
        if possible >> position & 1:
            literals.append(model.variable())
            if position > first:
                model.add([-literals[-2], literals[-1]])
        else:
            literals.append(literals[-1])
    return _Boundary(first, literals)


def encode_blocks(model: Model, cells: Sequence[int], sizes: Sizes) -> None:
    """Make the true literals among `cells` form exactly these blocks."""
    length = len(cells)
    fill = sum(1 << index for index, cell in enumerate(cells) if cell != FALSE)
    gap = sum(1 << index for index, cell in enumerate(cells) if cell != TRUE)
    room = slide(sizes, length, fill, gap)
    if room is None:
        model.add([])
        return
    end = _Boundary(-1, [])  # of the block before; at first, there is none in the way
    for size, starts, ends in zip(sizes, room.starts, room.ends, strict=True):
        start = _boundary(model, starts)
        _keep_clear(model, cells, end, start)
        for position in range(start.first, min(start.last, end.last + 1) + 1):
            model.add([-start.by(position), end.by(position - 1)])
        if size is None:
            end = _boundary(model, ends)
            for position in range(end.first, end.last + 1):
                model.add([-end.by(position), start.by(position - 1)])
        else:
            end = _Boundary(start.first + size, start.literals)
        for position in range(start.first, end.last):
            model.add([-start.by(position), end.by(position), cells[position]])
    _keep_clear(model, cells, end, _Boundary(length, []))


def _keep_clear(model: Model, cells: Sequence[int], since: _Boundary, until: _Boundary) -> None:
    for position in range(max(since.first, 0), until.last):
        model.add([-since.by(position), until.by(position), -cells[position]])
