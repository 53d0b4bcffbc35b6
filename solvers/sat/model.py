"""Clauses over integer literals, with constants folded and gates cached."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from solvers.deadline import checkpoint, paced

TRUE = 1
FALSE = -1

_DIRECT_UP_TO = 6  # literals; beyond this, a counter is smaller than listing the combinations


class Model:
    """Hands each clause to `sink` at once: a list of them would cost more than the solver."""

    def __init__(self, sink: Callable[[list[int]], object]) -> None:
        self._sink = sink
        self._variables = TRUE
        self._clauses = 0
        self._gates: dict[frozenset[int], int] = {}
        sink([TRUE])

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def add(self, clause: list[int]) -> None:
        self._clauses += 1
        if not self._clauses % 1024:
            checkpoint()
        if TRUE not in clause:
            self._sink(clause or [FALSE])

    def all_of(self, literals: Iterable[int]) -> int:
        """A literal that is true exactly when all of these are."""
        inputs = frozenset(literals) - {TRUE}
        if FALSE in inputs:
            return FALSE
        if len(inputs) <= 1:
            return next(iter(inputs), TRUE)
        if inputs not in self._gates:
            gate = self._gates[inputs] = self.variable()
            self.add([gate, *(-literal for literal in inputs)])
            for literal in inputs:
                self.add([-gate, literal])
        return self._gates[inputs]

    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of(-literal for literal in literals)

    def count_on(self, tally: Sequence[int], literal: int) -> list[int]:
        """The tally after one more literal."""
        return [
            TRUE,
            *(
                self.any_of([tally[count], self.all_of([tally[count - 1], literal])])
                for count in range(1, len(tally))
            ),
        ]

    def tally(self, literals: Sequence[int], up_to: int) -> list[int]:
        """Literals for "at least 0 of these are true", "at least 1", and so on."""
        tally = [TRUE] + [FALSE] * up_to
        # With the constants first, a count that they settle makes no gates.
        for literal in paced(sorted(literals, key=abs)):
            tally = self.count_on(tally, literal)
        return tally

    def at_most(self, count: int, literals: Sequence[int]) -> None:
        if len(literals) <= _DIRECT_UP_TO:
            for too_many in combinations(literals, count + 1):
                self.add([-literal for literal in too_many])
        else:
            self.add([-self.tally(literals, count + 1)[-1]])

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        self.at_most(count, literals)
        self.add(list(literals) if count == 1 else [self.tally(literals, count)[-1]])
