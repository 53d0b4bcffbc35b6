"""One loop through several grids, which threads join. See docs/reference/linked.md."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from solvers.errors import PuzzleError
from solvers.grids.graph import groups_of
from solvers.joints.one_loop import checking, drawing, layout, solving  # noqa: F401  (it registers)
from solvers.joints.one_loop.adapting import threaded
from solvers.joints.one_loop.marking import by_quadrant
from solvers.joints.one_loop.threads import MOST_GRIDS, MOST_THREADS, far_ends, threads_of
from solvers.joints.rule import Boards, Joint, Linked, Marking, Progress, Slot
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle
from solvers.rules.rule import Violation
from solvers.rules.wording import counted, listed


class OneLoop(Joint):
    name = "one-loop"
    title = "One loop"
    one_stage = True

    def adapt(self, genre: Genre) -> Genre:
        return threaded(genre)

    def require_whole(self, puzzles: Linked) -> None:
        if not 2 <= len(puzzles) <= MOST_GRIDS:
            raise PuzzleError(
                f"Threads join 2 to {MOST_GRIDS} puzzles, but this group has {len(puzzles)}: "
                f"{listed(list(puzzles) or ['none'])}."
            )
        threads = threads_of(puzzles)
        for label, ends in threads.items():
            if len(ends) != 2:
                where = listed([f"{end.place} of puzzle {end.slug}" for end in ends])
                raise PuzzleError(
                    f"Thread {label} needs 2 ends, but has {counted(len(ends), 'end')}: {where}."
                )
        if len(threads) > MOST_THREADS:
            raise PuzzleError(
                f"A group may have {MOST_THREADS} threads, but puzzles {listed(list(puzzles))} "
                f"have {len(threads)}."
            )
        near: dict[str, list[str]] = {slug: [] for slug in puzzles}
        for end, other in far_ends(puzzles).items():
            near[end.slug].append(other.slug)
        first, *others = groups_of(puzzles, near)
        if others:
            raise PuzzleError(f"No threads lead from puzzle {first[0]} to puzzle {others[0][0]}.")
        layout.require_room(puzzles)

    def solutions(self, puzzles: Linked) -> Generator[Boards, None, None]:
        return solving.solutions(puzzles)

    def violations(self, puzzles: Linked, boards: Boards) -> Iterator[tuple[str, Violation]]:
        return checking.violations(puzzles, boards)

    def mark(self, puzzle: Puzzle, marks: Marks, solution: Marks) -> Marking:
        return by_quadrant(puzzle, marks, solution)

    def aid(self, puzzles: Linked) -> dict[str, Any]:
        return layout.aid(puzzles) if puzzles else {}

    def generate(self, slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
        # Imported late, since solving and marking need none of it.
        from solvers.joints.one_loop.generation import generate

        return generate(slots, seed, progress)


RULE = OneLoop()
