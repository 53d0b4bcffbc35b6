"""A solver's day in Chinese, from the sign-in page to the standings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SCREENS, follow, press
from tests.support.packages import round_of, shading
from tests.support.sampling import FULL

RULES = "按提示涂黑格子。"
# What the organizer typed is ours here, and the names of keys, formats and the product stay.
NAMES = re.compile(r"Puzzlehall|CSV|XLSX|PDF|API|UTC|GMT|[AP]M|Nonogram|r\d+c\d+")

WORDS_ON_THE_PAGE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const shown = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (parent.checkVisibility() && !parent.closest("[lang=en], kbd, svg, time")) shown.push(data);
  }
  return shown.join(" ");
}"""


@pytest.mark.parametrize("screen", SCREENS if FULL else ["phone"])
def test_a_solver_plays_and_disputes_in_chinese(new_contest, visit, screen, fits):
    sections = [{"slug": "a", "title": "数织", "text": RULES}]
    bonus = {"points": 10, "every_seconds": 60, "partial": [60]}
    round = round_of(title="第一轮", sections=sections, bonus=bonus)
    for puzzle in round["puzzles"]:
        puzzle |= {"title": "小图", "section": "a"}
    roster = "username,name,team,role\n1,主办,,organizer\n2,选手一,甲队,solver\n"
    contest = new_contest(round, roster=roster, title="校赛")
    organizer = contest.client("1")

    def is_chinese(name):
        expect(page.locator("html")).to_have_attribute("lang", "zh-hans")
        fits(page, f"chinese-{name}")
        words = NAMES.sub("", page.evaluate(WORDS_ON_THE_PAGE))
        assert re.findall("[A-Za-z]{2,}", words) == [], name

    page = visit(contest.site.url + "/sign-in/", **SCREENS[screen])
    press(page, "简体中文")
    expect(page.get_by_text("本译文由机器生成")).to_be_visible()
    is_chinese("sign-in")
    page.goto(contest.link("2"))
    is_chinese("contest")
    follow(page, "进入本轮")
    expect(page.get_by_role("heading", name="等待开始")).to_be_visible()
    is_chinese("lobby")

    organizer.post("rounds/01/open/")
    contest.client("2").edit("01", "01", shading("##.", "##.", "###"))
    expect(page.locator("#saved")).to_have_attribute("data-state", "saved")
    expect(page.locator("#toolbar")).to_be_visible()
    is_chinese("solving")
    if screen == "phone":
        page.locator("#open-rules").click()
    rules = page.locator("#rules")
    expect(rules.get_by_text(RULES)).to_be_visible()
    rules.get_by_text("完整规则").click()
    expect(rules.locator("p[lang=en]").first).to_be_visible()
    expect(page.locator("#help button", has_text="English")).to_have_count(1)
    is_chinese("rules")

    organizer.post("rounds/01/close/")
    organizer.post("rounds/01/publish/")
    page.goto(contest.url("rounds/01/results/"))
    is_chinese("results")
    page.get_by_role("link", name="对 01").click()
    page.get_by_label("你希望裁判查看什么").fill("请再看看。")
    press(page, "提交申诉")
    expect(page.get_by_text("申诉已交给裁判")).to_be_visible()
    is_chinese("dispute")
    page.goto(contest.url("standings/"))
    is_chinese("standings")
    follow(page, "我队的成绩单")
    is_chinese("score-sheet")
    press(page, "English")
    expect(page.get_by_text("Time bonus")).to_be_visible()
