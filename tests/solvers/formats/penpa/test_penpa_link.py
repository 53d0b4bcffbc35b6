import time
from urllib.parse import quote

import pytest

import solvers
from solvers.catalog import example_path
from solvers.formats import penpa
from solvers.grids.square import SquareGrid
from tests.solvers.formats import samples
from tests.support.penpa import Sheet, link_of, packed, sheet_of, wrapped

SQUARE = [slug for slug, genre in solvers.genres().items() if genre.tiling is SquareGrid]
NURIKABE = solvers.genres()["nurikabe"].example


def refusal(link, genre="nurikabe"):
    return str(samples.refusal(link, genre))


def cells(link, genre):
    clues = penpa.imported(link, genre).puzzle.clues("cells")
    return {cell: str(clue) for cell, clue in clues.items()}


@pytest.mark.parametrize("slug", SQUARE)
def test_an_example_drawn_in_penpa_comes_back_with_its_answer(slug):
    genre = solvers.genres()[slug]
    link = link_of(genre.example, solvers.load_marks(example_path(genre)))
    if slug == "skyscrapers-digital-sum":
        assert "cannot be read from a Penpa+ link" in refusal(link, slug)
        return
    imported = penpa.imported(link, slug)
    assert (imported.puzzle.grid, imported.remarks) == (genre.example.grid, ())
    assert imported.puzzle.givens == genre.example.givens
    assert solvers.check(imported.puzzle, solvers.load_marks(link, slug)).correct


def hexagons(*numbers, cells=(16, 17, 23, 24, 25, 30, 31)):
    sheet = Sheet(1, 1)
    sheet.grid, sheet.cells = "hex,2,2", list(cells)
    sheet.problem = {"number": {str(cell): [text, 1, "1"] for cell, text in numbers}}
    return sheet


def test_a_hexagonal_link_takes_the_genre_s_hexagonal_kin():
    link = hexagons((23, "2"), (32, "1"), cells=(17, 18, 23, 24, 25, 31, 32)).link([["24"]])
    puzzle = solvers.load(link, "nurikabe")
    assert (puzzle.genre.slug, puzzle.grid.outline) == ("nurikabe-hexagonal", "hexagon")
    assert cells(link, "nurikabe") == {"r2c1": "2", "r3c2": "1"}
    assert list(solvers.load_marks(link, "nurikabe")) == [("shade", "r2c2", 1)]
    assert "hexagonal grid, on which the engine has no Masyu" in refusal(link, "masyu")


def test_a_triangle_on_its_tip_is_turned_to_stand_on_its_base():
    puzzle = solvers.load(hexagons((24, "1"), cells=(17, 18, 24)).link(), "nurikabe")
    assert (puzzle.grid.outline, len(puzzle.grid.cells)) == ("triangle", 3)


def test_a_link_without_a_genre_asks_for_one():
    assert "pick one" in refusal(link_of(NURIKABE), None)


def test_every_unused_element_is_reported_with_its_place():
    sheet = sheet_of(NURIKABE).write("hello", (0.5, -1.5)).put("line", 2, (0.5, 0.5), (1.5, 0.5))
    sheet.problem |= {"thermo": [sheet.cells[:2], []], "future": {"x": 1}}
    with pytest.warns(UserWarning, match="Not used") as said:
        assert solvers.load(sheet.link(), "nurikabe") == NURIKABE
    assert [str(each.message) for each in said] == [
        "Not used: text 'hello', above the grid.",
        "Not used: line through cells, at r1c1-r1c2.",
        "Not used: thermometer, at r1c1-r1c2.",
        "Not used: unknown element 'future', at no known place.",
    ]


@pytest.mark.parametrize(
    "pasted",
    [
        lambda link: f"  <{link}>\r\n",
        lambda link: link.replace("#", "?").replace("&", "&amp;") + "&utm_source=mail",
        lambda link: link.replace("+", " ").rstrip("="),
        lambda link: f"https://out.example/?to={quote(link, safe='')}",
        lambda link: "\n".join(link[at : at + 70] for at in range(0, len(link), 70)),
        lambda link: f"[a puzzle]({link})",
    ],
)
def test_a_link_reads_the_same_however_it_was_passed_on(pasted):
    assert solvers.load(pasted(link_of(NURIKABE)), "nurikabe") == NURIKABE


