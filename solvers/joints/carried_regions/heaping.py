"""A jigsaw that can be solved by deduction, heaped up from pieces that the middle puzzles offer.

Thirty pieces in a plain rectangle would be beyond any team. So a frame is filled from the top, and
each piece is laid where it juts out in a way that gives it away. A solver can take the pieces off
in the opposite order, which also shows that there is no other solution.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import isqrt, prod
from random import Random
from typing import NamedTuple

from solvers.clues.pieces import Piece
from solvers.generation import require
from solvers.joints.carried_regions.holes import spots_of
from solvers.joints.carried_regions.peeling import Shape, bits, given_away, laid_at, starts_of
from solvers.sat.copies import Spot

_CHOSEN_FROM = 14  # puzzles, for each piece
_KEPT = 12  # heaps, after each piece
_BRANCHES = 4  # from each of them


class Laid(NamedTuple):
    slug: str
    offer: int  # its index
    spots: list[Spot]


class _Heap(NamedTuple):
    slack: float
    cells: int
    depth: int  # the sum of its cells' rows
    stock: tuple[Shape, ...]
    laid: tuple[tuple[str, int, int], ...]  # each a slug, an offer and its cells


class _Frame:
    def __init__(self, offers: Mapping[str, Sequence[Piece]], each: int, random: Random) -> None:
        def mean(slug: str, sign: str) -> float:
            return "".join(map("".join, offers[slug])).count(sign) / len(offers[slug])

        area = sum(round(each * mean(slug, "#")) for slug in offers)
        widest = max(len(piece[0]) for pieces in offers.values() for piece in pieces)
        self.each, self.columns = each, max(widest, isqrt(area) + random.randint(0, 3))
        self.stride = self.columns + 1
        # Plain pieces are hard to tell apart, so they are laid first, to be solved last.
        plainest = sorted(offers, key=lambda slug: mean(slug, ".") + random.random())
        self.shapes = {slug: list(map(self._shape, offers[slug])) for slug in plainest}

    def _shape(self, piece: Piece) -> Shape:
        cells = [y * self.stride + x for x, y in spots_of(piece)]
        return tuple(cell - cells[0] for cell in cells)

    def _beside(self, cells: int) -> tuple[int, ...]:
        return cells << 1, cells >> 1, cells << self.stride, cells >> self.stride

    def _next_offers(self, heap: _Heap) -> Iterator[tuple[str, int, Shape]]:
        slugs, used = [slug for slug, _, _ in heap.laid], {laid[:2] for laid in heap.laid}
        waiting = (slug for slug in self.shapes if slugs.count(slug) < self.each)
        for slug in islice(waiting, _CHOSEN_FROM):
            offers = enumerate(self.shapes[slug])
            yield from (
                (slug, offer, shape) for offer, shape in offers if (slug, offer) not in used
            )

    def grown(self, heap: _Heap) -> Iterator[_Heap]:
        """With one more piece, the snuggest first."""
        rows = heap.cells.bit_length() // self.stride + 1
        tallest = max(shape[-1] for each in self.shapes.values() for shape in each) // self.stride
        frame = sum((1 << self.columns) - 1 << y * self.stride for y in range(rows + tallest + 3))
        free, choices, seen = frame & ~heap.cells, [], set()
        right, left, below, above = self._beside(heap.cells)
        rim = right | left | below | above or (1 << self.columns) - 1
        for slug, offer, shape in self._next_offers(heap):
            if shape in seen:
                continue
            seen.add(shape)
            touching = 0
            for step in shape:
                touching |= rim >> step
            for start in bits(starts_of(shape, free) & touching):
                cells = heap.cells | (piece := laid_at(shape, start))
                depth = heap.depth + sum((start + step) // self.stride for step in shape)
                area, empty = cells.bit_count(), frame & ~cells
                bare = sum((side & empty).bit_count() for side in self._beside(cells))
                repeats = len(heap.stock) + 1 - len({*heap.stock, shape})
                # The first term is about the empty cells among the rows that the heap has reached.
                slack = (2 * depth + area) * self.columns / area - area + 0.3 * bare + 3 * repeats
                choices.append((slack, piece, depth, shape, slug, offer))
        for slack, piece, depth, shape, slug, offer in sorted(choices):
            cells, stock = heap.cells | piece, (*heap.stock, shape)
            if given_away(piece, cells, stock):
                yield _Heap(slack, cells, depth, stock, (*heap.laid, (slug, offer, piece)))

    def laid_out(self, heap: _Heap) -> list[Laid]:
        left = min(cell % self.stride for cell in bits(heap.cells))
        return [
            Laid(slug, offer, [(c % self.stride - left, c // self.stride) for c in bits(piece)])
            for slug, offer, piece in heap.laid
        ]


def heaped(offers: Mapping[str, Sequence[Piece]], each: int, random: Random) -> list[Laid]:
    """So many different offers of each puzzle."""
    frame, heaps = _Frame(offers, each, random), [_Heap(0, 0, 0, (), ())]
    for _ in range(each * len(offers)):
        grown = {
            more.cells: more for heap in heaps for more in islice(frame.grown(heap), _BRANCHES)
        }
        heaps = sorted(grown.values())[:_KEPT]
        require(heaps, "no piece juts out enough")
    return max(map(frame.laid_out, heaps), key=density)


def box_of(heap: Sequence[Laid]) -> tuple[int, int]:
    """Its rows and columns."""
    across, down = zip(*(spot for piece in heap for spot in piece.spots), strict=True)
    return max(down) + 1, max(across) + 1


def density(heap: Sequence[Laid]) -> float:
    return sum(len(piece.spots) for piece in heap) / prod(box_of(heap))
