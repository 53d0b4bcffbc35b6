"""Tiny random puzzles of the family."""

from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import scattered

_REGIONS = [
    *("a a a a / b b b b", "a a a b / a b b b", "a a a a a b b b b", "a a b b / a a b b"),
    *("a a a / a b a / b b b", "a a a a a / b b b b a", "a a b / a b b / a a b"),
]


def fillomino_matching_splitter(random):
    size = random.choice([(2, 2), (1, 6), (2, 3), (3, 2), (1, 7)])
    clues = random.choices("1223346?", k=random.choice([0, 1, 1, 2]))
    return file("fillomino-matching-splitter", scattered(random, *size, clues))


TINY = {
    "lits-splitter": lambda random: file("lits-splitter", random.choice(_REGIONS), "regions"),
    "fillomino-matching-splitter": fillomino_matching_splitter,
}
