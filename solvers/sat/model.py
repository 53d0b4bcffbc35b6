"""Clauses over integer literals, with constants folded and gates cached."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations, pairwise
from math import comb
from typing import Any, TypeVar

from solvers.deadline import checkpoint

T = TypeVar("T")

TRUE = 1
FALSE = -1

_DIRECT_CLAUSES = 130  # beyond this, a counter is smaller than listing the combinations


class Model:
    """Hands each clause to `sink` at once: a list of them would cost more than the solver."""

    def __init__(self, sink: Callable[[list[int]], object]) -> None:
        self._sink = sink
        self._variables = TRUE
        self._clauses = 0
        self._gates: dict[frozenset[int], int] = {}
        self._built: dict[Hashable, Any] = {}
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

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """Helper literals that several parts share. `build` may define them, and no more."""
        if key not in self._built:
            self._built[key] = build()
        built: T = self._built[key]
        return built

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
        """Literals for "at least 0 of these are true", "at least 1", and so on: a totalizer."""
        certain = sum(literal == TRUE for literal in literals)
        sums = [[TRUE, literal] for literal in literals if abs(literal) != TRUE]
        if certain >= up_to:
            sums = []
        while len(sums) > 1:
            pairs = zip(sums[::2], sums[1::2], strict=False)
            odd = sums[-1:] * (len(sums) % 2)
            sums = [self.plus(one, other, up_to - certain) for one, other in pairs] + odd
        tally = [TRUE] * certain + (sums[0] if sums else [TRUE])
        return (tally + [FALSE] * (up_to + 1 - len(tally)))[: up_to + 1]

    def plus(self, one: Sequence[int], other: Sequence[int], up_to: int) -> list[int]:
        """The sum of two tallies, each of which is whole or else counts as far as `up_to`."""
        total = [TRUE, *(self.variable() for _ in range(min(len(one) + len(other) - 2, up_to)))]
        for i, (first, more) in enumerate(pairwise([*one, FALSE])):
            for j, (second, further) in enumerate(pairwise([*other, FALSE])):
                if i + j >= len(total):
                    break
                if i + j:
                    self.add([-first, -second, total[i + j]])
                if i + j + 1 < len(total):
                    self.add([more, further, -total[i + j + 1]])
        return total

    def between(self, least: int, most: int, literals: Sequence[int], when: int = TRUE) -> None:
        """If `when` is true, so are from `least` to `most` of the literals."""
        certain = sum(literal == TRUE for literal in literals)
        free = [literal for literal in literals if abs(literal) != TRUE]
        least, most = max(least - certain, 0), min(most - certain, len(free))
        if least > most:
            self.add([-when])
            return
        # Each bound is "no `size` of these literals are all false".
        bounds = [(len(free) - least + 1, free), (most + 1, [-literal for literal in free])]
        bounds = [(size, each) for size, each in bounds if size <= len(free)]
        if all(len(free) < 64 or size == len(free) for size, _ in bounds) and (
            sum(comb(len(free), size) for size, _ in bounds) <= _DIRECT_CLAUSES
        ):
            for size, each in bounds:
                for clause in combinations(each, size):
                    self.add([-when, *clause])
        elif least > len(free) - most:  # the false ones are fewer to count
            self.between(len(free) - most, len(free) - least, [-each for each in free], when)
        else:
            tally = self.tally(free, most + 1 if most < len(free) else least)
            self.add([-when, tally[least]])
            if most < len(free):
                self.add([-when, -tally[most + 1]])

    def at_most(self, count: int, literals: Sequence[int]) -> None:
        self.between(0, count, literals)

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        self.between(count, count, literals)

    def differ(self, one: int, other: int) -> int:
        """A literal that is true exactly when one of the two is."""
        if abs(one) == TRUE or abs(other) == TRUE:
            return -one * other
        gate = self.variable()
        for a, b in ((one, other), (-one, -other)):
            self.add([-gate, a, b])
            self.add([gate, -a, b])
        return gate
