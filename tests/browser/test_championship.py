"""Starting a fresh championship in Chromium, at desktop and phone width."""

import re

from playwright.sync_api import expect

from tests.browser.screens import fits, follow, make_account, press


def test_an_organizer_watches_a_fresh_championship_grow_and_stops_it(own_site, visit):
    site = own_site.start()
    page = visit(re.search(r"http\S+/invitation/\w+/", site.output())[0])
    page.set_default_timeout(120_000)
    make_account(page, "Organizer")
    press(page, "Create account")
    follow(page, "New contest")
    page.get_by_label("Title", exact=True).fill("Our Nationals")
    page.get_by_label("A whole championship").check()
    fits(page, "championship-new")
    press(page, "Create the contest")
    some = page.get_by_role("heading", name=re.compile(r"^[1-9]\d* of 309 puzzles (is|are) fresh"))
    expect(some).to_be_visible(timeout=180_000)
    expect(page.get_by_text("Puzzles of observation have no generator.")).to_have_count(6)
    fits(page, "championship-growing")
    press(page, "Stop generating")
    expect(page.get_by_role("button", name="Generate fresh puzzles")).to_be_visible()
    fits(page, "championship-stopped")
    follow(page, "Programme")
    expect(page.get_by_role("link", name="Get fresh ones")).to_be_visible()
    fits(page, "championship-programme")
    follow(page, "Preflight")
    expect(page.get_by_role("link", name="puzzles come with Puzzlehall")).to_be_visible()
