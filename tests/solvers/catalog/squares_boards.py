"""Tiny random Latin squares with further rules, and their kin with regions."""

from functools import partial

from solvers.grids.square import SquareGrid
from tests.solvers.catalog.numbers_boards import latin, mostly_given, rooms
from tests.solvers.catalog.tiny import header, picture


def _square(random, side):
    line = random.sample("1234"[:side], side)
    return [line[turn:] + line[:turn] for turn in random.sample(range(side), side)]


def _x_sums(random):
    clues = random.sample([random.choice("13456?"), "", ""], 3)
    text = header("x-sums", 3, 3) + mostly_given(random, _square(random, 3), 6)
    return text + f"[outside]\n{random.choice(['left', 'bottom'])} = {clues}\n"


def _quads(slug, side, random):
    inner = [vertex for vertex, cells in SquareGrid(side, side).around.items() if cells[3:]]
    chosen = random.sample([*inner, "r1c1@top-right"], random.choice([0, 1, 1, 2]))
    dots = ", ".join(f'"{vertex}" = "{random.choice("wb")}"' for vertex in chosen)
    cells = mostly_given(random, _square(random, side), 8 - side)
    return header(slug, side, side) + cells + f"vertices = {{ {dots} }}\n"


def _top_heavy(random):
    lists = [(3, "1"), (3, "12"), (4, "12"), (3, "11")]
    return latin("top-heavy-number-place", lists, "1", random).partition("[outside]")[0]


def _deficit(random):
    rows, columns = random.choice([(2, 2), (1, 3)])
    text = header("skyscrapers-deficit", rows, columns)
    text += f'list = "{random.choice(["1~3", "1~4", "0, 1, 1, 2"])}"\n[outside]\n'
    for side, count in (("left", rows), ("bottom", columns)):
        text += f"{side} = {random.choices(['', '', '1', '2', '?'], k=count)}\n"
    return text


def _one_to_x(random):
    text = rooms("one-to-x", "12#", random)
    rows = int(text.partition("rows = ")[2][0])
    return text + f"[outside]\nleft = {random.choices(['', '', '3', '4', '6'], k=rows)}\n"


def _all_or_one(random):
    labels = random.choice(["aaa\nbbb", "aab\nabb", "abb\naab", "aab\naab"])
    cells = picture("cells", random, 2, 3, ".....123")
    return header("all-or-one", 2, 3) + f"regions = '''\n{labels}\n'''\n" + cells


TINY = {
    "x-sums": _x_sums,
    "clock-faces": partial(_quads, "clock-faces", 4),
    "consecutive-quads": partial(_quads, "consecutive-quads", 4),
    "top-heavy-number-place": _top_heavy,
    "magic-summer": partial(
        latin, "magic-summer", [(3, "12"), (3, "01"), (3, "00"), (4, "12")], [*"013?", "10", "12"]
    ),
    "doppelblock-anti-knight": partial(
        latin, "doppelblock-anti-knight", [(3, "1"), (4, "1"), (4, "12")], "00123?"
    ),
    "skyscrapers-digital-sum": partial(
        latin,
        "skyscrapers-digital-sum",
        [(3, "123"), (3, "09"), (3, "46"), (3, "556")],
        ["?", "?,?", "5", "6", "17", "23,7", "1,?"],
    ),
    "skyscrapers-deficit": _deficit,
    "one-to-x": _one_to_x,
    "all-or-one": _all_or_one,
}
