"""Making a round: shade faces that fit, then take clues away while a team still gets through."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from solvers.catalog.hexagons import SLICY
from solvers.errors import PuzzleError
from solvers.generation import Draft, Rejected, require
from solvers.grids.hexagonal import TRIANGLE, HexGrid
from solvers.joints import joined
from solvers.joints.polyhedron.faces import Row, rows_of
from solvers.joints.polyhedron.sketches import SKETCHES, sketched
from solvers.joints.polyhedron.solids import Solid
from solvers.joints.polyhedron.team import Face, can_deduce
from solvers.joints.rule import Linked, Progress, Slot
from solvers.puzzle import Genre

SIDE = 10

_ATTEMPTS = 200
_SKETCHES = 30  # for one face, before the whole attempt is given up
_VARIATIONS = 60  # of a face that can spare no clue

Pattern = list[bool]

logger = logging.getLogger("solvers.generation")


def generate(
    solid: Solid, slots: Sequence[Slot], seed: str, progress: Progress, side: int = SIDE
) -> Linked:
    """The team's deduction is sound, so a round that it gets through has one solution."""
    _require_recipes(slots)
    random, grid, shown = Random(ascii(("polyhedron", seed))), HexGrid(side, side, TRIANGLE), 0
    for attempt in range(_ATTEMPTS):
        order = random.sample(list(slots), len(slots))
        try:
            faces = _shaded(solid, [slot.genre for slot in order], grid, random)
            require(can_deduce(solid, faces), "even all the clues are not enough")
            for done in _loosening(solid, faces, random):
                progress(shown := max(shown, round(99 * done)), 100)
            require(sum(not face.loose for face in faces) <= 1, "two faces can be solved alone")
        except Rejected as cause:
            logger.debug("attempt %d: %s", attempt + 1, cause)
            continue
        progress(100, 100)
        puzzles = {slot.slug: face.draft.puzzle for slot, face in zip(order, faces, strict=True)}
        return {
            slot.slug: replace(puzzles[slot.slug], genre=joined(slot.genre, "polyhedron"))
            for slot in slots
        }
    raise PuzzleError(f"No {solid.name} of these genres was found. Try another seed.")


def _require_recipes(slots: Sequence[Slot]) -> None:
    for slot in slots:
        if slot.genre not in SKETCHES:
            raise PuzzleError(
                f"No face can be generated for {slot.slug}, a {slot.genre.full_slug}. "
                f"The genres: {', '.join(sorted(genre.slug for genre in SKETCHES))}."
            )
    if len(rigid := [slot.slug for slot in slots if slot.genre == SLICY]) > 1:
        raise PuzzleError(f"Only one generated face can be a slicy, not {', '.join(rigid)}.")


def _shaded(solid: Solid, genres: Sequence[Genre], grid: HexGrid, random: Random) -> list[Face]:
    """A face for each slot, each made to fit those before it."""
    faces: dict[int, Face] = {}
    laid: dict[int, Pattern] = {}  # by side
    for slot in sorted(range(len(genres)), key=lambda slot: list(SKETCHES).index(genres[slot])):
        turn = random.randrange(3)
        sides = [3 * slot + (k + turn) % 3 for k in range(3)]
        rows = dict(zip(sides, rows_of(grid), strict=True))
        met = {rows[s]: laid[solid.opposite[s]][::-1] for s in sides if solid.opposite[s] in laid}
        for _ in range(_SKETCHES):
            with suppress(Rejected):
                draft = sketched(genres[slot], grid, random.choice(_fitting(met)), random)
                shaded = draft.answer["cells"]
                own = {side: [bool(shaded[cell]) for cell in row] for side, row in rows.items()}
                _require_promising(solid, laid | own)
                face = Face(draft, turn)
                rim = frozenset(cell for row in face.rows for cell in row)
                require(len(face.deduced(rim)) == len(grid.cells), "the inside needs guessing")
                faces[slot], laid = face, laid | own
                break
        require(slot in faces, f"no {genres[slot].slug} fits its neighbours")
    return [faces[slot] for slot in range(len(genres))]


def _fitting(met: Mapping[Row, Pattern]) -> list[dict[str, bool]]:
    """Each way to copy or invert these rows on which they agree at the corners."""
    ways = []
    for inverted in product((False, True), repeat=len(met)):
        cells = [
            (cell, shaded != invert)
            for (row, pattern), invert in zip(met.items(), inverted, strict=True)
            for cell, shaded in zip(row, pattern, strict=True)
        ]
        if len(dict(cells)) == len(set(cells)):
            ways.append(dict(cells))
    require(ways, "the rows disagree at a corner")
    return ways


def _require_promising(solid: Solid, laid: Mapping[int, Pattern]) -> None:
    changes = {side: tuple(a != b for a, b in pairwise(row)) for side, row in laid.items()}
    changes |= {solid.opposite[side]: own[::-1] for side, own in changes.items()}
    require(all(sum(own) >= 2 for own in changes.values()), "a row is too plain")
    for side, own in changes.items():
        twins = {other for other, theirs in changes.items() if theirs == own}
        require(twins <= {side, solid.opposite[side]}, "two edges are alike")
    for first in range(0, len(solid.opposite), 3):
        rim = [changes[side] for side in range(first, first + 3) if side in changes]
        require(len(rim) < 3 or sum(map(sum, rim)) % 2 == 0, "no rim can fit three neighbours")


def _loosening(solid: Solid, faces: list[Face], random: Random) -> Iterator[float]:
    """Changes the faces in place, and yields the share of the work that is done."""

    def take(slot: int, draft: Draft, least_loose: int = 0) -> bool:
        with suppress(Rejected):
            require(draft.valid)
            face = Face(draft, faces[slot].turn)
            require(face.loose >= least_loose)
            require(can_deduce(solid, [*faces[:slot], face, *faces[slot + 1 :]]))
            faces[slot] = face
            return True
        return False

    steps: list[tuple[int, str]] = []
    clues: list[tuple[int, str]] = []
    for slot, face in enumerate(faces):
        if SKETCHES[face.draft.puzzle.genre].vary:
            steps += ((slot, cell) for cell in random.choices(face.draft.grid.cells, k=_VARIATIONS))
        else:
            clues += ((slot, cell) for cell in face.draft.puzzle.clues("cells"))
    # By turns, so that no face gives up all that the team can spare.
    steps += random.sample(clues, len(clues))
    for done, (slot, cell) in enumerate(steps):
        face = faces[slot]
        if vary := SKETCHES[face.draft.puzzle.genre].vary:
            with suppress(Rejected):
                take(slot, vary(face.draft, cell, random), face.loose)
        else:
            take(slot, face.draft.with_clues({cell: None}))
        yield done / len(steps)
