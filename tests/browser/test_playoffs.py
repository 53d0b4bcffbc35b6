"""A playoff from its draft to its end, with two players at their pages and a spectator."""

from playwright.sync_api import expect

from tests.browser.hall import PHONE, Hall
from tests.browser.screens import follow, press, shoot
from tests.browser.test_stages import has
from tests.support.stages import PLAYERS, PRELIMINARY, RIGHT, playoff, title


def choose(page, **chosen):
    for name, value in chosen.items():
        page.locator(f"#turn [name={name}]").select_option(value)
    page.locator("#turn button").click()


def hand_in(player, puzzle):
    has(player, puzzle)
    player.drag("r1c1", "r1c2", "r1c3")
    player.click("r2c1")
    player.button("Hand in").click()
    player.press("Enter")


def test_players_draft_and_race_while_a_spectator_watches(new_contest, visit):
    round = playoff("X", seeds=[1, 2, 3, 4], check_seconds=1) | {"require_filled": False}
    round["puzzles"][3]["points"] = 470  # so that the offsets are 0, 1, 1 and 500 seconds
    contest = new_contest(PRELIMINARY, round, roster=PLAYERS)
    sheet = b"username,01\np1,1000\np2,999\np3,998\np4,10\n"
    organizer, hall = contest.client("organizer"), Hall(contest, "X", visit)
    assert organizer.request("POST", "scores/import/", files={"file": ("s.csv", sheet)}).is_success
    desk = visit(contest.link("organizer"))
    desk.on("dialog", lambda dialog: dialog.accept())
    follow(desk, "Draft and race")
    press(desk, "Seed the players")

    first = hall.arrive("p1")
    expect(first.page.locator("#course")).to_contain_text("It is your turn in the draft")
    follow(first.page, "Go to the draft")
    choose(first.page, pick="X1", slot="1", discard="X5")
    follow(first.page, "Go to your board")
    second = hall.arrive("p2", **PHONE)
    follow(second.page, "Go to the draft")
    expect(second.page.locator("#draft")).to_contain_text("discarded by p1")
    shoot(second.page, "draft-phone")
    choose(second.page, pick="X2", slot="2", discard="X6")
    follow(second.page, "Go to your board")
    expect(desk.locator("#turn")).to_contain_text("Choose for p3")
    shoot(desk, "draft-desktop")
    choose(desk, pick="X3", slot="3", discard="X7")
    expect(desk.locator("#turn")).to_contain_text("Choose for p4")
    choose(desk, pick="X4")
    press(desk, "Open round")

    watcher = visit(contest.link("observer"))
    watcher.goto(contest.url("rounds/X/playoff/race/"))
    has(second, "X1")
    hall.edit("p3", *RIGHT[:2], puzzle="X1")
    hand_in(first, "X1")
    has(first, "X2")
    expect(watcher.locator(".lanes figure").first).to_contain_text(title("X2"))
    expect(watcher.locator(".lanes figure").last).to_contain_text("Starts in")
    expect(watcher.locator(".lanes svg")).to_have_count(3)
    shoot(watcher, "race-desktop")
    second.tap("r2c2")
    second.button("Hand in").click()
    second.button("Hand in now").click()
    expect(second.page.locator("#course")).to_contain_text("Puzzle 1 of 4 is not right")
    shoot(second.page, "player-phone")

    desk.goto(contest.url("rounds/X/playoff/"))
    desk.get_by_text("A puzzle is wrong").click()
    desk.locator("#wrong [name=slot]").select_option("2")
    desk.locator("#wrong [name=reason]").fill("A misprint.")
    press(desk, "Halt the race")
    expect(first.page.locator("#course")).to_contain_text("A wrong puzzle is being replaced")
    expect(first.board).to_be_hidden()
    shoot(first.page, "halted-desktop")
    choose(desk, pick="X6")
    press(desk, "Go on with the race")
    for puzzle in ("X6", "X3", "X4"):
        hand_in(first, puzzle)
    expect(first.page.locator("#course")).to_contain_text("You have solved them all")
    expect(second.page.locator("#course")).to_contain_text("The race is over")
    expect(watcher.locator("[data-doing=finished]")).to_contain_text("1. p1")
    watcher.set_viewport_size(PHONE["viewport"])
    shoot(watcher, "race-phone")
    assert second.page.goto(contest.url("rounds/X/playoff/race/")).status == 403
