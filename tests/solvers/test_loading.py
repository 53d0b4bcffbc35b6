"""The engine loads its families and formats when they are first needed, in any order."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import solvers
from solvers.catalog import FAMILIES, family_of, members
from solvers.formats.pzpr.dialects import dialect_named, every_dialect
from tests.support.sampling import sample

ROOT = Path(solvers.__file__).parent.parent


def loaded_by(script):
    whole = f"import sys, solvers\n{script}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", whole], cwd=ROOT, text=True).split())


def test_a_solve_loads_no_other_family_no_other_format_and_no_drawing():
    loaded = loaded_by("solvers.solve(solvers.load('https://puzz.link/p?slither/2/2/22h'))")
    assert "solvers.catalog.loops" in loaded
    others = "catalog.numbers", "formats.penpa", "drawing", "generation", "combining.variants"
    assert not loaded & {f"solvers.{name}" for name in others}


@pytest.mark.parametrize("family", sample(FAMILIES, 2))
def test_any_family_can_be_the_first(family):
    slugs = list(members(family))
    loaded_by(
        f"for slug in {slugs}:\n"
        "    puzzle = solvers.genres()[slug].example\n"
        "    solvers.render(puzzle, solvers.solve(puzzle).solutions[0])"
    )


def test_every_genre_is_found_by_its_example_and_no_file_is_taken_for_a_genre():
    genres = solvers.genres()
    assert [family_of(genre) for genre in genres.values()] == [
        family for family in FAMILIES for _ in members(family)
    ]
    assert sorted(genres) == sorted(path.stem for path in ROOT.glob("solvers/catalog/*/*.toml"))
    assert len(genres) == len(list(genres))
    assert "drawing" not in genres


def test_every_dialect_is_found_by_each_of_its_names():
    assert all(dialect_named(name) is each for each in every_dialect() for name in each.names)


def test_every_public_name_is_there_and_no_other():
    assert all(hasattr(solvers, name) and name in dir(solvers) for name in solvers.__all__)
    assert not hasattr(solvers, "draw")


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, such as Debian 12's, mismatches those. An atomic group does as well."""
    sources = [*ROOT.glob("solvers/**/*.py"), *ROOT.glob("competition/**/*.py")]
    assert [p.name for p in sources if re.search(r"\)[*+?]\+", p.read_text("utf-8"))] == []
