"""All that the solving page fetches unasked, as a browser counts it."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

FETCHED = (
    """() => performance.getEntriesByType("resource").map((e) => [e.name, e.encodedBodySize])"""
)

LISTED = """() => [
  ...[...document.querySelectorAll("[rel=modulepreload], script[src]")].map((e) => e.href ?? e.src),
  ...JSON.parse(document.getElementById("config").textContent).deskModules,
].map((url) => new URL(url, location).href)"""
TRANSFERRED = """() => performance.getEntriesByType("resource")
  .filter((e) => /[.](js|css)$/.test(e.name) && e.transferSize).map((e) => e.name)"""


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_the_page_loads_under_80_kb_of_script_and_nothing_from_another_host(hall, locale):
    room = "performance.setResourceTimingBufferSize(1000)"
    solver = hall.arrive("teammate1", locale=locale, script=room)
    solver.click("r1c1")
    expect(solver.page.locator("#open-history")).to_be_visible()  # which the desk brings, last
    expect(solver.saved).to_have_attribute("data-state", "saved")
    fetched = dict(solver.page.evaluate(FETCHED))
    assert {urlsplit(url).netloc for url in fetched} == {urlsplit(solver.page.url).netloc}
    scripts = [size for url, size in fetched.items() if url.endswith(".js")]
    assert min(scripts) > 0
    assert 50_000 < sum(scripts) < 80_000

    # No module waits for the one that imports it, and a second visit fetches none.
    listed = solver.page.evaluate(LISTED)
    assert {url for url in fetched if url.endswith(".js")} == set(listed)
    solver.page.goto(solver.page.url + "?again")
    expect(solver.page.locator("#open-history")).to_be_visible()
    assert solver.page.evaluate(TRANSFERRED) == []
