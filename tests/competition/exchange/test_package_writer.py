import io
import tomllib
import zipfile
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from PIL import Image

import solvers
from competition.exchange import package_writer, packages
from competition.exchange.pictures import picture_puzzle
from competition.exchange.toml_tables import Table
from competition.models import Contest
from competition.refusals import Refused
from competition.services.building import contests
from competition.services.running import rounds
from tests.support.linked import linked_round
from tests.support.packages import nonogram, round_of, write_package
from tests.support.site import PROJECT
from tests.support.stages import SUDOKU, playoff, reunion

# It completes a source that does not name its genre, and an exported source always does.
NEVER_WRITTEN = {"genre"}


@pytest.fixture
def every_setting(tmp_path):
    timed = round_of(
        "01",
        title='第一轮 "=1+1"',
        instructions='Two lines,\n\nwith a \\ and """quotes""".',
        minutes=0.1 + 20 / 3,
        window_minutes=90,
        dispute_minutes=45.5,
        starts_at=datetime(2100, 3, 6, 10, 0, 0, 250, UTC),
        bonus={"points": 0, "every_seconds": 0.5, "partial": [80, 40]},
        feedback={"after_wrong": [90, 0]},
        sections=[
            {"slug": "a", "title": "A", "text": "T", "example": "a.toml", "walkthrough": "W"},
            {"slug": "unused"},
        ],
    )
    timed["puzzles"][0] |= {"title": "白鹭", "section": "a", "note": "N", "setter": "Setter 1"}
    timed["puzzles"][1] |= {"points": 0}
    Image.radial_gradient("L").save(photo := io.BytesIO(), "JPEG")
    picture = picture_puzzle(photo.getvalue(), "photo", rules="Count.", key="Rings: 1 | one")
    folder = write_package(
        tmp_path,
        timed,
        round_of("try", [(nonogram("#."), 1)], practice=True, minutes=None, feedback=None),
        {"slug": "P", "paper": True, "tie_break": True, "puzzles": []},
        round_of("p", [(solvers.dump(picture), 1)], feedback={}),
        reunion(),
        linked_round("one-loop", "L", keys={slug: {"group": "north"} for slug in "1234"}),
        SUDOKU,
        playoff("X", seeds=[2, 3], check_seconds=0, spectators="staff", delay_seconds=5),
        playoff("Y", seeds=[1], winner_of="X", finishers=2),
        year=2031,
        best_rounds=2,
        standings="live",
        tie_breaks={"teams": [], "individuals": []},
    )
    (folder / "a.toml").write_text(nonogram("##", "#."))
    return folder


def exported(source, path):
    """Imports `source` into an empty database, and exports it."""
    Contest.objects.all().delete()
    contest = contests.install(packages.read(source).plan, proofs={})
    call_command("export_contest", contest.slug, path, stdout=io.StringIO())
    return path


@pytest.mark.parametrize("name", [None, "nonogram-round", "warm-up"])
def test_export_import_and_export_again_gives_the_same_package(db, every_setting, tmp_path, name):
    source = PROJECT / "fixtures" / name if name else every_setting
    first = exported(source, tmp_path / "first.zip")
    plan, before = packages.read(first).plan, packages.read(source).plan
    assert plan == replace(before, year=before.year or plan.year)
    assert exported(first, tmp_path / "second.zip").read_bytes() == first.read_bytes()


def test_the_writer_has_every_key_that_the_reader_knows(db, every_setting, tmp_path, monkeypatch):
    """When this fails, add the new key to `package_writer` and to `every_setting`."""
    package = exported(every_setting, tmp_path / "first.zip")
    known, written = defaultdict(set), defaultdict(set)

    def allow(table, *keys):
        kind = ".".join(step for step in table.route if isinstance(step, str))
        known[kind] |= set(keys) - NEVER_WRITTEN
        written[kind] |= set(table.values)

    monkeypatch.setattr(Table, "allow", allow)
    packages.read(package)
    assert written == known
    assert "rounds.puzzles" in known


def test_a_round_that_was_played_waits_for_the_organizer_again(install):
    contest = install()
    rounds.open_now(contest.rounds.get(), None)
    with zipfile.ZipFile(io.BytesIO(package_writer.package_of(contest))) as archive:
        [round] = tomllib.loads(archive.read("contest.toml").decode())["rounds"]
    assert "starts_at" not in round


def test_a_contest_that_could_not_be_imported_is_not_exported(install):
    contest = install()
    contest.rounds.get().puzzles.all().delete()
    with pytest.raises(Refused, match="round 01 has none yet"):
        package_writer.package_of(contest)
