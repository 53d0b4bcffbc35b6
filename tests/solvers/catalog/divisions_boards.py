"""Tiny random puzzles of the family."""

from solvers.grids.square import SquareGrid
from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import header, scattered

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


SMALL = [(2, 3), (3, 2), (2, 3), (2, 2), (1, 6), (2, 4), (2, 3), (3, 3)]


def _of(slug, words, counts, sizes=SMALL, more=lambda random, grid: ""):
    """`words` are parted by spaces, with a colon for a slash. `more` gives further keys."""

    def make(random):
        rows, columns = random.choice(sizes)
        clues = random.choices(words.split(), k=random.choice(counts))
        text = file(slug, scattered(random, rows, columns, clues))
        return text.replace(":", "/") + more(random, SquareGrid(rows, columns))

    return make


def _at(key, places, words, random, most=2):
    chosen = random.sample(list(places), random.randint(0, most))
    entries = (f'"{place}" = "{random.choice(words)}"' for place in chosen)
    return f"{key} = {{ {', '.join(entries)} }}\n"


def _sums(random, grid):
    return _at("edges", grid.links.ends, "345679?", random)


def _dots(random, grid):
    return _at("vertices", grid.around, "bbw", random, 1)


def voxas(random):
    grid = SquareGrid(*random.choice(SMALL))
    more = random.choice(["", 'borders = ["r1c1-r1c2"]', 'options = ["no-four-corners"]'])
    dots = _at("edges", grid.links.ends, "wgb", random)
    return header("voxas", grid.rows, grid.columns) + dots + more


def _pentominoes(slug, words):
    """Black cells leave five or ten others."""

    def make(random):
        rows, columns = random.choice([(2, 3), (3, 3), (3, 2), (1, 5), (2, 4), (2, 5)])
        clues = [*"#" * (rows * columns % 5), *random.choices(words, k=random.randint(0, 1))]
        return file(slug, scattered(random, rows, columns, clues))

    return make


def double_choco(random):
    rows, columns = random.choice([(2, 3), (3, 2), (2, 2), (1, 6), (2, 4)])
    greys = random.choices(["g"] * 6 + ["g1", "g2", "g3", "g?"], k=rows * columns // 2)
    whites = random.choices("1234", k=random.choice([0, 0, 1]))
    return file("double-choco", scattered(random, rows, columns, [*greys, *whites]))


def slash_pack(random):
    numbers = random.choice(["11", "111", "1122", "12?2", "1133", "13?", "12", "", "1?1?"])
    more = random.choice(["", 'options = ["from-one"]'])
    size = random.choice([(2, 3), (2, 4), (3, 3) if numbers[2:] else (3, 2)])
    return file("slash-pack", scattered(random, *size, numbers), more=more)


TINY = {
    "sashikaku": _of("sashikaku", "0 0 1 1 2 ?", [2, 3]),
    "shikaku-ratio": _of("shikaku-ratio", "1 2 3 3:2 2:4 0.5 ? ?", [1, 2, 3]),
    "recto": _of("recto", "2 3 3 4 5 ?", [2, 3]),
    "hybrid-sashikaku": _of("hybrid-sashikaku", "d0 d1 r1 r2 r3:2 s3 s4 a2 a4 a? d?", [2, 3]),
    "square-jam": _of("square-jam", "1 2 2 3 ?", [0, 1, 2]),
    "voxas": voxas,
    "compass": _of("compass", "?,?,?,? 0,?,1,? ?,1,?,? 1,?,?,0 ?,2,?,? ?,?,?,9 #", [1, 2, 3]),
    "lohkous": _of("lohkous", "1 2 1,2 1,3 2,3 ? ?,? 1,? 1,2,? 2,2", [1, 2, 3]),
    "nikoji": _of("nikoji", "A A B C 27", [1, 2, 3]),
    "symmetry-area": _of("symmetry-area", "1 2 3 4 8 ? #", [0, 1, 2]),
    "snake-pit": _of("snake-pit", "2 3 4 o o g o3 g4 #", [0, 1, 2]),
    "wafusuma": _of("wafusuma", "1 2 3 #", [0, 0, 1], more=_sums),
    "subomino": _of("subomino", "1 2 3 4 6 ? #", [0, 1, 2]),
    "hybrid-symmetry-area": _of("hybrid-symmetry-area", "2 3 o g # # # #", [1, 2], more=_sums),
    "pentominous": _pentominoes("pentominous", "PPULI"),
    "fivecells": _pentominoes("fivecells", "12233?"),
    "sashigane": _of("sashigane", "o o3 o4 o0 o? > < ^ v", [0, 1, 1, 2]),
    "double-choco": double_choco,
    "heavy-dots": _of("heavy-dots", "1 2 3 4 ?", [0, 1, 2], more=_dots),
    "kaitoramma": _of("kaitoramma", "w b", [1, 2, 3, 4]),
    "slash-pack": slash_pack,
    "shikaku": lambda random: _clued("shikaku", random, "12346???", [2, 3]),
    "tatamibari": lambda random: _clued("tatamibari", random, "+=|??", [2, 3, 4]),
    "spiral-galaxies": spiral_galaxies,
    "araf": lambda random: _clued("araf", random, "01124579??", [2, 4, 4]),
    "fillomino": fillomino,
}
