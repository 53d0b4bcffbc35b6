"""Regions carried from puzzle to puzzle. See docs/reference/linked.md."""

from collections.abc import Collection, Generator, Iterator, Sequence
from typing import Any

from solvers.joints.carried_regions import checking, marking, members, solving
from solvers.joints.carried_regions.adapting import adapted
from solvers.joints.carried_regions.members import Role
from solvers.joints.rule import Boards, Joint, Linked, Marking, Progress, Slot
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle
from solvers.rules.rule import Violation


class CarriedRegions(Joint):
    name = members.NAME
    title = "Carried regions"
    summary = (
        "The first puzzle's solution has lettered regions. Each of the next puzzles takes one of "
        "them as a hole, and hands on its own regions with grey cells. Those are the pieces of the "
        "last puzzle. No region is turned or flipped."
    )
    example_order = ("T1", "A1", "B1", "T2")

    def adapt(self, genre: Genre) -> Genre:
        return adapted(genre)

    def require_whole(self, puzzles: Linked) -> None:
        members.chain_of(puzzles)

    def solutions(self, puzzles: Linked) -> Generator[Boards, None, None]:
        return solving.solutions(puzzles)

    def violations(self, puzzles: Linked, boards: Boards) -> Iterator[tuple[str, Violation]]:
        return checking.violations(puzzles, boards)

    def generate(self, slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
        # Imported late, since solving and grading need no recipes.
        from solvers.joints.carried_regions.generation import generate

        return generate(slots, seed, progress)

    def mark(self, puzzle: Puzzle, marks: Marks, solution: Marks) -> Marking:
        if members.role_of(puzzle.genre) is Role.LAST:
            return marking.by_region(puzzle, marks, solution)
        return super().mark(puzzle, marks, solution)

    def deciding(self, puzzles: Linked, slug: str) -> Collection[str]:
        chain = members.chain_of(puzzles)
        return puzzles.keys() if slug == chain.last else {chain.first, slug}

    def aid(self, puzzles: Linked) -> dict[str, Any]:
        return {slug: members.aid(slug, puzzle) for slug, puzzle in puzzles.items()}


RULE = CarriedRegions()
