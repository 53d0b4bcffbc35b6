"""The variables that stand for an answer. Each is made when a rule first asks for it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from operator import itemgetter
from typing import Any
from weakref import proxy

from solvers.answer import Answer, State
from solvers.candidates import Candidates
from solvers.deadline import paced
from solvers.marks import Value
from solvers.sat import binary
from solvers.sat.model import FALSE, TRUE, Model


@lru_cache(maxsize=512)
def _settled(count: int, mask: int) -> tuple[int, ...]:
    before = mask.bit_length() - 1
    return (FALSE,) * before + (TRUE,) + (FALSE,) * (count - before - 1)


class _Holding(dict[str, int]):
    """By place, a literal for having one of some values. Each is made when it is looked up."""

    def __init__(self, unknowns: "Unknowns", layer: str, values: tuple[Value, ...]) -> None:
        self._unknowns: Unknowns = proxy(unknowns)  # a cycle would keep all of it in memory
        self._layer, self._values = layer, values
        self._sign = 1
        if len(values) > 1 and layer not in unknowns.derived:
            every = unknowns.values(layer)
            if len(every) <= len(values) + 1 and len(rest := set(every).difference(values)) == 1:
                self._values, self._sign = tuple(rest), -1  # "all but one" needs no gate

    def __missing__(self, place: str) -> int:
        unknowns, layer, values = self._unknowns, self._layer, self._values
        if len(values) == 1:
            literal = self._sign * unknowns.equals(layer, place, values[0])
        else:
            literal = unknowns.model.any_of([unknowns.equals(layer, place, v) for v in values])
        self[place] = literal
        return literal


class Unknowns:
    def __init__(self, model: Model, candidates: Candidates) -> None:
        self.model = model
        self._candidates = candidates
        # By layer and place: the digits of a number, or else one literal for each value.
        self.literals: dict[str, dict[str, Sequence[int]]] = {name: {} for name in candidates.masks}
        self._indices = {
            layer: {} if isinstance(values, range) else {v: n for n, v in enumerate(values)}
            for layer, values in candidates.values.items()
        }
        self._held: dict[Hashable, _Holding] = {}
        self._whole: set[str] = set()  # the layers of which every place has its literals
        self.derived: dict[str, Mapping[str, int]] = {}  # by layer and place: "it is 1"
        self.helpers: dict[Hashable, Any] = {}  # what a rule's `encode` keeps for its `cuts`
        self._assignment: Sequence[int] = ()
        self._found: set[int] | None = None

    @property
    def found(self) -> set[int]:
        """The true literals behind the answer last decoded."""
        if self._found is None:
            self._found = set(self._assignment)
        return self._found

    @contextmanager
    def apart(self, owner: Hashable | None) -> Iterator[None]:
        """Meanwhile `helpers` and `Model.once` hold this owner's alone. None changes nothing."""
        common = self.helpers, self.model.built
        if owner is not None:
            self.helpers, self.model.built = self.helpers.setdefault(owner, ({}, {}))
        try:
            yield
        finally:
            self.helpers, self.model.built = common

    def equals(self, layer: str, place: str, value: Value) -> int:
        if layer in self.derived:
            return self.derived[layer][place] if value else -self.derived[layer][place]
        if (index := self._indices[layer].get(value)) is not None:
            return (self.literals[layer].get(place) or self.at(layer, place))[index]
        values, literals = self._candidates.values[layer], self.at(layer, place)
        if isinstance(values, range):
            return self.model.all_of(binary.spelling(literals, int(value)))
        return FALSE

    def values(self, layer: str) -> Sequence[Value]:
        return self._candidates.values[layer]

    def holds(self, state: State, place: str) -> int:
        return (self._held.get((state.layer, state.values)) or self.where(state))[place]

    def where(self, state: State) -> Mapping[str, int]:
        """`holds` for many places. Look them up: it need not list those that nobody has."""
        layer, values = key = state.layer, state.values
        if (held := self._held.get(key)) is None:
            held = self._held[key] = _Holding(self, layer, values)
            if layer in self.derived:
                if values == (1,) and type(self.derived[layer]) is dict:
                    held.update(self.derived[layer])
            elif layer in self._whole and len(values) == 1 and values[0] in self._indices[layer]:
                literals, index = self.literals[layer], self._indices[layer][values[0]]
                held.update(zip(literals, map(itemgetter(index), literals.values()), strict=True))
        return held

    def digits(self, layer: str, place: str) -> Sequence[int]:
        """The binary digits at a place, on a layer whose values are a range."""
        return self.at(layer, place)

    def at(self, layer: str, place: str) -> Sequence[int]:
        known = self.literals[layer]
        if place not in known:
            values = self._candidates.values[layer]
            if isinstance(values, range):
                known[place] = self.model.variables(values[-1].bit_length())
            else:
                known[place] = self._choice(len(values), self._candidates.masks[layer][place])
        return known[place]

    def _choice(self, count: int, mask: int) -> tuple[int, ...]:
        if count == 2 and mask == 0b11:
            variable = self.model.variable()
            return -variable, variable
        left = mask.bit_count()
        if left == 1:
            return _settled(count, mask)
        if left == 2:
            variable = self.model.variable()
            literals = [-variable, variable]
        else:
            literals = self.model.variables(left)
            self.model.exactly(1, literals)
        if left == count:
            return tuple(literals)
        each = iter(literals)
        return tuple([next(each) if mask >> index & 1 else FALSE for index in range(count)])

    def decoder(self) -> Callable[[Sequence[int]], Answer]:
        """From what the solver found to an answer. A search with cuts does this many times."""
        tables = {layer: self._table(layer) for layer in self._candidates.masks}

        def decode(assignment: Sequence[int]) -> Answer:
            self._assignment, self._found = assignment, None
            answer: Answer = {}
            for layer, (defaults, meanings, last) in tables.items():
                found = answer[layer] = defaults.copy()
                if isinstance(values := self.values(layer), range):
                    found.update(
                        {p: values[self.index(layer, p, assignment)] for p in paced(found)}
                    )
                else:
                    found.update(filter(None, map(meanings.get, assignment[:last])))
            return answer

        return decode

    def _table(self, layer: str) -> tuple[dict[str, Value], dict[int, tuple[str, Value]], int]:
        """Each place's value if none of its variables is true, what those mean, and the last."""
        masks, values, known = (
            self._candidates.masks[layer],
            self.values(layer),
            self.literals[layer],
        )
        defaults: dict[str, Value] = dict.fromkeys(masks, 0)
        meanings: dict[int, tuple[str, Value]] = {}
        if isinstance(values, range):
            for place in paced(masks):
                self.at(layer, place)
            return defaults, meanings, 0
        two_values, variable = len(values) == 2, self.model.variable
        for place, mask in paced(masks.items()):
            if two_values and mask == 0b11 and place not in known:  # by far the commonest
                literal = variable()
                known[place] = -literal, literal
                defaults[place], meanings[literal] = values[0], (place, values[1])
                continue
            for literal, value in zip(self.at(layer, place), values, strict=True):
                if literal > TRUE:
                    meanings[literal] = place, value
                elif literal != FALSE:
                    defaults[place] = value
        self._whole.add(layer)
        return defaults, meanings, max(meanings, default=0)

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
