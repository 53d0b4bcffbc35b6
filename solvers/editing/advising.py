"""The editor's questions about a draft, answered in words and in places on its board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from solvers import advice
from solvers.advice.trials import Change, changed
from solvers.answer import Answer
from solvers.deadline import OutOfTime, limited_to
from solvers.drawing import render
from solvers.editing.draft import Mark
from solvers.editing.parts import parts_of
from solvers.generation.lookahead import Difficulty
from solvers.marks import Marks
from solvers.notation.reading import marks_of
from solvers.puzzle import Puzzle
from solvers.rules.wording import counted, listed
from solvers.solving import STATUS_BY_COUNT, Status, first_two

_COUNTS = ("No solution.", "One solution.", "Several solutions.")
_LEVELS = {Difficulty.BEYOND: "very hard, and likely to need guessing"}
_UNFINISHED = " Time ran out, so there may be more."


@dataclass(frozen=True)
class Advice:
    text: str = ""
    look: str = ""  # how `places` are marked: undecided, redundant, conflicting or suggested
    places: list[str] = field(default_factory=list)
    picture: str = ""  # SVG, with what all solutions share
    marks: list[Mark] = field(default_factory=list)  # that would take the advice
    points: int | None = None
    status: Status = Status.UNKNOWN


def advise(puzzle: Puzzle, question: str, seconds: float) -> Advice:
    if puzzle.genre.joint:
        return Advice("A linked puzzle is solved together with its group, once it is saved.")
    with limited_to(seconds):
        try:
            found = first_two(puzzle)
        except (OutOfTime, MemoryError):
            return Advice(f"Not decided in {seconds:g} s. More clues make it quicker.")
        try:
            said = QUESTIONS[question](puzzle, found)
        except OutOfTime:
            said = Advice(f"{_COUNTS[len(found)]} Time ran out before more could be said.")
        return replace(said, status=STATUS_BY_COUNT[len(found)])


def _solutions(puzzle: Puzzle, found: list[Answer]) -> Advice:
    return Advice(_COUNTS[len(found)], picture=_shared(puzzle, found) if len(found) == 1 else "")


def _places(puzzle: Puzzle, found: list[Answer]) -> Advice:
    if len(found) == 2:
        left = advice.openness(puzzle, found)
        touched = {cell for place in left.places for cell in puzzle.grid.cells_at(place)}
        cells = [cell for cell in puzzle.grid.cells if cell in touched]
        text = f"Undecided, in {counted(len(cells), 'cell')}: {listed(cells or left.places)}."
        if not left.complete:
            return Advice(text + _UNFINISHED, "undecided", cells)
        return Advice(text, "undecided", cells, _shared(puzzle, left.answers))
    if not found:
        return Advice()
    if (rated := advice.estimate(puzzle, found[0])) is None:
        return Advice("Its difficulty could not be estimated in time.")
    level = _LEVELS.get(rated.difficulty, rated.difficulty.name.lower())
    text = f"An estimate, by a model of a solver: {level}, and worth about {rated.points} points."
    return Advice(text, points=rated.points)


def _clues(puzzle: Puzzle, found: list[Answer]) -> Advice:
    return (_conflicting, _redundant, _suggested)[len(found)](puzzle, found)


QUESTIONS: dict[str, Callable[[Puzzle, list[Answer]], Advice]] = {
    "solutions": _solutions,
    "places": _places,
    "clues": _clues,
}


def _conflicting(puzzle: Puzzle, found: list[Answer]) -> Advice:
    conflict = advice.conflict(puzzle)
    where, assumed = _named(puzzle, conflict.clues), _named(puzzle, conflict.assumed)
    given = assumed and f", given what stands at {assumed}"
    if not conflict.clues:
        text = "No few clues were found to blame. Look at the layout, and at any lists."
    elif not conflict.together:
        text = f"There is a solution without any one of these clues: {where}."
    elif len(conflict.clues) == 1:
        text = f"The clue at {where} cannot be met{given or ' on this grid'}."
    else:
        text = f"These clues contradict each other{given}: {where}."
    return Advice(text, "conflicting", _sites(puzzle, conflict.clues))


def _redundant(puzzle: Puzzle, found: list[Answer]) -> Advice:
    spare = advice.redundancy(puzzle, found[0])
    if not spare.changes:
        return Advice("No clue is redundant." if spare.complete else "No clue was found redundant.")
    text = f"Redundant, each on its own: {_named(puzzle, spare.changes)}."
    places = _sites(puzzle, spare.changes)
    return Advice(text if spare.complete else text + _UNFINISHED, "redundant", places)


def _suggested(puzzle: Puzzle, found: list[Answer]) -> Advice:
    offer = advice.suggestion(puzzle, found)
    if offer is None or (trial := changed(puzzle, [offer.given])) is None:
        return Advice("No single clue was found that would help.")
    before = _marks(puzzle)
    marks = [mark for mark in _marks(trial) if mark not in before]
    clue = f"The clue {' '.join(word for *_, word in reversed(marks))}"
    effect = "make it unique" if offer.unique else "rule out some solutions, but not all"
    text = f"{clue} at {_named(puzzle, [offer.given])} would {effect}."
    return Advice(text, "suggested", [place for _, place, _ in marks], marks=marks)


def _shared(puzzle: Puzzle, found: list[Answer]) -> str:
    first, *rest = (marks_of(puzzle, answer) for answer in found)
    common = set(first).intersection(*rest)
    return render(puzzle, Marks(mark for mark in first if mark in common))


def _marks(puzzle: Puzzle) -> dict[Mark, None]:
    return dict.fromkeys(mark for part in parts_of(puzzle.genre) for mark in part.marks(puzzle))


def _sites(puzzle: Puzzle, changes: Iterable[Change]) -> list[str]:
    """A clue beside the grid has a place for each of its words."""
    clues = {change[:2] for change in changes}
    return [at for key, at, _ in _marks(puzzle) if clues & {(key, at), (key, at.partition(".")[0])}]


def _named(puzzle: Puzzle, changes: Iterable[Change]) -> str:
    lanes = puzzle.grid.lane_at
    names = [lanes[place].label if place in lanes else place for _, place, _ in changes]
    return listed(names) if names else ""
