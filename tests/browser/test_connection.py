"""Edits while the connection, or the browser's storage, is failing."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.hall import MIRRORS, PLAIN
from tests.browser.solver import Solver
from tests.support.site import eventually

FILL_STORAGE = """() => {
  for (let size = 1 << 20, key = 0; size; ) {
    try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
FORBID_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""


def offline(solver, wire):
    expect(solver.page.locator("#puzzle-list a[data-blank]")).to_have_count(4)
    wire.cut()
    expect(solver.saved).to_contain_text("Offline")
    return solver


def test_the_outbox_survives_a_reload_and_skips_what_a_teammate_changed(hall, wire):
    solver = offline(hall.seat(wire=wire), wire)
    solver.drag("r1c1", "r1c3")
    solver.turn_to(MIRRORS)
    solver.press("/", "PageUp", "PageUp")
    hall.edit("teammate2", ["shade", "r1c2", 0], ["shade", "r2c1", 0])
    solver.page.reload()
    expect(solver.saved).to_have_text("Offline · 2 edits waiting")
    solver.shows("###--")
    wire.mend()
    solver.is_saved().shows("#.#--", ".----")
    expect(solver.notices).to_contain_text("changed them since: r1c2 in Puzzle 01.")
    assert hall.stored()[1]["shade", "r1c2"] == 0
    assert hall.stored(MIRRORS) == (1, {("symbol", "r1c1"): "/"})


def test_a_second_tab_shows_and_delivers_the_edits_of_one_that_was_closed(hall, wire):
    first = offline(hall.seat(wire=wire), wire)
    second = Solver(first.page.context.new_page())
    second.page.goto(first.page.url)
    first.drag("r1c1", "r1c2")
    second.shows("##---")
    second.click("r1c2", button="right")
    first.shows("#.---")
    first.page.close()
    wire.mend()
    second.is_saved()
    assert hall.stored() == (2, {("shade", "r1c1"): 1, ("shade", "r1c2"): 0})


def test_a_stalled_socket_is_noticed_and_an_unanswered_edit_counts_once(hall, wire):
    solver = hall.seat(wire=wire)
    solver.click("r4c1")
    solver.is_saved()
    wire.stall(replies_only=True)
    solver.click("r1c1")
    eventually(lambda: hall.stored()[0] == 2)
    hall.edit("teammate2", ["shade", "r1c2", 0])
    expect(solver.saved).to_have_text("Offline · 1 edit waiting", timeout=40_000)
    wire.mend()
    solver.is_saved().shows("#.---")
    assert hall.stored()[0] == 3


def test_an_edit_that_comes_too_late_is_reported_and_taken_off_the_board(hall, wire):
    solver = offline(hall.seat(wire=wire), wire)
    solver.drag("r1c1", "r1c2")
    hall.run("close")
    wire.mend()
    expect(solver.notices).to_contain_text("do not count: r1c1, r1c2 in Puzzle 01.")
    solver.shows("-----")
    assert hall.stored() == (0, {})


def test_an_edit_refused_for_a_pause_is_resent_on_resuming(hall, wire):
    solver = hall.seat(wire=wire)
    solver.click("r4c1")
    solver.is_saved()
    # The solver has not heard of the pause, so the edit reaches a clock that stands still.
    wire.stall(replies_only=True)
    hall.run("pause")
    solver.drag("r1c1", "r1c2")
    wire.cut()
    wire.mend()
    expect(solver.saved).to_have_text("1 edit waiting")
    hall.run("resume")
    solver.ready().shows("##---")
    assert hall.stored()[0] == 2


def test_full_storage_is_visible_and_edits_still_reach_the_server(hall, wire):
    solver = offline(hall.seat(wire=wire), wire)
    warning = solver.page.locator("#storage-warning")
    expect(warning).to_be_hidden()
    solver.page.evaluate(FILL_STORAGE)
    solver.click("r1c1")
    expect(warning).to_be_visible()
    wire.mend()
    solver.is_saved()
    assert hall.stored() == (1, {("shade", "r1c1"): 1})


def test_the_board_works_where_storage_is_forbidden_and_says_so(hall):
    solver = hall.seat(script=FORBID_STORAGE)
    expect(solver.page.locator("#storage-warning")).to_be_visible()
    solver.click("r1c1")
    solver.is_saved()
    assert hall.stored() == (1, {("shade", "r1c1"): 1})


def test_a_solver_who_is_signed_out_is_told_so(hall, wire):
    solver = offline(hall.seat(wire=wire), wire)
    solver.click("r1c1")
    solver.page.context.clear_cookies()
    expect(solver.saved).to_have_text("Signed out · 1 edit waiting")
    expect(solver.page.get_by_role("link", name="Sign in again")).to_be_visible()


def test_a_page_sends_nothing_while_someone_else_is_signed_in_on_its_browser(hall, wire):
    solver = offline(hall.seat(wire=wire), wire)
    solver.click("r1c1")
    other_tab = solver.page.context.new_page()
    other_tab.goto(wire.url + urlsplit(hall.contest.link("rival")).path)
    wire.mend()
    expect(solver.page.get_by_role("heading", name="Someone else has signed in")).to_be_visible()
    expect(solver.saved).to_have_text("Signed out · 1 edit waiting")
    expect(solver.board).to_be_hidden()
    other_tab.goto(wire.url + urlsplit(hall.contest.link("teammate1")).path)
    solver.ready().shows("#----")
    assert hall.stored() == (1, {("shade", "r1c1"): 1})
    assert hall.contest.client("rival").board(hall.round, PLAIN)["seq"] == 0
