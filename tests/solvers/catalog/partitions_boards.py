"""Tiny random puzzles of the family."""

import json

from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import scattered

SIZES = [(2, 3), (3, 2), (2, 3), (2, 2), (1, 6), (2, 4), (2, 3), (3, 3)]


def _of(slug, choices):
    """Each of the `choices` is the clues of a puzzle, a character each."""

    def make(random):
        rows, columns = random.choice(SIZES)
        return file(
            slug, scattered(random, rows, columns, random.choice(choices)[: rows * columns])
        )

    return make


def dominoes(random):
    size, more = random.choice([((2, 3), ""), ((3, 2), ""), ((1, 6), ""), ((2, 4), "#7")])
    clues = random.choice(["000111", "000111", "000111", "001111"]) + more
    return file("dominoes", scattered(random, *size, clues), more='list = "0~1"')


def corridors(random):
    rows, columns = random.choice(SIZES)
    area = random.choice([2, 3, 3, 4])
    count, rest = divmod(rows * columns, area)
    clues = scattered(random, rows, columns, "bw" * count + "#" * rest)
    return file("corridors", clues, more=f"area = {area}")


def countries(random):
    rows, columns = random.choice(SIZES)
    lines = [
        f"{side} = {json.dumps(random.choices([*[''] * 14, *'11223?'], k=count))}\n"
        for side, count in (("left", rows), ("right", rows), ("top", columns), ("bottom", columns))
    ]
    letters = scattered(random, rows, columns, "ABC"[: random.randint(2, 3)])
    return file("countries", letters) + "[outside]\n" + "".join(lines)


def spiral_galaxies_double(random):
    rows, columns = random.choice(SIZES)
    dots = random.choice(["bb", "wbb", "wbb", "bbbb", "ww", "wwbb"])
    if random.random() < 0.3:
        picture = scattered(random, 2 * rows - 1, 2 * columns - 1, dots)
    else:  # in cells, where they pair up more often
        lines = (
            " . ".join(row.split()) for row in scattered(random, rows, columns, dots).split("/")
        )
        picture = f"/{'. ' * (2 * columns - 1)}/".join(lines)
    holes = random.choice(["", "", "", 'cells = { r1c1 = "#" }'])
    return file("spiral-galaxies-double", picture, "dots", holes)


TINY = {
    "dominoes": dominoes,
    "black-and-white": _of("black-and-white", ["bwbw", "bwbw", "bwbwbw", "bw", "bwb"]),
    "corridors": corridors,
    "meadows": _of("meadows", ["bbb", "bbb", "bb", "b##", "bb#", "bbbbbb"]),
    "vista": _of("vista", ["2", "3", "23", "34", "33?", "24", "1", "5"]),
    "the-wall": _of("the-wall", ["1", "2", "0", "12", "21", "?0", "3", "9"]),
    "countries": countries,
    "spiral-galaxies-double": spiral_galaxies_double,
}
