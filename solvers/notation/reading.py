"""From marks to a canonical answer, and back."""

from itertools import chain

from solvers.answer import Answer
from solvers.marks import Marks
from solvers.notation.layer import Reading
from solvers.puzzle import Puzzle


def readings(puzzle: Puzzle, marks: Marks) -> dict[str, Reading]:
    if not isinstance(marks, Marks):
        marks = Marks(marks)
    return {layer.name: layer.read(puzzle.grid, marks) for layer in puzzle.genre.answer}


def marks_of(puzzle: Puzzle, answer: Answer) -> Marks:
    """An answer in the main notation."""
    written = (layer.write(answer[layer.name]) for layer in puzzle.genre.answer)
    return Marks(chain.from_iterable(written))


def blank_places(puzzle: Puzzle, marks: Marks) -> list[str]:
    """The places that have no answer yet. A note is no answer."""
    blanks = (reading.blank for reading in readings(puzzle, marks).values())
    return list(dict.fromkeys(chain.from_iterable(blanks)))


def difference(puzzle: Puzzle, marks: Marks, solution: Marks) -> list[str]:
    """The places at which two answers differ, whatever their notations."""
    ours, theirs = readings(puzzle, marks), readings(puzzle, solution)
    units: list[str] = []
    for layer in puzzle.genre.answer:
        one, other = ours[layer.name], theirs[layer.name]
        illegible = set(one.illegible) ^ set(other.illegible)
        places = [
            place
            for place, value in one.values.items()
            if value != other.values[place] or place in illegible
        ]
        units += layer.units(puzzle.grid, places)
    return list(dict.fromkeys(units))


def distance(puzzle: Puzzle, marks: Marks, solution: Marks) -> int:
    """The number of wrong cells, or of the genre's equivalent units."""
    return len(difference(puzzle, marks, solution))
