"""Puzzle files and boards for the genres that have no grid."""

import tomli_w

import solvers
from tests.solvers.catalog import drawn


def file_of(slug, **keys):
    return tomli_w.dumps({"format": 1, "genre": slug, **keys})


def puzzle_of(slug, **keys):
    return solvers.load(file_of(slug, **keys))


def board(puzzle, entries, layer="letter"):
    """An entry for each place of the answer in reading order, with a dot for none."""
    places = puzzle.genre.answer[0].places(puzzle.grid)
    words = entries.split() if " " in entries else entries
    return solvers.Marks(
        (layer, place, word if layer == "letter" else int(word))
        for place, word in zip(places, words, strict=True)
        if word != "."
    )


def broken(puzzle, entries, layer="letter"):
    return drawn.broken(puzzle, board(puzzle, entries, layer))
