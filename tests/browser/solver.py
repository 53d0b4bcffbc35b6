"""A person at the solving page, who acts by keys and pointers and reads what is shown."""

import json

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

# A row of the board as text: # black, . white, m mirror, - blank.
PICTURE = """() => [...document.querySelectorAll("#board [role=row]")].map((row) =>
  [...row.children].map((cell) =>
    ({black: "#", white: ".", mirror: "m", blank: "-"})[cell.dataset.fill]).join(""))"""


class Solver:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.saved = page.locator("#saved")
        self.notices = page.locator("#notices")
        self.counts = page.locator("#counts")

    def at(self, place):
        return self.board.locator(f'[data-place="{place}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def key(self, text):
        return self.page.locator(f"#keypad [data-text={json.dumps(text)}]")

    def listed(self, puzzle):
        return self.page.locator(f'#puzzle-list [data-puzzle="{puzzle}"]')

    def ready(self):
        expect(self.board).to_be_visible()
        return self.is_saved()

    def is_saved(self):
        expect(self.saved).to_have_text("Saved")
        return self

    def turn_to(self, puzzle):
        self.listed(puzzle).click()
        expect(self.board).to_have_attribute("aria-label", f"Puzzle {puzzle}")

    def centre(self, place):
        box = self.at(place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, place, **options):
        self.page.mouse.click(*self.centre(place), **options)

    def tap(self, place):
        self.page.touchscreen.tap(*self.centre(place))

    def drag(self, first, *rest, button="left"):
        """One pointer event for each place, however far apart they are."""
        mouse = self.page.mouse
        mouse.move(*self.centre(first))
        mouse.down(button=button)
        for place in rest:
            mouse.move(*self.centre(place))
        mouse.up(button=button)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go(self, place):
        """Move the cursor by keys alone."""
        row, column = map(int, place[1:].split("c"))
        self.board.focus()
        self.press("Control+Home", *["ArrowDown"] * (row - 1), *["ArrowRight"] * (column - 1))

    def write(self, place, text):
        self.go(place)
        self.page.keyboard.type(text)

    def shows(self, *rows):
        """Waits until the board's first rows look like these."""
        try:
            self.page.wait_for_function(
                f"(rows) => rows.every((row, index) => row === ({PICTURE})()[index])", arg=rows
            )
        except PlaywrightTimeout:
            raise AssertionError(f"{self.page.evaluate(PICTURE)} is not {rows}") from None
