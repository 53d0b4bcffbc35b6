"""A genre on another grid than its own. What would be wrong or senseless there is refused."""

import re
from collections.abc import Iterator
from dataclasses import replace
from inspect import isfunction
from typing import Any

from solvers.answer import State
from solvers.clues.bearings import SixWay
from solvers.clues.forms import Form
from solvers.clues.inside import Inside
from solvers.clues.kind import ClueKind
from solvers.combining.fitting import ANY, FITS, FLAT, GLUED, MIXED, ROW_MEANS, SIX_WAY, THREE_WAY
from solvers.combining.hexagons import for_hexagons
from solvers.combining.parts import BorrowedLayer
from solvers.errors import PuzzleError, quoted
from solvers.grids.square import SquareGrid
from solvers.grids.tilings import TILINGS
from solvers.notation.layer import Layer
from solvers.notation.lines import ShadedSide
from solvers.notation.notated import Notated
from solvers.notation.traced import without_a_path
from solvers.puzzle import GRID, Genre
from solvers.rules.contact import NoFullVertex
from solvers.rules.derived import Enclosure
from solvers.rules.rule import Rule
from solvers.shapes import scaled

_JOINS = {
    "torus": "The grid's top edge is joined to its bottom edge, and its left edge to its right.",
    "projective-plane": "Each edge of the grid is joined to the opposite one, in reverse order.",
}
_WRAPS = "Straight lines go on over the joined edges, and no cell counts twice."
_IN_ROWS = (
    ("along the rows and along the columns", "along the rows of each direction"),
    ("its row and (?:its )?column", "its rows"),
    ("along its row or column", "along one of its rows"),
    ("the grid's longer side", "the number of cells in the longest row"),
    ("two rows( have the same pattern .*?), nor do two columns", r"two parallel rows\1"),
    ("the eight compass directions(?=, and words)", "the six directions"),
    ("up, down, left and right from", "through each side of"),
    (r"\b(rows?) (?:or|and) (?:every )?columns?\b", r"\1"),
)
_ROUND_A_VERTEX = (
    (
        "No 2\N{MULTIPLICATION SIGN}2 block of cells is all shaded, "
        "unless the split runs through it",
        "The cells round an inner corner point are never all shaded, unless the split parts them",
    ),
    ("No 2x2 block is all", "The cells round an inner corner point are never all"),
    ("Every 2x2 block has an empty cell", "Every inner corner point touches an empty cell"),
    (
        "a whole 2\N{MULTIPLICATION SIGN}2 block of cells",
        "all the cells round an inner corner point",
    ),
)
_NEEDLESS = re.compile(
    "; on a square grid, that rules out any 2x2 block| from 1 to 4(?=; it is)"
    r"|; or else draw the path through them all in that order| The path may cross itself\."
)
# Words that would be false on another grid, whatever the code does.
_OF_SQUARES = re.compile(r"2[x\N{MULTIPLICATION SIGN}]2|column|longer side|length of a row|omino")
_OF_ITS_OWN = re.compile("triang|square|pentagon|hexagon|octagon|kite|rhomb|six|three directions")


def moved(genre: Genre, name: str) -> Genre:
    """As far as it can be. `require_fit` says whether that is enough, once rules are dropped."""
    if name not in TILINGS:
        cause = f"There is no grid {quoted(name)}. The grids: {', '.join(TILINGS)}."
        raise PuzzleError(cause, key=(GRID,))
    genre = for_hexagons(genre) if name == "hexagonal" else genre
    # What only speeds up the search may stay behind; so may an inside, where a loop has none.
    rules = (rule for rule in genre.rules if not rule.plain.implied or _fits(rule.plain, name))
    states = (value for rule in genre.rules for value in vars(rule.plain).values())
    asked = {state.layer for state in states if isinstance(state, State)}
    spare = () if name in FLAT or Enclosure.name in asked else (Enclosure,)
    return replace(
        genre,
        answer=tuple(_with_notations_for(without_a_path(layer), name) for layer in genre.answer),
        derived=tuple(layer for layer in genre.derived if not isinstance(layer, spare)),
        tiling=TILINGS[name],
        rules=tuple(map(_round_a_vertex, rules)),
        clues=tuple(_redrawn(kind, name) for kind in genre.clues),
    )


