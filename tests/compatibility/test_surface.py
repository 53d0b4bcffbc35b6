"""What a release made public stays. Anything may be added."""

import json

import pytest

import solvers
from tests.compatibility import surface
from tests.compatibility.releases import RELEASES

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
def test_no_function_genre_command_flag_route_or_field_is_lost(release):
    released = json.loads((release / "surface.json").read_text("utf-8"))
    names = {owner: listed.split() for owner, listed in released.items()}
    assert list(surface.breaks(names, surface.current())) == []


def test_a_removal_or_a_new_demand_is_a_break_and_an_addition_is_none():
    released = {"gone": [], "solve": ["0:puzzle!", "1:time_limit", "2:limit"], "load": ["0:a!"]}
    now = {"solve": ["0:puzzle!", "1:time_limit!", "3:more"], "load": ["0:a"], "new": ["0:a!"]}
    assert list(surface.breaks(released, now)) == [
        "gone is gone",
        "solve lost 2:limit",
        "solve now needs 1:time_limit!",
    ]


def test_the_engines_results_have_their_documented_attributes():
    genre = solvers.genres()["nonogram"]
    verdict = solvers.check(genre.example, solvers.Marks([]))
    documented = [
        (genre, "slug name rules_text example"),
        (genre.example, "genre grid"),
        (genre.example.grid, "cells"),
        (solvers.solve(genre.example), "status solutions"),
        (verdict, "correct violations other_notation"),
        (verdict.violations[0], "rule message places"),
        (solvers.PuzzleError("Why."), "cause line"),
    ]
    lost = [name for each, names in documented for name in names.split() if not hasattr(each, name)]
    assert lost == []
