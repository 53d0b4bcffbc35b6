"""Triangular faces whose edges fit under an assembly that is not given.

See docs/reference/linked.md.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from solvers.errors import PuzzleError
from solvers.grids.hexagonal import TRIANGLE, HexGrid
from solvers.joints.polyhedron import checking, solving
from solvers.joints.polyhedron.adapting import as_face
from solvers.joints.polyhedron.faces import SIDES, rows_of
from solvers.joints.polyhedron.marking import by_sub_grid
from solvers.joints.polyhedron.solids import OCTAHEDRON, SOLIDS, Solid
from solvers.joints.rule import Boards, Joint, Linked, Marking, Progress, Slot
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle
from solvers.rules.rule import Violation
from solvers.rules.wording import counted


class Polyhedron(Joint):
    name = "polyhedron"
    title = "Polyhedron"
    one_stage = True

    def adapt(self, genre: Genre) -> Genre:
        return as_face(genre)

    def require_whole(self, puzzles: Linked) -> None:
        _solid_of(list(puzzles))
        lengths: dict[int, str] = {}
        for slug, puzzle in puzzles.items():
            grid = puzzle.grid
            if not isinstance(grid, HexGrid) or grid.outline != TRIANGLE:
                raise PuzzleError(f'A face needs `outline = "{TRIANGLE}"`, which {slug} lacks.')
            if grid.rows % 2 or grid.rows < 4:
                raise PuzzleError(
                    "A face needs an even number of rows, at least 4, to be marked in four "
                    f"parts. {slug} has {grid.rows}."
                )
            lengths.setdefault(grid.rows, slug)
        if len(lengths) > 1:
            sizes = " and ".join(f"{slug} has {rows} rows" for rows, slug in lengths.items())
            raise PuzzleError(f"The faces must all have one size, but {sizes}.")

    def solutions(self, puzzles: Linked) -> Generator[Boards, None, None]:
        return solving.solutions(_solid_of(list(puzzles)), puzzles)

    def violations(self, puzzles: Linked, boards: Boards) -> Iterator[tuple[str, Violation]]:
        return checking.violations(_solid_of(list(puzzles)), puzzles, boards)

    def generate(self, slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
        # Imported late, since grading and drawing need no recipes.
        from solvers.joints.polyhedron.generation import generate

        return generate(_solid_of([slot.slug for slot in slots]), slots, seed, progress)

    def mark(self, puzzle: Puzzle, marks: Marks, solution: Marks) -> Marking:
        return by_sub_grid(puzzle, marks, solution)

    def aid(self, puzzles: Linked) -> dict[str, Any]:
        solid = SOLIDS.get(len(puzzles), OCTAHEDRON)
        return {
            "solid": solid.name,
            "slots": [list(map(list, corners)) for corners in solid.slots],
            "edges": {letter: list(sides) for letter, sides in solid.edges.items()},
            "faces": {slug: _described(puzzle) for slug, puzzle in puzzles.items()},
        }


def _solid_of(slugs: Sequence[str]) -> Solid:
    if len(slugs) not in SOLIDS:
        raise PuzzleError(
            "A tetrahedron has 4 faces and an octahedron 8, but this group has "
            f"{counted(len(slugs), 'puzzle')}: {', '.join(slugs)}."
        )
    return SOLIDS[len(slugs)]


def _described(puzzle: Puzzle) -> dict[str, Any]:
    rows = zip(SIDES, rows_of(puzzle.grid), strict=True)
    return {
        "rows": [{"side": side, "cells": list(cells)} for side, cells in rows],
        "given": dict(puzzle.genre.answer[0].fixed(puzzle)),
    }


RULE = Polyhedron()
