"""The faces' rules and every assembly, as clauses in one solver."""

from collections.abc import Generator, Sequence
from itertools import pairwise

from solvers.candidates import Candidates
from solvers.joints.polyhedron.faces import rows_of
from solvers.joints.polyhedron.solids import Solid, turned
from solvers.joints.rule import Boards, Linked
from solvers.notation.reading import marks_of
from solvers.notation.shading import SHADED
from solvers.sat.engine import Engine
from solvers.sat.model import Model
from solvers.solving import Search


def solutions(solid: Solid, puzzles: Linked) -> Generator[Boards, None, None]:
    """Each shading of all the faces that some assembly fits, once however many do."""
    with Engine() as engine:
        searches = {
            slug: Search(puzzle, Candidates.of(puzzle), engine) for slug, puzzle in puzzles.items()
        }
        _assemble(engine.model, solid, [_changes(search) for search in searches.values()])
        while (assignment := engine.search()) is not None:
            answers = {
                slug: answer
                for slug, search in searches.items()
                if (answer := search.accepted(assignment)) is not None
            }
            if len(answers) == len(searches):
                yield {slug: marks_of(puzzles[slug], answer) for slug, answer in answers.items()}
                engine.model.add(
                    [each for slug in answers for each in searches[slug].other_than(answers[slug])]
                )


def _changes(search: Search) -> list[list[int]]:
    """Where the colour changes along each row. Inverting a row leaves this as it is."""
    model, holds = search.engine.model, search.unknowns.holds
    return [
        [model.differ(holds(SHADED, one), holds(SHADED, other)) for one, other in pairwise(row)]
        for row in rows_of(search.puzzle.grid)
    ]


def _assemble(model: Model, solid: Solid, faces: Sequence[list[list[int]]]) -> None:
    along: dict[int, list[int]] = {}
    for side, other in solid.edges.values():
        along[side] = [model.variable() for _ in faces[0][0]]
        along[other] = along[side][::-1]
    # For each face, "its first row lies on this side" for each side of the net.
    placings = [[model.variable() for _ in solid.opposite] for _ in faces]
    model.add([placings[0][0]])  # any assembly can be turned so
    for slot in range(len(faces)):
        model.exactly(1, [each for own in placings for each in own[3 * slot : 3 * slot + 3]])
    for rows, own in zip(faces, placings, strict=True):
        model.exactly(1, own)
        for side, placed in enumerate(own):
            for turns, row in enumerate(rows):
                for ours, theirs in zip(row, along[turned(side, turns)], strict=True):
                    model.add([-placed, -ours, theirs])
                    model.add([-placed, ours, -theirs])
