"""Tiny random puzzles of the family."""

from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import scattered


def hashi(random):
    size = random.choice([(2, 3), (3, 2), (1, 5), (2, 2)])
    return file(
        "hashi", scattered(random, *size, random.choices("123????", k=random.randint(2, 4)))
    )


def numberlink(random):
    size = random.choice([(3, 3), (2, 4), (4, 2), (2, 3)])
    return file(
        "numberlink", scattered(random, *size, random.choice(["11", "1122", "1?22", "1111"]))
    )


def shirokuro_link(random):
    size = random.choice([(3, 3), (2, 4), (2, 3), (2, 3)])
    return file("shirokuro-link", scattered(random, *size, "wb" * random.randint(1, 3)))


def slant(random):
    clues = random.choices("0111223?", k=random.randint(0, 3))
    return file("slant", scattered(random, 4, random.choice([4, 5]), clues), "vertices")


def four_winds(random):
    size = random.choice([(3, 3), (2, 4), (2, 3)])
    clues = random.choices("0123??##", k=random.randint(2, 3))
    return file("four-winds", scattered(random, *size, clues))


TINY = {
    "hashi": hashi,
    "numberlink": numberlink,
    "shirokuro-link": shirokuro_link,
    "slant": slant,
    "four-winds": four_winds,
}
