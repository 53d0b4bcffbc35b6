"""Sums of literals, and of terms that each take one of a few weights."""

from collections.abc import Sequence
from itertools import pairwise
from operator import neg

from solvers.deadline import paced
from solvers.sat.model import FALSE, TRUE, Model

Term = Sequence[tuple[int, int]]  # literals, of which exactly one is true, each with its weight

_FEW = 6  # literals, whose tally has hardly any clauses


def weigh(model: Model, terms: Sequence[Term], total: int) -> None:
    """The weights add up to `total`. None of them is negative.

    The clauses are a decision diagram, except that the first try counts where that is simple.
    """
    terms = [[option for option in term if option[0] != FALSE] for term in terms]
    if all(map(_is_dense, terms)) and sum(map(len, terms)) > 2 * _FEW and model.skimps():
        _count_steps(model, terms, total)
        return
    reached = [{0}]
    for term in terms:
        reached.append({s + w for s in paced(reached[-1]) for _, w in term if s + w <= total})
    if total not in reached.pop():
        model.add([])
        return
    after = {total: TRUE}  # a literal for each sum so far from which the total can be made
    for term, sums in zip(reversed(terms), reversed(reached), strict=True):
        alive = [s for s in paced(sorted(sums)) if any(s + w in after for _, w in term)]
        before = {s: model.variable() if alive[1:] else TRUE for s in alive}
        for s, state in before.items():
            model.add([-state, *(literal for literal, w in term if s + w in after)])
            for literal, w in term:
                if s + w in after:
                    model.add([-state, -literal, after[s + w]])
        # The rest follows, but lets the solver reason from the total backwards.
        for literal, w in term:
            model.add([-literal, *(state for s, state in before.items() if s + w in after)])
        for s, state in after.items():
            model.add([-state, *(before[s - w] for _, w in term if s - w in before)])
            model.add([-state, *(literal for literal, w in term if s - w in before)])
        after = before


def _is_dense(term: Term) -> bool:
    weights = [weight for _, weight in term]
    return bool(term) and max(weights) - min(weights) <= 2 * len(term)


def _count_steps(model: Model, terms: Sequence[Term], total: int) -> None:
    """Each term has a literal for each step from its least weight up, and those are counted."""
    add, counted = model.add, []
    for term in paced(terms):
        weights = [weight for _, weight in term]
        least = min(weights)
        steps = [TRUE, *model.variables(max(weights) - least), FALSE]
        for weight, (reached, passed) in enumerate(pairwise(steps), least):
            fitting = [literal for literal, own in term if own == weight]
            add((reached, -passed))
            add([-reached, passed, *fitting])
            for literal in fitting:
                add((-literal, reached))
                add((-literal, -passed))
        counted += steps[1:-1]
        total -= least
    model.exactly(total, counted)


def quick_tally(model: Model, literals: Sequence[int], up_to: int) -> list[int]:
    """Like `Model.tally`; but at the first try, the solver counts by itself.

    Each literal that is true then takes the place of a step that is false.
    """
    if len(literals) < _FEW or not model.skimps():
        return model.tally(literals, up_to)
    steps = model.variables(len(literals))
    for lower, higher in pairwise(steps):
        model.add((lower, -higher))
    model.exactly(len(steps), [*literals, *map(neg, steps)])
    return [TRUE, *steps, *[FALSE] * (up_to - len(steps))][: up_to + 1]


def add_up(model: Model, one: list[int], other: list[int], total: int, given: list[int]) -> None:
    """If all of `given` are true, the two tallies have this sum."""
    add, unless = model.add, [-literal for literal in given]
    if TRUE in unless:
        return
    longer = [*one[1 : total + 3], FALSE]
    for length, reached in enumerate(one[: total + 2]):
        rest = total - length
        if rest + 1 < len(other):
            add([*unless, -reached, -other[rest + 1]])
        if rest > 0:
            add([*unless, longer[length], other[rest] if rest < len(other) else FALSE])


def exact_count(model: Model, literals: Sequence[int], count: int) -> list[list[int]]:
    """Clauses, for the caller to add, by which so many of the literals are true."""
    if count > len(literals):
        return [[]]
    tally = quick_tally(model, literals, count + 1)
    return [[tally[count]], [-tally[count + 1]]]
