"""Tiny random puzzles of the family, and the files that its tests are written in."""

from functools import partial

from solvers.grids.hexagonal import HexGrid
from tests.solvers.catalog import drawn


def file(slug, picture, key="cells", more=""):
    """If the rows differ in length, they make a triangle."""
    rows = drawn.rows_of(picture)
    outline = "rectangle" if len(rows[0]) == len(rows[-1]) else "triangle"
    return drawn.file(slug, picture, key, f'outline = "{outline}"\n{more}')


def scattered(random, lengths, clues):
    words = [*clues, *"." * (sum(lengths) - len(clues))]
    random.shuffle(words)
    return "/".join(" ".join(words.pop() for _ in range(length)) for length in lengths)


def shaded(slug, words, random, more=""):
    lengths = random.choice([(1, 2, 3, 4), (3, 3, 3)])
    clues = random.choices(words.split(), k=random.randint(1, 2))
    return file(slug, scattered(random, lengths, clues), more=more)


def pentopia(random):
    shapes = random.choices(["1", "2", "3", '"##/#."', '"##/.#"'], k=random.randint(1, 3))
    more = f"shapes = [{', '.join(shapes)}]"
    return shaded("pentopia-hexagonal", "w e a d z x we dx az", random, more)


def slicy(random):
    grid = random.choice([HexGrid(2, 5), HexGrid(4, 4, "triangle")])
    labels = dict(zip(random.sample(grid.cells, 2), random.choice(["aa", "ab"]), strict=True))
    while len(labels) < len(grid.cells):
        cell = random.choice(list(labels))
        labels.setdefault(random.choice(grid.neighbours[cell]), labels[cell])
    return file("slicy", "/".join("".join(map(labels.get, row)) for row in grid.table), "regions")


def kakuro(random):
    def sums(*ways):
        return "\\".join(str(random.randint(3, 12)) * (random.random() < way) for way in ways)

    last = random.choice([". # #", "# # .", "# . #", "# 4 ."])
    return file("kakuro-hexagonal", f"{sums(0.8, 0.8, 0.1)}/. ./{last}")


def straight_cross(random):
    clues = random.choices("##12", k=random.randint(2, 3))
    more = f'list = "{random.choice(["1~3", "1~4", "1, 2, 4, 5"])}"'
    return file("straight-cross-hexagonal", scattered(random, (1, 2, 3), clues), more=more)


TINY = {
    "canal-view-hexagonal": partial(shaded, "canal-view-hexagonal", "0 1 2 3 4 ? o"),
    "cave-hexagonal": partial(shaded, "cave-hexagonal", "2 3 4 5 7 ?"),
    "kurotto-hexagonal": partial(shaded, "kurotto-hexagonal", "0 1 2 3 5 ? o"),
    "minesweeper-hexagonal": partial(shaded, "minesweeper-hexagonal", "0 1 2 3 ?"),
    "pentopia-hexagonal": pentopia,
    "slicy": slicy,
    "kakuro-hexagonal": kakuro,
    "straight-cross-hexagonal": straight_cross,
}
