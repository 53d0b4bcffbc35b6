"""Finding what would make a wrong board right, so that a judge can weigh it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import solvers
from competition.models import Definition, Rescue
from solvers.joints.rule import Marking
from solvers.marks import Value
from solvers.notation.layer import Layer
from solvers.notation.reading import answer_of, marks_of, readings
from solvers.notation.validation import COLOUR, TRIAL

Values = Mapping[str, Value]


@dataclass(frozen=True)
class Finding:
    rescue: Rescue
    condition: str  # ends the sentence "This board would be right if", for REST
    notation: str = ""


_TRIAL = Finding(Rescue.TRIAL, "the trial that was left open had been accepted")
_COLOURS = Finding(Rescue.COLOURS, "its colours were read as the answer")


def find(
    definition: Definition, marks: solvers.Marks, verdict: solvers.Verdict, *, require_filled: bool
) -> Finding | None:
    """A board with no trial and no colours costs no further check."""
    if verdict.correct:
        return None
    if verdict.other_notation:
        return _notation(verdict.other_notation)
    grid = definition.load()
    if any(solvers.check(grid, tried, require_filled).correct for tried in _trials(marks)):
        return _TRIAL
    if any(solvers.check(grid, tried).correct for tried in _in_colours(definition, marks)):
        return _COLOURS
    return None


def find_linked(
    definition: Definition,
    marks: solvers.Marks,
    marking: Marking,
    mark: Callable[[solvers.Marks], Marking],
) -> Finding | None:
    """What would make all of a linked puzzle right. `marking` is what `mark` says of the board."""

    def right(tried: solvers.Marks) -> bool:
        return all(share.right for share in mark(tried).shares)

    if definition.solution is None or all(share.right for share in marking.shares):
        return None
    grid = definition.load()
    for read in readings(grid, marks, others=True):
        legible = not any(reading.illegible for reading in read.values())
        if legible and right(marks_of(grid, {name: each.values for name, each in read.items()})):
            return _notation(" and ".join(reading.notation for reading in read.values()))
    if any(map(right, _trials(marks))):
        return _TRIAL
    return _COLOURS if any(map(right, _in_colours(definition, marks))) else None


def _notation(name: str) -> Finding:
    return Finding(Rescue.NOTATION, f"its answer were read from {name}", name)


def _trials(marks: solvers.Marks) -> Iterator[solvers.Marks]:
    """The board as each person's open trial would leave it."""
    overlays: dict[str, list[tuple[str, str, Value | None]]] = {}
    for layer, place, value in marks:
        if trial := TRIAL.fullmatch(layer):
            mark = (trial["layer"], place, None if value == "" else value)
            overlays.setdefault(trial["person"], []).append(mark)
    return (solvers.Marks([*marks, *overlay]) for overlay in overlays.values())


def _in_colours(definition: Definition, marks: solvers.Marks) -> Iterator[solvers.Marks]:
    """The answers that the colours could stand for, but for those that are plainly wrong."""
    if not marks.on(COLOUR) or not definition.verified:
        return
    grid, solution = definition.load(), definition.solution_marks()
    written = answer_of(grid, marks)
    known = answer_of(grid, solution) if solution else None
    unique = definition.proof == solvers.Status.UNIQUE
    for layer in grid.genre.answer:
        ours, theirs = written[layer.name], known[layer.name] if known else None
        for reading in _colourings(grid, layer, marks.on(COLOUR), ours, theirs):
            values = {**reading, **layer.fixed(grid)}
            # Comparing costs far less than checking, and boards are graded as they are solved.
            if values == ours or (
                unique and theirs and layer.differences(grid.grid, values, theirs)
            ):
                continue
            yield marks_of(grid, {**written, layer.name: values})


def _colourings(
    grid: solvers.Puzzle, layer: Layer, colours: Values, written: Values, solution: Values | None
) -> Iterator[Values]:
    """What the colours could say of one layer of the answer."""
    choices, used = layer.values(grid), set(colours.values())
    binary = len(choices) == 2 and set(choices) == {0, 1}
    groups = {frozenset(cell for cell in colours if colours[cell] == each) for each in used}
    groups.add(frozenset(colours))
    if written.keys() == set(grid.grid.cells):
        for group in groups if binary else ():
            yield {cell: int(cell in group) for cell in written}
            yield {cell: int(cell not in group) for cell in written}
            yield {cell: 1 if cell in group else written[cell] for cell in written}
        if solution and not binary:
            # A colour for each value, which only the solution can name.
            fixed = layer.fixed(grid)
            key = {colours.get(cell): solution[cell] for cell in written if cell not in fixed}
            if len(set(key.values())) == len(key):
                yield {cell: key.get(colours.get(cell), solution[cell]) for cell in written}
    elif binary:
        # Borders run between colours, and a loop runs round those of its inside.
        for colouring in (colours, *(dict.fromkeys(group, 1) for group in groups)):
            yield {edge: int(_parts(grid, edge, colouring)) for edge in written}


def _parts(grid: solvers.Puzzle, edge: str, colouring: Values) -> bool:
    one, other, *_ = (*map(colouring.get, grid.grid.cells_at(edge)), None, None)
    return one != other
