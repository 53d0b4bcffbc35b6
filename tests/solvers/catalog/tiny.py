"""Pieces of random tiny puzzle files."""

from solvers.grids.square import SquareGrid


def header(slug, rows, columns):
    return f'format = 1\ngenre = "{slug}"\nrows = {rows}\ncolumns = {columns}\n'


def picture(key, random, rows, columns, words):
    """Each entry is drawn from `words`, in which a word may be repeated to make it likelier."""
    lines = (" ".join(random.choice(words) for _ in range(columns)) for _ in range(rows))
    return f"{key} = '''\n" + "\n".join(lines) + "\n'''\n"


def regions(random, rows, columns, count):
    grid = SquareGrid(rows, columns)
    labels = dict(zip(random.sample(grid.cells, count), "abcdefghij", strict=False))
    while len(labels) < len(grid.cells):
        cell = random.choice(list(labels))
        labels.setdefault(random.choice(grid.neighbours[cell]), labels[cell])
    lines = (" ".join(labels[cell] for cell in row) for row in grid.table)
    return "regions = '''\n" + "\n".join(lines) + "\n'''\n"
