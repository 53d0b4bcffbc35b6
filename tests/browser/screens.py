"""The widths at which pages are driven, pictures of them, and the ways to move between them."""

import os
from pathlib import Path

from tests.support.people import PASSWORD

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"},
}
PICTURES = os.environ.get("PUZZLEHALL_SCREENSHOTS")  # a folder, to be looked through


def photograph(page, name):
    if PICTURES:
        page.screenshot(path=Path(PICTURES, f"{name}.png"), full_page=True)


def shoot(page, name):
    """Photographs a page, which must not scroll sideways."""
    page.wait_for_load_state()
    photograph(page, name)
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    assert overflow <= 0, f"{name} scrolls sideways"


def fits(page, name):
    """Shoots a page at each width. The fixture of this name does so at the test's own."""
    for screen, options in SCREENS.items():
        page.set_viewport_size(options["viewport"])
        shoot(page, f"{name}-{screen}")


def press(page, name):
    page.get_by_role("button", name=name).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).last.click()


def make_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    for field in page.get_by_label("New password").all():
        field.fill(PASSWORD)
