"""Rules about which cells hold a number or letter, and which ones a group of cells holds."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.deadline import checkpoint, paced
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.derived import Derived
from solvers.rules.reach import Groups
from solvers.rules.rule import DirectRule, Violation, Worded
from solvers.rules.wording import capitalised, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Entries = Callable[[Puzzle], Sequence[Value]]


class Occupancy(Derived):
    name = "occupancy"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        return {cell: value != VACANT for cell, value in answer[CELLS].items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        return {cell: -unknowns.equals(CELLS, cell, VACANT) for cell in paced(puzzle.grid.cells)}


FILLED = State(Occupancy.name, (1,), "filled")


def changes(cells: Sequence[str], masks: Sequence[int], candidates: Candidates) -> Narrowed:
    """Those of the cells' new masks that are news."""
    before = candidates.masks[CELLS]
    return [(CELLS, c, mask) for c, mask in zip(cells, masks, strict=True) if mask != before[c]]


def options_at(cell: str, unknowns: Unknowns) -> dict[Value, int]:
    """The numbers or letters that a cell can still hold, each with its literal."""
    options = zip(unknowns.values(CELLS), unknowns.at(CELLS, cell), strict=True)
    return {value: each for value, each in options if each != FALSE and value != VACANT}


class Stock(NamedTuple):
    name: str
    cells: tuple[str, ...]
    entries: tuple[Value, ...]


@lru_cache(maxsize=256)
def _quotas(values: Sequence[Value], entries: tuple[Value, ...], room: int) -> list[int] | None:
    """How often each of the layer's values is among `room` cells, or None if they cannot be."""
    counts = Counter(entries)
    counts[VACANT] = room - len(entries)
    quotas = [counts[value] for value in values]
    return quotas if sum(quotas) == room >= len(entries) else None


@lru_cache(maxsize=256)
def _wanted(
    values: Sequence[Value], entries: tuple[Value, ...], room: int
) -> tuple[int, int, list[tuple[int, int]]]:
    """The masks of the values that occur at all, and just once; and the others' bits and quotas."""
    if (quotas := _quotas(values, entries, room)) is None:
        raise Contradiction
    wanted = {1 << index: quota for index, quota in enumerate(quotas) if quota}
    once = sum(bit for bit, quota in wanted.items() if quota == 1)
    return sum(wanted), once, [(bit, quota) for bit, quota in wanted.items() if quota > 1]


@dataclass(frozen=True)
class EachOnce(Worded, DirectRule[Stock]):
    """Each group holds the entries, as often as they are listed, and its other cells are empty.

    Without `entries`, a group of N cells holds the numbers from 1 to N.
    """

    wording: str
    groups: Groups
    entries: Entries | None = None

    naming = "once-in-{groups}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Stock]:
        entries = tuple(self.entries(puzzle)) if self.entries else None
        for name, cells in self.groups(puzzle):
            yield Stock(name, cells, entries or tuple(range(1, len(cells) + 1)))

    def check(self, part: Stock, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        found = [value for cell in part.cells if (value := values[cell]) != VACANT]
        distinct = set(found)
        if len(found) == len(part.entries) == len(distinct) and distinct == set(part.entries):
            return
        if sorted(map(str, found)) == sorted(map(str, part.entries)):
            return
        has, needs = Counter(found), Counter(part.entries)
        faults = []
        if spare := has - needs:
            faults.append(f"has too many of {listed(list(map(str, spare)))}")
        if missing := needs - has:
            faults.append(f"lacks {listed(list(map(str, missing)))}")
        places = tuple(cell for cell in part.cells if values[cell] in spare) or part.cells
        message = f"{capitalised(part.name)} {', and '.join(faults)}."
        yield Violation("each-once", message, places)

    def encode(self, part: Stock, unknowns: Unknowns) -> None:
        quotas = _quotas(unknowns.values(CELLS), part.entries, len(part.cells))
        if quotas is None:
            unknowns.model.add([])
            return
        by_value = zip(*(unknowns.at(CELLS, cell) for cell in part.cells), strict=True)
        for quota, literals in zip(quotas, by_value, strict=True):
            if not literals.count(TRUE) == quota == len(literals) - literals.count(FALSE):
                unknowns.model.exactly(quota, literals)

    def scope(self, part: Stock) -> tuple[str, Sequence[str]]:
        return CELLS, part.cells

    def narrow(self, part: Stock, candidates: Candidates) -> Narrowed:
        """By singles: a value that has its cells, or has only just enough cells left."""
        allowed, once, others = _wanted(candidates.values[CELLS], part.entries, len(part.cells))
        known = candidates.masks[CELLS]
        masks, before = [known[cell] & allowed for cell in part.cells], None
        while masks != before:
            before = masks
            placed = seen = again = 0
            for mask in masks:
                if mask & mask - 1:
                    again |= seen & mask
                    seen |= mask
                elif placed & mask & once:
                    raise Contradiction
                else:
                    placed |= mask
            if once & ~(seen | placed):
                raise Contradiction
            taken, hidden = once & placed & seen, once & seen & ~(again | placed)
            if taken or hidden:
                masks = [m & hidden or m & ~taken if m & m - 1 else m for m in masks]
            for bit, quota in others:
                masks = _share(masks, bit, quota)
        return changes(part.cells, masks, candidates)


def _share(masks: list[int], bit: int, quota: int) -> list[int]:
    checkpoint()
    placed, possible = masks.count(bit), len([mask for mask in masks if mask & bit])
    if not placed <= quota <= possible:
        raise Contradiction
    if placed == quota < possible:
        return [mask if mask == bit else mask & ~bit for mask in masks]
    return [bit if mask & bit else mask for mask in masks] if placed < quota == possible else masks
