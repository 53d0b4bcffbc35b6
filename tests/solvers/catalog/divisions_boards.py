"""Tiny random puzzles of the family."""

from tests.solvers.catalog.paths_boards import file, scattered

SIZES = [(3, 3), (2, 4), (4, 2), (2, 3), (2, 3), (1, 6)]


def _clued(slug, random, words, counts, more=""):
    clues = random.choices(words, k=random.choice(counts))
    return file(slug, scattered(random, *random.choice(SIZES), clues), more=more)


def spiral_galaxies(random):
    rows, columns = random.choice(SIZES)
    dots = scattered(random, 2 * rows - 1, 2 * columns - 1, "o" * random.randint(1, 3))
    holes = random.choice(["", "", 'cells = { r1c1 = "#" }'])
    return file("spiral-galaxies", dots, "dots", holes)


def fillomino(random):
    more = random.choice(["", "", 'borders = ["r1c1-r1c2"]', 'options = ["up-to-three"]'])
    return _clued("fillomino", random, "122334467?", [0, 1, 2, 3], more)


TINY = {
    "shikaku": lambda random: _clued("shikaku", random, "12346???", [2, 3]),
    "tatamibari": lambda random: _clued("tatamibari", random, "+=|??", [2, 3, 4]),
    "spiral-galaxies": spiral_galaxies,
    "araf": lambda random: _clued("araf", random, "01124579??", [2, 4, 4]),
    "fillomino": fillomino,
}
