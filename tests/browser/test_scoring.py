"""Staff correct a published puzzle, rejudge it with the real worker, and penalize."""

import re

from playwright.sync_api import expect

from tests.browser.screens import SCREENS, follow, press
from tests.support.packages import STAIRS, TABLE, nonogram, round_of, shading

MENDED = ("##.", "##.", "###")
BONUS = {"points": 10, "every_seconds": 60, "partial": [60]}


def test_a_correction_moves_the_standings_through_a_rejudge(new_contest, visit, screen, fits):
    contest = new_contest(round_of(bonus=BONUS), round_of("02"), tie_breaks="wpc")
    organizer, herons, otters = map(contest.client, ("organizer", "teammate1", "rival"))
    organizer.post("rounds/01/open/")
    herons.get("rounds/01/puzzles/01/")
    herons.edit("01", "01", shading(*MENDED))
    herons.edit("01", "02", shading(*TABLE))
    otters.edit("01", "01", shading(*STAIRS))
    herons.post("rounds/01/finish/")

    page = visit(contest.link("organizer"), **SCREENS[screen])
    page.on("dialog", lambda dialog: dialog.accept())
    for step in ("01/close", "01/publish", "02/open"):
        organizer.post(f"rounds/{step}/")
    assert organizer.totals() == {"Herons": 176.5, "Otters": 10}

    page.goto(contest.url("rounds/01/puzzles/01/versions/"))
    page.get_by_label("A link, or the text").fill(nonogram(*MENDED))
    page.get_by_label("Reason").fill("A clue was misprinted.")
    page.get_by_label("Also count it").check()
    press(page, "Correct the puzzle")
    expect(page.get_by_text("Herons (counted, not seen)")).to_be_visible()
    expect(page.get_by_text("proved to have one solution")).to_have_count(2)
    fits(page, "versions")
    follow(page, "Rejudge this puzzle")
    page.get_by_label("Reason").fill("After the correction.")
    press(page, "Preview")
    expect(page.get_by_role("region", name="Bonuses")).to_contain_text("174 → 290")
    fits(page, "rejudge")
    press(page, "Apply all")
    expect(page.get_by_text("Applied.")).to_be_visible()

    page.goto(contest.url("standings/"))
    follow(page, "Herons")
    follow(page, "Penalize, adjust or disqualify…")
    page.get_by_label("Points, unless").fill("2.5")
    page.get_by_label("Reason").first.fill("A phone rang.")
    fits(page, "decisions")
    press(page, "Decide on the entrant")
    expect(page.get_by_text("Penalty points -2.5")).to_be_visible()

    page.goto(contest.url("standings/"))
    expect(page.get_by_role("row", name="Herons")).to_contain_text(re.compile(r"1\s+Herons\s+300"))
    fits(page, "standings")
    for name, path, text in [
        ("score-sheet", f"entrants/{herons.get('standings/')['rows'][0]['id']}/sheet/", "A phone"),
        ("charts", "rounds/01/charts/", "100%"),
        ("audit", "audit/", "Rejudge applied"),
        ("projector", "standings/projector/", "29:"),
    ]:
        page.goto(contest.url(path))
        expect(page.get_by_role("main")).to_contain_text(text)
        fits(page, name)
