"""Telling a solver how their marks are read. No rule is consulted, so it gives nothing away."""

from dataclasses import dataclass

from solvers.marks import Marks
from solvers.notation.reading import marks_of, readings
from solvers.puzzle import Puzzle
from solvers.rules.wording import listed


@dataclass(frozen=True)
class Explanation:
    notation: str
    readings: list[Marks]  # in the main notation
    remarks: list[str]


def explain(puzzle: Puzzle, marks: Marks) -> Explanation:
    ways = list(readings(puzzle, marks))
    first = ways[0].values()
    unclear = (each for each in first if each.illegible and not each.revealing)
    remarks = [each.complaint.format(listed(each.illegible)) for each in unclear]
    if len(ways) > 1:
        remarks.append("Your marks can be taken both ways. They count if either way is right.")
    as_notes = dict.fromkeys(
        other.notation
        for layer in puzzle.genre.answer
        for other in layer.other_readings(puzzle, marks, accepted_only=True)
    )
    remarks += [f"Taken as notes, and not as the answer: {notation}." for notation in as_notes]
    answers = ({name: reading.values for name, reading in way.items()} for way in ways)
    return Explanation(
        " and ".join(reading.notation for reading in first),
        [marks_of(puzzle, answer) for answer in answers],
        remarks,
    )
