"""A solver who has a keyboard, and of the page only what Chromium gives a screen reader."""

import re

from playwright.sync_api import expect

MOST_TAB_STOPS = 80


class Listener:
    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Accessibility.enable")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def _node(self, **which):
        asked = {**which, "fetchRelatives": False}
        return self._devtools.send("Accessibility.getPartialAXTree", asked)["nodes"][0]

    def focus(self):
        """The role, the name and the value that are spoken."""
        active = self._devtools.send("Runtime.evaluate", {"expression": "document.activeElement"})
        node = self._node(objectId=active["result"]["objectId"])
        for each in node.get("properties", ()):
            if each["name"] == "activedescendant":
                [related] = each["value"]["relatedNodes"]
                node = self._node(backendNodeId=related["backendDOMNodeId"])
        return tuple(node.get(key, {}).get("value", "") for key in ("role", "name", "value"))

    @property
    def cell(self):
        role, name, _ = self.focus()
        assert role == "gridcell"
        return name

    def hears(self, pattern):
        """Waits for a live region to say this."""
        regions = self.page.locator("[aria-live=polite]")
        expect(regions.filter(has_text=re.compile(pattern))).to_have_count(1)

    def tab_to(self, role, pattern=""):
        met = []
        for _ in range(MOST_TAB_STOPS):
            met.append(self.focus()[:2])
            if met[-1][0] == role and re.search(pattern, met[-1][1]):
                return
            self.press("Tab")
        raise AssertionError(f"Tab reaches no {role} named {pattern}, only {set(met)}")

    def cells(self):
        """Walks the grid in reading order, and pauses on each cell to give its name."""
        self.press("Control+Home")
        while True:
            yield self.cell
            here = self._place
            self.press("ArrowRight")
            if self._place == here:
                self.press("ArrowDown")
                if self._place == here:
                    return
                self.press("Home")

    @property
    def _place(self):
        return self.cell.partition(",")[0]

    def seek(self, pattern):
        met = []
        for name in self.cells():
            if re.search(pattern, name):
                return
            met.append(name)
            assert met.count(name) == 1, f"the arrows go round in {met}"
        raise AssertionError(f"No cell is named {pattern}, only {met}")
