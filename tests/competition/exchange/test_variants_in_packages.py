"""An organizer's own hybrid goes wherever a puzzle does."""

import io

from django.core.management import call_command

import solvers
from competition import permissions
from competition.exchange import packages
from competition.exchange.printing import booklets
from competition.services.building import puzzles
from tests.support.packages import HYBRID, round_of, write_package
from tests.support.printing import pages


def test_a_hybrid_is_proved_explained_printed_and_exported(db, tmp_path):
    folder = write_package(tmp_path, round_of("01", [(HYBRID, 1)]))
    contest, warnings = packages.import_package(folder)
    puzzle = contest.rounds.get().puzzles.get()
    assert (warnings, puzzle.definition.proof) == ([], "unique")
    assert puzzle.definition.load() == solvers.load(HYBRID)
    assert puzzle.definition.genre_name == puzzle.section.title == "Nurikabe + Tapa (Variant)"
    assert puzzle.section.example is None

    rules = pages(booklets.instructions(contest, list(contest.rounds.all())))[-1]
    assert "Tapa (clues in boxes):" in rules
    assert "2x2" not in rules

    call_command("export_contest", contest.slug, tmp_path / "again.zip", stdout=io.StringIO())
    assert list(packages.read(tmp_path / "again.zip").plan.grids()) == [solvers.load(HYBRID)]


def test_a_puzzle_that_becomes_a_hybrid_leaves_its_first_genres_section(install):
    contest = install(round_of("01", [(solvers.dump(solvers.genres()["nurikabe"].example), 1)]))
    access = permissions.access_now(contest.members.get(user__username="organizer"))["01"]
    changed = puzzles.replace(access, "01", solvers.load(HYBRID))
    assert changed.section.slug == "nurikabe-tapa-variant"
