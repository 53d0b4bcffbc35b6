"""The traps of each genre of divisions, on boards small enough to read."""

import pytest

import solvers
from tests.solvers.catalog.drawn import broken_in, entries, file, parted, status


def test_shikaku_needs_rectangles_with_nothing_inside():
    assert broken_in("shikaku", "3 . / . 1", parted("aa/ab")) == {"rectangle"}
    assert broken_in("shikaku", "4 . / . .", [("border", "r1c1-r1c2", 1)]) == {"stray-border"}
    assert broken_in("shikaku", "4 . / . 4", []) == {"clues-in-region"}
    assert broken_in("shikaku", "1 . / ? .", parted("aa/bb")) == {"rectangle-size"}


def test_linked_cells_are_a_region_and_a_lone_cell_needs_its_mark():
    link = ("line", "r1c1-r1c2", 1)
    assert broken_in("shikaku", "2 . 1", [link]) == {"entries"}
    assert broken_in("shikaku", "2 . 1", [link, ("line", "r1c3", 1)]) == set()


def test_a_bar_lies_along_its_rectangle():
    assert broken_in("tatamibari", "= . | / + + .", parted("aab/cdb")) == set()
    assert broken_in("tatamibari", "| . / = .", parted("aa/bb")) == {"rectangle-size"}
    assert broken_in("tatamibari", "+ + / + +", parted("ab/cd")) == {"four-corners"}


def test_a_galaxy_is_symmetric_and_holds_the_whole_of_its_dot():
    def galaxies(dots, regions):
        return broken_in("spiral-galaxies", dots, parted(regions), "dots")

    assert galaxies(". o . . o", "aab") == set()
    assert galaxies("o . . . o", "aab") == {"symmetric"}
    assert galaxies(". o . . o", "abb") == {"dot-inside", "symmetric"}


def test_a_black_cell_is_in_no_galaxy_and_needs_no_border():
    hole = 'cells = { r1c3 = "#" }'
    assert broken_in("spiral-galaxies", ". o . . .", [], "dots", hole) == set()
    assert status("spiral-galaxies", ". o . . .", "dots", hole) == "unique"
    assert status("spiral-galaxies", ". o . . o", "dots", hole) == "none"


@pytest.mark.parametrize(
    ("picture", "right"),
    [("2 . 4", True), ("3 . 5", False), ("1 . 3", False), ("3 . ?", False), ("9 . ?", True)],
)
def test_an_araf_area_equals_neither_number(picture, right):
    assert broken_in("araf", picture, []) == (set() if right else {"area-between"})
    assert status("araf", picture) == ("unique" if right else "none")


def test_an_araf_region_may_be_very_long():
    assert status("araf", ". 1 99" + " ." * 30) == "unique"


def test_a_fillomino_region_may_have_no_clue_and_exceed_them_all():
    picture = "1 . . . . . . . 1"
    assert broken_in("fillomino", picture, parted("abbbbbbbc")) == set()
    assert broken_in("fillomino", picture, parted("abbbcdddb")) == set()
    assert broken_in("fillomino", "1 . . . .", parted("abbcc")) == {"equal-neighbours"}


def test_fillomino_is_answered_by_numbers_in_every_cell():
    assert broken_in("fillomino", "1 . / . .", entries(".3/33")) == set()
    assert broken_in("fillomino", "1 . / . .", entries(".3/3.")) >= {"entries"}
    assert broken_in("fillomino", "1 . / . .", entries(".4/44")) == {"entries"}
    assert broken_in("fillomino", "1 . / . .", entries("23/33")) == {"entries"}


def test_numbers_finish_the_borders_but_never_overrule_one():
    filled = entries(".3/33")
    assert broken_in("fillomino", "1 . / . .", [*filled, ("border", "r1c1-r1c2", 1)]) == set()
    assert broken_in("fillomino", "1 . / . .", [*filled, ("border", "r2c1-r2c2", 1)])


@pytest.mark.parametrize("notes", [".4/44", ".3/32", ".2/.."])
def test_mistaken_numbers_do_not_spoil_right_borders(notes):
    assert broken_in("fillomino", "1 . / . .", [*parted("ab/bb"), *entries(notes)]) == set()


def test_a_given_border_needs_no_mark_and_must_part_two_regions():
    given = 'borders = ["r1c1-r1c2"]'
    assert broken_in("fillomino", ". . .", [], more=given) == set()
    assert broken_in("fillomino", ". . .", entries("333"), more=given) >= {"entries"}
    assert status("fillomino", "4 . / . .", more=given) == "none"


def test_the_option_of_small_regions_is_in_the_rules():
    option = 'options = ["up-to-three"]'
    assert broken_in("fillomino", ". . / . .", [], more=option) == {"largest-region"}
    assert "more than 3" in solvers.load(file("fillomino", ".", more=option)).genre.rules_text


@pytest.mark.parametrize("slug", ["shikaku", "araf", "fillomino"])
def test_an_impossible_number_gives_a_status(slug):
    assert status(slug, "2147483647 . / . .") == status(slug, "0") == "none"


def test_tatamibari_takes_no_numbers():
    with pytest.raises(solvers.PuzzleError, match=r"r1c2.*\+ or = or \| or \?"):
        solvers.load(file("tatamibari", "+ 3"))


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("shikaku/3/2/4h.h", file("shikaku", "4 . . / ? . .")),
        ("tatamibari/3/2/12g3.g", file("tatamibari", "| = . / + ? .")),
        ("tentaisho/3/1/g7", file("spiral-galaxies", ". o . . .", "dots")),
        ("tentaisho/3/1/g74", file("spiral-galaxies", ". o . . .", "dots", 'cells = ". . #"')),
        ("araf/3/1/1g-10", file("araf", "1 . 16")),
        ("fillomino/3/1/h2g", file("fillomino", ". . 2", more='borders = ["r1c1-r1c2"]')),
        ("fillomino/t/3/1/h2", file("fillomino", ". . 2", more='options = ["up-to-three"]')),
    ],
)
def test_a_link_gives_its_puzzle(link, text):
    assert solvers.load(f"https://puzz.link/p?{link}") == solvers.load(text)


def test_a_saved_fillomino_keeps_its_option_and_tells_given_borders_from_drawn_ones():
    saved = "pzprv3\nfillomino\n1\n4\nt\n1 . . .\n. 2 . .\nX 0 1\n"
    more = 'options = ["up-to-three"]\nborders = ["r1c1-r1c2"]'
    assert solvers.load(saved) == solvers.load(file("fillomino", "1 . . .", more=more))
    assert set(solvers.load_marks(saved)) == {("number", "r1c2", 2), ("border", "r1c3-r1c4", 1)}
