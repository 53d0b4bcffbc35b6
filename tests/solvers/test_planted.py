"""No deduction, clause or cut rules out an example's solution, whichever way a search goes."""

from random import Random

import pytest

import solvers
from solvers.candidates import Candidates, Network
from solvers.rules.rule import DirectRule
from solvers.sat.engine import Engine
from solvers.solving import Search, answers, direct_narrower


def partly_settled(puzzle, answer, share):
    """Candidates in which some places have their value, and then all that follows from it."""
    candidates, random = Candidates.of(puzzle), Random(puzzle.genre.slug)
    for layer, place in candidates.undecided():
        values = candidates.values[layer]
        if random.random() < share and not isinstance(values, range):
            candidates.keep(layer, place, 1 << values.index(answer[layer][place]))
    narrowers = (
        direct_narrower(rule, part)
        for rule in puzzle.genre.rules
        if isinstance(rule, DirectRule)
        for part in rule.parts(puzzle)
    )
    Network(n for n in narrowers if n.scope.keys() <= candidates.masks.keys()).exhaust(candidates)
    return candidates


@pytest.mark.parametrize("slug", solvers.genres())
def test_the_solution_is_found_from_any_part_of_it_at_either_try(slug):
    puzzle = solvers.genres()[slug].example
    answer = next(answers(puzzle))
    for share, hasty in [(0, False), (0.15, True), (0.3, False), (0.7, True)]:
        with Engine(hasty=hasty) as engine:
            search = Search(puzzle, partly_settled(puzzle, answer, share), engine)
            assert search.find() == answer, share
