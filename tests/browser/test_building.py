"""Building a contest in Chromium, with each page at desktop and phone width."""

import base64
import re

from playwright.sync_api import expect

import solvers
from tests.browser.screens import fits, follow, make_account, press
from tests.browser.solver import Solver
from tests.support.building import TWO_WAYS, link
from tests.support.packages import STAIRS, nonogram
from tests.support.penpa import sheet_of
from tests.support.pictures import image_file
from tests.support.sampling import FULL

DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([atob(content)], name));
  dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


def test_from_an_empty_site_to_published_results_with_no_command_but_serve(empty_site, visit):
    links = [link("#" * n + "." * (10 - n), "#" * 10) for n in range(1, 11 if FULL else 3)]
    site = empty_site.start()
    page = visit(re.search(r"http\S+/invitation/\w+/", site.output())[0])
    page.on("dialog", lambda dialog: dialog.accept())
    make_account(page, "Teacher")
    press(page, "Create account")
    fits(page, "home")
    follow(page, "New contest")
    page.get_by_label("Title", exact=True).fill("Year 7 puzzles")
    fits(page, "new-contest")
    press(page, "Create the contest")
    page.get_by_label("Paste links").fill("\n".join(links))
    fits(page, "round-empty")
    press(page, "Add puzzles")
    expect(page.get_by_text("Unique", exact=True)).to_have_count(len(links), timeout=90_000)
    follow(page, "Next: add people")
    page.get_by_label("Or paste the list").fill("Solver One\nSolver Two\n")
    press(page, "Preview")
    press(page, "Import 2 people")
    press(page, "Make sign-in slips")
    slip = page.locator(".slip", has_text="Solver One").locator("code").inner_text()
    follow(page, "Next: check and start")
    expect(page.get_by_role("heading", name="Ready")).to_be_visible()
    fits(page, "preflight-ready")

    pupil = Solver(visit(slip))
    follow(pupil.page, "Enter the round")
    page.goto(page.url.replace("preflight", "rounds/01/settings"))
    page.get_by_label("Instructions").fill("No talking.")
    press(page, "Save")
    expect(pupil.page.get_by_text("No talking.")).to_be_visible()
    follow(page, "Next: check and start")
    press(page, "Open Round 1 now")
    pupil.ready()
    pupil.click("r1c1")
    pupil.drag("r2c1", "r2c10")
    pupil.shows("#" + "-" * 9, "#" * 10)
    pupil.is_saved()
    press(page, "Close round")
    press(page, "Publish results")
    expect(page.locator("[data-state]").first).to_have_text("Published")
    pupil.page.goto(f"{site.url}/contests/year-7-puzzles/standings/")
    expect(pupil.page.get_by_role("row", name="Solver One")).to_contain_text(
        re.compile(r"1.*10", re.S)
    )
    expect(pupil.page.get_by_role("row", name="Solver Two")).to_contain_text(
        re.compile(r"2.*0", re.S)
    )


def generate(page):
    follow(page, "Generate")
    page.get_by_label("Genre").select_option("nonogram")
    expect(page.locator("#size-hint")).to_contain_text("Sides of")
    page.get_by_label("Rows").fill("5")
    fits(page, "generate")
    press(page, "Generate")
    fits(page, "round-working")
    expect(page.get_by_role("link", name="Puzzle 05")).to_be_visible(timeout=90_000)


def test_an_organizer_adds_puzzles_in_every_way_and_tries_them(new_contest, visit):
    contest = new_contest()
    page = visit(contest.link("organizer"), timezone_id="Asia/Tokyo")
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "Set up")
    press(page, "Add a round")
    sudoku = sheet_of(solvers.genres()["sudoku"].example).put("symbol", [2, "star", 1], (0.5, 0.5))
    page.get_by_label("Paste links").fill(f"Two ways {TWO_WAYS} 5\nFrom Penpa {sudoku.link()}")
    page.evaluate(DROP, ["stairs.toml", base64.b64encode(nonogram(*STAIRS).encode()).decode()])
    press(page, "Add puzzles")
    fits(page, "review-first")
    page.get_by_label("Genre of number 2").select_option("sudoku")
    expect(page.locator("#offer-1 .warn")).to_contain_text("r1c1")
    fits(page, "review")
    press(page, "Add to the round")

    follow(page, "Use a picture")
    picture = {"name": "triangles.png", "mimeType": "image/png", "buffer": image_file()}
    page.get_by_label("Picture").set_input_files(picture)
    page.get_by_label("Title").fill("Triangles")
    page.get_by_label("Answer key").fill("How many: 5")
    fits(page, "picture")
    press(page, "Add to the round")
    if FULL:
        generate(page)
    press(page, "Move Triangles up")
    press(page, "Delete From Penpa")
    expect(page.locator(".rows strong")).to_have_text(
        ["01 Two ways", "02 Triangles", "Puzzle 03"] + ["Puzzle 04"] * FULL
    )
    follow(page, "01 Two ways")
    expect(page.get_by_text("differ in 4 places")).to_be_visible()
    fits(page, "puzzle")

    follow(page, "Try it as a solver")
    board = Solver(page)
    board.board.scroll_into_view_if_needed()
    for place in ("r1c1", "r1c4", "r2c2", "r2c4"):
        board.click(place)
    expect(page.locator("#verdict")).to_have_text("Solved")
    fits(page, "preview-board")
    follow(page, "02")
    page.get_by_label("How many").fill("5")
    expect(page.locator("#verdict")).to_have_text("Solved")
    fits(page, "preview-picture")

    follow(page, "Settings")
    expect(page.get_by_label("Date and time")).to_be_hidden()
    page.get_by_label("At a set time").check()
    page.get_by_label("Date and time").fill("2031-03-30T02:30")
    expect(page.locator("#start-echo")).to_contain_text("29 Mar 2031, 17:30 UTC, in ")
    page.get_by_label("Time zone").select_option("Europe/Berlin")
    expect(page.locator("#start-echo")).to_contain_text("Clocks change")
    page.get_by_label("Time zone").select_option("Asia/Tokyo")
    page.get_by_label("Finishing early").check()
    fits(page, "round-settings")
    press(page, "Save")
    expect(page.locator("main time")).to_have_attribute("datetime", "2031-03-29T17:30:00+00:00")
    for name in ("Edit all", "Sections", "Nonogram", "Set up", "Preflight", "Settings"):
        follow(page, name)
        fits(page, f"setup-{name.replace(' ', '-')}")
    page.get_by_label("criteria that I choose").check()
    page.get_by_label("First by").first.select_option("bonus")
    expect(page.get_by_label("Then by").filter(visible=True)).to_have_count(1)
    fits(page, "tie-breaks")
