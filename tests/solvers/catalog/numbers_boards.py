"""Tiny random puzzles of numbers."""

from functools import partial

from solvers.grids.square import SquareGrid
from tests.solvers.catalog.tiny import block, header, picture, regions


def mostly_given(random, rows, blanks):
    """The rows with so many cells left open, and now and then a given in the wrong place."""
    spots = [(y, x) for y, row in enumerate(rows) for x in range(len(row))]
    for y, x in random.sample(spots, blanks):
        rows[y][x] = "."
    if random.random() < 0.15:
        random.shuffle(rows[0])
    return block("cells", rows)


def _sudoku(random):
    names = dict(zip("abcd", random.sample("1234", 4), strict=True))
    rows = [[names[each] for each in row] for row in ("abcd", "cdab", "badc", "dcba")]
    return header("sudoku", 4, 4) + mostly_given(random, rows, 4)


def latin(slug, lists, clues, random):
    side, entries = random.choice(lists)
    line = random.sample([*entries, *"#" * (side - len(entries))], side)
    rows = [line[turn:] + line[:turn] for turn in random.sample(range(side), side)]
    text = header(slug, side, side) + f'list = "{", ".join(entries)}"\n'
    text += mostly_given(random, rows, 4 if len(set(entries)) > 2 else 6) + "[outside]\n"
    for name in random.sample(["left", "top", "right", "bottom"], 2):
        text += f"{name} = {random.sample([random.choice(clues), *[''] * side], side)}\n"
    return text


def _fuzuli(random):
    return latin("fuzuli", [(3, "12"), (3, "11"), (4, "12")], "1", random).partition("[outside]")[0]


def _kropki(slug, random):
    rows, columns = random.choice([(2, 3), (3, 2), (1, 4), (2, 2)])
    edges = SquareGrid(rows, columns).links.ends
    words = {edge: random.choice("wwwbb." if slug == "kropki" else "wb...") for edge in edges}
    dots = ", ".join(f'{edge} = "{word}"' for edge, word in words.items() if word != ".")
    cells = picture("cells", random, rows, columns, [*"." * 12, "1", "2"])
    return f"{header(slug, rows, columns)}{cells}edges = {{ {dots} }}\n"


def _japanese_sums(random):
    rows, columns = random.choice([(2, 3), (1, 5), (2, 2)])
    clues = [*[""] * 7, "?", "?", "-", "0", "1", "2", "3", "? ?", "1 ?", "? 2", "0 3"]
    text = header("japanese-sums", rows, columns)
    text += picture("cells", random, rows, columns, "....#1")
    text += f'list = "{random.choice(["0~2", "1~2", "1~3", "1, 1, 2"])}"\n[outside]\n'
    for side, count in ((random.choice(["left", "right"]), rows), ("top", columns)):
        text += f"{side} = {random.choices(clues, k=count)}\n"
    return text


def _simple_gako(random):
    rows, columns = random.choice([(2, 2), (1, 4), (2, 3)])
    cells = picture("cells", random, rows, columns, ".....123")
    return header("simple-gako", rows, columns) + cells


def rooms(slug, extras, random):
    rows, columns = random.choice([(2, 3), (3, 2), (1, 5), (2, 2)])
    cells = picture("cells", random, rows, columns, [*"." * 8, *extras])
    text = regions(random, rows, columns, random.choice([2, 2, 3]) if rows * columns > 4 else 1)
    labels = text.split()[3:-1]
    if (max(map(labels.count, labels)) + 1) ** cells.split().count(".") > 1100:
        return rooms(slug, extras, random)
    return header(slug, rows, columns) + text + cells


def _kakuro(random):
    def total():
        return random.choice(["", "", "", "3", "4", "7", "10", "16"])

    words = [[f"{total()}\\" for _ in range(3)], *([f"\\{total()}", ".", "."] for _ in range(2))]
    words[0][0] = "#"
    for cell in random.sample(SquareGrid(2, 2).cells, random.choice([1, 2])):
        y, x = SquareGrid.position(cell)
        words[y + 1][x + 1] = random.choice("#1239")
    return header("kakuro", 3, 3) + block("cells", words)


def _sukoro(random):
    rows, columns = random.choice([(1, 3), (2, 2), (2, 3)])
    cells = picture("cells", random, rows, columns, "....?##123")
    if sum(word in ".?" for word in cells.split()[3:]) > 4:
        return _sukoro(random)
    return header("sukoro", rows, columns) + cells


TINY = {
    "sudoku": _sudoku,
    "skyscrapers": partial(latin, "skyscrapers", [(3, "123"), (3, "02"), (3, "112")], "1223?"),
    "easy-as": partial(latin, "easy-as", [(3, "AB"), (3, "0A"), (3, "AAB"), (4, "AB")], "AAB0?"),
    "doppelblock": partial(latin, "doppelblock", [(3, "1"), (4, "12"), (4, "11")], "00123?"),
    "fuzuli": _fuzuli,
    "japanese-sums": _japanese_sums,
    "simple-gako": _simple_gako,
    "kropki": partial(_kropki, "kropki"),
    "kropki-pairs": partial(_kropki, "kropki-pairs"),
    "hybrid-easy-as": partial(
        latin, "hybrid-easy-as", [(3, "1"), (4, "12")], ["d1", "d2", "s0", "s1", "o1", "o2", "o?"]
    ),
    "hybrid-suguru": partial(rooms, "hybrid-suguru", "1##<>^v"),
    "suguru": partial(rooms, "suguru", "12##"),
    "ripple-effect": partial(rooms, "ripple-effect", "12#"),
    "cojun": partial(rooms, "cojun", "12#"),
    "makaro": partial(rooms, "makaro", "1#<>^v"),
    "kakuro": _kakuro,
    "sukoro": _sukoro,
}
