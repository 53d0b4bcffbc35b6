"""What holds of each cage by itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.joints.symmetries.cages import cage_of, types_of
from solvers.joints.symmetries.clauses import type_literals
from solvers.joints.symmetries.figures import type_of
from solvers.joints.symmetries.motions import TYPES
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class SymmetricCage(Worded, WholeBoard):
    wording: str

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if (name := type_of(part, answer)) not in types_of(part):
            message = "What is added inside the cage has no symmetry."
            if name:
                message = f"The cage has {TYPES[name].title}, which is not a listed type."
            yield Violation("symmetry", message, tuple(cage_of(part).cells))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        literals = type_literals(part, unknowns)
        unknowns.model.add([literals[name] for name in types_of(part)])
