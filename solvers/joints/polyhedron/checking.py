"""Whether shaded faces can be assembled, found by trying. It shares no logic with the search."""

from collections.abc import Iterator, Sequence

from solvers.checking import check
from solvers.deadline import checkpoint
from solvers.joints.polyhedron.faces import SIDES, rows_of
from solvers.joints.polyhedron.solids import Solid
from solvers.joints.readings import best_answer
from solvers.joints.rule import Boards, Linked
from solvers.marks import Marks
from solvers.notation.shading import SHADED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation

Pattern = tuple[bool, ...]
Rim = tuple[Pattern, ...]  # a face's three rows, clockwise


def violations(solid: Solid, puzzles: Linked, boards: Boards) -> Iterator[tuple[str, Violation]]:
    rims = {}
    for slug, puzzle in puzzles.items():
        marks = boards.get(slug, Marks())
        yield from ((slug, violation) for violation in check(puzzle, marks).violations)
        rims[slug] = _rim(puzzle, marks)
    if lonely := list(_without_partners(puzzles, rims)):
        yield from lonely
    elif not _can_fill(solid, {}, list(rims.values())):
        message = f"No way of putting the faces on the {solid.name} makes all its edges fit."
        yield from ((slug, Violation("assembly", message, ())) for slug in puzzles)


def _rim(puzzle: Puzzle, marks: Marks) -> Rim:
    answer = best_answer(puzzle, marks)
    return tuple(tuple(SHADED.holds(answer, cell) for cell in row) for row in rows_of(puzzle.grid))


def _fit(one: Pattern, other: Pattern) -> bool:
    return one[::-1] in (other, tuple(not shaded for shaded in other))


def _without_partners(puzzles: Linked, rims: dict[str, Rim]) -> Iterator[tuple[str, Violation]]:
    for slug, rim in rims.items():
        others = [row for other, rows in rims.items() if other != slug for row in rows]
        for name, cells, row in zip(SIDES, rows_of(puzzles[slug].grid), rim, strict=True):
            if not any(_fit(row, other) for other in others):
                message = f"The row along the {name} side fits no side of another face."
                yield slug, Violation("edge", message, cells)


def _can_fill(solid: Solid, filled: dict[int, Pattern], left: Sequence[Rim]) -> bool:
    """`filled` has the rows on the sides of the slots that are taken."""
    checkpoint()
    if not left:
        return True
    free = [
        range(side, side + 3) for side in range(0, len(solid.opposite), 3) if side not in filled
    ]
    sides = max(free, key=lambda own: sum(solid.opposite[side] in filled for side in own))
    tries = {
        rim[turns:] + rim[:turns]: index for index, rim in enumerate(left) for turns in range(3)
    }
    for rim, index in tries.items() if filled else [(left[0], 0)]:
        rows = dict(zip(sides, rim, strict=True))
        met = ((row, filled.get(solid.opposite[side])) for side, row in rows.items())
        if all(other is None or _fit(row, other) for row, other in met) and _can_fill(
            solid, filled | rows, [*left[:index], *left[index + 1 :]]
        ):
            return True
    return False