def _with_notations_for(layer: Layer, name: str) -> Layer:
    if name in FLAT or not isinstance(layer, Notated):
        return layer
    return replace(layer, notations=tuple(n for n in layer.notations if type(n) is not ShadedSide))


def _round_a_vertex(rule: Rule[Any]) -> Rule[Any]:
    if not isinstance(rule, NoFullVertex):
        return rule
    wording = f"The cells round an inner corner point are never all {rule.state.name}."
    return replace(rule, wording=wording)


def _redrawn(kind: ClueKind, name: str) -> ClueKind:
    def redrawn(form: Form) -> Form:
        if type(form) is not Form:
            return form
        shapes = form.glyph.shapes
        if any(min(map(abs, point)) >= 0.5 for shape in shapes for point in shape["points"]):
            smaller = tuple(scaled(shape, 0.72) for shape in shapes)  # it outlines a square cell
            form = replace(form, glyph=replace(form.glyph, shapes=smaller))
        return SixWay.like(form) if form.pointing and name in SIX_WAY else form

    return replace(kind, forms=tuple(map(redrawn, kind.forms))) if type(kind) is Inside else kind


def retold(text: str, name: str, *, explained: bool = True) -> str:
    """Rules in the words of this grid."""
    text = _NEEDLESS.sub("", text)
    for old, new in _ROUND_A_VERTEX:
        text = text.replace(old, new)
    if name in ROW_MEANS:
        for pattern, words in _IN_ROWS:
            text = re.sub(pattern, words, text)
    notes = [
        ROW_MEANS.get(name, "") * bool(re.search(r"\brows?\b|straight|arrow", text)),
        "Every cell counts as one, whatever its size." * (name in MIXED),
        _JOINS.get(name, ""),
        _WRAPS * (name == "torus" and bool(re.search(r"\b(sees?|seen|lights|shines)\b", text))),
    ]
    return " ".join(filter(None, [text, *notes])) if explained else text


def _name_of(piece: Any) -> str:
    named = piece if isfunction(piece) else type(piece)
    return f"{named.__module__.rpartition('.')[2]}.{named.__qualname__.partition('.')[0]}"


def _fits(piece: Any, name: str) -> bool:
    """With the notations that it has, or the functions that say what it is about."""
    grids = FITS.get(_name_of(piece), frozenset())
    if isinstance(piece, Rule):
        within = [value for value in vars(piece).values() if isfunction(value)]
        if getattr(piece, "diagonal", False):
            grids &= ANY - THREE_WAY
    else:
        within = list(getattr(piece, "notations", ()))
    if isinstance(piece, Inside):
        grids &= ANY if piece.key == "cells" else FLAT
        for form in (getattr(each, "inner", each) for each in piece.forms if each.pointing):
            grids &= SIX_WAY if isinstance(form, SixWay) else GLUED | {"square"}
    return name in grids and all(_fits(each, name) for each in within)


def _obstacles(genre: Genre, name: str, *, from_squares: bool) -> Iterator[str]:
    def false(text: str) -> bool:
        told = retold(text, name, explained=False)
        if not from_squares and _OF_ITS_OWN.search(told):
            return True
        return not issubclass(genre.tiling, SquareGrid) and bool(_OF_SQUARES.search(told))

    for rule in sorted(genre.rules, key=lambda rule: not rule.text):
        if not _fits(rule.plain, name) or false(rule.text):
            sentence = f"this rule does not carry over: “{rule.text}”"
            yield sentence if rule.text else "its solver relies on its own grid."
    for layer in genre.answer:
        if not _fits(layer, name) or false(layer.text):
            yield f"its kind of answer does not carry over: “{layer.text}”"
    for kind in genre.clues:
        if not _fits(kind, name) or false(kind.text):
            yield f"the clues in `{kind.key}` do not carry over."
    derived = (each.plain if isinstance(each, BorrowedLayer) else each for each in genre.derived)
    if not all(_fits(layer, name) for layer in derived):
        yield "what its rules say about lines does not carry over."


def require_fit(genre: Genre, title: str, *, from_squares: bool) -> None:
    name = genre.tiling.name
    if reason := next(_obstacles(genre, name, from_squares=from_squares), None):
        raise PuzzleError(f"{title} cannot be put on a {name} grid, since {reason}", key=(GRID,))
