"""Which genres can lie on the one loop, and what each becomes there."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from solvers.catalog.courses.crossing import NO_TURN_ON_ICE, icy
from solvers.clues.cells import nowhere
from solvers.errors import PuzzleError
from solvers.grids.square import SquareGrid
from solvers.joints.one_loop.lines import threaded_lines
from solvers.joints.one_loop.rules import Leaving, LookingOver, NeverCloses, OverThreads
from solvers.joints.one_loop.threads import Position, Threads
from solvers.notation.lines import LINES, LINKED, Drawn, ShadedWay
from solvers.notation.notated import OnEdges
from solvers.puzzle import Genre
from solvers.rules.arrows import NumbersPoint
from solvers.rules.bends import StraightBesideTurn, TurnBetweenStraights, TurnsAlike
from solvers.rules.contact import Apart
from solvers.rules.counts import All, ClueCounts
from solvers.rules.crossings import OneLine, Unbranched
from solvers.rules.derived import Gaps, Turns, Visits
from solvers.rules.loops import SingleLoop
from solvers.rules.pearls import TurnsBeside
from solvers.rules.reach import neighbours, pointed_at, touching
from solvers.rules.rooms import WholeRegions
from solvers.rules.rule import Rule
from solvers.rules.strands import Ways
from solvers.rules.tours import BordersPatrolled, MissedRegionsApart, VisitsEachRegion
from solvers.rules.visits import LongestVisit, RingVisits

_TEXT = (
    "There is one loop for all the linked grids, and it visits each of them. It leaves a grid only "
    "along a thread, which joins the two openings with the same label. It need not use every "
    "thread, and threads may cross. A thread has no cells and no turns: whether the loop turns in "
    "a cell depends on the side at which the thread meets it. Mark each thread that is used at "
    "both its ends. Each quadrant scores by itself, if all its lines and ways out are right."
)
_ENDS_A_VISIT = "Leaving by a thread ends a visit, even if the thread leads back to the region."
_NOT_ADJACENT = "Cells at the two ends of a thread are not next to each other."
_OVER = "The cell before or after a circle may be at the other end of a thread, in any grid."

# Rules that hold as they are, with what a solver may still wonder about.
_UNCHANGED: dict[type, str] = {
    All: "",
    ClueCounts: "",
    NumbersPoint: "",
    TurnsAlike: "",
    WholeRegions: "",
    Apart: _NOT_ADJACENT,
    BordersPatrolled: _NOT_ADJACENT,
    MissedRegionsApart: _NOT_ADJACENT,
}
_LEAVING: dict[type, str] = {
    VisitsEachRegion: _ENDS_A_VISIT,
    LongestVisit: _ENDS_A_VISIT,
    RingVisits: "No ring reaches over a thread, and leaving by a thread ends a visit.",
}
_LOOKING_OVER = (StraightBesideTurn, TurnBetweenStraights, TurnsBeside)
_ABOUT_CELLS = (Visits.name, Turns.name, Gaps.name)


def threaded(genre: Genre) -> Genre:
    layer = genre.answer[0]
    loop = any(rule == SingleLoop(LINKED) or type(rule) is OneLine for rule in genre.rules)
    if (
        not loop
        or genre.answer[1:]
        or genre.tiling is not SquareGrid
        or type(layer) is not OnEdges
        or layer.name != LINES
        or any(type(each) not in (Drawn, ShadedWay) for each in layer.notations)
    ):
        raise PuzzleError(
            f"{genre.name} cannot be joined by threads. They need a genre whose whole answer is "
            "one loop through the centres of square cells."
        )
    if genre.parts:
        raise PuzzleError(f"{genre.name} cannot be joined by threads, since it is a hybrid.")
    changed = [each for rule in genre.rules for each in _with_threads(genre, rule)]
    clauses = dict.fromkeys(clause for _, clause in changed if clause)
    # Every grid has turns, since a circle in another grid may ask about them.
    derived = [OverThreads(each) for each in (Ways(), Visits(), Turns())]
    return replace(
        genre,
        answer=(threaded_lines(layer),),
        clues=(*genre.clues, Position(), Threads(" ".join([_TEXT, *clauses]))),
        rules=tuple(rule for rule, _ in changed),
        derived=(*derived, *(each for each in genre.derived if isinstance(each, Gaps))),
    )


def _with_threads(genre: Genre, rule: Rule[Any]) -> Iterator[tuple[Rule[Any], str]]:
    """What takes the rule's place, each with a sentence on threads or none."""
    kind = All if isinstance(rule, All) else type(rule)
    state = getattr(rule, "state", None)
    if isinstance(rule, SingleLoop):
        yield Unbranched("Within this grid it does not branch, touch or cross itself."), ""
        yield NeverCloses(""), ""
    elif isinstance(rule, OneLine):
        yield NeverCloses("It goes straight on at a crossing."), ""
    elif rule is NO_TURN_ON_ICE or _crosses_only_on_ice(genre, rule):
        yield rule, ""
    elif kind in _UNCHANGED and (state is None or state.layer in _ABOUT_CELLS):
        sees = isinstance(rule, ClueCounts) and rule.reach in (pointed_at, neighbours, touching)
        yield rule, "No clue sees along a thread." if sees else _UNCHANGED[kind]
    elif kind in _LEAVING:
        yield Leaving(rule), _LEAVING[kind]
    elif kind in _LOOKING_OVER:
        yield LookingOver(rule), _OVER
    else:
        raise PuzzleError(
            f"{genre.name} cannot be joined by threads, since it is not settled what they mean "
            f"for this rule: “{rule.text}”"
        )


def _crosses_only_on_ice(genre: Genre, rule: Rule[Any]) -> bool:
    """The search takes a line to go straight wherever it may cross."""
    return (
        isinstance(rule, Unbranched)
        and rule.ends is nowhere
        and rule.crossing is icy
        and NO_TURN_ON_ICE in genre.rules
    )


def looks_over_threads(genre: Genre) -> bool:
    return any(isinstance(rule, LookingOver) for rule in genre.rules)
