"""The pages round the board, driven at desktop and phone width."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.screens import SCREENS, follow, press
from tests.support.packages import ROSTER
from tests.support.site import PROJECT


def test_an_organizer_runs_a_round_and_a_team_reads_its_results(own_site, visit, screen, fits):
    contest = own_site.start().add_contest(PROJECT / "fixtures/nonogram-round", ROSTER)
    judge, herons = contest.client("judge"), contest.client("teammate1")
    page = visit(contest.link("organizer"), timezone_id="Asia/Tokyo", **SCREENS[screen])
    page.on("dialog", lambda dialog: dialog.accept())
    state = page.locator("[data-state]")
    fits(page, "rounds")
    follow(page, "Run the round")

    page.get_by_text("Start at a set time").click()
    start = datetime.now(ZoneInfo("Asia/Tokyo")) + timedelta(hours=2, minutes=30)
    page.get_by_label("Date and time").fill(f"{start:%Y-%m-%dT%H:%M}")
    fits(page, "schedule")
    press(page, "Set the start")
    expect(page.locator("#clock")).to_contain_text(re.compile(r"starts in 2:2\d:\d\d"))
    press(page, "Open round")
    expect(state).to_have_text("Open")

    row = page.get_by_role("row", name="Herons")
    with herons.socket():
        for slug in ("01", "05", "14"):
            marks = judge.get(f"rounds/nonograms/puzzles/{slug}/solution/")["marks"]
            herons.edit("nonograms", slug, marks[:-9] if slug == "14" else marks)
        layer, place, value = herons.board("nonograms", "05")["marks"][0]
        herons.edit("nonograms", "05", [[layer, place, 1 - value]])
        for news in ("Teammate 1 is connected", "Teammate 2 is away", "✓", "✗", "%"):
            expect(row).to_contain_text(news)
        expect(row.get_by_role("cell").first).to_have_text("10")
        fits(page, "progress")
    expect(row).to_contain_text("Teammate 1 is away")

    for button, outcome in [("Pause", "Paused"), ("Resume", "Open"), ("Close round", "Closed")]:
        press(page, button)
        expect(state).to_have_text(outcome)
    team = visit(contest.link("teammate2"), **SCREENS[screen])
    press(page, "Publish results")
    expect(state).to_have_text("Published")

    follow(team, "Results")  # it appears with no reload
    expect(team.get_by_role("heading", name="Herons: 10 of 200 points")).to_be_visible()
    fits(team, "results")
    team.locator("figure", has_text="Wrong").first.get_by_role("link").first.click()
    expect(team.get_by_text(f"differs from the solution in 1 place: {place}")).to_be_visible()
    fits(team, "board")
    for name in ("Solutions", "Instructions", "Standings"):
        follow(team, name)
        fits(team, name.lower())
    expect(team.locator("tbody tr")).to_have_text([re.compile(r"1\s+Herons\s+10"), re.compile("2")])


def test_a_person_gets_a_link_sets_a_password_and_is_revoked(new_contest, visit, screen, fits):
    contest = new_contest(roster=f"{ROSTER}new-{screen},Newcomer,Otters,solver\n")
    organizer = visit(contest.link("organizer"), **SCREENS[screen])
    organizer.on("dialog", lambda dialog: dialog.accept())
    follow(organizer, "People")
    fits(organizer, "people")
    follow(organizer, "Newcomer")
    press(organizer, "New slip")
    fits(organizer, "links")
    link = organizer.locator(".slip code").inner_text()

    page = visit(link, **SCREENS[screen])
    follow(page, "Newcomer")
    expect(page.get_by_label("New password")).to_have_count(2)
    for field in page.get_by_label("New password").all():
        field.fill("otters at dusk")
    press(page, "Set password")
    expect(page.get_by_text("Your password is set")).to_be_visible()
    fits(page, "account")
    press(page, "Sign out")
    page.get_by_label("Username").fill(f"new-{screen}")
    page.get_by_label("Password").fill("otters at dusk")
    fits(page, "sign-in")
    press(page, "Sign in")
    expect(page.get_by_text("You solve for Otters, with Rival")).to_be_visible()

    follow(organizer, "People")
    follow(organizer, "Newcomer")
    press(organizer, "Revoke all")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    page.goto(link)
    expect(page.get_by_role("heading", name="This sign-in link does not work")).to_be_visible()
    fits(page, "error")
