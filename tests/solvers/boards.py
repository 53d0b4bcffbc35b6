"""Puzzles and answers written the short way."""

import json

import solvers

SLUGS = [
    "nonogram",
    "nonogram-reverse",
    "nonogram-multicell",
    "nonogram-connected",
    "nonogram-mirrors",
]
PLAIN, REVERSE, MULTICELL, CONNECTED, MIRRORS = SLUGS


def text_of(genre, rows, columns, **sides):
    lists = "".join(f"{side} = {json.dumps(clues)}\n" for side, clues in sides.items())
    return f'format = 1\ngenre = "{genre}"\nrows = {rows}\ncolumns = {columns}\n[outside]\n{lists}'


def puzzle_of(genre, rows, columns, **sides):
    return solvers.load(text_of(genre, rows, columns, **sides))


def marks_of(*rows, layer="shade"):
    """Rows of entries with spaces between them, where `.` is a blank cell."""
    return solvers.Marks(
        (layer, f"r{r}c{c}", int(word)) if word.isdigit() else ("symbol", f"r{r}c{c}", word)
        for r, row in enumerate(rows, 1)
        for c, word in enumerate(row.split(), 1)
        if word != "."
    )
