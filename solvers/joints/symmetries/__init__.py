"""Every cage has a type of symmetry of its own. See docs/reference/linked.md."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import Any

from solvers.checking import check
from solvers.errors import PuzzleError, quoted
from solvers.grids.square import SquareGrid
from solvers.joints.readings import best_answer
from solvers.joints.rule import Boards, Joint, Linked, Progress, Slot
from solvers.joints.symmetries import matching, table
from solvers.joints.symmetries.cages import CAGE, TYPE_LIST, cage_of, types_of
from solvers.joints.symmetries.figures import type_of
from solvers.joints.symmetries.ink import Ink, ink_of, is_lettered
from solvers.joints.symmetries.letters import SHAPES
from solvers.joints.symmetries.motions import TYPES
from solvers.joints.symmetries.symmetric import SymmetricCage
from solvers.marks import Marks
from solvers.puzzle import Genre
from solvers.rules.rule import Violation

_TEXT = (
    "What you add strictly inside the grey dashed cage has one of the types of symmetry in the "
    "matching table, and no further symmetry; clues, given borders and the cage's own edge do not "
    "count. No two of the linked puzzles have the same type, and only the solution that fits them "
    "all scores."
)
_LINES = " A line that leaves the cage counts as far as its edge."
_LETTERS = (
    " The shapes of the letters count too: the table of letters says what becomes of each. "
    "A cell with a given letter counts as empty."
)


class Symmetries(Joint):
    name = "symmetries"
    title = "Secret Symmetry"
    summary = table.in_words()

    def adapt(self, genre: Genre) -> Genre:
        inks = [ink_of(layer) for layer in genre.answer]
        if genre.tiling is not SquareGrid or not genre.verified:
            raise PuzzleError(f"A cage needs known rules on a square grid, unlike {genre.name}.")
        if None in inks:
            raise PuzzleError(
                f"An answer of {genre.name} cannot be mirrored or turned. A cage takes shading, "
                "objects of one kind, triangles, diagonals, lines, borders and letters."
            )
        text = _TEXT + _LINES * (Ink.LINES in inks or Ink.SEGMENTS in inks)
        return replace(
            genre,
            answer=(table.with_row(genre.answer[0]), *genre.answer[1:]),
            clues=(*genre.clues, CAGE, TYPE_LIST),
            rules=(
                *genre.rules,
                SymmetricCage(text + _LETTERS * any(map(is_lettered, genre.answer))),
            ),
        )

    def require_whole(self, puzzles: Linked) -> None:
        first, *_ = puzzles
        listed = types_of(puzzles[first])
        for slug, puzzle in puzzles.items():
            if types_of(puzzle) != listed:
                raise PuzzleError(
                    f"The puzzles {first} and {slug} must list the same `symmetries`."
                )
            for layer in filter(is_lettered, puzzle.genre.answer):
                if odd := [each for each in layer.values(puzzle) if each and each not in SHAPES]:
                    cause = f"Only the letters A to Z have shapes, but {slug} has {quoted(odd[0])}."
                    raise PuzzleError(cause)
        if len(puzzles) > len(listed):
            raise PuzzleError(
                f"Each puzzle needs a type of symmetry of its own, but {', '.join(puzzles)} are "
                f"{len(puzzles)} puzzles, with only {len(listed)} to choose from."
            )

    def solutions(self, puzzles: Linked) -> Generator[Boards, None, None]:
        return matching.solutions(puzzles)

    def violations(self, puzzles: Linked, boards: Boards) -> Iterator[tuple[str, Violation]]:
        owners: dict[str, list[str]] = {}
        for slug, puzzle in puzzles.items():
            marks = boards.get(slug, Marks())
            if faults := check(puzzle, marks).violations:
                yield from ((slug, fault) for fault in faults)
            elif name := type_of(puzzle, best_answer(puzzle, marks)):
                owners.setdefault(name, []).append(slug)
        for name, slugs in owners.items():
            message = f"The cages of {' and '.join(slugs)} have the same type: {TYPES[name].title}."
            for slug in slugs if slugs[1:] else ():
                yield slug, Violation("shared-type", message, tuple(cage_of(puzzles[slug]).cells))

    def generate(self, slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
        # Imported late, since grading needs no recipes.
        from solvers.joints.symmetries.generation import generate

        return generate(slots, seed, progress)

    def aid(self, puzzles: Linked) -> dict[str, Any]:
        return table.aid(puzzles)


RULE = Symmetries()
