"""Each kind of answer is entered by keys, and read back from the accessibility tree alone."""

import itertools
import re

import solvers
from competition.exchange.pictures import picture_puzzle
from tests.browser.hall import Hall, example
from tests.browser.knot import Weaver
from tests.browser.listener import Listener
from tests.browser.test_octahedron import octahedron
from tests.support.linked import linked_round
from tests.support.packages import round_of
from tests.support.pictures import image_file
from tests.support.stages import carrying

# The genre, the cell to look for, the keys, and what the cursor's cell is then called.
NAMED = {
    "shading": ("nurikabe", "^r1c2, blank$", "1", "^r1c2, shaded$"),
    "lines": ("masyu", "given white circle", "p ArrowDown", "^r2c2, blank; line at the top$"),
    "borders": ("shikaku", "^r1c2,", "r r 1", "^r1c2, blank; border at the right$"),
    "edge loops": ("slitherlink", "given 2", "r 1 r x", "edge at the top; no edge at the right$"),
    "numbers": ("sudoku", "region 1, blank", "4", "^r1c2, given region 1, 4$"),
    "letters": ("easy-as", "from the top: C", "c", "^r1c1, C;"),
    "symbols": ("star-battle", "region 2", "1", "given region 2, star$"),
    "diagonals": ("slant", "circle 0 at its top-right", "\\", "top-right, falling$"),
    "lines over corners": ("password-path", "start", "p PageDown", "^r2c2.*line at the top-left"),
    "arrows": ("hamle", "given circle 2", ">", "given circle 2, arrow to the right$"),
    "directed lines": ("icebarn", "^r2c2,", "w p ArrowRight", "^r2c3.*arrow right.* at the left"),
    "moves": ("herugolf", "given circle 3", "Space ArrowDown Space", "resting place.*at the top"),
    "choices": ("darts", "given 12", "1", "given 12, ringed$"),
    "hexagons": ("nurikabe-hexagonal", "^r2c2, blank", "1", "^r2c2, shaded$"),
    "networks": ("elastic-bands", "^r1c6, given joined to", "b", "joined to .*, B$"),
    "mobiles": ("balance", "3 right on rod A", "2", "3 right on rod A, 2$"),
}


def listen(hall, *who):
    hall.run("open")
    return Listener(hall.seat(*who).page)


def hall_of(new_contest, visit, *sources):
    return Hall(new_contest(round_of("01", [(source, 1) for source in sources])), "01", visit)


def runs(line):
    return [len(run) for run in "".join(line).split("0") if run]


def test_a_nonogram_is_solved_from_the_names_of_its_cells(hall):
    solver = hall.seat()
    ear, clues = Listener(solver.page), {}
    for name in ear.cells():
        for line, numbers in re.findall(r"((?:row|column) \d) from the \w+: ([\d, ]+)", name):
            clues[line] = [int(number) for number in numbers.split(",")]
    rows, columns = ([clues[k] for k in clues if k.startswith(kind)] for kind in ("row", "column"))
    lines = list(itertools.product("01", repeat=len(columns)))
    grids = itertools.product(*([line for line in lines if runs(line) == row] for row in rows))
    grid = next(grid for grid in grids if [runs(c) for c in zip(*grid, strict=True)] == columns)

    for _, digit in zip(ear.cells(), itertools.chain(*grid), strict=True):
        ear.press(digit)
    read = "".join(re.match(r"r\dc\d, (\d);", name)[1] for name in ear.cells())
    assert read == "".join(itertools.chain(*grid))
    solver.is_saved()
    hall.run("close")
    assert hall.contest.client("organizer").totals()["Herons"] == 10


def test_each_kind_of_mark_is_made_by_keys_and_told_in_its_cells_name(new_contest, visit):
    hall = hall_of(new_contest, visit, *(example(genre) for genre, *_ in NAMED.values()))
    ear, wrong = listen(hall), {}
    for number, (kind, (_, sought, keys, wanted)) in enumerate(NAMED.items(), 1):
        ear.page.get_by_role("grid", name=f"Puzzle {number:02}").wait_for()
        ear.seek(sought)
        assert not re.search(wanted, ear.cell), kind
        ear.press(*keys.split())
        if not re.search(wanted, ear.cell):
            wrong[kind] = ear.cell
        ear.press("Escape", "PageDown")
    assert wrong == {}


