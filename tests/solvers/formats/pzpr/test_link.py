from urllib.parse import quote

import pytest

import solvers
from solvers.formats.pzpr.dialect import VariantWarning
from tests.solvers.formats.samples import (
    ANSWER,
    BODY,
    LINK,
    PUZZLE,
    PZPRV3,
    QUERY,
    as_link,
    edited,
    refusal,
)

POSITION = "/".join(quote(line, safe="") for line in PZPRV3.split("\n"))
VARIANT = edited(LINK, "nonogram/", "nonogram/v:/")


def test_columns_come_first_and_clues_run_outwards_from_the_grid():
    assert solvers.load(LINK) == PUZZLE


@pytest.mark.parametrize(
    "link",
    [
        f"http://pzv.jp/p.html?{QUERY}",
        f"https://a-fork.example:8443/puzzles/p?{QUERY}",
        f"puzz.link/p?{QUERY}",
        f"p.html?{QUERY}",
        f"?{QUERY}",
        QUERY,
        f"{LINK}/",
        f"{LINK}=",
        f"{LINK}/=",
        f"{LINK}#top?a/b",
        f"{LINK}&fbclid=a/b",
        f"{LINK}&region=1",
        f"{LINK}&amp;utm_source=mail",
        f"{LINK}?utm_source=mail",
        f"<{LINK}>",
        f'"{LINK}"',
        f"({LINK}).",
        f"Try this: {LINK}",
        f"  {LINK[:30]}\n  {LINK[30:40]}\u200b{LINK[40:]}\r\n",
        edited(LINK, "nonogram", "nonogram_edit"),
        edited(LINK, "nonogram", "nonogram_play"),
        f"https://puzz.link/p?type=editor&{QUERY}",
        f"https://puzz.link/p?type=player&amp;{QUERY}",
        f"https://puzz.link/p?net=coop&key=a-1&{QUERY}",
        LINK.replace("/", "&#x2F;"),
        f"https://puzz.link/p?{quote(QUERY, safe='')}",
        f"https://puzz.link/p?{quote(QUERY, safe='')}=&fbclid=1",
        f"https://puzz.link/p%3F{QUERY}",
        quote(LINK, safe=""),
        f"https://puzz.link/p?http://pzv.jp/p.html?{QUERY}",
        f"https://penpa.example/penpa-edit/?m=edit&p={LINK}",
        f"https://penpa.example/penpa-edit/#m=solve&p={LINK}",
        f"https://penpa.example/penpa-edit/#m=solve&p={quote(LINK, safe='')}",
        f"https://mail.example/away?u={quote(LINK, safe='')}&h=1",
        f"https://mail.example/url?q=https://puzz.link/p%3F{QUERY}&sa=D",
        LINK.removesuffix("h"),
    ],
)
def test_every_spelling_of_a_link_gives_one_puzzle(link):
    assert solvers.load(link) == PUZZLE


@pytest.mark.parametrize(
    "link",
    [
        f"https://puzz.link/p?{POSITION}",
        f"https://puzz.link/p?type=player&{POSITION}#top",
        f"https://puzz.link/p?{edited(POSITION, 'pzprv3', 'pzprv3.1')}",
        f"https://puzz.link/p?{POSITION[:40]}\n  {POSITION[40:]}",
        f"https://puzz.link/p?{quote(POSITION, safe='')}",
        "https://puzz.link/p?" + PZPRV3.replace("\n", "/"),
        POSITION,
    ],
    ids=range(7),
)
def test_a_saved_position_has_the_puzzle_and_the_marks(link):
    assert (solvers.load(link), solvers.load_marks(link)) == (PUZZLE, ANSWER)


def test_a_fault_in_a_saved_position_names_its_part_of_the_link():
    error = refusal(f"https://puzz.link/p?{POSITION[:-20]}")
    assert (error.line, "Part 10 of the link" in error.cause) == (None, True)


def test_an_ordinary_link_has_no_answer():
    assert "holds only clues" in refusal(LINK, reader=solvers.load_marks).cause


