"""A sum of terms that each take one of a few weights, as a decision diagram."""

from collections.abc import Sequence

from solvers.deadline import paced
from solvers.sat.model import FALSE, TRUE, Model

Term = Sequence[tuple[int, int]]  # literals, of which exactly one is true, each with its weight


def weigh(model: Model, terms: Sequence[Term], total: int) -> None:
    """The weights add up to `total`. None of them is negative."""
    terms = [[option for option in term if option[0] != FALSE] for term in terms]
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