def test_marks_on_corner_points_are_announced_and_text_goes_in_named_fields(new_contest, visit):
    picture = picture_puzzle(image_file(), "a.png", rules="Count.", key="Triangles: 5")
    sources = example("angle-loop"), example("laser"), solvers.dump(picture)
    ear = listen(hall_of(new_contest, visit, *sources))
    ear.press("Space")
    ear.hears("^r1c1, black triangle at its top-left; drawing from")
    ear.press("ArrowRight", "Space")
    ear.hears("white pentagon at its top-right; joined to r1c1@top-left")

    ear.press("Escape", "PageDown")
    ear.page.get_by_role("grid", name="Puzzle 02").wait_for()
    ear.press("o", "ArrowDown", "ArrowRight")
    ear.hears("^r1c1@bottom-right, blank$")
    ear.press("-")
    ear.hears("^r1c1@bottom-right, level mirror$")

    ear.press("PageDown")
    ear.page.get_by_role("textbox", name="Triangles").wait_for()
    ear.tab_to("textbox", "Triangles")
    ear.press("5")
    assert ear.focus() == ("textbox", "Triangles", "5")


def test_a_thread_is_named_drawn_and_followed(new_contest, visit):
    hall = Hall(new_contest(linked_round("one-loop")), "01", visit)
    hall.run("open")
    ear = Listener(Weaver(hall.arrive("teammate1").page).ready().page)
    ear.seek(r"thread \w+")
    label, side = re.search(r"thread (\w+) at its (\w+)", ear.cell).groups()
    grid = ear.cell.partition(",")[0].partition(" of ")[2]
    ear.press("p", "Arrow" + {"top": "Up", "bottom": "Down"}.get(side, side.title()))
    assert f"of {grid}," not in ear.cell
    assert re.search(rf"thread {label} at its (\w+).*line at the \1", ear.cell)


def test_the_matching_table_is_filled_in(new_contest, visit):
    ear = listen(Hall(new_contest(linked_round("symmetries")), "01", visit))
    ear.page.get_by_role("grid", name="Puzzles by types").wait_for()
    ear.tab_to("button", ": blank$")
    first = ear.focus()[1].removesuffix("blank")
    ear.press("1")
    assert ear.focus()[1] == first + "tick"
    ear.press("ArrowRight", "x")
    assert ear.focus()[1].endswith(": cross")
    assert not ear.focus()[1].startswith(first)


def test_a_face_is_put_on_the_net(new_contest, visit):
    ear = listen(Hall(new_contest(octahedron()), "B", visit))
    ear.page.get_by_role("button", name="Net", exact=True).wait_for()
    ear.tab_to("button", "^Net$")
    ear.press("Enter")
    ear.tab_to("button", "not placed$")
    face = ear.focus()[1].removesuffix("not placed").strip()
    ear.press("3")
    ear.hears(f"^{face} in slot 3")
    ear.tab_to("button", f"^Slot 3: {face}")


def test_a_region_is_traced_and_then_laid_and_inked(new_contest, visit):
    hall = Hall(new_contest(carrying()), "C", visit)
    ear = listen(hall)
    hall.seat("teammate2")  # who stays behind, to hand the stage in
    ear.page.get_by_role("button", name="Draw A").wait_for()
    ear.tab_to("button", "^Draw A$")
    ear.press("Enter", "ArrowRight", "Space", "Enter")
    ear.hears("^A is traced, with 2 cells")

    ear.page.get_by_role("button", name="Go to Area A").wait_for()
    ear.tab_to("button", "^Go to Area A$")
    ear.press("Enter")
    ear.tab_to("button", "^Go$")
    ear.press("Enter")
    ear.page.get_by_role("button", name="Lay A").wait_for()
    ear.tab_to("button", "^Lay A$")
    ear.press("Enter")
    ear.hears(r"^A begins at r1c1\. It clashes at")
    ear.press(*["ArrowRight"] * 3)
    ear.hears(r"^A begins at r1c\d\.$")
    assert "border" not in ear.cell
    ear.press("Enter")
    ear.hears(r"^Inked A\.")
    assert "border at the bottom" in ear.cell
