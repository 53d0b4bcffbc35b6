"""The variables that stand for an answer. Each is made when a rule first asks for it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from solvers.answer import Answer, State
from solvers.candidates import Candidates
from solvers.deadline import paced
from solvers.marks import Value
from solvers.sat import binary
from solvers.sat.model import FALSE, TRUE, Model


class Unknowns:
    def __init__(self, model: Model, candidates: Candidates) -> None:
        self.model = model
        self._candidates = candidates
        # By layer and place: the digits of a number, or else one literal for each value.
        self.literals: dict[str, dict[str, Sequence[int]]] = {name: {} for name in candidates.masks}
        self.derived: dict[str, Mapping[str, int]] = {}  # by layer and place: "it is 1"
        self.helpers: dict[Hashable, Any] = {}  # what a rule's `encode` keeps for its `cuts`
        self.found: set[int] = set()  # the true literals behind the answer last decoded

    def equals(self, layer: str, place: str, value: Value) -> int:
        if layer in self.derived:
            return self.derived[layer][place] if value else -self.derived[layer][place]
        values, literals = self._candidates.values[layer], self.at(layer, place)
        if isinstance(values, range):
            return self.model.all_of(binary.spelling(literals, int(value)))
        return literals[values.index(value)] if value in values else FALSE

    def values(self, layer: str) -> Sequence[Value]:
        return self._candidates.values[layer]

    def holds(self, state: State, place: str) -> int:
        if len(state.values) == 1:
            return self.equals(state.layer, place, state.values[0])
        return self.model.any_of(self.equals(state.layer, place, value) for value in state.values)

    def digits(self, layer: str, place: str) -> Sequence[int]:
        """The binary digits at a place, on a layer whose values are a range."""
        return self.at(layer, place)

    def at(self, layer: str, place: str) -> Sequence[int]:
        known = self.literals[layer]
        if place not in known:
            values = self._candidates.values[layer]
            if isinstance(values, range):
                known[place] = [self.model.variable() for _ in range(values[-1].bit_length())]
            else:
                known[place] = self._choice(len(values), self._candidates.masks[layer][place])
        return known[place]

    def _choice(self, count: int, mask: int) -> tuple[int, ...]:
        left = mask.bit_count()
        if left == 1:
            literals = [TRUE]
        elif left == 2:
            variable = self.model.variable()
            literals = [-variable, variable]
        else:
            literals = [self.model.variable() for _ in range(left)]
            self.model.exactly(1, literals)
        each = iter(literals)
        return tuple([next(each) if mask >> index & 1 else FALSE for index in range(count)])

    def decoder(self) -> Callable[[Sequence[int]], Answer]:
        """From what the solver found to an answer. A search with cuts does this many times."""
        plain: dict[str, list[tuple[str, int, Value, Value]]] = {}
        for layer, masks in self._candidates.masks.items():
            values, plain[layer] = self._candidates.values[layer], []
            for place in paced(masks):
                literals = self.at(layer, place)
                if not isinstance(values, range) and masks[place].bit_count() <= 2:
                    live = [
                        (lit, v) for lit, v in zip(literals, values, strict=True) if lit != FALSE
                    ]
                    plain[layer].append((place, live[-1][0], live[-1][1], live[0][1]))
                else:
                    plain[layer].append((place, 0, 0, 0))

        def decode(assignment: Sequence[int]) -> Answer:
            true = self.found = set(assignment)
            return {
                layer: {
                    place: (yes if literal in true else no)
                    if literal
                    else self.values(layer)[self.index(layer, place, assignment)]
                    for place, literal, yes, no in paced(places)
                }
                for layer, places in plain.items()
            }

        return decode

    def index(self, layer: str, place: str, assignment: Sequence[int]) -> int:
        """Which of the layer's values a place has in what the solver found."""
        # The solver knows nothing of a variable that is in no clause; such a one is false.
        truths = [
            assignment[abs(literal) - 1] == literal
            if abs(literal) <= len(assignment)
            else literal < 0
            for literal in self.literals[layer][place]
        ]
        if isinstance(self._candidates.values[layer], range):
            return sum(truth << digit for digit, truth in enumerate(truths))
        return truths.index(True)
