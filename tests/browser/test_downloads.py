"""A download says that it is under way, and how it ended."""

from playwright.sync_api import expect

from tests.browser.screens import fits, press


def test_a_download_shows_that_it_is_under_way_and_then_its_file_or_the_refusal(new_contest, visit):
    contest, held = new_contest(), []
    page = visit(contest.link("organizer"))
    page.goto(contest.url("downloads/"))
    note, link = page.locator("#downloading"), page.get_by_role("link", name="Package (zip)")
    page.route(f"**{link.get_attribute('href')}", lambda route: held.append(route))
    link.click()
    expect(note).to_contain_text("Making the file")
    expect(link).to_have_attribute("aria-busy", "true")
    link.click()
    fits(page, "download-under-way")
    with page.expect_download() as download:
        while not held:
            page.evaluate("0")
        held.pop().continue_()
        expect(note).to_have_text(f"{contest.slug}.zip is ready.")
    assert download.value.suggested_filename == f"{contest.slug}.zip"
    assert download.value.path().read_bytes().startswith(b"PK")
    expect(link).not_to_have_attribute("aria-busy", "true")
    assert held == []  # the second click asked for nothing

    page.goto(contest.url("audit/"))
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert download.value.path().read_text("utf-8-sig").startswith("at,by,action,details")
    page.get_by_role("button", name="Export CSV").evaluate("(button) => { button.value = 'ods'; }")
    press(page, "Export CSV")
    expect(note).to_contain_text("Nothing was downloaded. A table comes as csv or xlsx.")
    fits(page, "download-refused")
