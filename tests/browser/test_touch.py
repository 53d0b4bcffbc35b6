"""The page on a phone, by touch alone, and under a stylus."""

from playwright.sync_api import expect

from tests.browser.hall import BIG, MIRRORS, MULTICELL, PHONE
from tests.browser.screens import shoot
from tests.browser.solver import MISFITS, fingers


def test_every_kind_of_value_is_entered_by_touch(hall):
    solver = hall.seat(puzzle=MIRRORS, **PHONE)
    for place, taps in {"r1c1": 1, "r1c2": 2, "r1c3": 3}.items():
        for _ in range(taps):
            solver.tap(place)
    solver.tap("r1c4")
    solver.key("\\").tap()
    solver.button("Brush: black").tap()
    touch = fingers(solver)
    touch("touchStart", solver.centre("r2c1"))
    touch("touchMove", solver.centre("r2c4"))
    touch("touchEnd")
    solver.shows("#.mm", "....")
    solver.button("Undo").tap()
    solver.shows("#.mm", "----")

    solver.button("Puzzles").tap()
    solver.listed(MULTICELL).tap()
    # With Advance on, a number waits for its next digit however slow the machine is.
    solver.button("Advance after typing: off").tap()
    solver.tap("r2c2")
    solver.key("1").tap()
    solver.key("4").tap()
    expect(solver.at("r2c2")).to_have_text("14")


def test_controls_are_44_px_and_the_page_fits_360_px(hall):
    solver = hall.seat(**PHONE)
    for _ in range(4):
        solver.button("Next puzzle").tap()
        assert solver.page.evaluate(MISFITS) == []
        undo, redo = (solver.button(name).bounding_box() for name in ("Undo", "Redo"))
        assert undo["y"] == redo["y"]
        for part in (solver.board, solver.button("Select"), solver.page.locator("#time")):
            expect(part).to_be_in_viewport(ratio=1)
    for drawer, part in {"Puzzles": "#puzzles", "Rules": "#rules", "Team": "#chat-form"}.items():
        solver.button(drawer).tap()
        expect(solver.page.locator(part)).to_be_in_viewport(ratio=1)
        assert solver.page.evaluate(MISFITS) == []
    assert solver.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_pinch_zooms_and_writes_nothing(hall):
    solver = hall.seat(puzzle=BIG, **PHONE)
    width = solver.at("r15c15").bounding_box()["width"]
    hint = solver.button("Zoom in").get_by_text("Zoom in")
    expect(hint).to_be_visible()
    shoot(solver.page, "small-cells-phone")
    near, far = ([solver.centre(f"r15c{c}") for c in pair] for pair in [(12, 18), (3, 27)])
    touch = fingers(solver)
    touch("touchStart", near[0])
    expect(solver.at("r15c12")).to_have_attribute("data-fill", "black")
    touch("touchStart", *near)
    touch("touchMove", *far)
    touch("touchEnd")
    expect(solver.at("r15c12")).to_have_attribute("data-fill", "blank")
    assert solver.at("r15c15").bounding_box()["width"] > 3 * width
    expect(hint).to_be_hidden()
    solver.tap("r15c15")
    solver.is_saved()
    assert hall.stored(BIG) == (1, {("shade", "r15c15"): 1})


def test_a_pen_tap_with_5_px_of_jitter_makes_exactly_one_change(hall):
    solver = hall.seat()
    box = solver.at("r1c1").bounding_box()
    x, y = box["x"] + box["width"] - 2, box["y"] + 10
    devtools = solver.page.context.new_cdp_session(solver.page)
    for type, slip in [("mousePressed", 0), ("mouseMoved", 5), ("mouseReleased", 5)]:
        event = {"type": type, "x": x + slip, "y": y, "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", {**event, "pointerType": "pen"})
    solver.shows("#----")
    solver.is_saved()
    assert hall.stored() == (1, {("shade", "r1c1"): 1})
