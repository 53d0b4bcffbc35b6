from itertools import product

import pytest

from solvers.sat import binary
from solvers.sat.engine import Engine
from solvers.sat.model import FALSE, TRUE, Model


@pytest.mark.parametrize(("count", "size"), [(0, 3), (1, 4), (2, 5), (1, 8), (3, 8), (4, 3)])
def test_exactly_allows_just_the_assignments_with_that_many_true(count, size):
    with Engine() as engine:
        variables = [engine.model.variable() for _ in range(size)]
        engine.model.exactly(count, variables)
        for signs in product((1, -1), repeat=size):
            chosen = [sign * variable for sign, variable in zip(signs, variables, strict=True)]
            assert (engine.search(chosen) is not None) == (signs.count(1) == count)


def test_a_gate_is_made_once_and_not_at_all_for_constants():
    clauses = []
    model = Model(clauses.append)
    a, b = model.variable(), model.variable()
    assert model.all_of([a, b]) == model.all_of([b, TRUE, a])
    assert [model.all_of([a, FALSE]), model.any_of([a, TRUE]), model.any_of([a])] == [
        FALSE,
        TRUE,
        a,
    ]
    assert len(clauses) == 1 + 3


def test_addition_gives_the_low_digits_and_reports_overflow():
    with Engine() as engine:
        one, other = ([engine.model.variable() for _ in range(width)] for width in (3, 4))
        digits, overflow = binary.add(engine.model, one, other, 3)
        for a, b in product(range(8), range(16)):
            given = [*binary.spelling(one, a), *binary.spelling(other, b)]
            implied = [*binary.spelling(digits, (a + b) % 8), overflow if a + b > 7 else -overflow]
            assert engine.search(given) is not None
            assert all(engine.search([*given, -literal]) is None for literal in implied)
