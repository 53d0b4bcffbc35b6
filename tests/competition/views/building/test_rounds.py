import json
from datetime import UTC, datetime, timedelta

import pytest

import solvers
from competition.models import AuditEntry, Definition
from competition.scoring.clock import Phase
from solvers import editing
from tests.support.building import LINKS, fields_of, text_of

SETTINGS = "rounds/01/settings/"
AT = {"start": "at", "zone": "Europe/Berlin"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (AT | {"starts_at": "2031-03-30T02:30"}, "Clocks change"),
        (AT | {"starts_at": "2031-10-26T02:30"}, "Clocks change"),
        (AT | {"starts_at": "2031-07-01T10:00", "zone": ""}, "Choose the time zone"),
        (AT | {"starts_at": "01/02/2031 10:00"}, "Give the date and time"),
        (AT | {"starts_at": "2020-07-01T10:00"}, "has passed"),
        ({"minutes": ""}, "Give the time allowed"),
        ({"minutes": "NaN"}, "Enter a number"),
        ({"has_window": "on", "window": "0.5"}, "at least as long"),
        ({"has_window": "on", "window": "500000", "window_unit": "days"}, "a year at most"),
        ({"has_bonus": "on", "bonus_points": ""}, "Give the points"),
        ({"after_wrong": "90, 101"}, "whole percentages"),
        ({"instructions": "a\x7fb"}, "control character"),
        ({"slug": "a/b"}, "starting with a letter or digit"),
    ],
)
def test_a_bad_setting_saves_nothing_and_the_form_keeps_what_was_typed(builder, changes, message):
    page = builder.send(SETTINGS, title="Typed", **changes)
    assert message in page.text
    assert fields_of(page)["title"] == "Typed"
    assert (builder.round.title, builder.round.steps.count()) == ("Round 1", 0)


def test_an_hour_across_a_change_of_clocks_lasts_3600_seconds_and_is_shown_in_utc(builder):
    page = builder.send(SETTINGS, **AT, starts_at="2031-03-30T01:30", minutes=60)
    assert "starts 30 Mar 2031, 00:30 UTC · in " in text_of(page)
    start, clock = datetime(2031, 3, 30, 0, 30, tzinfo=UTC), builder.round.clock
    phases = [clock.read(start + timedelta(seconds=s)).phase for s in (-1, 0, 3599, 3600)]
    assert phases == [Phase.WAITING, Phase.RUNNING, Phase.RUNNING, Phase.STOPPED]
    builder.send(SETTINGS, title="Same start")
    assert builder.round.steps.get().at == start
    builder.send(SETTINGS, start="hand")
    assert not builder.round.steps.exists()
    assert AuditEntry.objects.latest("pk").details == {"of": "01", "start": "by hand"}


def test_a_round_that_has_begun_takes_new_words_but_no_new_rules(builder):
    builder.add(*LINKS[:2])
    first = builder.listed("pk")[0]
    stale = [builder.get(path) for path in (SETTINGS, f"rounds/01/puzzles/{first}/")]
    builder.run("open")
    refusals = {
        "timing and scoring are fixed": builder.send(stale[0], minutes=5),
        "points are fixed": builder.send(stale[1], points=99),
        "keep their numbers": builder.send(stale[1], slug="x"),
        "keep their order": builder.post("rounds/01/", down=first),
        "Cancel one under Decisions": builder.post("rounds/01/", delete=first),
        "cannot be given another puzzle": builder.add(LINKS[2]),
    }
    assert [reason for reason, page in refusals.items() if reason not in page.text] == []
    builder.send(SETTINGS, title="Renamed", dispute_minutes=5)
    builder.send(f"rounds/01/puzzles/{first}/", title="First")
    round = builder.round
    assert (round.title, round.minutes, round.feedback) == ("Renamed", 40, [])
    assert (round.dispute_window, round.steps.count()) == (timedelta(minutes=5), 1)
    assert builder.listed("slug", "title", "points") == [
        ("01", "First", 10),
        ("02", "Puzzle 02", 10),
    ]


