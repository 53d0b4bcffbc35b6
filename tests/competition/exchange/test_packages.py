import random
import shutil
import zipfile
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest

import solvers
from competition.exchange import packages
from competition.exchange.faults import BadFile
from competition.models import Contest, Definition
from competition.refusals import Refused
from competition.services.running import rounds
from tests.support.packages import STAIRS, TABLE, nonogram, round_of, write_package

MANIFEST = """\
format = 1
slug = "spring-cup"
title = "Frühling 春"
tie_breaks = "wpc"

[[rounds]]
slug = "01"
title = "Welcome"
entrants = "individuals"
minutes = 0.5
require_filled = false
paper = false
bonus = { points = 10, every_seconds = 60, partial = [60] }

[[rounds.puzzles]]
slug = "01"
points = 35.5
source = "puzzles/é.toml"
"""


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "cup"
    (folder / "puzzles").mkdir(parents=True)
    (folder / "puzzles/é.toml").write_text(nonogram(*STAIRS), "utf-8")
    (folder / "contest.toml").write_text(MANIFEST, "utf-8")
    return folder


def rewrite(package, *changes):
    text = MANIFEST
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (package / "contest.toml").write_text(text, "utf-8")


def faults(path):
    with pytest.raises(BadFile) as raised:
        packages.read(path)
    return raised.value.faults


def test_a_package_is_stored_with_exact_points_and_a_proof(db, package):
    contest, warnings = packages.import_package(package)
    round = contest.rounds.get()
    puzzle = round.puzzles.get()
    assert (contest.title, round.allowance) == ("Frühling 春", timedelta(seconds=30))
    assert (puzzle.points, puzzle.definition.proof) == (Decimal("35.5"), "unique")
    assert puzzle.definition.load() == solvers.load(nonogram(*STAIRS))
    assert puzzle.section.example.load() == solvers.genres()["nonogram"].example
    assert warnings == []


@pytest.mark.parametrize("outer", ["", "Spring Cup/"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_zip_as_people_make_it_reads_like_the_folder(package, tmp_path, outer, encoding):
    with zipfile.ZipFile(tmp_path / "cup.zip", "w") as archive:
        windows = MANIFEST.replace("\n", "\r\n").replace('"puzzles/é.toml"', r"'.\puzzles\é.toml'")
        archive.writestr(f"{outer}contest.toml", windows.encode(encoding))
        archive.writestr(f"{outer}puzzles/e\u0301.toml", nonogram(*STAIRS).encode(encoding))
        archive.writestr(f"__MACOSX/{outer}._contest.toml", b"\0\5")
    assert packages.read(tmp_path / "cup.zip").plan == packages.read(package).plan


def test_letter_case_and_what_a_chat_adds_do_not_matter(package, tmp_path):
    clean = packages.read(package).plan
    typed = MANIFEST.replace('"wpc"', '"WPC"').replace("individuals", "Individuals")
    typed = typed.replace("puzzles/é.toml", "Puzzles/É.TOML").replace(" = ", "\xa0= ")
    (package / "contest.toml").unlink()
    (package / "Contest.TOML").write_text(f"```toml\n{typed}```\n", "utf-8")
    zipped = shutil.make_archive(tmp_path / "sent", "zip", tmp_path, "cup")
    assert packages.read(package).plan == packages.read(Path(zipped)).plan == clean


def test_a_no_break_space_in_a_title_is_kept(package):
    rewrite(package, ("Welcome", "Round\xa01"))
    assert packages.read(package).plan.rounds[0].title == "Round\xa01"


def test_a_source_may_be_a_link(package):
    rewrite(package, ("puzzles/é.toml", "https://puzz.link/p?nonogram/1/1/11"))
    assert packages.read(package).plan.rounds[0].puzzles[0].puzzle == solvers.load(nonogram("#"))


def test_a_link_that_says_it_has_other_rules_is_warned_of(package):
    rewrite(package, ("puzzles/é.toml", "https://puzz.link/p?nonogram/v:/1/1/11"))
    assert "variant" in next(w.message for w in packages.read(package).warnings if w.line == 18)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format = 1", "format = 2", 1, "format = 1"),
        ('"spring-cup"', '"spring cup"', 2, "slug"),
        ('"wpc"', '"coin"', 4, "tie_breaks"),
        ('"Welcome"', "\u201cWelcome\u201d", 8, "curly"),
        ('"Welcome"', r'"a\u0000"', 8, "control character"),
        ('"individuals"', '"pairs"', 9, "teams"),
        ("minutes = 0.5", "minutes = 0", 10, "minutes"),
        ("minutes = 0.5", "minutes = nan", 10, "minutes"),
        ("minutes = 0.5\n", "", 6, "missing"),
        ("require_filled = false", "require_filed = true", 11, "did you mean `require_filled`"),
        ("paper = false", 'paper = "no"', 12, "true or false"),
        ("paper = false", "starts_at = 2031-03-06T10:00:00", 12, "zone"),
        ("paper = false", "a." * 17 + "a = 1", 12, "the limit is 16 levels"),
        ("[60]", "[160]", 13, "percentages"),
        ("[[rounds.puzzles]]", "[rounds.puzzles]", 15, "[[rounds.puzzles]]"),
        ("35.5", "-1", 17, "points"),
        ("35.5", "0.125", 17, "two decimal places"),
        ("35.5", '35\nsection = "absent"', 18, "no section"),
        ("puzzles/é.toml", "puzzles/absent.toml", 18, "absent.toml"),
        ("puzzles/é.toml", "https://puzz.link/p?nonogram/9/9/1", 18, "cut"),
    ],
)
def test_a_fault_names_its_cause_and_line(package, old, new, line, cause):
    rewrite(package, (old, new))
    [fault] = faults(package)
    assert (fault.file, fault.line) == ("contest.toml", line)
    assert cause in fault.message


