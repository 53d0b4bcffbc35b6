"""Tiny random puzzles that place objects."""

from solvers.grids.square import SquareGrid
from solvers.pictures import as_picture
from tests.solvers.catalog.tiny import header, in_cells, outside, regions

STARS = ".s.s..../.....s.s/.s.s..../.....s.s/s.s...../....s.s./s.s...../....s.s."


def gaps(random):
    """No smaller grid has room for the stars, so most cells are given."""
    grid = SquareGrid(8, 8)
    words = dict(zip(grid.cells, STARS.replace("/", "").replace(".", "x"), strict=True))
    cells = as_picture(grid.table, words | dict.fromkeys(random.sample(grid.cells, 7), "."))
    counts = outside(random, 8, 8, [""] * 20 + ["1", "1", "1", "2", "?"])
    return header("gaps", 8, 8) + f"cells = '''\n{cells}'''\n" + counts


def star_battle_generalized(random):
    rows, columns = random.choice([(1, 1), (1, 1), (1, 3), (2, 4)])
    amounts = f"per-row = {max(1, columns // 2)}\nper-column = 1\nper-region = 1\n"
    outlines = regions(random, rows, columns, columns)
    return header("star-battle-generalized", rows, columns) + amounts + outlines


def magnets_liar(random):
    plates = random.choice(["abc\nabc", "aab\nccb", "aab\nacb"])
    counts = outside(random, 2, 3, ["", "", "1 .", ". 1", "1 0", "2 1", "9 ."])
    return header("magnets-liar", 2, 3) + f"regions = '''\n{plates}\n'''\n" + counts


def akari_regional(random):
    return in_cells("akari-regional", "# # 0 1 2 ?", 16, [(3, 3)])(random) + regions(
        random, 3, 3, 3
    )


def battleships_minesweeper(random):
    cells = in_cells("battleships-minesweeper", "1 2 2 3 ? ~ o <", 40, [(3, 3)])(random)
    return cells + f"fleet = {random.choice([[1, 1], [2, 1], [3, 1]])}\n"


TINY = {
    "domino-domino": in_cells("domino-domino", "w b", 8, [(2, 3), (1, 6)]),
    "magnets-liar": magnets_liar,
    "akari-regional": akari_regional,
    "star-battle-generalized": star_battle_generalized,
    "gaps": gaps,
    "lighthouses": in_cells("lighthouses", "# 0 1 2 ?", 30, [(2, 5), (3, 3), (1, 8)]),
    "battleships-minesweeper": battleships_minesweeper,
}
