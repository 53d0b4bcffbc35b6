"""Puzzles and answers written on one line, with a slash between their rows."""

import solvers


def load(slug, keys="", **pictures):
    rows = next(iter(pictures.values())).split("/")
    columns = len(rows[0].split()) if " " in rows[0] else len(rows[0])
    text = f'format = 1\ngenre = "{slug}"\nrows = {len(rows)}\ncolumns = {columns}\n'
    for key, picture in pictures.items():
        text += f"{key} = '''\n" + picture.replace("/", "\n") + "\n'''\n"
    return solvers.load(text + keys)


def marks(picture, meanings=None):
    """A # is a shaded cell, unless `meanings` gives a symbol for each sign."""
    return [
        ("symbol", f"r{y}c{x}", meanings[sign]) if meanings else ("shade", f"r{y}c{x}", 1)
        for y, row in enumerate(picture.split("/"), 1)
        for x, sign in enumerate(row, 1)
        if sign != "."
    ]


def broken(puzzle, answer):
    """The names of the rules that the marks, or a picture of shading, break."""
    triples = marks(answer) if isinstance(answer, str) else answer
    return {each.rule for each in solvers.check(puzzle, solvers.Marks(triples)).violations}
