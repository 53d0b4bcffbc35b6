"""From marks to a canonical answer, and back."""

from collections.abc import Iterator
from itertools import chain, product

from solvers.answer import Answer
from solvers.marks import Marks
from solvers.notation.layer import Reading
from solvers.puzzle import Puzzle

Read = dict[str, Reading]  # by layer


def readings(puzzle: Puzzle, marks: Marks, *, others: bool = False) -> Iterator[Read]:
    """Each way in which the marks are read; with `others`, as any notation that they use."""
    if not isinstance(marks, Marks):
        marks = Marks(marks)
    layers = puzzle.genre.answer
    each = [layer.read(puzzle, marks) for layer in layers]
    usual = list(product(*each))
    if others:
        wider = (
            own + layer.other_readings(puzzle, marks)
            for own, layer in zip(each, layers, strict=True)
        )
        usual = [choice for choice in product(*wider) if choice not in usual]
    for choice in usual:
        yield {layer.name: reading for layer, reading in zip(layers, choice, strict=True)}


def answer_of(puzzle: Puzzle, marks: Marks) -> Answer:
    """For marks in the main notation, which has one reading."""
    return {name: reading.values for name, reading in next(readings(puzzle, marks)).items()}


def marks_of(puzzle: Puzzle, answer: Answer) -> Marks:
    """An answer in the main notation."""
    written = (layer.write(puzzle, answer[layer.name]) for layer in puzzle.genre.answer)
    return Marks.of_sound(chain.from_iterable(written))


def blank_places(puzzle: Puzzle, marks: Marks) -> list[str]:
    """The cells that have no answer yet. A note is no answer."""
    first, *rest = (reading.blank for reading in next(readings(puzzle, marks)).values())
    in_all = set(first).intersection(*rest)
    return [cell for cell in first if cell in in_all]


def difference(puzzle: Puzzle, marks: Marks, solution: Marks) -> list[str]:
    """The cells in which two answers differ, whatever their notations."""
    return min(differences(puzzle, marks, solution), key=len)


def differences(puzzle: Puzzle, marks: Marks, solution: Marks) -> Iterator[list[str]]:
    """One for each way in which the two can be read."""
    pairs = product(readings(puzzle, marks), readings(puzzle, solution))
    return (_difference(puzzle, ours, theirs) for ours, theirs in pairs)


def _difference(puzzle: Puzzle, ours: Read, theirs: Read) -> list[str]:
    units: list[str] = []
    for layer in puzzle.genre.answer:
        one, other = ours[layer.name], theirs[layer.name]
        illegible = set(one.illegible) ^ set(other.illegible)
        wrong = illegible.union(layer.differences(puzzle.grid, one.values, other.values))
        places = [place for place in one.values if place in wrong]
        # A notation's own faults count too, such as a border that leads nowhere.
        places += (puzzle.grid.cells_at(p)[0] for p in sorted(illegible.difference(one.values)))
        units += layer.units(puzzle.grid, places)
    return list(dict.fromkeys(units))


def distance(puzzle: Puzzle, marks: Marks, solution: Marks) -> int:
    """The number of wrong cells, or of the genre's equivalent units."""
    return len(difference(puzzle, marks, solution))
