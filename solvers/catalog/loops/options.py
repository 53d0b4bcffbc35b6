"""Rules that some setters add to a loop genre."""

from dataclasses import replace

from solvers.clues.cells import everywhere
from solvers.notation.lines import FENCED
from solvers.puzzle import Genre
from solvers.rules.counts import All
from solvers.rules.derived import VISITED, Visits

EVERY_CELL = All(VISITED, "It visits every cell.", everywhere)


def every_cell(genre: Genre) -> Genre:
    rule = All(VISITED, "The loop visits every cell.", everywhere)
    derived = tuple(dict.fromkeys([Visits(), *genre.derived]))
    return replace(genre, derived=derived, rules=(*genre.rules, rule))


def every_vertex(genre: Genre) -> Genre:
    text = "The loop visits every corner of every cell."
    rule = All(VISITED, text, lambda puzzle: puzzle.grid.fences.nodes)
    return replace(genre, derived=(*genre.derived, Visits(FENCED)), rules=(*genre.rules, rule))
