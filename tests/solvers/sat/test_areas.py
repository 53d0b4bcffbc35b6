from itertools import compress, product
from random import Random

import pytest

from solvers.grids.graph import groups_of
from solvers.grids.square import SquareGrid
from solvers.sat.areas import OneArea, require_parents
from solvers.sat.engine import Engine
from solvers.sat.model import TRUE


def spelt(chosen, inside):
    return [literal if node in inside else -literal for node, literal in chosen.items()]


@pytest.mark.parametrize("joins", ["neighbours", "touching"])
def test_parents_allow_every_area_with_its_root(joins):
    near = getattr(SquareGrid(3, 3), joins)
    with Engine() as engine:
        chosen = {node: engine.model.variable() for node in near}
        require_parents(engine.model, near, chosen, {"r1c1": TRUE})
        for flags in product((False, True), repeat=len(near)):
            inside = [node for node, flag in zip(near, flags, strict=True) if flag]
            stray = [area for area in groups_of(inside, near) if "r1c1" not in area]
            allowed = engine.search(spelt(chosen, inside)) is not None
            if not stray:
                assert allowed, inside
            elif any(len(area) <= 3 for area in stray):
                assert not allowed, inside


def test_cuts_on_a_large_board_remove_their_candidate_and_no_single_area():
    near, random, wholes = SquareGrid(8, 9).neighbours, Random(3), []
    with Engine() as engine:
        chosen = {node: engine.model.variable() for node in near}
        area = OneArea(engine.model, near, chosen)
        area.forbid_lone_nodes()
        for _ in range(40):
            inside = [node for node in near if random.random() < 0.5]
            areas = sorted(groups_of(inside, near), key=len, reverse=True)
            for cut in area.cuts(areas):
                engine.model.add(cut)
            assert engine.search(spelt(chosen, inside)) is None
            wholes += areas
        for whole in wholes:
            assert engine.search(spelt(chosen, whole)) is not None, whole


@pytest.mark.parametrize("stretches", [2, 4, 32])
@pytest.mark.parametrize("certain", [(), ("r2c2",), ("r1c3", "r3c1")])
def test_all_cuts_together_allow_just_the_single_areas(monkeypatch, stretches, certain):
    monkeypatch.setattr("solvers.sat.areas._MOST_STRETCHES", stretches)
    near = SquareGrid(3, 3).neighbours
    boards = [list(compress(near, flags)) for flags in product((False, True), repeat=len(near))]
    boards = [inside for inside in boards if set(inside).issuperset(certain)]
    with Engine() as engine:
        chosen = {node: TRUE if node in certain else engine.model.variable() for node in near}
        area = OneArea(engine.model, near, chosen)
        area.forbid_lone_nodes()
        for inside in boards:
            areas = sorted(groups_of(inside, near), key=len, reverse=True)
            for cut in area.cuts(areas) if areas[1:] else ():
                engine.model.add(cut)
        for inside in boards:
            allowed = engine.search(spelt(chosen, inside)) is not None
            assert allowed == (len(list(groups_of(inside, near))) < 2), inside
