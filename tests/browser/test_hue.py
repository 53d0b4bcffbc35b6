"""What differs in meaning differs in more than hue."""

import io
import itertools

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.hall import Hall
from tests.support.packages import round_of, sudoku
from tests.support.site import eventually

# Every colour of a mark or a highlight becomes one, so only shape and weight are left.
ONE_HUE = """() => {
  const sheet = new CSSStyleSheet();
  const names = ["hue", "board-ink", "board-entry", "board-trial", "board-cursor", "board-fault"];
  sheet.replaceSync(`.board * { ${names.map((name) => `--${name}: #222 !important;`).join("")} }
    .tags { display: none }`);
  document.adoptedStyleSheets = [sheet];
}"""


def look(solver, place, share=0.9):
    """The inside of a cell, or all of it, in grey."""
    (x, y), size = solver.settled().centre(place), solver.at(place).bounding_box()["width"] * share
    clip = {"x": x - size / 2, "y": y - size / 2, "width": size, "height": size}
    return Image.open(io.BytesIO(solver.page.screenshot(clip=clip))).convert("L").resize((48, 48))


def alike(looks):
    """The pairs of which under a dozen pixels differ plainly."""
    return [
        (one, other)
        for one, other in itertools.combinations(looks, 2)
        if sum(ImageChops.difference(looks[one], looks[other]).histogram()[64:]) < 12
    ]


def test_givens_entries_trials_cursors_and_errors_differ_in_one_ink(new_contest, visit):
    round = round_of("01", [(sudoku(". . 3 4"), 1)], practice=True, minutes=None)
    hall = Hall(new_contest(round), "01", visit)
    solver = hall.seat()
    solver.page.evaluate(ONE_HUE)
    given, free, far = "r1c3", "r1c1", "r1c2"
    solver.click(far)
    looks = {"given": look(solver, given), "blank": look(solver, free)}

    mate = hall.seat("teammate2")
    mate.click(free)
    expect(solver.page.locator("#mates")).to_contain_text("Puzzle 01")
    eventually(lambda: not alike({"blank": looks["blank"], "now": look(solver, free)}))
    looks["teammate"] = look(solver, free)
    mate.page.close()
    expect(solver.board.locator(".mate")).to_have_count(0)

    solver.click(free)
    looks["cursor"] = look(solver, free)
    solver.press("t", "3")
    solver.click(far)
    looks["trial"] = look(solver, free)
    solver.button("Accept").click()
    looks["entry"] = look(solver, free)
    assert alike(looks) == []

    solver.press("2")
    unchecked = look(solver, free, 1.1)
    solver.button("Check").click()
    expect(solver.board.locator(".faults .line")).not_to_have_attribute("d", "")
    assert alike({"entry": unchecked, "error": look(solver, free, 1.1)}) == []


def test_teammates_and_colours_have_names_and_each_colour_a_sign(hall):
    solver, mate = hall.seat(), hall.seat("teammate2")
    mate.click("r4c5")
    expect(solver.board.locator(".tag")).to_have_attribute("data-initials", "T2")
    expect(solver.listed("01").get_by_role("img", name="Teammate 2")).to_have_text("T2")
    mate.page.close()
    expect(solver.board.locator(".mate")).to_have_count(0)

    solver.page.evaluate(ONE_HUE)
    solver.press("v")
    looks, names = {"blank": look(solver, "r2c2")}, set()
    for key in "123456":
        solver.write("r2c2", key)
        names.add(solver.at("r2c2").get_attribute("aria-label"))
        solver.go("r4c5")
        looks[key] = look(solver, "r2c2")
    assert len(names) == 6
    assert alike(looks) == []
