from itertools import product
from random import Random

import pytest

from solvers.sat.engine import Engine
from solvers.sat.weights import exact_count, weigh

each_try = pytest.mark.parametrize("hasty", [False, True])


@each_try
@pytest.mark.parametrize("count", [0, 1, 4, 7, 8])
def test_an_exact_count_allows_just_the_assignments_with_that_many_true(count, hasty):
    with Engine(hasty=hasty) as engine:
        variables = engine.model.variables(7)
        for clause in exact_count(engine.model, variables, count):
            engine.model.add(clause)
        for signs in product((1, -1), repeat=7):
            chosen = [sign * variable for sign, variable in zip(signs, variables, strict=True)]
            assert (engine.search(chosen) is not None) == (signs.count(1) == count)


@each_try
@pytest.mark.parametrize("total", [0, 9, 12, 40])
def test_weights_allow_just_the_choices_that_make_the_total(total, hasty):
    random = Random(total)
    with Engine(hasty=hasty) as engine:
        terms = []
        for _ in range(4):
            engine.model.exactly(1, literals := engine.model.variables(4))
            terms.append([(literal, random.randrange(6)) for literal in literals])
        weigh(engine.model, terms, total)
        assert engine.model.has_skimped == hasty
        for choice in product(*terms):
            literals, weights = zip(*choice, strict=True)
            assert (engine.search(literals) is not None) == (sum(weights) == total)
