from itertools import product
from random import Random

import pytest

from solvers.deadline import OutOfTime, limited_to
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


@pytest.mark.parametrize("hasty", [False, True])
def test_bounds_allow_what_counting_does_and_so_does_their_record(hasty):
    """The literals include constants, repeats and opposites, which the solver must not be given."""
    random = Random(1)
    for _ in range(60):
        record, bounds = [], []
        with Engine(record, hasty=hasty) as engine, Engine() as copy:
            pool = [TRUE, *engine.model.variables(10)]
            for _ in range(2):
                pick = random.choice([random.sample, random.sample, random.choices])
                literals = [random.choice((v, -v)) for v in pick(pool, k=random.randint(0, 11))]
                least = random.randint(-1, len(literals) // 2)
                most = random.randint(least, len(literals) + 1)
                when = random.choice([TRUE, TRUE, TRUE, FALSE, pool[1]])
                engine.model.between(least, most, literals, when)
                bounds.append((least, most, literals, when))
            copy.model.replay(record)
            for _ in range(30):
                true = [TRUE, *(random.choice((v, -v)) for v in pool[1:])]
                expected = all(
                    when not in true or least <= sum(each in true for each in literals) <= most
                    for least, most, literals, when in bounds
                )
                assert [each.search(true) is not None for each in (engine, copy)] == [expected] * 2


def test_only_a_hasty_model_skimps_and_only_on_a_large_count():
    for hasty, count, skimped in [(True, 1, False), (True, 5, True), (False, 5, False)]:
        with Engine(hasty=hasty) as engine:
            engine.model.exactly(count, engine.model.variables(30))
            assert engine.model.has_skimped == skimped


def test_no_clause_is_taken_after_the_deadline_or_by_a_freed_solver():
    with limited_to(0), Engine() as engine:
        add = engine.model.add
        with pytest.raises(OutOfTime):
            all(add([TRUE]) for _ in range(10**9))
    with pytest.raises(RuntimeError, match="freed"):
        add([TRUE])


def test_the_literals_to_start_with_prevail_over_a_newer_helper():
    with Engine() as engine:
        *wanted, helper = engine.model.variables(4)
        for literal in wanted:
            engine.model.add([-literal, helper])
        engine.start_with(wanted)
        assert engine.search() == [TRUE, *wanted, helper]


def test_a_gate_is_made_once_and_not_at_all_for_constants():
    clauses = []
    model = Model(clauses.append, print)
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
