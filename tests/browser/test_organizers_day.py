"""A teacher's day: a spreadsheet as it comes, a broken link, a misprint, extra time and results."""

import csv
import io

import openpyxl
from playwright.sync_api import expect

from solvers.joints import NAMES, example_of
from tests.browser.screens import SCREENS, fits, follow, press
from tests.browser.solver import Solver
from tests.support.building import LINKS, TWO_WAYS, link
from tests.support.linked import linked_round
from tests.support.packages import STAIRS, nonogram, round_of
from tests.support.sampling import FULL

ALONE = "username,name,role\norganizer,Organizer,organizer\n"


def class_list():
    book, out = openpyxl.Workbook(), io.BytesIO()
    rows = [
        ["Year 8 puzzle afternoon"],
        [],
        ["No.", "Table ", "Pupil's name", "Class"],
        [1, "Herons", " Solver  Zoë", "8A"],
        [2, None, "Solver Núñez ", "8B"],
        [3, "Écureuils ", "Solver Müller", "8A"],
        [4, None, "Solver Four", "8B"],
        [5, None, "Solver Four", "8B"],
        [],
        ["Total: 5 pupils"],
    ]
    for row in rows:
        book.active.append(row)
    for cells in ("A1:D1", "B4:B5", "B6:B8"):
        book.active.merge_cells(cells)
    book.save(out)
    return {"name": "class.xlsx", "mimeType": "application/zip", "buffer": out.getvalue()}


def test_a_teacher_gets_from_a_messy_spreadsheet_to_results_without_leaving_the_browser(
    new_contest, visit
):
    contest = new_contest(
        round_of("01", [(nonogram(*STAIRS), 10)], require_filled=False), roster=ALONE
    )
    page = visit(contest.link("organizer"), **SCREENS["phone"])
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "Set up")
    next_step = page.locator("[aria-current=step]")
    expect(next_step).to_contain_text("Add people")
    fits(page, "day-steps")
    follow(page, "Round 01")
    broken = "https://puzz.link/p?nonogam/6/6/2h1"
    page.get_by_label("Paste links").fill(f"Twins\t{TWO_WAYS}\t15\n{broken}\n{LINKS[0]}")
    press(page, "Add puzzles")
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    fits(page, "day-broken-link")
    press(page, "Add only the 2 that can be read")
    expect(page.get_by_text("Not proved unique: no. 02")).to_be_visible(timeout=90_000)
    fits(page, "day-puzzles")

    follow(page, "Next: add people")
    page.get_by_label("A CSV or Excel file").set_input_files(class_list())
    press(page, "Preview")
    fits(page, "day-list-faults")
    press(page, "Leave out those 2 lines")
    fits(page, "day-list-mended")
    press(page, "Import 4 people")
    expect(page.get_by_role("row", name="Solver Four")).to_contain_text("Écureuils")
    fits(page, "day-people")
    follow(page, "Set up")
    expect(next_step).to_contain_text("4 without one")
    next_step.click()
    press(page, "Make slips for the 4 without one")
    fits(page, "day-slips")
    pupil = Solver(visit(page.locator(".slip", has_text="Núñez").locator("code").inner_text()))
    follow(pupil.page, "Enter the round")
    follow(page, "Next: check and start")
    fits(page, "day-preflight")
    press(page, "now")
    pupil.ready()
    pupil.listed("02").click()

    page.get_by_text("Correct a puzzle").click()
    fits(page, "day-control-room")
    follow(page, "02 Twins")
    page.get_by_label("A link").fill(link("#...", "####"))
    page.get_by_label("Reason").fill("A clue was misprinted.")
    press(page, "Correct the puzzle")
    expect(pupil.page.get_by_text("A clue was misprinted.").first).to_be_visible()
    pupil.click("r1c1")
    pupil.drag("r2c1", "r2c4")
    pupil.shows("#---", "####")
    pupil.is_saved()

    follow(page, "Control room")
    follow(page, "Add time for Herons")
    expect(page.get_by_label("Minutes")).to_be_focused()
    page.get_by_label("Minutes").fill("5")
    page.get_by_label("Reason").fill("Their tablet was flat.")
    press(page, "Give the time")
    expect(page.get_by_role("row", name="Herons")).to_contain_text("+5:00")
    expect(page.get_by_role("row", name="Écureuils")).not_to_contain_text("+5:00")
    press(page, "Close round")
    press(page, "Publish results")
    follow(page, "Download the results")
    with page.expect_download() as download:
        follow(page, "CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["name"], row["total"]) for row in rows] == [("Herons", "15"), ("Écureuils", "0")]

    links = page.get_by_role("navigation", name="Contest").get_by_role("link")
    assert len({each.bounding_box()["y"] for each in links.all()}) == 1
    current = links.filter(has_text="Downloads").bounding_box()
    assert 0 <= current["x"] <= page.viewport_size["width"] - current["width"]


def test_the_preview_has_a_linked_groups_aids_and_keeps_each_members_marks(new_contest, visit):
    joints = NAMES if FULL else ["symmetries", "one-loop"]
    contest = new_contest(*(linked_round(joint, slug=joint) for joint in joints))
    page = visit(contest.link("organizer"))
    for joint in joints:
        page.set_viewport_size(SCREENS["desktop"]["viewport"])
        page.goto(contest.url(f"setup/rounds/{joint}/preview/"))
        first, second, *_ = example_of(joint)
        follow(page, first)
        if joint == "one-loop":
            expect(page.get_by_role("button", name="Follow the thread")).to_be_visible()
        else:
            page.get_by_role("button", name="Both").click()
            expect(page.locator("#joint-panel > *").first).to_be_visible()
        fits(page, f"preview-{joint}")
        if joint == "symmetries":
            undo = page.locator("#undo")
            page.locator("#board").press("Space")
            expect(undo).to_be_enabled()
            follow(page, second)
            expect(page.get_by_role("heading", name=f"Puzzle {second}")).to_be_visible()
            expect(undo).to_be_disabled()
            follow(page, first)
            expect(undo).to_be_enabled()
