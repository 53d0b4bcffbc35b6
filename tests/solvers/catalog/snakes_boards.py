"""Tiny random puzzles of worms and snakes."""

from tests.solvers.catalog.tiny import header, in_cells, lists, outside

STRIPS = ["0", "1", "2", "se 1", "1 nw", "ne", "sw | 1", "nw | ne", "ne sw", "1 | se", "nw 1"]


def worms(random):
    return (
        in_cells("worms", "b", 6, [(3, 3), (2, 5)])(random)
        + f"length = {random.choice([2, 3, 4, 5])}\n"
    )


def triangle_snake(random):
    size = random.choice([(2, 2), (2, 2), (1, 3)])
    return header("triangle-snake", *size) + lists(random, *size, STRIPS, 20)


def snake_wide(random):
    size = random.choice([(3, 3), (2, 5), (3, 3)])
    cells = in_cells("snake-wide", "b w", 12, [size])(random)
    return cells + outside(random, *size, [""] * 12 + ["2", "3"])


TINY = {"worms": worms, "triangle-snake": triangle_snake, "snake-wide": snake_wide}
