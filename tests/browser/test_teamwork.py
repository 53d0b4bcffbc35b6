"""What teammates see of each other."""

from playwright.sync_api import expect

from tests.browser.hall import MIRRORS, PLAIN, Hall, team_round


def test_edits_cursors_and_whereabouts_are_live(hall):
    first, second = hall.seat(), hall.seat("teammate2")
    second.click("r3c2")
    first.shows("-----", "-----", "-#---")
    expect(first.board.locator(".tag")).to_have_text("Teammate 2")
    x, y = first.centre("r3c2")
    first.page.wait_for_function(
        """([x, y]) => {
          const box = document.querySelector("#board .mate").getBoundingClientRect();
          return box.left < x && x < box.right && box.top < y && y < box.bottom;
        }""",
        arg=[x, y],
    )
    expect(first.listed(PLAIN)).to_contain_text("19 blank")
    second.turn_to(MIRRORS)
    expect(first.listed(MIRRORS).get_by_role("img", name="Teammate 2")).to_be_visible()
    expect(first.board.locator(".tag")).to_have_count(0)
    second.page.close()
    expect(first.page.locator("#mates")).to_have_text("No teammate is here.")


def test_undo_takes_back_my_marks_and_leaves_a_teammates(hall):
    first, second = hall.seat(), hall.seat("teammate2")
    first.drag("r1c1", "r1c3")
    second.shows("###--")
    second.drag("r1c3", "r1c4", button="right")
    first.shows("##..-")
    first.press("Control+z")
    for solver in (first, second):
        solver.shows("--..-")
    expect(first.notices).to_contain_text("changed them since: r1c3 in Puzzle 01.")


def test_a_ping_names_the_cell_and_leads_to_it(hall):
    first, second = hall.seat(), hall.seat("teammate2", MIRRORS)
    second.go("r2c3")
    second.button("Look here").click()
    expect(first.notices).to_contain_text("Teammate 2: look at r2c3 in Puzzle 03.")
    first.button("Show").click()
    expect(first.board).to_have_accessible_name("Puzzle 03")
    expect(first.counts).to_have_text("r2c3")


def test_chat_stays_text_waits_out_a_lost_connection_and_outlasts_a_reload(hall, wire):
    first, second = hall.seat(wire=wire), hall.seat("teammate2")
    wire.cut()
    message = "<img src=x> 1 goes in r1c1"
    first.page.get_by_label("Message to the team").press_sequentially(message)
    first.press("Enter")
    wire.mend()
    lines = second.page.locator("#chat-log p")
    expect(lines).to_have_text([f"Teammate 1 {message}"])
    second.page.reload()
    expect(lines).to_have_text([f"Teammate 1 {message}"])
    first.shows("-----")


def test_any_teammate_restores_a_wiped_board_and_can_undo_that(hall):
    first, second = hall.seat(), hall.seat("teammate2")
    first.drag("r1c1", "r1c5")
    first.press("Control+a", "0")
    second.shows(*["....."] * 4)
    second.button("History").click()
    second.page.get_by_role("button", name="Teammate 1 changed 5 places").click()
    expect(second.page.locator("#preview [data-fill=black]")).to_have_count(5)
    second.button("Restore").click()
    first.shows("#####", "-----")
    second.press("Control+z")
    first.shows(".....", ".....")


def test_an_individual_round_has_no_chat_ping_or_sight_of_anyone(new_contest, visit):
    contest = new_contest(
        team_round("practice", practice=True, minutes=None),
        team_round("alone", entrants="individuals"),
    )
    practice, alone = Hall(contest, "practice", visit), Hall(contest, "alone", visit)
    lingering = practice.seat("teammate2")
    expect(lingering.page.locator("#team")).to_be_visible()
    expect(lingering.button("Check")).to_be_visible()
    why = lingering.page.get_by_text("Team chat is closed while another round")
    expect(why).to_be_hidden()
    alone.run("open")
    expect(why).to_be_visible()
    expect(lingering.page.get_by_text("These boards are closed for now")).to_be_visible()

    first, second = alone.seat(), alone.seat("teammate2")
    second.click("r1c1")
    second.press("l")
    second.is_saved()
    first.click("r1c2")
    first.is_saved().shows("-#---")
    expect(first.page.locator("#chat-closed")).to_be_hidden()
    for solver in (first, second, lingering):
        for part in ("#team", "#ping", ".tag", ".ping", ".avatar", "#notices .notice"):
            expect(solver.page.locator(part)).to_be_hidden()
