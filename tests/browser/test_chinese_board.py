"""A solver whose browser asks for Chinese."""

from playwright.sync_api import expect

from tests.browser.hall import PLAIN


def test_a_board_is_played_in_chinese_and_goes_on_so_without_a_connection(hall):
    solver = hall.arrive("teammate1", locale="zh-CN")
    page = solver.page
    expect(solver.saved).to_have_text("已保存")
    expect(page.locator("#clock-label")).to_have_text("剩余时间")
    expect(solver.button("答案")).to_have_attribute("aria-pressed", "true")
    expect(solver.listed(PLAIN).locator(".progress")).to_have_text("空 20 格")

    solver.drag("r4c1", "r4c5")
    expect(page.locator("#blanks")).to_have_text("还空 15 格")
    expect(solver.at("r4c1")).to_have_accessible_name("r4c1, 1; 第 4 行左起: 5; 第 1 列上起: 1, 1")
    expect(solver.saved).to_have_text("已保存")
    assert len(hall.stored()[1]) == 5

    page.context.set_offline(True)
    solver.click("r1c1")
    expect(solver.saved).to_have_text("离线 · 1 次修改待发送")
    solver.press("p")
    expect(page.locator("#announcer")).to_have_text("落笔")
    page.context.set_offline(False)
    expect(solver.saved).to_have_text("已保存")
    assert len(hall.stored()[1]) == 6