@pytest.mark.parametrize("ending", ["", "/"])
def test_a_final_dot_is_a_clue(ending):
    puzzle = solvers.load(f"https://puzz.link/p?nonogram/1/1/1.{ending}")
    assert puzzle.clues("outside") == {"top1": (1,), "left1": (None,)}


def test_a_plus_is_a_prefix_and_not_a_space():
    link = as_link(["1" * 300])
    assert "+12c" in link
    assert solvers.load(link).clues("outside")["left1"] == (300,)


@pytest.mark.parametrize("ending", ["", "/"])
def test_no_body_means_an_empty_board(ending):
    puzzle = solvers.load(f"https://puzz.link/p?nonogram/2/1{ending}")
    assert puzzle.clues("outside") == {"top1": (), "top2": (), "left1": ()}


@pytest.mark.parametrize("length", range(1, len(BODY) - 1))
def test_a_link_that_has_lost_any_clue_is_refused_as_cut(length):
    assert "cut short" in refusal(LINK.removesuffix(BODY) + BODY[:length]).cause


def test_a_variant_is_read_by_the_usual_rules_with_a_warning():
    with pytest.warns(VariantWarning, match="usual rules of Nonogram"):
        assert solvers.load(VARIANT) == PUZZLE


@pytest.mark.filterwarnings("error")
def test_the_caller_may_say_which_variant_it_is():
    assert solvers.load(VARIANT, "nonogram-connected").genre.slug == "nonogram-connected"


def test_an_ordinary_link_keeps_its_own_genre():
    assert solvers.load(LINK, "nonogram") == PUZZLE
    assert "not the nonogram-connected" in refusal(LINK, "nonogram-connected").cause


@pytest.mark.parametrize(
    ("link", "advice"),
    [
        ("https://tinyurl.com/example", "paste the long address"),
        ("tinyurl.com/example", "paste the long address"),
        ("https://short.example/abc?utm_source=mail", "paste the long address"),
        ("https://puzz.link/p?", "holds no puzzle"),
        ("https://puzz.link/p?nonog", "cut short"),
        ("https://puzz.link/p?nonogram/5", "cut short"),
        ("https://puzz.link/p?nonogram/5/4/h", "cut short"),
        ("https://puzz.link/p?nonogram/20/20/-1", "cut short"),
        (f"{LINK[:-8]}\u2026", "cut short"),
        (f"{LINK[:-8]}...", "cut short"),
        ("https://penpa.example/#m=solve&p=AAAA+/AA&a=BB", "Penpa+ link"),
        ("https://penpa.example/?m=edit&p=AAAA", "Penpa+ link"),
        ("https://sudokupad.app/example", "SudokuPad link"),
        ("http://www.kanpen.net/nonogram.html?problem=1/1/1", "Kanpen link"),
        (edited(LINK, "nonogram", "quilting"), "'quilting' cannot be read. The manual lists"),
        (edited(LINK, "nonogram", "nonogarm"), "Did you mean nonogram?"),
        (edited(LINK, "nonogram/", "nonogram/x/"), "the flag 'x'"),
        (edited(LINK, "/5/4/", "/513/4/"), "1 to 512 columns, not 513"),
        (edited(LINK, "/5/4/", "/5/999999999999/"), "1 to 512 rows"),
        (edited(LINK, "/5/4/", "/5/-4/"), "whole number, not '-4'"),
        (edited(LINK, "/5/4/", "/4/4/"), "more data than its size allows"),
        (edited(LINK, "/121", "/12_"), "'_' cannot be character 3"),
        (edited(LINK, "/121", "/-1x"), "'x' cannot be character 3"),
        (edited(LINK, "/121", "/101"), "column 1 from the top has a 0"),
        (f"{LINK}\n{LINK}", "one at a time"),
    ],
)
def test_a_link_that_cannot_be_read_gets_advice(link, advice):
    assert advice in refusal(link).cause
