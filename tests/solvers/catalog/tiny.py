"""Pieces of random tiny puzzle files."""

from solvers.grids.square import SquareGrid


def header(slug, rows, columns):
    return f'format = 1\ngenre = "{slug}"\nrows = {rows}\ncolumns = {columns}\n'


def block(key, rows):
    return f"{key} = '''\n" + "\n".join(map(" ".join, rows)) + "\n'''\n"


def picture(key, random, rows, columns, words):
    """Each entry is drawn from `words`, in which a word may be repeated to make it likelier."""
    return block(key, ([random.choice(words) for _ in range(columns)] for _ in range(rows)))


def regions(random, rows, columns, count):
    grid = SquareGrid(rows, columns)
    labels = dict(zip(random.sample(grid.cells, count), "abcdefghij", strict=False))
    while len(labels) < len(grid.cells):
        cell = random.choice(list(labels))
        labels.setdefault(random.choice(grid.neighbours[cell]), labels[cell])
    return block("regions", (map(labels.get, row) for row in grid.table))


def scattered(random, rows, columns, clues):
    words = [*clues, *"." * (rows * columns - len(clues))]
    random.shuffle(words)
    return "/".join(" ".join(words[row * columns : (row + 1) * columns]) for row in range(rows))


def outside(random, rows, columns, words):
    left, top = ([random.choice(words) for _ in range(count)] for count in (rows, columns))
    return f"[outside]\nleft = {left}\ntop = {top}\n"


def lists(random, rows, columns, clues, blanks):
    left, top = (random.choices([*clues, *[""] * blanks], k=count) for count in (rows, columns))
    return f"[outside]\nleft = {left}\ntop = {top}\n"


def in_cells(slug, clues, blanks, sizes):
    """Makes puzzles whose cells are drawn from the clues and so many blanks."""

    def make(random):
        size = random.choice(sizes)
        return header(slug, *size) + picture("cells", random, *size, clues.split() + ["."] * blanks)

    return make
