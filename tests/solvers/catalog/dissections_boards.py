"""Tiny random puzzles of the family."""

from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import scattered

SIZES = [(2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 3)]


def _shape(random, multiple, sizes=SIZES):
    """A picture, and the number of its white cells."""
    rows, columns = random.choice(sizes)
    holes = rows * columns % multiple + multiple * (random.random() < 0.15)
    return scattered(random, rows, columns, "#" * holes), rows * columns - holes


def shape_division(random):
    area = random.choice([2, 3, 3, 4, 4])
    picture, cells = _shape(random, area)
    return file("shape-division", picture, more=f"count = {cells // area or 1}\narea = {area}")


def shape_division_splitter(random):
    counts = random.choice([[1, 1], [1, 2], [2, 2], [3, 2], [2, 3], [3, 3], [4, 1]])
    picture, _ = _shape(random, random.choice([1, 2, 3]))
    return file("shape-division-splitter", picture, more=f"counts = {counts}")


def shape_jigsaw(random):
    picture, cells = _shape(random, random.choice([1, 2]))
    shapes = []
    while cells > 0:
        shapes.append(random.choice(["#", "#", "##", "#/#", "##/#.", ".#/##"][: 2 * cells]))
        cells -= shapes[-1].count("#")
    return file("shape-jigsaw", picture, more=f"shapes = {shapes}")


def diagonal_dissection(random):
    count = random.choice([2, 2, 3])
    picture, _ = _shape(random, count, SIZES if count == 2 else SIZES[:2])
    return file("diagonal-dissection", picture, more=f"count = {count}")


TINY = {
    "diagonal-dissection": diagonal_dissection,
    "shape-division": shape_division,
    "shape-division-splitter": shape_division_splitter,
    "shape-jigsaw": shape_jigsaw,
}
