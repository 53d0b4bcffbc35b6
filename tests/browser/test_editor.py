"""An organizer sets puzzles in the editor."""

import pytest
from playwright.sync_api import expect

import solvers
from solvers.editing import draft_of, stage_of
from tests.browser.hall import PHONE
from tests.browser.screens import photograph
from tests.browser.solver import Solver
from tests.support.packages import ROSTER, write_package
from tests.support.sampling import FULL, named_genres
from tests.support.setting import entries_for

BY_MOUSE = named_genres() or (list(solvers.genres()) if FULL else ["castle-wall", "letter-weights"])
LOT = 20  # so many genres share a page, which has the scripts in its cache after the first
LOTS = [("mouse", BY_MOUSE[at : at + LOT]) for at in range(0, len(BY_MOUSE), LOT)]
LOTS += [] if named_genres() else [("touch", ["magnets"])]

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""


class Setter(Solver):
    def __init__(self, page, contest, genre, rows, columns):
        super().__init__(page)
        page.goto(contest.url("rounds/01/editor/"))
        page.get_by_label("Genre").select_option(genre)
        page.get_by_label("Rows").fill(str(rows))
        page.get_by_label("Columns").fill(str(columns))
        self.photograph("start")
        self.button("Open the editor").click()
        self.problems = page.locator("#problems")

    def reviewed(self):
        expect(self.problems).to_have_attribute("aria-busy", "false")

    def puzzle(self):
        self.reviewed()
        return solvers.load(self.page.locator("#file").input_value())

    def word(self, place):
        return self.board.locator(f'[data-at="{place}"]')

    def photograph(self, name):
        photograph(self.page, f"editor-{name}")

    def enter(self, puzzle, device):
        beside, on_board = entries_for(puzzle)
        for key, word in (beside["settings"] | beside["options"]).items():
            if key != "genre":
                field = self.page.locator(f"#inputs [name={key}]")
                if key in beside["options"]:
                    field.check()
                else:
                    (field.select_option if key == "outline" else field.fill)(word)
        self.reviewed()
        board = stage_of(draft_of(puzzle))["board"]
        for layer, words in on_board.items():
            tool = next(t for t in board["tools"] if layer in t.get("edges", t)["layers"])
            self.perform([("tool", tool["name"])], device)
            self.board.scroll_into_view_if_needed()
            if "edges" in tool:
                self.perform([("drag", *board["sites"][edge]["points"]) for edge in words], device)
                continue
            # From the grid outwards, since a margin grows as it fills.
            for place, word in sorted(words.items(), key=lambda item: item[0].partition(".")[2]):
                if layer == "outside":
                    self.reviewed()
                (self.tap if device == "touch" else self.click)(place)
                if tool["fields"] and device == "touch":
                    self.perform([("keypad", sign) for sign in word], device)
                elif tool["fields"]:
                    # Without Shift, the key of these signs gives its digit.
                    self.press(*(f"Shift+{sign}" if sign in "*#^" else sign for sign in word))


@pytest.fixture(scope="module")
def contest(site, tmp_path_factory):
    return site.add_contest(write_package(tmp_path_factory.mktemp("editor")), ROSTER)


@pytest.fixture
def start(contest, visit):
    def open_editor(genre, rows=4, columns=4, **screen):
        return Setter(visit(contest.link("organizer"), **screen), contest, genre, rows, columns)

    return open_editor


@pytest.mark.parametrize(("device", "slugs"), LOTS)
def test_examples_are_set_by_gestures(contest, visit, device, slugs):
    page = visit(contest.link("organizer"), **(PHONE if device == "touch" else {}))
    for slug in slugs:
        example = solvers.genres()[slug].example
        setter = Setter(page, contest, slug, 4, 4)
        setter.enter(example, device)
        assert setter.puzzle() == example, slug
        expect(setter.problems, slug).to_contain_text("Nothing is missing")
        setter.photograph(slug)
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width == page.viewport_size["width"], slug