def test_every_fault_is_told_at_once_and_nothing_is_imported(db, package):
    again = '\n[[rounds.puzzles]]\nslug = "01"\npoints = 1\nsource = "bad.toml"\n'
    rewrite(package, ("0.5", '"half"'), ('é.toml"\n', 'é.toml"\n' + again))
    (package / "bad.toml").write_text('format = 1\ngenre = "nonogram"\nrows = 0\ncolumns = 3\n')
    with pytest.raises(BadFile) as raised:
        packages.import_package(package)
    places = [(fault.file, fault.line) for fault in raised.value.faults]
    assert places == [("contest.toml", 10), ("contest.toml", 21), ("bad.toml", 3)]
    assert not Contest.objects.exists()


def test_a_package_cannot_name_a_file_outside_itself(package, tmp_path):
    outside = tmp_path / "outside.toml"
    outside.write_text(nonogram(*STAIRS))
    (package / "link.toml").symlink_to(outside)
    for name in ("../outside.toml", outside.as_posix(), "link.toml"):
        rewrite(package, ("puzzles/é.toml", name))
        assert "has no file" in faults(package)[0].message


def test_what_is_no_package_or_is_past_a_limit_is_refused(package, tmp_path):
    (tmp_path / "text.zip").write_text("hello")
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("contest.toml", "#" * 9_000_000)
    rewrite(package, ("[60]", "[" * 5000 + "]" * 5000))
    for path, cause in [
        (tmp_path / "absent", "no such file"),
        (tmp_path / "text.zip", "neither a folder nor a zip"),
        (tmp_path / "bomb.zip", "8 MB"),
        (package / "puzzles", "no contest.toml"),
        (package, "nested"),
    ]:
        assert cause in faults(path)[0].message


def test_a_path_that_the_system_refuses_is_a_fault(tmp_path):
    assert "cannot be read" in faults(tmp_path / ("a" * 300))[0].message


def test_a_damaged_package_is_read_or_refused_and_never_crashes(package, tmp_path):
    with zipfile.ZipFile(tmp_path / "cup.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(package / "contest.toml", "contest.toml")
        archive.write(package / "puzzles/é.toml", "puzzles/é.toml")
    rng, refused = random.Random(1), 0
    for path in (tmp_path / "cup.zip", package / "contest.toml"):
        whole = path.read_bytes()
        for _ in range(400):
            at = rng.randrange(len(whole))
            piece = rng.choice([b"", b"[", b'"', b"\n", b"=", b"{", b"9e999", rng.randbytes(1)])
            path.write_bytes(whole[:at] + piece + whole[at + rng.randrange(3) :])
            try:
                packages.read(path)
            except BadFile:
                refused += 1
    assert refused > 400


def test_faulty_and_undecided_puzzles_are_imported_with_a_warning(db, tmp_path):
    impossible = nonogram("#").replace('"1"', '"0"', 1)
    puzzles = [(nonogram("#.", ".#"), 1), (impossible, 1), (nonogram(*TABLE), 1)]
    contest, warnings = packages.import_package(write_package(tmp_path, round_of(puzzles=puzzles)))
    assert [warning.message for warning in warnings] == [
        "01-01.toml has more than one solution; any of them will count",
        "01-02.toml has no solution",
    ]
    assert contest.rounds.get().puzzles.count() == 3

    rng = random.Random(1)
    noise = ["".join(rng.choices("#..", k=60)) for _ in range(60)]
    hard = write_package(tmp_path, round_of(puzzles=[(nonogram(*noise), 1)]))
    _, [warning] = packages.import_package(hard, time_limit=0.05)
    assert "not proved unique in time" in warning.message


def test_no_example_gives_a_scored_puzzle_away(tmp_path):
    section = {"slug": "plain", "example": "01-01.toml"}
    assert (
        "give it away" in faults(write_package(tmp_path, round_of(sections=[section])))[0].message
    )

    stock = solvers.dump(solvers.genres()["nonogram"].example)
    read = packages.read(write_package(tmp_path, round_of(puzzles=[(stock, 1)])))
    assert read.plan.rounds[0].sections[0].example is None
    assert "also an example" in read.warnings[0].message


def test_a_contest_is_replaced_only_on_request_and_before_it_begins(install, tmp_path):
    contest = install(slug="cup")
    newer = write_package(tmp_path, round_of("new", [(nonogram("#"), 1)]), slug="cup")
    with pytest.raises(Refused, match="--replace"):
        packages.import_package(newer)
    packages.import_package(newer, replacing=True)
    assert (contest.rounds.get().slug, contest.members.count()) == ("new", 7)
    assert Definition.objects.count() == 2
    rounds.open_now(contest.rounds.get(), contest.accounts.get(username="organizer"))
    with pytest.raises(Refused, match="has begun"):
        packages.import_package(newer, replacing=True)
