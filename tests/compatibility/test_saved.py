"""A database, a backup, a package and puzzle files that a release saved mean what they meant."""

import io
import json
import sqlite3
import tomllib
import zipfile
from contextlib import closing

import pytest
from django.test import Client

import solvers
from competition.exchange import package_writer, packages
from competition.exchange.backups import site, tables
from competition.management import base
from competition.models import Board, User
from competition.services.building import contests
from competition.services.verdicts import grading
from tests.compatibility.releases import CONTEST, RELEASES
from tests.support.sampling import sample

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def as_far_as(recorded, found):
    """`found` without the fields that have been added since."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return {key: as_far_as(recorded[key], found[key]) for key in recorded if key in found}
    if isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        return list(map(as_far_as, recorded, found))
    return found


def assert_it_answers_as_recorded(release, only=""):
    recorded = json.loads((release / "answers.json").read_text("utf-8"))
    assert User.objects.get(username="judge").check_password(recorded["password"])
    for request, answer in recorded["replies"].items():
        who, path = request.split()
        if path.startswith(only):
            client = Client(headers={"Authorization": f"Token {recorded['tokens'][who]}"})
            reply = client.get(f"/api/v1/contests/{CONTEST}/{path}").json()
            assert as_far_as(answer, reply) == answer, request


@pytest.mark.django_db(transaction=True)
def test_its_database_is_migrated_and_grading_it_again_moves_no_score(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "saved")) as database:
        database.executescript(
            "PRAGMA synchronous=OFF;" + (release / "site.sql").read_text("utf-8")
        )
    with tables.standing_in(tmp_path / "saved"):
        base.migrate()
        assert_it_answers_as_recorded(release)
        assert Board.objects.update(graded_seq=0, graded_edition=0, graded_marks=[]) > 10
        grading.grade(list(Board.objects.values_list("pk", flat=True)))
        assert_it_answers_as_recorded(release, only="standings/")


@pytest.mark.django_db(transaction=True)
def test_its_backup_is_restored(release):
    site.restore(release / "backup.zip")
    assert_it_answers_as_recorded(release)


def contents(package):
    with zipfile.ZipFile(package) as files:
        texts = {name: files.read(name).decode() for name in files.namelist()}
    manifest = tomllib.loads(texts.pop("contest.toml"))
    return manifest, {name: solvers.load(text) for name, text in texts.items()}


def test_its_package_is_imported_with_every_setting_and_puzzle(release, db):
    contest = contests.install(packages.read(release / "package.zip").plan, proofs={})
    manifest, puzzles = contents(release / "package.zip")
    written, stored = contents(io.BytesIO(package_writer.package_of(contest)))
    assert (as_far_as(manifest, written), stored) == (manifest, puzzles)


def test_its_puzzle_files_take_the_marks_that_solved_them_and_no_blank_board(release):
    with zipfile.ZipFile(release / "puzzles.zip") as files:
        solutions = json.loads(files.read("solutions.json"))
        for name in sample(list(solutions), 80):
            text, marks = files.read(name).decode(), solvers.Marks(solutions[name])
            puzzle = solvers.load(text)
            assert solvers.check(puzzle, marks).correct, name
            assert solvers.distance(puzzle, solvers.load_marks(text), marks) == 0, name
            assert not solvers.check(puzzle, solvers.Marks([])).correct, name
