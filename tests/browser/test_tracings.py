"""Carried regions, from the first puzzle to the jigsaw, by teammates who part and meet again."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import solvers
from solvers.joints.carried_sheets import shape_of, tracings_of
from solvers.notation.reading import answer_of
from solvers.rules.division import division
from tests.browser.hall import PHONE, Hall
from tests.browser.screens import shoot
from tests.browser.solver import MISFITS, fingers
from tests.browser.test_stages import has
from tests.support.linked import answers
from tests.support.sampling import FULL
from tests.support.stages import carrying, reunion, title

SHIPPED = Path(__file__).parents[2] / "fixtures" / "championship" / "puzzles"

# An individual round takes edits from one browser only.
WRITE = """async ([puzzle, set]) => {
  const { src } = document.querySelector("[type=module]");
  const { send } = await import(new URL("sync/api.js", src));
  const { api } = JSON.parse(document.getElementById("config").textContent);
  await send("POST", `${api}puzzles/${puzzle}/board/edits/`, { id: crypto.randomUUID(), set });
}"""
DRAWN = '(count) => document.querySelectorAll("#board .edges [data-place]").length === count'


def card(solver, label):
    return solver.page.locator(f'#joint-panel [data-label="{label}"]')


def carries(solver, label, shape):
    expect(card(solver, label)).to_have_attribute("data-shape", shape)


def lies(solver, label, state):
    expect(card(solver, label)).to_have_attribute("data-state", state)


def offers(solver, action):
    """The bar of stages comes after the board, and may take some of its room."""
    expect(solver.button(action)).to_be_visible()


def go(solver, stage, puzzle):
    solver.button(f"Go to {stage}").click()
    solver.button("Go").click()
    has(solver, puzzle)
    offers(solver, f"Hand in {stage}")


def hand_in(solver, stage):
    solver.button(f"Hand in {stage}").click()
    solver.button("Hand in").click()
    expect(solver.button(f"Hand in {stage}")).to_be_hidden()


def borders(hall, who, puzzle):
    marks = hall.contest.client(who).board("C", puzzle)["marks"]
    return {place for layer, place, value in marks if (layer, value) == ("border", 1)}


def test_teammates_trace_regions_part_into_areas_and_assemble_the_pieces(new_contest, visit):
    hall, right = Hall(new_contest(carrying()), "C", visit), answers("carried-regions")
    hall.run("open")
    first, second = hall.seat(), hall.seat("teammate2", **PHONE, color_scheme="dark")
    second.button("Both").tap()
    offers(first, "Go to Area A")

    # The first leaves as soon as region A is outlined.
    first.button("Trace A").click()
    expect(first.notices).to_contain_text("No region is outlined round r2c1")
    first.notices.get_by_role("button", name="Dismiss").click()
    first.settled()
    first.perform([("drag", (2, 0), (2, 1)), ("drag", (2, 1), (1, 1)), ("drag", (1, 1), (1, 3))])
    first.button("Trace A").click()
    carries(second, "A", "##/#./#.")
    shoot(first.page, "tracing-desktop")
    go(first, "Area A", "A1")
    expect(second.page.locator("#course")).to_contain_text("Teammate 1: Area A")
    second.button("Draw A").tap()
    second.settled().tap("r2c2")
    shoot(second.page, "drawing-phone")
    second.button("Keep").tap()
    carries(second, "A", "##")
    second.is_saved()
    first.page.reload()
    offers(first, "Hand in Area A")
    carries(first, "A", "##/#./#.")

    bank = first.page.locator("#bank")
    expect(bank.get_by_role("img", name="Place region A")).to_be_visible()
    expect(bank.get_by_role("button")).to_have_count(0)
    first.button("Lay A").click()
    lies(first, "A", "clashes")
    shoot(first.page, "clash-desktop")
    first.press("Enter")
    expect(first.notices).to_contain_text("Not inked, because of a clash: A")
    first.notices.get_by_role("button", name="Dismiss").click()
    first.press("ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    lies(first, "A", "inked")
    first.is_saved()
    assert len(borders(hall, "teammate1", "A1")) == 7
    assert borders(hall, "teammate1", "A1") < {place for _, place, _ in right["A1"]}
    hall.edit("teammate1", *right["A1"], puzzle="A1")
    expect(first.at("r4c3-r4c4")).to_be_attached()
    first.button("Trace A1a").click()
    carries(first, "A1a", "##/##")  # and forgets the other
    shoot(first.page, "area-desktop")
    hand_in(first, "Area A")

    # The second has the solution's region, whatever was traced, and works by touch.
    hand_in(second, "Stage 1")
    carries(second, "A", "##/#./#.")
    go(second, "Area B", "B1")
    second.button("Lay B").tap()
    touch = fingers(second.settled())
    touch("touchStart", second.centre("r2c1"))
    touch("touchMove", second.centre("r3c1"))
    touch("touchEnd")
    lies(second, "B", "laid")
    assert [each for each in second.page.evaluate(MISFITS) if "Solution of" not in each] == []
    shoot(second.page, "area-phone")
    second.key("Ink").tap()
    lies(second, "B", "inked")
    hall.edit("teammate2", *right["B1"], puzzle="B1")
    expect(second.at("r1c3-r1c4")).to_be_attached()
    second.button("Trace B1a").tap()
    carries(second, "B1a", "##./.##")

    go(first, "Stage 3", "T2")
    first.button("Trace A1b").click()
    carries(first, "A1b", "#/#/#")
    expect(card(first, "B1a")).to_have_count(0)
    hand_in(second, "Area B")
    go(second, "Stage 3", "T2")
    carries(first, "B1a", "##./.##")
    carries(second, "A1b", "#/#/#")

    # A piece is drawn by keys on a board that is handed in.
    first.listed("B1").click()
    first.button("Draw B1b").click()
    first.press("ArrowUp", " ", "Enter")
    carries(second, "B1b", "#/#")
    first.listed("T2").click()
    first.button("Draw a piece").click()
    first.settled().drag("r4c1", "r4c2")
    first.button("Keep").click()
    carries(second, "own1", "##")
    first.button("Discard own1").click()
    expect(card(second, "own1")).to_have_count(0)

    for label, cell in [("B1a", "r1c1"), ("A1b", "r2c1"), ("A1a", "r3c2")]:
        first.go("r4c4")
        first.button(f"Lay {label}").click()
        first.settled().click(cell)
        first.press("Escape")
    second.button("Lay B1b").tap()
    lies(first, "B1a", "clashes")
    shoot(first.page, "jigsaw-desktop")
    second.settled().tap("r2c4")
    lies(first, "B1a", "laid")
    expect(second.page.locator("#joint-panel")).to_contain_text("4 of 4 pieces laid. 4 not inked")
    second.key("Ink").tap()
    second.is_saved()
    shoot(second.page, "jigsaw-phone")
    judge = hall.contest.client("judge")
    assert judge.totals()["Herons"] == 300 + 50
    first.button("Hand in Stage 3").click()
    expect(first.page.locator("#confirm")).to_contain_text("laid but not inked")
    first.press("Escape")
    first.button("Ink all pieces").click()
    lies(second, "A1a", "inked")
    first.is_saved()
    assert judge.totals()["Herons"] == 300 + 4 * 50
    hand_in(first, "Stage 3")
    expect(second.page.get_by_text("You have finished")).to_be_visible()
    assert judge.totals()["Herons"] in [500 + 80 * minutes for minutes in range(55, 61)]

    # A judge's replay shows the pieces as they lay.
    staff = visit(hall.contest.link("judge"))
    staff.goto(hall.contest.url("rounds/C/"))
    staff.get_by_role("link", name="Herons").first.click()
    staff.locator("figure", has_text=title("A1")).get_by_role("link").first.click()
    expect(staff.locator('#replay [data-piece="A"]')).to_be_visible()


def test_an_unscored_copy_says_where_a_region_is_traced(new_contest, visit):
    hall = Hall(new_contest(carrying()), "C", visit)
    hall.run("open")
    solver = hall.seat()
    hall.run("close")
    hall.contest.client("organizer").totals()
    hall.run("publish")
    solver.page.get_by_role("link", name="Go on solving an unscored copy").click()
    expect(solver.page.get_by_text("This is an unscored copy")).to_be_visible()
    solver.ready().listed("A1").click()
    tray = solver.page.locator("#joint-panel")
    expect(tray).to_contain_text(f"Trace A in {title('T1')}, or draw it.")
    solver.page.emulate_media(color_scheme="dark")
    shoot(solver.page, "copy-desktop")


@pytest.mark.skipif(not FULL, reason="it proves and plays the whole shipped round")
def test_one_person_traces_and_assembles_the_pieces_of_the_shipped_round(new_contest, visit):
    slugs = ["T1", *(f"{area}{number}" for area in "WSPC" for number in range(1, 5)), "T2"]
    files = {slug: SHIPPED / f"C-{slug}.toml" for slug in slugs}
    solved = {slug: (solvers.load(file), solvers.load_marks(file)) for slug, file in files.items()}
    round = reunion(entrants="individuals", require_filled=False)
    round["puzzles"] = [
        {"slug": slug, "title": title(slug), "points": 1600, "source": file.read_text("utf-8")}
        | {"stage": slug if slug[0] == "T" else slug[0]}
        for slug, file in files.items()
    ]
    hall = Hall(new_contest(round), "C", visit)
    hall.run("open")
    solver = hall.seat()
    hand_in(solver, "Stage 1")
    pieces = {}
    for area in "WSPC":
        go(solver, f"Area {area}", f"{area}1")
        for slug in (each for each in slugs if each[0] == area):
            solver.listed(slug).click()
            solver.button(f"Lay {area}").click()
            solver.page.evaluate(WRITE, [slug, list(solved[slug][1])])
            solver.page.wait_for_function(DRAWN, arg=len(solved[slug][1]))
            for label, shape in tracings_of(slug, *solved[slug]):
                solver.button(f"Trace {label}").click()
                carries(solver, label, shape)
                pieces[label] = shape
        shoot(solver.page, f"shipped-{area}")
        hand_in(solver, f"Area {area}")
    go(solver, "Stage 3", "T2")
    jigsaw, solution = solved["T2"]
    for number, region in enumerate(division(jigsaw, answer_of(jigsaw, solution)).regions):
        label = next(label for label, shape in pieces.items() if shape == shape_of(region))
        del pieces[label]
        first = min(region, key=jigsaw.grid.cells.index)
        solver.press("Escape")
        solver.page.keyboard.down("Shift")  # which selects, and so only moves the cursor
        solver.settled().click(first)
        solver.page.keyboard.up("Shift")
        solver.button(f"Lay {label}").click()
        lies(solver, label, "laid")
        if number == 20:
            shoot(solver.page, "shipped-jigsaw")
    solver.button("Ink all pieces").click()
    solver.is_saved()
    assert hall.contest.client("judge").totals("individuals")["Teammate 1"] == 17 * 1600
    solver.page.set_viewport_size(PHONE["viewport"])
    shoot(solver.page, "shipped-phone")
