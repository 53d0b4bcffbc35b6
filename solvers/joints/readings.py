"""The one answer that a board gives to the other puzzles of its group."""

from solvers.answer import Answer
from solvers.checking import violations
from solvers.marks import Marks
from solvers.notation.reading import Read, readings
from solvers.puzzle import Puzzle


def best_answer(puzzle: Puzzle, marks: Marks) -> Answer:
    """Marks may be read in several ways. The puzzle's own rules then choose."""

    def answer(read: Read) -> Answer:
        return {name: reading.values for name, reading in read.items()}

    def flaws(read: Read) -> tuple[bool, bool]:
        illegible = any(reading.illegible for reading in read.values())
        return any(violations(puzzle, answer(read))), illegible

    return answer(min(readings(puzzle, marks), key=flaws))
