"""A picture and a drawing, solved on the page."""

from playwright.sync_api import expect

import solvers
from competition.exchange.pictures import picture_puzzle
from tests.browser.hall import PHONE, Hall
from tests.browser.screens import photograph
from tests.support.packages import ROSTER, round_of, write_package
from tests.support.penpa import Sheet
from tests.support.pictures import image_file


def test_a_team_types_the_answers_to_a_picture_and_fills_in_a_drawing(site, visit, tmp_path):
    key = "Triangles: 5\nTheir shape: equal"
    picture = picture_puzzle(image_file(), "a.png", rules="Count the triangles.", key=key)
    sheet = Sheet(2, 3).write("1", (0.5, 0.5))
    sheet.problem["thermo"] = [sheet.cells[:3]]
    link = sheet.link([[], [], [], [], ["17,2", "18,3"], []], rules="Count up from the bulb.")
    sources = [(solvers.dump(picture), 10), (solvers.dump(solvers.load(link, "drawing")), 5)]
    contest = site.add_contest(write_package(tmp_path, round_of("01", sources)), ROSTER)
    hall = Hall(contest, "01", visit)
    hall.run("open")

    desk, phone = hall.arrive("teammate1"), hall.arrive("teammate2", **PHONE)
    expect(desk.page.get_by_label("Triangles")).to_be_focused()
    expect(desk.page.locator(".picture img")).to_have_js_property("naturalWidth", 600)
    expect(desk.page.locator("#rules-text")).to_contain_text("Picture (unverified)Count the")
    desk.press("5", "Enter")
    expect(desk.page.get_by_label("Their shape")).to_be_focused()
    phone.page.get_by_label("Their shape").tap()
    phone.page.keyboard.type("Equal ")
    expect(desk.page.get_by_label("Their shape")).to_have_value("Equal")
    expect(phone.page.get_by_label("Triangles")).to_have_value("5")
    photograph(desk.page, "picture-desk")
    photograph(phone.page, "picture-phone")

    desk.press("PageDown")
    desk.ready().press("ArrowRight", "2", "ArrowRight", "3")
    desk.is_saved()
    photograph(desk.page, "drawing-desk")
    hall.run("close")
    assert contest.client("organizer").totals()["Herons"] == 15
