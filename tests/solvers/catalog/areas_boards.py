from tests.solvers.catalog.tiny import header, in_cells, picture

SIZES = [(3, 3), (2, 4), (3, 4), (1, 4)]
OUTLINES = {"rectangle": (3, 3, 3), "triangle": (1, 2, 3, 4), "hexagon": (3, 4, 3)}


def on_hexagons(slug, clues, blanks):
    def make(random):
        outline, lengths = random.choice(list(OUTLINES.items()))
        words = clues.split() + ["."] * blanks
        lines = "\n".join(" ".join(random.choices(words, k=length)) for length in lengths)
        size = header(slug, len(lengths), max(lengths))
        return f"{size}outline = '{outline}'\ncells = '''\n{lines}\n'''\n"

    return make


def creek(random):
    words = [*"01122234o?", *["."] * 40]
    return header("creek", 3, 3) + picture("vertices", random, 4, 4, words)


def snake(random):
    left, top = (random.choices(["1", "2", "3", "?", *[""] * 10], k=3) for _ in range(2))
    circles = in_cells("snake", "b w", 12, [(3, 3)])(random)
    return f"{circles}[outside]\nleft = {left}\ntop = {top}\n"


TINY = {
    "nurikabe": in_cells("nurikabe", "1 2 2 3 4 ? ?", 26, SIZES),
    "nurikabe-hexagonal": on_hexagons("nurikabe-hexagonal", "1 2 3 4 ? ?", 20),
    "tapa": in_cells("tapa", "0 1 2 3 4 1,1 1,2 ? ?,? ?,1", 55, SIZES),
    "tapa-hexagonal": on_hexagons("tapa-hexagonal", "0 1 2 3 1,1 ? ?,?", 40),
    "kurodoko": in_cells("kurodoko", "2 3 3 4 5 o ?", 28, SIZES),
    "kurotto": in_cells("kurotto", "0 1 2 3 4 5 o ?", 28, SIZES),
    "light-and-shadow": in_cells("light-and-shadow", "b b b2 b3 b? w w w1 w2 w4", 20, SIZES),
    "canal-view": in_cells("canal-view", "0 1 2 2 3 4 o ?", 32, SIZES),
    "nurimisaki": in_cells("nurimisaki", "2 3 o o ?", 18, SIZES),
    "cave": in_cells("cave", "1 2 2 3 ?", 10, [(2, 2), (1, 3)]),
    "creek": creek,
    "yin-yang": in_cells("yin-yang", "b w", 7, SIZES),
    "snake": snake,
    "hitori": in_cells("hitori", "1 2 3 4 ?", 1, [(3, 3), (2, 4)]),
}
