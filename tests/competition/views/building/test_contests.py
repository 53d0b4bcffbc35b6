from datetime import timedelta

import pytest

from competition.exchange import package_writer
from competition.models import AuditEntry, Contest, Definition, User
from tests.support.building import LINKS, Builder, fields_of, text_of, upload, zipped
from tests.support.packages import STAIRS, nonogram
from tests.support.penpa import Sheet
from tests.support.pictures import image_file

MANIFEST = """format = 1\nslug = "cup"\ntitle = "Cup"
[[rounds]]\nslug = "01"\nminutes = 5
[[rounds.puzzles]]\nslug = "a"\npoints = 3\nsource = "a.toml"
"""


@pytest.mark.parametrize(
    ("start", "entrants", "minutes", "window", "bonus", "ties"),
    [
        ("class", "individuals", 40, None, False, None),
        ("team", "teams", 60, None, False, None),
        ("championship", "individuals", 60, None, True, "wpc"),
        ("grand-prix", "individuals", 90, timedelta(days=4), True, None),
    ],
)
def test_a_preset_gives_a_round_that_its_form_saves_unchanged(
    db, start, entrants, minutes, window, bonus, ties
):
    builder = Builder()
    assert "Paste links" in builder.create(start).text
    round = builder.round
    assert (round.entrants, round.minutes, round.window) == (entrants, minutes, window)
    assert (round.bonus is not None, round.contest.tie_breaks) == (bonus, ties)
    for page in ("rounds/01/settings/", "settings/"):
        assert "The settings are saved" in builder.send(page).text
    assert builder.actions() == ["contest.created", "round.added"]


def test_an_address_follows_the_title_and_is_never_taken_from_another(builder):
    other = Builder("other")
    for title in ("Spring Cup", "数独杯", "_"):
        other.create(title=title)
    slugs = Contest.objects.order_by("pk").values_list("slug", flat=True)
    assert list(slugs) == ["spring-cup", "spring-cup-2", "contest", "contest-2"]
    page = other.create("team", title="Mine", slug="spring-cup")
    assert "spring-cup is taken" in page.text
    assert {"title": "Mine", "start": "team"}.items() <= fields_of(page).items()
    assert "valid choice" in other.create("copy", source="spring-cup").text
    assert builder.contest.members.count() == 1


def test_a_package_in_a_folder_with_litter_becomes_a_contest_beside_its_namesake(db):
    builder = Builder()
    files = {"Cup/contest.toml": MANIFEST, "Cup/a.toml": nonogram(*STAIRS), "__MACOSX/._Cup": "x"}
    for slug in ("cup", "cup-2"):
        builder.create("package", title="", package=upload("cup.zip", zipped(files)))
        assert (builder.contest.slug, builder.listed("slug", "points")) == (slug, [("a", 3)])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"not a zip", "cup.zip: this is no zip"),
        (zipped({"a.toml": ""}), "cup.zip: the package has no contest.toml"),
        (zipped({"contest.toml": MANIFEST.replace("a.toml", "../../etc/passwd")}), "line 10"),
        (zipped({"contest.toml": b" " * 9 * 1024**2}), "over the limit of 8 MB"),
    ],
    ids=range(4),
)
def test_a_bad_package_makes_no_contest(db, content, message):
    page = Builder().create("package", package=upload("cup.zip", content))
    assert (message in text_of(page), Contest.objects.count()) == (True, 0)


