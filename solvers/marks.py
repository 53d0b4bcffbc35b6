"""What is written on a board, before anything is read into it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Self

from solvers.deadline import paced
from solvers.errors import PuzzleError, quoted

Value = int | str
Triple = tuple[str, str, Value]


def unpack(triple: object) -> tuple[str, str, Value | None]:
    """The parts of a mark that came from outside. A value of None stands for no mark."""
    if not isinstance(triple, list | tuple) or len(triple) != 3:
        raise PuzzleError(f"A mark is [layer, place, value], not {quoted(triple)}.")
    layer, place, value = triple
    if not isinstance(layer, str) or not isinstance(place, str):
        raise PuzzleError(f"A mark's layer and place are text, unlike those of {quoted(triple)}.")
    if value is not None and (isinstance(value, bool) or not isinstance(value, int | str)):
        raise PuzzleError(
            f"The mark at {quoted(place)} needs a whole number or text, not {quoted(value)}."
        )
    return layer, place, value


class Marks:
    """An immutable set of `(layer, place, value)` triples, at most one for a layer and place.

    A later triple replaces an earlier one, and a value of None clears it.
    """

    def __init__(self, triples: Iterable[Sequence[object]] = ()) -> None:
        if not isinstance(triples, Iterable):
            raise PuzzleError(f"Marks are a list of triples, not {quoted(triples)}.")
        layers: dict[str, dict[str, Value]] = {}
        for layer, place, value in map(unpack, paced(triples)):
            if value is None:
                layers.get(layer, {}).pop(place, None)
            else:
                layers.setdefault(layer, {})[place] = value
        self._layers = {layer: values for layer, values in layers.items() if values}

    @classmethod
    def of_sound(cls, triples: Iterable[Triple]) -> Self:
        """Of triples that the engine made itself, and which need no inspection."""
        marks = cls()
        for layer, place, value in paced(triples):
            if layer not in marks._layers:
                marks._layers[layer] = {}
            marks._layers[layer][place] = value
        return marks

    def on(self, layer: str) -> Mapping[str, Value]:
        """The values on one layer, by place."""
        return MappingProxyType(self._layers.get(layer, {}))

    def __iter__(self) -> Iterator[Triple]:
        for layer, values in self._layers.items():
            for place, value in values.items():
                yield layer, place, value

    def __len__(self) -> int:
        return sum(map(len, self._layers.values()))

    def __eq__(self, other: object) -> bool:
        return self._layers == other._layers if isinstance(other, Marks) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return f"Marks({list(self)!r})"
