"""Marking a board by keyboard and mouse."""

import re

from playwright.sync_api import expect

from tests.browser.hall import BIG, MIRRORS, MULTICELL


def colour(solver, place):
    fill = solver.at(place).locator("> path").evaluate("(face) => getComputedStyle(face).fill")
    return [int(channel) for channel in re.findall(r"\d+", fill)]


def test_typing_recolours_cells_in_light_and_dark_without_waiting_for_the_server(hall, wire):
    solver = hall.seat(puzzle=MIRRORS, wire=wire)
    wire.stall()
    solver.button("Advance after typing: off").click()
    solver.page.keyboard.type("10/\\1")
    solver.shows("#.mm", "#---")
    for scheme in ("light", "dark"):
        solver.page.emulate_media(color_scheme=scheme)
        black, white, mirror, blank = (colour(solver, p) for p in ("r1c1", "r1c2", "r1c3", "r4c4"))
        assert max(black) < 50 < 130 < min(blank) <= max(blank) < 215 < min(white)
        assert mirror[2] > mirror[0] + 50


def test_larger_numbers_are_typed_and_a_dragged_range_shows_its_size_and_sum(hall):
    solver = hall.seat(puzzle=MULTICELL)
    solver.click("r1c1")
    solver.press("1", "2", "Enter", "5", "ArrowRight", "0")
    expect(solver.at("r1c1")).to_have_text("12")
    solver.drag("r1c1", "r2c3")
    expect(solver.counts).to_have_text("r2c3 · 2 × 3 · 6 cells · 3 filled · sum 17")  # noqa: RUF001
    solver.is_saved()
    assert hall.stored(MULTICELL)[1] == {
        ("number", "r1c1"): 12,
        ("number", "r2c1"): 5,
        ("number", "r2c2"): 0,
    }


def test_a_fast_drag_leaves_no_gap_and_is_one_undo_step(hall):
    solver = hall.seat()
    solver.drag("r1c1", "r1c5")
    solver.drag("r2c1", "r2c3", "r4c3", button="right")
    solver.shows("#####", "...--", "--.--", "--.--")
    solver.drag("r1c4", "r1c5", "r2c5")
    solver.shows("###--", "...--")
    solver.press("Control+z", "Control+z")
    solver.shows("#####", "-----", "-----")
    solver.press("Control+Shift+Z")
    solver.shows("#####", "...--")
    solver.press("Control+y")
    solver.shows("###--")


def test_ranges_are_selected_and_filled_as_in_a_spreadsheet(hall):
    solver = hall.seat()
    solver.press("ArrowLeft", "ArrowUp", "Shift+ArrowRight", "Shift+ArrowDown", "1")
    solver.shows("##---", "##---")
    solver.press("Control+End", "Shift+Space", "0", "Control+Space", "1")
    solver.shows("##--#", "##--#", "----#", "....#")
    solver.press("Control+Home", "Shift+Control+ArrowDown", "Control+d")
    solver.shows("##--#", "##--#", "#---#", "#...#")
    solver.button("Select").click()
    solver.click("r1c3")
    solver.at("r3c3").click(modifiers=["Control"])
    solver.at("r3c4").click(modifiers=["Shift"])
    expect(solver.board.locator("[aria-selected=true]")).to_have_count(3)
    solver.press("0")
    solver.shows("##.-#", "##--#", "#-..#")
    solver.press("Control+a", "Delete")
    solver.shows(*["-----"] * 4)


def test_the_clipboard_carries_tsv_both_ways_on_plain_http(hall, wire):
    solver = hall.seat(wire=wire)
    solver.page.evaluate("""() => document.body.append(
      Object.assign(document.createElement("textarea"), {id: "other", className: "visually-hidden"})
    )""")
    other = solver.page.locator("#other")
    other.fill("1\t0\t7\n\t1\t1\t0\t0\t1\n")
    other.press("Control+a")
    other.press("Control+x")
    solver.go("r2c1")
    solver.press("Control+v")
    solver.shows("-----", "#.---", "-##..")
    expect(solver.notices).to_contain_text("this puzzle: r2c3. 1 pasted value fell outside")
    solver.press("Control+c")
    other.press("Control+v")
    expect(other).to_have_value("1\t0\t\t\t\n\t1\t1\t0\t0")
    solver.board.press("Control+z")
    solver.shows(*["-----"] * 4)


