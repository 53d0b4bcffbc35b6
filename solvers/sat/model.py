"""Clauses over integer literals, with constants folded and gates cached."""

import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, islice, pairwise
from math import comb
from operator import neg
from typing import Any, TypeVar

T = TypeVar("T")

Sink = Callable[[Sequence[int]], object]
Limit = Callable[[Sequence[int], int], object]

TRUE = 1
FALSE = -1

_DIRECT_CLAUSES = 130  # beyond this, a counter is smaller than listing the combinations


@lru_cache(maxsize=4096)
def _is_direct(count: int, least: int, most: int) -> bool:
    """Whether to write each bound as "no so many of these literals are all false"."""
    sizes = [size for size in (count - least + 1, most + 1) if size <= count]
    return all(count < 64 or size == count for size in sizes) and (
        sum(comb(count, size) for size in sizes) <= _DIRECT_CLAUSES
    )


class Limited(list[int]):
    """In a record of clauses, literals of which only so many may be true."""

    def __init__(self, literals: Iterable[int], most: int) -> None:
        super().__init__(literals)
        self.most = most


class Model:
    """Hands each clause to the solver at once: a list of them would cost more than the search."""

    def __init__(self, add: Sink, limit: Limit, *, hasty: bool = False) -> None:
        """`limit` takes literals of distinct variables, and how many of them may be true."""
        self.add, self._limit, self.hasty = add, limit, hasty
        self.has_skimped = False
        self._unused = itertools.count(TRUE + 1)
        self.variable = self._unused.__next__
        self._gates: dict[Hashable, int] = {}
        self.built: dict[Hashable, Any] = {}
        add([TRUE])

    def skimps(self) -> bool:
        """Whether to do without clauses that only a long search repays. It changes no answer.

        If anyone was told so and the search does turn out long, all is encoded again in full.
        """
        self.has_skimped = self.hasty
        return self.hasty

    def variables(self, count: int) -> list[int]:
        return list(islice(self._unused, count))

    def replay(self, clauses: Iterable[Sequence[int]]) -> None:
        """Add what another model was given. Its variables are not reserved here."""
        for clause in clauses:
            if isinstance(clause, Limited):
                self._limit(clause, clause.most)
            else:
                self.add(clause)

    def both(self, one: int, other: int) -> int:
        """A literal that is true exactly when these two are."""
        if one > other:
            one, other = other, one
        if one == FALSE or other == FALSE or one == -other:
            return FALSE
        if one == TRUE:
            return other
        if other in (TRUE, one):
            return one
        if (gate := self._gates.get((one, other))) is None:
            gate = self._gates[one, other] = self.variable()
            add = self.add
            add((gate, -one, -other))
            add((-gate, one))
            add((-gate, other))
        return gate

    def either(self, one: int, other: int) -> int:
        return -self.both(-one, -other)

    def all_of(self, literals: Iterable[int]) -> int:
        """A literal that is true exactly when all of these are."""
        inputs = frozenset(literals)
        if FALSE in inputs:
            return FALSE
        if TRUE in inputs:
            inputs -= {TRUE}
        if len(inputs) == 2:
            return self.both(*inputs)
        if len(inputs) < 2:
            return next(iter(inputs), TRUE)
        if (gate := self._gates.get(inputs)) is None:
            gate = self._gates[inputs] = self.variable()
            add = self.add
            add([gate, *map(neg, inputs)])
            for literal in inputs:
                add((-gate, literal))
        return gate

    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of(map(neg, literals))

    def tie(self, one: int, other: int) -> None:
        """Both are true, or neither is."""
        self.add([-one, other])
        self.add([one, -other])

    def tie_all(self, literals: Sequence[int]) -> None:
        """All are true, or none is."""
        for one, other in pairwise([*literals, *literals[:1]]):
            self.add([-one, other])

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """Helper literals that several parts share. `build` may define them, and no more."""
        if key not in self.built:
            self.built[key] = build()
        built: T = self.built[key]
        return built

    def count_on(self, tally: Sequence[int], literal: int) -> list[int]:
        """The tally after one more literal."""
        steps = pairwise(tally)
        return [TRUE, *[self.either(same, self.both(fewer, literal)) for fewer, same in steps]]

    def streak(self, literals: Iterable[int]) -> list[int]:
        """The tally of the literals that come before the first false one."""
        return [TRUE, *accumulate(literals, self.both)]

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
        most = max(0, min(len(one) + len(other) - 2, up_to))
        total, add = [TRUE, *islice(self._unused, most)], self.add
        steps = list(pairwise([*other, FALSE]))
        for i, (first, more) in enumerate(pairwise([*one[: most + 2], FALSE])):
            for count, (second, further) in enumerate(steps, i):
                if count > most:
                    break
                if count:
                    add((-first, -second, total[count]))
                if count < most:
                    add((more, further, -total[count + 1]))
        return total

    def between(self, least: int, most: int, literals: Sequence[int], when: int = TRUE) -> None:
        """If `when` is true, so are from `least` to `most` of the literals."""
        if when == FALSE:
            return
        free, add = literals, self.add
        if TRUE in free or FALSE in free:
            certain = free.count(TRUE)
            free = [literal for literal in free if abs(literal) != TRUE]
            least, most = least - certain, most - certain
        size = len(free)
        least, most = least if least > 0 else 0, most if most < size else size
        if least > most:
            add([-when])
        elif when == TRUE and size > 2 and self._limited(least, most, free):
            return
        elif _is_direct(size, least, most):
            unless = () if when == TRUE else (-when,)
            if least:
                for clause in combinations(free, size - least + 1):
                    add(unless + clause)
            if most < size:
                for clause in combinations(map(neg, free), most + 1):
                    add(unless + clause)
        elif least > size - most:  # the false ones are fewer to count
            self.between(size - most, size - least, list(map(neg, free)), when)
        else:
            tally = self.tally(free, most + 1 if most < size else least)
            add([-when, tally[least]])
            if most < size:
                add([-when, -tally[most + 1]])

    def _limited(self, least: int, most: int, free: Sequence[int]) -> bool:
        """Leave the counting to the solver, where that is better.

        It learns from a limit what it would from the list of combinations. From a tally it learns
        more, since that has literals for partial sums.
        """
        size = len(free)
        distinct = len(set(map(abs, free))) == size
        if not (distinct and (most <= 1 or _is_direct(size, least, most) or self.skimps())):
            return False
        if least == 1:
            self.add(free)
        elif least:
            self._limit(list(map(neg, free)), size - least)
        if most < size:
            self._limit(free, most)
        return True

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
