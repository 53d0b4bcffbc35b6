"""Solving as a team does, to tell whether a round can be deduced.

Each face is taken as far as short suppositions go. Two sides are joined only when the cells known
so far rule out every other partner, and known cells then pass over the edge.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from solvers.generation import Draft, require
from solvers.generation.lookahead import Lookahead
from solvers.generation.sampling import find_near, searching
from solvers.joints.polyhedron.faces import rows_of
from solvers.joints.polyhedron.solids import Solid
from solvers.notation.shading import SHADED
from solvers.sat.engine import Engine

_REACH = 8  # cells that a supposition may fill in before it fails

Known = frozenset[str]


class Face:
    """A draft in its slot. It remembers what follows from what, since most steps recur."""

    def __init__(self, draft: Draft, turn: int) -> None:
        """Rejected, unless the whole rim would leave one solution."""
        self.draft, self.turn = draft, turn
        rows = rows_of(draft.grid)
        self.rows = [rows[(k - turn) % 3] for k in range(3)]  # on the slot's sides
        self.shaded = {cell: SHADED.holds(draft.answer, cell) for cell in draft.grid.cells}
        self._clauses: list[Sequence[int]] = []
        self._found: dict[Known, Known] = {}
        with searching(draft.puzzle, record=self._clauses) as search:
            self._deducer = Lookahead.beside(search, draft, search.engine)
            self._right = {
                cell: search.unknowns.holds(SHADED, cell) * (1 if shaded else -1)
                for cell, shaded in self.shaded.items()
            }
            rim = [self._right[cell] for row in rows for cell in row]
            asking = self._deducer.asking
            require(
                find_near(search, draft.answer, [asking, *rim]) is None, "the rim is not enough"
            )
            # Seeking every cell that can differ also gathers the cuts that settle the others.
            settled = dict(self._right)
            model = search.engine.model
            while rival := search.find([model.any_of(-each for each in settled.values())]):
                settled = {
                    cell: literal
                    for cell, literal in settled.items()
                    if SHADED.holds(rival, cell) == self.shaded[cell]
                }
        self.loose = len(self.shaded) - len(settled)  # cells that differ among its own solutions

    def deduced(self, told: Known) -> Known:
        """The cells that are known once these are."""
        if told not in self._found:
            with Engine() as engine:
                engine.model.replay(self._clauses)
                engine.model.replay([each] for cell, each in self._right.items() if cell in told)
                deducer = replace(self._deducer, engine=engine, open=dict(self._deducer.open))
                deducer.suppose(_REACH)
            self._found[told] = frozenset(self.shaded).difference(deducer.open.values())
        return self._found[told]


def can_deduce(solid: Solid, faces: Sequence[Face]) -> bool:
    """The faces are in the order of their slots, which the team does not know."""
    known = [face.deduced(frozenset()) for face in faces]
    pieces = [frozenset([slot]) for slot in range(len(faces))]  # what each is joined up with
    while True:
        rows = [
            {at: face.shaded[cell] for at, cell in enumerate(row) if cell in cells}
            for face, cells in zip(faces, known, strict=True)
            for row in face.rows
        ]
        if (side := _forced(solid, pieces, rows, len(faces[0].rows[0]))) is not None:
            piece = pieces[side // 3] | pieces[solid.opposite[side] // 3]
            pieces = [piece if slot in piece else own for slot, own in enumerate(pieces)]
            continue
        before = list(known)
        for slot, face in enumerate(faces):
            told = set[str]()
            for side, row in enumerate(face.rows, 3 * slot):
                other = solid.opposite[side]
                passed = {row[-1 - at] for at in rows[other]}
                # One cell that is known on both sides tells whether the edge is inverted.
                if other // 3 in pieces[slot] and passed & known[slot]:
                    told |= passed
            if not told <= known[slot]:
                known[slot] = face.deduced(known[slot] | told)
        if known == before:
            whole = all(len(cells) == len(faces[0].shaded) for cells in known)
            return whole and len(pieces[0]) == len(faces)


def _forced(
    solid: Solid, pieces: Sequence[frozenset[int]], rows: Sequence[Mapping[int, bool]], length: int
) -> int | None:
    """A free side that has only its true partner left."""

    @cache
    def agree(one: int, other: int) -> bool:
        pairs = ((shaded, rows[other].get(length - 1 - at)) for at, shaded in rows[one].items())
        return len({ours == theirs for ours, theirs in pairs if theirs is not None}) < 2

    def could_meet(side: int, other: int) -> bool:
        """With all that is joined to each."""
        ours, moved = pieces[side // 3], _rotation(solid, other, solid.opposite[side])
        for each in (3 * slot + k for slot in pieces[other // 3] for k in range(3)):
            met = solid.opposite[moved[each]]
            if moved[each] // 3 in ours or (met // 3 in ours and not agree(met, each)):
                return False
        return True

    free = [
        side for side, other in enumerate(solid.opposite) if other // 3 not in pieces[side // 3]
    ]
    for side in free:
        rivals = (o for o in free if o != solid.opposite[side] and o // 3 not in pieces[side // 3])
        if not any(agree(side, other) and could_meet(side, other) for other in rivals):
            return side
    return None


_rotation = cache(Solid.rotation)
