"""The values that each place may still have, and their narrowing to a fixed point."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from solvers.answer import Answer, State
from solvers.deadline import checkpoint
from solvers.marks import Value
from solvers.puzzle import Puzzle

Narrowed = Sequence[tuple[str, str, int]]  # a layer, a place, and the mask to keep there


class Contradiction(Exception):
    """Some place has no value left."""


def _everything(values: Sequence[Value]) -> int:
    # Every bit of -1 is set, and it takes no room however large the numbers get.
    return -1 if isinstance(values, range) and len(values) > 4096 else 2 ** len(values) - 1


@dataclass(frozen=True)
class Candidates:
    values: Mapping[str, Sequence[Value]]  # by layer
    masks: dict[str, dict[str, int]]  # by layer and place; bit i stands for values[layer][i]

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        layers = puzzle.genre.answer
        values = {layer.name: layer.values(puzzle) for layer in layers}
        masks = {
            layer.name: dict.fromkeys(layer.places_in(puzzle), _everything(values[layer.name]))
            for layer in layers
        }
        for layer in layers:
            for place, value in layer.fixed(puzzle).items():
                known = value in values[layer.name]
                masks[layer.name][place] = 1 << values[layer.name].index(value) if known else 0
        return cls(values, masks)

    def copy(self) -> Self:
        return type(self)(self.values, {name: dict(masks) for name, masks in self.masks.items()})

    def mask(self, state: State) -> int:
        values = self.values[state.layer]
        return sum(1 << values.index(value) for value in state.values if value in values)

    def keep(self, layer: str, place: str, mask: int) -> bool:
        """Keep only these values at a place, and say whether that is news."""
        before = self.masks[layer][place]
        if not before & mask:
            raise Contradiction
        self.masks[layer][place] = before & mask
        return before & mask != before

    def settles(self, layer: str, places: Sequence[str]) -> bool:
        """Whether there are such places, and each has one value left."""
        if not places or (masks := self.masks.get(layer)) is None:
            return False
        return not any((m := masks[p]) & m - 1 for p in places)

    def undecided(self) -> list[tuple[str, str]]:
        return [
            (layer, place)
            for layer, masks in self.masks.items()
            for place, mask in masks.items()
            if mask & mask - 1
        ]

    def answer(self) -> Answer | None:
        """The one answer that is left, once every place is decided."""
        if any(mask & mask - 1 for masks in self.masks.values() for mask in masks.values()):
            return None
        return {
            layer: {place: values[mask.bit_length() - 1] for place, mask in masks.items()}
            for layer, masks in self.masks.items()
            for values in [self.values[layer]]
        }


class Narrower(NamedTuple):
    """One part of one rule, as something that draws conclusions."""

    scope: Mapping[str, Sequence[str]]  # places by layer
    narrow: Callable[[Candidates], Narrowed]


class Network:
    """Narrowers, each woken when a place in its scope changes."""

    def __init__(self, narrowers: Iterable[Narrower]) -> None:
        self.narrowers = list(narrowers)
        self._watchers: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for index, narrower in enumerate(self.narrowers):
            checkpoint()
            for layer, places in narrower.scope.items():
                watchers = self._watchers[layer]
                for place in places:
                    watchers[place].append(index)

    def exhaust(self, candidates: Candidates) -> None:
        """Narrow until nothing follows, by the quickest way."""
        awake = set(range(len(self.narrowers)))
        while awake:
            for index in sorted(awake):
                checkpoint()
                if news := self.narrowers[index].narrow(candidates):
                    awake |= self._apply(candidates, news)
                awake.remove(index)  # it has already drawn every conclusion from its own news

    def sweep(
        self, candidates: Candidates, news: Narrowed | None = None, most: int | None = None
    ) -> int:
        """Narrow until nothing follows, from the start or from `news`; count the useful sweeps.

        Within a sweep every narrower sees the same board, so their order has no effect.
        """
        awake = set(range(len(self.narrowers))) if news is None else self._apply(candidates, news)
        sweeps = 0
        while awake and sweeps != most:
            found = [each for index in awake for each in self.narrowers[index].narrow(candidates)]
            awake = self._apply(candidates, found)
            sweeps += bool(awake)
        return sweeps

    def _apply(self, candidates: Candidates, news: Narrowed) -> set[int]:
        awake: set[int] = set()
        masks, watchers = candidates.masks, self._watchers
        for layer, place, mask in news:
            before = masks[layer][place]
            if not (after := before & mask):
                raise Contradiction
            if after != before:
                masks[layer][place] = after
                awake.update(watchers[layer].get(place, ()))
        return awake
