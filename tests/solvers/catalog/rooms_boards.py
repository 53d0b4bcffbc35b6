"""Tiny random puzzles with regions."""

from functools import partial

import solvers
from solvers.grids.square import SquareGrid
from tests.solvers.catalog.tiny import header, picture, regions


def rooms(slug, sizes, counts, random):
    rows, columns = random.choice(sizes)
    return header(slug, rows, columns) + regions(random, rows, columns, random.choice(counts))


def with_inner_border(text, random):
    """Perhaps with a border that parts nothing, since a way leads round it in its region."""
    puzzle = solvers.load(text)
    links, region = puzzle.grid.links, puzzle.clues("regions")
    inside = [edge for edge, (one, other) in links.ends.items() if region[one] == region[other]]
    edges = [edge for cycle in links.cycles(inside) for edge in cycle]
    return f"{text}borders = {random.sample(edges, min(len(edges), random.randrange(2)))}\n"


def numbered_rooms(slug, sizes, random, clues="0 1 1 2 ?"):
    rows, columns = random.choice(sizes)
    text = header(slug, rows, columns) + regions(random, rows, columns, random.randint(2, 4))
    words = ["."] * 30 + clues.split()
    return with_inner_border(text, random) + picture("cells", random, rows, columns, words)


def aquarium(random):
    left, top = (random.choices(["0", "1", "2", "?", *[""] * 12], k=3) for _ in range(2))
    return (
        with_inner_border(rooms("aquarium", [(3, 3)], [1, 2, 3], random), random)
        + f"options = {random.choice([[], ['trapped-water'], ['one-level']])}\n"
        + f"[outside]\nleft = {left}\ntop = {top}\n"
    )


def nurimaze(random):
    rows, columns = random.choice([(3, 3), (3, 4)])
    cells = random.sample(SquareGrid(rows, columns).cells, random.randint(2, 4))
    signs = ["S", "G", *random.choices("ot", k=2)]
    table = ", ".join(f"{cell} = '{sign}'" for cell, sign in zip(cells, signs, strict=False))
    return f"{header('nurimaze', rows, columns)}cells = {{ {table} }}\n" + regions(
        random, rows, columns, random.randint(7, 9)
    )


TINY = {
    "aqre": partial(numbered_rooms, "aqre", [(2, 4), (4, 2), (2, 5)]),
    "heyawake": partial(numbered_rooms, "heyawake", [(3, 3), (2, 4)]),
    "lits": partial(rooms, "lits", [(2, 5), (3, 4), (3, 3)], [1, 2, 2]),
    "norinori": partial(rooms, "norinori", [(3, 3), (2, 4)], [1, 2, 2]),
    "aquarium": aquarium,
    "nurimaze": nurimaze,
}
