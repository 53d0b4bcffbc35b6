"""Clues that many genres read off their answer in the same way."""

from collections.abc import Iterable

from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE, Clue
from solvers.clues.margins import Margins
from solvers.generation.draft import Draft
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS

BLACK, WHITE = Clue(BLACK_CIRCLE.symbol), Clue(WHITE_CIRCLE.symbol)


def with_entries(draft: Draft, cells: Iterable[str] | None = None) -> Draft:
    """With the number or letter of each of these cells given; by default, of every cell."""
    values = draft.answer[CELLS]
    entries = ((cell, values[cell]) for cell in (values if cells is None else cells))
    return draft.with_clues(
        {c: Clue(v) if isinstance(v, str) else Clue("", (v,)) for c, v in entries if v != VACANT}
    )


def with_circles(draft: Draft) -> Draft:
    """With a black one in each shaded cell, and a white one in each of the others."""
    return draft.with_clues({c: BLACK if on else WHITE for c, on in draft.answer[CELLS].items()})


def with_margins(draft: Draft, *, both_ends: bool = False) -> Draft:
    """With a number at the start of each row and column."""
    lanes = (lane.place for lane in draft.grid.lanes if both_ends or lane.forwards)
    return draft.measured(lanes, key=Margins.key)
