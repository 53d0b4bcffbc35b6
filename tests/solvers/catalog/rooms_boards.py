"""Tiny random puzzles with regions."""

from functools import partial

from solvers.grids.square import SquareGrid
from tests.solvers.catalog.tiny import header, picture, regions


def rooms(slug, sizes, counts, random):
    rows, columns = random.choice(sizes)
    return header(slug, rows, columns) + regions(random, rows, columns, random.choice(counts))


def numbered_rooms(slug, sizes, random):
    rows, columns = random.choice(sizes)
    inner = random.sample(list(SquareGrid(rows, columns).links.ends), random.randrange(2))
    return (
        header(slug, rows, columns)
        + f"borders = {inner}\n"
        + regions(random, rows, columns, random.randint(2, 4))
        + picture("cells", random, rows, columns, "." * 30 + "0112?")
    )


TINY = {
    "aqre": partial(numbered_rooms, "aqre", [(2, 4), (4, 2), (2, 5)]),
    "heyawake": partial(numbered_rooms, "heyawake", [(3, 3), (2, 4)]),
    "lits": partial(rooms, "lits", [(2, 5), (3, 4), (3, 3)], [1, 2, 2]),
    "norinori": partial(rooms, "norinori", [(3, 3), (2, 4)], [1, 2, 2]),
    "shimaguni": partial(numbered_rooms, "shimaguni", [(3, 3), (2, 4)]),
    "cocktail-lamp": partial(numbered_rooms, "cocktail-lamp", [(3, 3), (2, 4)]),
}
