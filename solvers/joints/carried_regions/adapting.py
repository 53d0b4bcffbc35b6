"""A genre as a member of the group has it: with its clues, its rules and the sheets."""

from dataclasses import dataclass, field, fields, replace

from solvers.joints.carried_regions.checking import AroundPlaced
from solvers.joints.carried_regions.holes import as_region, with_hole
from solvers.joints.carried_regions.members import GREY, PLACED, Role, barred, role_of
from solvers.joints.carried_sheets import SHEET_PENS
from solvers.joints.sentences import OfTheGroup
from solvers.marks import Marks
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import OnEdges
from solvers.puzzle import Genre, Puzzle
from solvers.rules.division import WholeBorders
from solvers.rules.jigsaw import JIGSAW

_FIRST = "Each region is carried on to the puzzles that name its letter."
_LAST = (
    "The regions are the pieces carried here from the earlier puzzles, one for each grey cell, "
    "and each is used exactly once. A piece may be slid to any place, but not turned or flipped. "
    "Each region scores by itself, if no border is drawn inside it, and either its whole border "
    "is drawn or lines link all its cells and no others."
)


@dataclass(frozen=True)
class _BlankIsPlaced(OnEdges):
    """A solver who links or labels cells may leave those of the placed region blank."""

    plain: OnEdges = field(kw_only=True)

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, plain, closed = puzzle.grid, self.plain, barred(puzzle)
        found = plain.read(puzzle, marks)
        for notation in (each for each in plain.notations[1:] if each.used(marks)):
            blank = (c for c in notation.read(puzzle, marks)[0].blank if c not in closed)
            if hole := max(grid.groups(blank), key=len, default=None):
                around = with_hole(puzzle, hole)
                if notation in (plain.chosen(around, marks), plain.finishing(around, marks)):
                    first = plain.read(around, marks)[0]
                    whole = replace(first, values=as_region(grid, first.values, hole))
                    return [whole, *(reading for reading in found if not reading.illegible)]
        return found


def _tracing(puzzle: Puzzle) -> Pen:
    return SHEET_PENS[0]


def _laid(puzzle: Puzzle) -> Pen:
    return SHEET_PENS[1]


def adapted(genre: Genre) -> Genre:
    role, layer = role_of(genre), genre.answer[0]
    assert isinstance(layer, OnEdges)
    layer = replace(layer, notes=(*layer.notes, _tracing, _laid))
    if role is Role.FIRST:
        return replace(genre, answer=(layer,), rules=(*genre.rules, OfTheGroup(_FIRST)))
    if role is Role.LAST:
        clues = tuple(kind for kind in genre.clues if kind is not JIGSAW)
        rules = (WholeBorders(), OfTheGroup(_LAST))
        return replace(genre, answer=(layer,), clues=clues, rules=rules)
    settings = {each.name: getattr(layer, each.name) for each in fields(layer)}
    return replace(
        genre,
        answer=(_BlankIsPlaced(**settings, plain=layer),),
        clues=(PLACED, *genre.clues, GREY),
        rules=(AroundPlaced(genre),),
    )