def test_becoming_practice_shows_no_puzzle_and_leaving_it_stops_the_clock(builder):
    builder.send(SETTINGS, kind="practice")
    assert not builder.round.steps.exists()
    builder.run("open")
    builder.send(SETTINGS, title="Still open")
    assert builder.round.steps.count() == 1
    builder.send(SETTINGS, kind="scored")
    assert (builder.round.practice, builder.round.steps.count()) == (False, 0)


def test_numbers_follow_the_order_and_a_second_click_deletes_nothing_more(builder):
    builder.add(f"Own title {LINKS[0]}", *LINKS[1:4])
    a, b, c, d = builder.listed("pk")
    builder.post("rounds/01/", down=a)
    assert builder.listed("pk", "slug", "title")[:2] == [
        (b, "01", "Puzzle 01"),
        (a, "02", "Own title"),
    ]
    for _ in range(2):
        builder.post("rounds/01/", delete=b)
    builder.send("rounds/01/arrange/", **{f"{d}-place": 1, f"{c}-points": "7.5"})
    assert builder.listed("pk", "slug", "points") == [(d, "01", 10), (a, "02", 10), (c, "03", 7.5)]
    assert Definition.objects.count() == 4  # with the section's example
    assert builder.actions()[-4:] == [
        *("puzzles.reordered", "puzzle.deleted", "puzzle.changed", "puzzles.reordered")
    ]


def test_an_editor_left_open_saves_to_its_own_puzzle_after_a_move(builder):
    builder.add(*LINKS[:2])
    a, b = builder.listed("pk")
    editor = builder.get("/contests/spring-cup/rounds/01/puzzles/01/editor/")
    builder.post("rounds/01/", down=a)
    draft = editing.draft_of(solvers.genres()["akari"].example).words
    builder.send(editor, draft=json.dumps(draft))
    assert builder.listed("pk", "definition__genre") == [(b, "nonogram"), (a, "akari")]


def test_a_section_moves_with_its_puzzles_and_goes_only_when_empty(builder):
    builder.add(LINKS[0], "https://puzz.link/p?nurikabe/2/1/1g", LINKS[1])
    nonograms, nurikabe = builder.round.sections.values_list("pk", flat=True)
    builder.post("rounds/01/sections/", up=nurikabe)
    assert builder.listed("section") == [nurikabe, nonograms, nonograms]
    assert "still has puzzles" in builder.post("rounds/01/sections/", delete=nurikabe).text
    builder.post("rounds/01/", delete=builder.listed("pk")[0])
    assert builder.round.sections.get().pk == nonograms


def test_no_example_gives_a_scored_puzzle_away(builder):
    builder.add(LINKS[0])
    new = {"title": "Own", "example": "own"}
    assert (
        "would give it away" in builder.send("rounds/01/sections/new/", **new, link=LINKS[0]).text
    )
    builder.send("rounds/01/sections/new/", **new, link=LINKS[1])
    assert builder.round.sections.get(title="Own").example.load() == solvers.load(LINKS[1])
    builder.post("", preset="team")
    builder.add(LINKS[1], round="02")
    assert builder.round.sections.get(title="Own").example is None


def test_names_stay_text_on_every_page(builder):
    name = '<i>"x'
    builder.add(LINKS[0])
    puzzle, section = builder.listed("pk", "section")[0]
    pages = [
        "settings/",
        SETTINGS,
        f"rounds/01/puzzles/{puzzle}/",
        f"rounds/01/sections/{section}/",
    ]
    for page in pages:
        builder.send(page, title=name)
    pages += ["", "preflight/", "/", "/new-contest/", f"rounds/01/puzzles/{puzzle}/preview/"]
    for page in pages + [f"rounds/01/{tab}" for tab in ("", "arrange/", "sections/", "preview/")]:
        text = builder.get(page).text
        assert ("<i>" in text, "&lt;i&gt;&quot;x" in text) == (False, True), page