def test_a_draft_is_pasted_mended_reloaded_saved_and_opened_again(start, contest):
    setter = start("heyawake", 2, 2)
    page = setter.page
    expect(setter.problems).to_have_text("There are no clues yet.")
    setter.button("Border").click()
    page.evaluate(PASTE, "a\ta\tb\r\na\ta\tb\r\nc\tc\tb\r\n")
    expect(page.get_by_label("Rows")).to_have_value("3")
    assert len(setter.puzzle().regions) == 3

    # A clue shows while the server is silent.
    page.route("**/review/", lambda route: None)
    setter.button("Clues").click()
    setter.click("r1c1")
    page.keyboard.type("12")
    expect(setter.word("r1c1")).to_have_text("12")
    page.unroute("**/review/")
    setter.press("Backspace", "t", "ArrowRight", "ArrowRight", "2", "Control+z")
    expect(setter.word("r1c3")).to_have_count(0)
    page.get_by_label("Title").fill("Rooms")
    page.get_by_label("Columns").fill("0")
    setter.button("Add to the round").click()
    expect(page.locator("#save-note")).to_contain_text("takes 1 to 64 columns")
    expect(setter.problems).to_contain_text("takes 1 to 64 columns")
    expect(setter.board).to_be_visible()

    page.reload()
    expect(page.get_by_text("Your unsaved draft is back")).to_be_visible()
    page.get_by_label("Columns").fill("3")
    expect(setter.word("r1c1")).to_have_text("1")
    setter.reviewed()
    page.get_by_text("Puzzle file", exact=True).click()
    file = page.get_by_label("TOML")
    file.fill(file.input_value().replace("1 . .", "1 . 2"))
    setter.button("Apply").click()
    expect(setter.word("r1c3")).to_have_text("2")
    made = setter.puzzle()
    setter.photograph("story")
    setter.button("Add to the round").click()
    expect(page.get_by_text("Rooms is saved.")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0

    page.goto(contest.url("rounds/01/puzzles/03/editor/"))
    assert setter.puzzle() == made
    setter.press("Delete")
    expect(setter.word("r1c1")).to_have_count(0)
    page.once("dialog", lambda dialog: dialog.accept())
    setter.button("Discard").click()
    expect(setter.word("r1c1")).to_have_text("1")

    page.get_by_text("Paste from a spreadsheet", exact=True).click()
    for word, note in (("x", "'x', in row 3 and column 2"), ("4", "Read as a grid of 3 rows")):
        page.get_by_label("Copied cells").fill(f"\t\t\n\t\t\n\t{word}\t\n")
        setter.button("Put it on the board").click()
        expect(page.locator("#block-note")).to_contain_text(note)
    assert list(setter.puzzle().clues("cells")) == ["r3c2"]


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_hybrid_is_refused_mended_typed_and_saved(start, screen):
    setter = start("tapa", **screen)
    page = setter.page
    page.get_by_text("Hybrid or variant").click()
    page.get_by_label("Second genre").select_option("kurodoko")
    expect(setter.problems).to_contain_text("contradict each other")
    page.get_by_label("No two shaded cells share an edge.").check()
    page.get_by_label("no-4-shaded-in-a-row").check()
    expect(page.locator("#genre-name")).to_have_text("Tapa + Kurodoko (Variant)")
    setter.reviewed()
    for cell, word in (("r1c1", "1,1"), ("r3c3", "b:4")):
        setter.board.scroll_into_view_if_needed()
        (setter.tap if screen else setter.click)(cell)
        if screen:
            setter.perform([("keypad", sign) for sign in word], "touch")
        else:
            page.keyboard.type(word)
    made = setter.puzzle()
    assert made.genre.variant[:3] == (("kurodoko",), ("no-4-shaded-in-a-row",), ("shaded-apart",))
    assert list(map(str, made.clues("cells").values())) == ["1,1", "b:4"]
    setter.photograph(f"hybrid-{'phone' if screen else 'desktop'}")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    setter.button("Add to the round").click()
    expect(page.get_by_text("is saved.")).to_be_visible()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_genre_is_put_on_another_grid_and_saved(start, screen):
    setter = start("nurikabe", **screen)
    page = setter.page
    page.get_by_text("Hybrid or variant").click()
    page.locator("select[name=grid]").select_option("triangular")
    expect(page.locator("#genre-name")).to_have_text("Nurikabe (Triangular)")
    page.locator("select[name=outline]").select_option("triangle")
    page.locator("input[name=rows]").fill("3")
    page.locator("input[name=columns]").fill("5")
    expect(setter.board.get_by_role("gridcell")).to_have_count(9)
    setter.reviewed()
    setter.board.scroll_into_view_if_needed()
    (setter.tap if screen else setter.click)("r3c5")
    if screen:
        setter.perform([("keypad", "2")], "touch")
    else:
        page.keyboard.type("2")
    made = setter.puzzle()
    assert (made.genre.variant.grid, list(made.clues("cells"))) == ("triangular", ["r3c5"])
    setter.photograph(f"grid-{'phone' if screen else 'desktop'}")
    setter.button("Add to the round").click()
    expect(page.get_by_text("is saved.")).to_be_visible()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_draft_is_solved_after_each_change(start, screen):
    setter = start("sudoku", **screen)
    page, said = setter.page, setter.page.locator("#advice")

    def marked(look):
        expect(said).to_have_attribute("aria-busy", "false")
        setter.photograph(f"{look}-{page.viewport_size['width']}")
        signs = setter.board.locator(f".advised.{look}").all()
        return {sign.get_attribute("data-on") for sign in signs}

    setter.board.focus()
    page.evaluate(PASTE, "1\t2\t3\t4\n3\t4\t1\t2\n2\t\t4\t\n4\t\t2\t\n")
    expect(said).to_contain_text("Several solutions.")
    assert marked("undecided") == {"r3c2", "r3c4", "r4c2", "r4c4"}
    setter.button("Add it").click()
    expect(said).to_contain_text("One solution.")
    assert len(marked("redundant")) == 12
    assert marked("undecided") == set()
    expect(said).to_contain_text("An estimate")
    setter.button("Use these points").click()
    expect(page.get_by_label("Points")).to_have_value("5")

    # A question that is still out when the draft changes is withdrawn.
    page.route("**/advice/", lambda route: None)
    setter.board.focus()
    with page.expect_request("**/advice/"):
        setter.press("Delete")
    with page.expect_event("requestfailed", lambda request: "advice" in request.url):
        page.get_by_label("Solve while I edit").uncheck()
    page.unroute("**/advice/")
    page.get_by_label("Solve while I edit").check()
    setter.board.focus()
    page.evaluate(PASTE, "1\t\t\t1\n\t\t\t\n\t2\t\t\n\t\t3\t\n")
    expect(said).to_contain_text("No solution.")
    assert marked("conflicting") == {"r1c1", "r1c4"}