def test_notes_ticks_and_scratch_are_shared_and_leave_cells_blank(hall):
    writer, reader = hall.seat(puzzle=MIRRORS), hall.seat("teammate2", MIRRORS)
    writer.write("r1c1", ".x")
    writer.button("Mirror here or not").click()
    writer.click("r1c2")
    clue = writer.board.locator(".clue").first.get_attribute("data-place")
    writer.click(clue)
    writer.page.get_by_text("Scratch cells").click()
    writer.page.get_by_label("scratch 1", exact=True).press_sequentially("<b>1 + 2")

    expect(reader.page.get_by_label("scratch 1", exact=True)).to_have_value("<b>1 + 2")
    expect(reader.at("r1c1")).to_have_accessible_name(re.compile("nonzero, no mirror here;"))
    expect(reader.at("r1c2")).to_have_accessible_name(re.compile("^r1c2, mirror here;"))
    expect(reader.at(clue)).to_have_class("clue ticked")
    expect(reader.listed(MIRRORS)).to_contain_text("16 blank")
    reader.click(clue)
    expect(writer.at(clue)).to_have_class("clue")


def test_clues_stay_in_sight_and_can_be_ticked_at_the_far_corner_of_a_zoomed_board(hall):
    solver = hall.seat(puzzle=BIG)
    solver.press(">", ">", ">", "Control+End")
    expect(solver.at("r30c30")).to_be_in_viewport()
    expect(solver.at("r1c1")).not_to_be_in_viewport()
    across, down = solver.board.locator(".lane.current .clue").all()
    assert [across.text_content(), down.text_content()] == ["30", "1"]
    x, y = solver.centre("r30c30")
    assert abs(solver.centre(across.get_attribute("data-place"))[1] - y) < 2
    assert abs(solver.centre(down.get_attribute("data-place"))[0] - x) < 2
    across.click()
    expect(across).to_have_class("clue ticked")
    solver.shows(*["-" * 30] * 30)


def test_other_keyboard_layouts_reach_digits_and_mirrors(hall):
    solver = hall.seat(puzzle=MIRRORS)
    devtools = solver.page.context.new_cdp_session(solver.page)
    alt_gr, shift = 3, 8
    for key, code, modifiers in [
        ("&", "Digit1", 0),
        ("Process", "Digit0", 0),
        ("/", "Digit7", shift),
        ("\\", "Digit8", alt_gr),
    ]:
        event = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers}
        devtools.send("Input.dispatchKeyEvent", event)
        solver.press("ArrowRight")
    solver.shows("#.mm")


def test_the_accessibility_tree_gives_position_value_and_clues_and_tab_leaves(hall):
    solver = hall.seat()
    grid = solver.page.get_by_role("grid", name="Puzzle 01")
    expect(grid).to_be_focused()
    expect(grid.get_by_role("row")).to_have_count(4)
    solver.press("ArrowDown", "ArrowRight", "1")
    cell = grid.get_by_role("gridcell", selected=True)
    expect(cell).to_have_accessible_name(re.compile(r"^r2c2, 1; row 2.*: 1, 1; column 2.*: 1, 1$"))
    expect(grid).to_have_attribute("aria-activedescendant", cell.get_attribute("id"))
    solver.press("Tab")
    expect(solver.button("Look here")).to_be_focused()


def test_settings_and_the_open_puzzle_outlast_a_reload(hall):
    solver = hall.seat()
    solver.turn_to(MIRRORS)
    solver.press("?")
    solver.page.get_by_label("Swap the mouse buttons").check()
    solver.page.reload()
    solver.ready().click("r1c1")
    solver.shows(".---")
