"""Telling which outer rows and columns of a pasted block are clues beside the grid."""

import re
from collections.abc import Callable
from itertools import accumulate, product
from typing import NamedTuple

from solvers.editing.draft import SETTINGS, Draft
from solvers.editing.parts import Beside, OnGrid
from solvers.editing.spelling import clue_in
from solvers.pictures import EMPTY

Block = list[list[str]]


class Depths(NamedTuple):
    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


def words_of_field(field: str, part: Beside) -> list[str]:
    """One field may hold all the words of a lane."""
    return [field] if part.depth == 1 else re.findall(r"[^\s,]+", field) or [""]


def suits(field: str, part: Beside) -> bool:
    return all(
        word in ("", EMPTY) or clue_in(part.forms, word) for word in words_of_field(field, part)
    )


def _counter(block: Block, holds: Callable[[str], object]) -> Callable[[int, int, int, int], int]:
    """Counts such words from one row and column up to another, at once for any rectangle."""
    sums = [[0] * (len(block[0]) + 1)]
    for row in block:
        along = accumulate((bool(word and holds(word)) for word in row), initial=0)
        sums.append([above + own for above, own in zip(sums[-1], along, strict=True)])
    return lambda r1, c1, r2, c2: sums[r2][c2] - sums[r1][c2] - sums[r2][c1] + sums[r1][c1]


def margins_of(draft: Draft, block: Block, inside: OnGrid | None, beside: Beside) -> Depths:
    """Those that leave the fewest words out of place, and then those that keep the grid's size."""
    height, width = len(block), len(block[0])
    size = [draft.on(SETTINGS).get(key) for key in ("rows", "columns")]
    words = _counter(block, bool)
    not_inside = _counter(block, lambda word: not (inside and clue_in(inside.forms, word)))
    not_beside = _counter(block, lambda word: not suits(word, beside))

    def badness(margins: Depths) -> tuple[int, ...]:
        top, left, bottom, right = margins
        low, far = height - bottom, width - right
        sides = (
            (0, left, top, far),
            (top, 0, low, left),
            (low, left, height, far),
            (top, far, low, width),
        )
        filled = [words(*side) for side in sides]
        cornered = words(0, 0, height, width) - words(top, left, low, far) - sum(filled)
        misfits = cornered + not_inside(top, left, low, far) + sum(not_beside(*s) for s in sides)
        resized = [str(low - top), str(far - left)] != size
        return misfits, resized, -sum(map(bool, filled)), sum(margins), bottom + right

    def splits(length: int, kept: str | None) -> tuple[list[tuple[int, int]], ...]:
        """The depths at the two ends of an axis: those that are usual, and those that keep it."""
        depths = range(min(beside.depth or length, length - 1) + 1)
        ends = [(a, b) for a in depths for b in depths if a + b < length]
        ends = [(a, b) for a, b in ends if beside.all_round or not b]
        usual = [(a, b) for a, b in ends if beside.depth or not b]
        return usual, [(a, b) for a, b in ends if str(length - a - b) == kept]

    return min(
        (
            Depths(top, left, bottom, right)
            for down, across in zip(splits(height, size[0]), splits(width, size[1]), strict=True)
            for (top, bottom), (left, right) in product(down, across)
        ),
        key=badness,
    )