def test_a_turned_board_is_read_as_its_setter_saw_it():
    sheet = Sheet(2, 3).write("1_2", (0.5, 0.5), "2")
    assert cells(sheet.link(turn="90,1,1"), "yajilin") == {"r1c2": "1v"}
    assert cells(sheet.link(turn="0,-1,1"), "yajilin") == {"r1c3": "1<"}


def test_a_missing_cell_is_black_where_the_genre_has_black_cells():
    sheet = Sheet(3, 3)
    del sheet.cells[4]
    assert cells(sheet.link(), "simple-loop") == {"r2c2": "#"}
    assert "lacks the cells r2c2" in refusal(sheet.link())


def test_a_cage_s_total_is_not_taken_for_a_given_digit():
    link = Sheet(4, 4).put("numberS", ["3", 1], (0.5, 0.5), slot=0).write("2", (1.5, 0.5)).link()
    assert cells(link, "sudoku") == {"r1c2": "2"}


def test_what_a_drawing_leaves_out_is_assumed_aloud_or_asked_for():
    assert "1~3 was assumed" in penpa.imported(Sheet(5, 5).link(), "doppelblock").remarks[0]
    stars = penpa.imported(Sheet(9, 9).link(rules="Place two stars in a row"), "star-battle")
    assert stars.puzzle.clues("stars") == {"": 2}
    assert "does not give the number of stars" in refusal(Sheet(9, 9).link(), "star-battle")


def test_a_bare_number_is_not_taken_for_one_of_several_amounts():
    sheet = Sheet(4, 4, margin=4)
    for line, text in enumerate(["1", "2", "Stars per region: 1"]):
        sheet.write(text, (0.5, 5.5 + line))
    assert "does not give `per row: N`" in refusal(sheet.link(), "star-battle-generalized")


def test_a_password_must_be_named():
    link = Sheet(2, 2, margin=2).write("Easy", (0.5, 2.5)).link()
    assert "Add `Password: WORD`" in refusal(link, "password-path")


def test_a_maze_s_exit_is_where_the_setter_s_own_frame_is_open():
    sheet = Sheet(1, 2, margin=2).write("1~2", (0.5, 2.5)).put("symbol", [5, "arrow_N_B"], (0, 0.5))
    assert "No exit was found" in penpa.imported(sheet.link(), "maze-collector").remarks[0]
    for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
        sheet.put("lineE", 2, (x, y), (x + 1, y))
    unframed = wrapped(sheet.text().replace('["1", "2", "1"]', '["1", "2", "2"]'))
    doors = solvers.load(unframed, "maze-collector").clues("doors")
    assert {at: str(clue) for at, clue in doors.items()} == {"r1c1-left": ">", "r1c2-right": "o"}


def test_blue_is_shading_only_in_an_answer_that_has_no_other():
    sheet = Sheet(1, 3).write("1", (0.5, 0.5)).put("surface", 5, (1.5, 0.5), answer=True)
    assert list(solvers.load_marks(sheet.link(), "nurikabe")) == [("shade", "r1c2", 1)]
    sheet.put("surface", 1, (2.5, 0.5), answer=True)
    assert list(solvers.load_marks(sheet.link(), "nurikabe")) == [("shade", "r1c3", 1)]


def test_the_compared_answer_is_read_and_a_solve_in_progress_is_not():
    sheet = Sheet(2, 2).put("surface", 1, (0.5, 0.5), answer=True)
    link = sheet.link([[str(sheet.cells[3])], [], [], [], [], []])
    assert list(solvers.load_marks(link, "nurikabe")) == [("shade", "r2c2", 1)]
    with pytest.raises(solvers.PuzzleError, match="no saved answer"):
        solvers.load_marks(sheet.link() + "&l=solvedup", "nurikabe")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_of(NURIKABE)[:-30], "cut short"),
        (wrapped("10,10,38\n\n\n\n\n\n"), "first Penpa"),
        (wrapped(Sheet(2, 2).text().replace("square", "penrose_P3")), "'penrose_P3'"),
        (wrapped(Sheet(2, 2).text().replace("square,2", "square,999")), "1 to 120 cells"),
        (wrapped("square,2,2\n\n\n" + "[" * 100_000 + "\n\n[14]"), "nested"),
        (f"#m=solve&p={packed('0' * 30_000_000)}", "4,000,000 bytes"),
        ("https://tinyurl.com/abc123", "short link"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_bad_link_is_refused_quickly_and_with_its_cause(link, cause):
    started = time.process_time()
    assert cause in refusal(link)
    assert time.process_time() - started < 2
