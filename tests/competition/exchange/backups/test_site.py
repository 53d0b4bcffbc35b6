import io
import itertools
import json
import re
import threading
import uuid
import zipfile
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from websockets.exceptions import ConnectionClosed

from competition.exchange.backups import site as backups
from competition.exchange.backups import tables
from competition.models import Attempt, Board, Contest, Edit, Puzzle, Renewal
from competition.refusals import Refused
from competition.services.building import groups
from tests.support.client import Visitor
from tests.support.judging import Court
from tests.support.linked import answers, linked_round
from tests.support.packages import ROSTER, STAIRS, round_of, shading, write_package
from tests.support.site import eventually
from tests.support.stages import playoffs, reunion

in_process = pytest.mark.django_db(transaction=True)  # a snapshot sees only what is committed


def everything():
    """Every row, but for those by which a restore records itself."""
    found = {table: list(tables.rows(model)) for table, model in tables.of(apps).items()}
    del found["competition_restoration"], found["competition_revision"]
    audit = found["competition_auditentry"]
    audit[:] = [row for row in audit if "site.restored" not in row]
    return found


@pytest.fixture
def saved(install, tmp_path):
    contest = install(round_of(), reunion(), *playoffs(), title="白鹭杯 \N{TROPHY}")
    puzzle = Puzzle.objects.first()
    attempt = Attempt.objects.create(round=puzzle.round, entrant=contest.entrants.first())
    Edit.objects.create(
        board=Board.objects.create(attempt=attempt, puzzle=puzzle, seq=1),
        seq=1,
        key=uuid.uuid4(),
        arrived_at=datetime(2027, 3, 6, 10, 0, 0, 999_999, UTC),
        marks=shading(*STAIRS),
    )
    backups.back_up(tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


@in_process
def test_a_restore_brings_back_every_row_to_the_microsecond_and_can_be_undone(saved, install):
    before = everything()
    Contest.objects.all().delete()
    install()
    replaced = everything()
    _, kept = backups.restore(saved)
    assert everything() == before != replaced
    assert Edit.objects.get().arrived_at.microsecond == 999_999
    backups.restore(kept)
    assert everything() == replaced


@in_process
def test_a_restored_group_has_its_proof_and_marks_boards_in_parts(install, tmp_path):
    right = answers("one-loop")
    court = Court(install(linked_round("one-loop", keys={slug: {"group": "a"} for slug in right})))
    court.write("teammate1", "1", right["1"])
    Renewal.objects.create(puzzle=Puzzle.objects.first())
    backups.back_up(tmp_path / "backup.zip")
    before = everything()
    Contest.objects.all().delete()
    backups.restore(tmp_path / "backup.zip")
    assert everything() == before
    [group] = groups.of(court.round)
    assert (group.key.name, group.definition.proof) == ("a", "unique")
    assert list(groups.linked_with(group.definition)) == list(right)
    court.write("rival", "2", [mark for mark in right["2"] if mark[2]][1:])
    totals = court.totals()
    assert 0 < totals["Otters"] < totals["Herons"] == 100


def rewritten(path, name, change):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(path.with_name("bad.zip"), "w") as new:
        for entry in old.namelist():
            data = change(old.read(entry)) if entry == name else old.read(entry)
            if data is not None:
                new.writestr(entry, data)
    return path.with_name("bad.zip")


@in_process
def test_a_damaged_or_newer_backup_changes_nothing(saved):
    Contest.objects.update(title="Since the backup")
    before, files = everything(), set(settings.DATA_FOLDER.glob("before-restore-*"))
    label, edits = "backup.json", "competition_edit.jsonl"
    for name, change, message in [
        (label, lambda data: data.replace(b'"format":1', b'"format":2'), "a newer release"),
        (label, lambda data: data.replace(b"0002_", b"9999_"), "a newer release"),
        (label, lambda data: data.replace(b'"graded_seq"', b'"x"'), "columns of competition_board"),
        (label, lambda data: b"[]", "damaged"),
        (label, lambda data: None, "not a backup"),
        (edits, lambda data: None, "damaged .competition_edit"),
        (edits, lambda data: b"", "has 0 rows, not 1"),
        (edits, lambda data: data[:-9], "competition_edit, row 1"),
        (edits, lambda data: data.replace(b"2027-03", b"2027-33"), "damaged .competition_edit"),
        ("competition_board.jsonl", lambda data: b"[9" + data[1:], "links between tables"),
    ]:
        with pytest.raises(Refused, match=message):
            backups.restore(rewritten(saved, name, change))
    saved.write_bytes(saved.read_bytes()[:-100])
    with pytest.raises(Refused, match="cut short"):
        backups.restore(saved)
    assert everything() == before
    assert set(settings.DATA_FOLDER.glob("before-restore-*")) == files


@in_process
def test_a_backup_of_an_earlier_release_is_migrated(tmp_path):
    with tables.standing_in(tmp_path / "old"), (tmp_path / "old.zip").open("wb") as file:
        then = MigrationExecutor(connection).migrate([("competition", "0001_initial")]).apps

        def add(model, **fields):
            return then.get_model("competition", model).objects.create(**fields)

        contest = add("Contest", slug="old", title="Old")
        round = add("Round", contest=contest, position=0, slug="01")
        section = add("Section", round=round, position=0)
        definition = add("Definition", contest=contest, cells=1)
        add("Puzzle", round=round, section=section, definition=definition, position=0, points="2.5")
        backups._write(file, tables.of(then), settings.SECRET_KEY)
    backups.restore(tmp_path / "old.zip")
    stored = Puzzle.objects.values_list("round__contest__slug", "points", "note")
    assert list(stored) == [("old", Decimal("2.5"), "")]


def test_a_backup_never_replaces_a_file_that_is_no_zip(db, tmp_path):
    (path := tmp_path / "notes").write_text("mine")
    with pytest.raises(Refused, match="exists and is no zip"):
        backups.back_up(path)
    assert path.read_text() == "mine"


def test_a_running_site_is_backed_up_under_edits_and_restored_on_another(
    site, new_contest, own_site, tmp_path
):
    contest, path, done = new_contest(), tmp_path / "backup.zip", threading.Event()
    solver, acked = contest.client("teammate1"), []
    contest.client("organizer").post("rounds/01/open/")
    contest.client("rival").edit("01", "01", shading(*STAIRS))
    browser = Visitor(site.url, contest.link("organizer"))

    def keep_editing():
        for turn in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
            acked.append(solver.edit("01", "02", [["shade", "r1c1", turn % 2]]).json().get("seq"))

    editing = threading.Thread(target=keep_editing)
    editing.start()
    try:
        at_least = len(eventually(lambda: acked))
        assert "Keep it private" in site.run("backup", path).stdout
        at_most = len(acked)
        eventually(lambda: len(acked) > at_most + 1)
    finally:
        done.set()
        editing.join()
    assert acked == list(range(1, len(acked) + 1))
    assert not path.stat().st_mode & 0o077

    # The other site has a key of its own, and other people under the same row ids.
    own_site.start()
    replaced = own_site.add_contest(write_package(tmp_path, slug=contest.slug), ROSTER)
    administrator = Visitor(own_site.url)
    invitation, password = re.search(r"/invitation/\w+/", own_site.output())[0], "seven herons"
    administrator.submit(invitation, name="A", username="a", password=password, again=password)
    with zipfile.ZipFile(
        io.BytesIO(administrator.submit("/administration/backup/").content)
    ) as got:
        assert contest.slug in got.read("competition_contest.jsonl").decode()
    with replaced.client("teammate1").socket() as socket:
        socket.expect("hello")
        own_site.run("restore", path)
        with pytest.raises(ConnectionClosed):
            socket.expect("nothing")
    assert replaced.client("organizer").request("GET", "").status_code == 401

    contest.site = own_site
    board = contest.client("teammate1").board("01", "02")
    assert at_least <= board["seq"] < len(acked)
    assert board["marks"] == [["shade", "r1c1", (board["seq"] - 1) % 2]]
    with zipfile.ZipFile(path) as archive:
        label = json.loads(archive.read("backup.json"))
        at = label["columns"]["competition_board"].index("seq")
        seqs = [json.loads(row)[at] for row in archive.open("competition_board.jsonl")]
    assert sum(seqs) == label["rows"]["competition_edit"]
    assert contest.client("organizer").totals() == {"Otters": 10, "Herons": 0}
    assert contest.client("teammate1").edit("01", "02", shading("#")).json() == {
        "seq": board["seq"] + 1
    }
    assert browser.get(contest.url()).status_code == 200  # the session, and so the key
    assert Visitor(own_site.url, contest.link("judge")).get(contest.url()).status_code == 200