def build_everything(builder):
    builder.add(f"=1+1 <b>白鹭</b>\t{LINKS[0]}\t2,5", LINKS[1])
    drawing = builder.add(Sheet(2, 2).write("8", (0.5, 0.5)).link())
    builder.send(builder.send(drawing, **{"genre-0": "drawing"}), add="")
    picture = upload("p.jpg", image_file("JPEG", (60, 40)))
    builder.send("rounds/01/picture/", picture=picture, key="Count: 5 | five", rules="A\r\n\r\nB")
    builder.send("rounds/01/sections/new/", title="Own", text="T", example="own", link=LINKS[2])
    first, own = builder.listed("pk")[0], builder.round.sections.last().pk
    builder.send(f"rounds/01/puzzles/{first}/", note='"""\\', setter="S", slug="A1", section=own)
    ticks = ("has_window", "has_bonus", "require_filled", "tie_break")
    page = builder.send(
        "rounds/01/settings/",
        **dict.fromkeys(ticks, "on"),
        **{"instructions": " One\r\n\r\nTwo ", "minutes": "7.123456789", "dispute_minutes": "0.5"},
        **{"start": "at", "starts_at": "2031-07-01T10:00", "zone": "Asia/Kolkata"},
        **{"window": "1.7", "after_wrong": "90%; 0", "bonus_partial": "80 40"},
        bonus_seconds="0.50",
    )
    assert "The settings are saved" in page.text
    for slug, kind in (("02", "practice"), ("03", "paper")):
        builder.post("", preset="team")
        builder.send(f"rounds/{slug}/settings/", kind=kind, minutes="")
    builder.add(LINKS[3], round="02")
    builder.send("settings/", ties="own", teams_0="bonus", standings="live", best_rounds=2)


def test_a_contest_built_in_the_pages_exports_imports_and_exports_the_same(builder):
    build_everything(builder)
    assert builder.listed("definition__genre") == ["nonogram", "nonogram", "drawing", "picture"]
    assert builder.contest.tie_breaks == {"individuals": [], "teams": ["bonus"]}
    first = builder.get("/contests/spring-cup/package.zip").content
    builder.post("delete/", slug="spring-cup")
    assert not Definition.objects.exists()
    builder.create("package", title="", package=upload("cup.zip", first))
    assert builder.get("/contests/spring-cup/package.zip").content == first


def test_a_copy_has_the_settings_and_puzzles_but_no_start_and_no_results(builder):
    build_everything(builder)
    for step in ("open", "close", "publish"):
        builder.run(step)
    source = builder.contest
    builder.create("copy", source=source.slug, with_puzzles="on")
    copy = builder.contest
    assert (copy.slug, builder.round.published_at) == ("spring-cup-2", None)
    assert not builder.round.steps.exists()
    copy.slug = source.slug
    assert package_writer.package_of(copy) == package_writer.package_of(source)
    builder.create("copy", source=source.slug)
    assert (builder.listed("slug"), builder.round.tie_break) == ([], True)
    assert [section.title for section in builder.round.sections.all()] == ["Own"]


def test_once_a_round_has_begun_the_ranking_changes_only_with_a_reason(builder):
    builder.run("open")
    builder.send("settings/", title="Renamed")
    page = builder.send("settings/", ties="wpc", title="Kept")
    assert ("Give a reason" in page.text, fields_of(page)["title"]) == (True, "Kept")
    assert (builder.contest.title, builder.contest.tie_breaks) == ("Renamed", None)
    builder.send("settings/", ties="wpc", reason="As announced.")
    entry = AuditEntry.objects.latest("pk")
    assert entry.details == {"tie_breaks": "wpc (was none)", "reason": "As announced."}


def test_rounds_move_and_go_until_they_have_begun(builder):
    for _ in range(2):
        builder.post("", preset="team")
    one, two, three = builder.contest.rounds.values_list("pk", flat=True)
    builder.post("", up=three)
    builder.run("open"), builder.run("open", "03")
    assert "their order can break ties" in builder.post("", down=one).text
    assert "Cancel it under Decisions" in builder.post("", delete=one).text
    builder.post("", delete=two)
    assert "no longer there" in builder.post("", delete=two).text
    assert [round.slug for round in builder.contest.rounds.all()] == ["01", "03"]
    assert {"round.moved", "round.deleted"} < set(builder.actions())


def test_a_contest_is_deleted_only_by_its_name_and_never_during_a_round(builder):
    User.objects.create(contest=builder.contest, username="pupil", name="Pupil")
    assert "Type spring-cup to delete" in builder.post("delete/", slug="spring").text
    builder.run("open")
    assert "Close it first" in builder.post("delete/", slug="spring-cup").text
    builder.run("close")
    assert "Spring Cup is deleted" in builder.post("delete/", slug="spring-cup").text
    assert (Contest.objects.count(), list(User.objects.all())) == (0, [builder.user])
    assert AuditEntry.objects.get().details == {"slug": "spring-cup"}
