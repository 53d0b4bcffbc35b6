"""A Chromium for the browser tests, and pages that fail a test on any script or CSP error."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from tests.browser.chromium import LAUNCH_ARGUMENTS, installed_chromium
from tests.browser.hall import Hall, team_round
from tests.browser.screens import SCREENS, shoot
from tests.browser.wire import Wire
from tests.support.packages import ROSTER, write_package

PATIENCE_MS = 20_000
ROUNDS_IN_A_BATCH = 25

REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`));
});
"""


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """Playwright keeps an event loop running, under which Django refuses other tests' queries."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=installed_chromium(), args=LAUNCH_ARGUMENTS
        )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser: Browser) -> Iterator[Callable[..., Page]]:
    """Opens a URL as a new person: `visit(url, **context_options)`."""
    contexts: list[BrowserContext] = []
    errors: list[str] = []

    def open_page(url: str, **options: Any) -> Page:
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on(
            "weberror", lambda report: errors.append(report.error.stack or str(report.error))
        )
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture(scope="session")
def unused_rounds(site, tmp_path_factory):
    """Rounds that no test has touched. They are imported in batches, since an import is slow."""

    def rounds():
        slugs = [f"{number:02}" for number in range(1, ROUNDS_IN_A_BATCH + 1)]
        while True:
            package = write_package(tmp_path_factory.mktemp("rounds"), *map(team_round, slugs))
            yield from zip(itertools.repeat(site.add_contest(package, ROSTER)), slugs)

    return rounds()


@pytest.fixture
def waiting_hall(unused_rounds, visit):
    """A team round that has not started."""
    return Hall(*next(unused_rounds), visit)


@pytest.fixture
def hall(waiting_hall):
    """A team round that is open."""
    waiting_hall.run("open")
    return waiting_hall


@pytest.fixture
def wire(site):
    relay = Wire(site.port)
    yield relay
    relay.close()


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def fits(screen):
    return lambda page, name: shoot(page, f"{name}-{screen}")
