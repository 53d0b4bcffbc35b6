"""From a class list to people who are signed in, with each page at desktop and phone width."""

import re
from pathlib import Path

import pypdfium2
from playwright.sync_api import expect

from tests.browser.screens import PICTURES, fits, follow, make_account, press

CLASS = "Zoë\tHeron\tHerons\n" + "".join(f"Solver\tNo{n}\tTeam {n // 3}\n" for n in range(17))


def test_a_pasted_class_list_becomes_slips_and_a_latecomer_registers(new_contest, visit):
    contest = new_contest(roster="username,name,role\norganizer,Organizer,organizer\n")
    page = visit(contest.link("organizer"))
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "People")
    fits(page, "people-empty")
    follow(page, "Import a list")
    page.get_by_label("Or paste the list").fill(CLASS)
    fits(page, "upload")
    press(page, "Preview")
    expect(page.get_by_label("Column 3 holds")).to_have_value("team")
    fits(page, "preview")
    press(page, "Import 18 people")
    page.get_by_label("Tick Zoë Heron").check()
    page.get_by_label("With the ticked people").select_option("Add to the category")
    page.get_by_label("Team or category").fill("Year 7")
    press(page, "Apply")
    expect(page.get_by_role("row", name="Zoë Heron")).to_contain_text("Year 7")
    fits(page, "people-list")

    press(page, "Make slips for the 18 without one")
    fits(page, "slips")
    printed = page.pdf(format="A4")
    if PICTURES:
        Path(PICTURES, "slips.pdf").write_bytes(printed)
    sheets = [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(printed)]
    names, links = ([text.count(word) for text in sheets] for word in ("Username", "/enter/"))
    assert names == links  # no slip is cut in two
    assert (len(sheets), sum(links)) == (2, 18)
    pupil = visit(page.locator(".slip", has_text="Zoë").locator("code").inner_text())
    expect(pupil.get_by_text("You solve for Herons")).to_be_visible()

    follow(page, "People")
    follow(page, "Zoë Heron")
    fits(page, "person")
    page.goto(contest.url("categories/"))
    fits(page, "categories")
    follow(page, "Registration")
    page.get_by_label("Anyone with the address may register").check()
    press(page, "Save")
    follow(page, "Teams")
    press(page, "Give every team a code")
    fits(page, "teams")
    follow(page, "Herons")
    fits(page, "team")
    late = visit(page.locator(".secret").inner_text())
    make_account(late, "Latecomer")
    fits(late, "join")
    press(late, "Register")
    expect(late.get_by_text("yet to approve")).to_be_visible()
    page.goto(contest.url("registration/"))
    fits(page, "registration")
    press(page, "Approve Latecomer")
    expect(page.get_by_text("Approved: 1")).to_be_visible()
    follow(late, "Look again")
    fits(late, "joined")
    follow(late, "Go to the contest")
    expect(late.get_by_text("You solve for Herons, with Zoë Heron")).to_be_visible()


def test_the_link_of_the_first_start_makes_an_administrator_who_invites(site, visit):
    page = visit(re.search(r"http\S+/invitation/\w+/", site.output())[0])
    make_account(page, "Head")
    fits(page, "invitation")
    press(page, "Create account")
    follow(page, "Head")
    fits(page, "own-account")
    follow(page, "Administer the site")
    page.get_by_label("Whom it is for").fill("The teacher of 7b")
    press(page, "Make an invitation link")
    expect(page.get_by_role("row", name="The teacher of 7b")).to_contain_text("invited")
    fits(page, "administration")
