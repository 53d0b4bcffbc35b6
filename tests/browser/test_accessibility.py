"""No page breaks a rule of WCAG 2.2 AA that axe can check, or scrolls sideways.

Each stop of the tour is audited in one of four looks, or with `--full` in all of them.
"""

import os
import re
from collections import defaultdict
from urllib.parse import urlsplit

import httpx
import pytest
from django.urls import resolve

from tests.browser import axe
from tests.browser.conftest import PATIENCE_MS
from tests.browser.exhibition import Exhibition
from tests.browser.hall import PHONE
from tests.browser.screens import SCREENS, photograph
from tests.browser.tour import TOUR
from tests.competition.access.routes import API, C, E, areas
from tests.support.sampling import FULL
from tests.support.site import Site

DEVICES = {"desktop": SCREENS["desktop"], "phone": PHONE}
LOOKS = [("desktop", "light"), ("phone", "dark"), ("desktop", "dark"), ("phone", "light")]
NO_PAGES = {
    "healthz",
    "metrics",
    "language/",
    C + "setup/rounds/<name:round>/add/",
    *(E + case + "next/" for case in ("bonus/", "puzzles/<name:puzzle>/")),  # they only lead on
}

# A live page would go on polling, and reload itself once it got the next visitor's cookies.
STAND_STILL = """() => {
  for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
  window.setTimeout = () => 0;
}"""

pytestmark = pytest.mark.skipif(
    not (axe.SOURCE.exists() or os.environ.get("CI")), reason="axe-core is installed by npm"
)


@pytest.fixture(scope="module")
def exhibition(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("exhibition")).start()
    try:
        shown = Exhibition(site, site.folder)
        yield shown
        shown.close()
    finally:
        site.stop()


@pytest.fixture(scope="module")
def tabs(browser):
    contexts = {device: browser.new_context(**options) for device, options in DEVICES.items()}
    for context in contexts.values():
        context.set_default_timeout(PATIENCE_MS)
        axe.equip(context)
    found = {device: context.new_page() for device, context in contexts.items()}
    for page in found.values():
        page.on("dialog", lambda question: question.accept())
    return found


def name_of(stop):
    return re.sub(r"\W+", "-", " ".join([stop.visitor, stop.path, *stop.clicks])).strip("-")


def go_to(page, stop, exhibition):
    page.context.clear_cookies()
    page.context.add_cookies(exhibition.cookies(stop.visitor))
    url = exhibition.site.url + stop.path.format_map(exhibition.values)
    # Another fragment of the same address would not load the page anew.
    if "#" in url and urlsplit(page.url).path == urlsplit(url).path:
        page.goto("about:blank")
    reply = page.goto(url)
    assert (reply.status, urlsplit(reply.url).path) == (stop.status, urlsplit(url).path)
    for control in stop.clicks:
        page.locator(control).first.click()
    page.locator(stop.shows).first.wait_for()
    page.evaluate("""() => {
      for (const fold of document.querySelectorAll("body:not(.solve) details")) fold.open = true;
    }""")


@pytest.mark.parametrize(("turn", "stop"), [*enumerate(TOUR)], ids=[*map(name_of, TOUR)])
def test_a_page_has_no_fault(turn, stop, exhibition, tabs):
    found, reached = [], set()
    for device, scheme in LOOKS if FULL else [LOOKS[turn % len(LOOKS)]]:
        page = tabs[device]
        page.emulate_media(color_scheme=scheme)
        if device not in reached:
            go_to(page, stop, exhibition)
            reached.add(device)
        found += [f"{device}, {scheme}: {fault}" for fault in axe.faults(page)]
        photograph(page, f"{name_of(stop)}-{device}-{scheme}")
    for device in reached:
        tabs[device].evaluate(STAND_STILL)
    assert not found, "\n".join(found)


def test_the_tour_has_every_route_that_gives_a_page(exhibition):
    paths = (urlsplit(stop.path.format_map(defaultdict(lambda: 1))).path for stop in TOUR)
    toured = {resolve(path).route for path in paths if path != "/nowhere/"}
    routes = {route.pattern for area in areas().values() for route in area.ROUTES}
    others = {each for each in routes - toured - NO_PAGES if API not in each and "." not in each}
    with httpx.Client(base_url=exhibition.site.url, trust_env=False) as client:
        answers = {each: client.get(re.sub("<.*?>", "1", "/" + each)) for each in others}
    assert not [each for each, reply in answers.items() if reply.status_code != 405]


def test_the_audit_finds_faults_of_each_level(tabs):
    page = tabs["phone"]
    page.goto("about:blank")
    page.set_content("""<html lang="en"><title>Faults</title>
      <meta name="viewport" content="width=device-width">
      <input><p style="color: #bbb; width: 400px">Faint</p>
      <style>button { display: block; width: 9px; height: 9px; padding: 0 }</style>
      <button aria-label="One"></button><button aria-label="Two"></button>""")
    kinds = {fault.split()[0] for fault in axe.faults(page)}
    assert kinds == {"label", "color-contrast", "target-size", "scrolls"}
