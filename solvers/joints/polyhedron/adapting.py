"""What a genre gains as a face: the text of the edge rule, and notes for its place in the net."""

from dataclasses import replace

from solvers.errors import PuzzleError
from solvers.grids.hexagonal import HexGrid
from solvers.joints.polyhedron.solids import SOLIDS
from solvers.joints.sentences import OfTheGroup
from solvers.notation.layer import Pen
from solvers.notation.notated import Notated
from solvers.notation.shading import shading
from solvers.puzzle import Genre

_FACE = ("face",)
_SLOT = Pen("net-slot", _FACE, range(1, max(SOLIDS) + 1))
_TURN = Pen("net-turn", _FACE, range(3))

_TEXT = (
    "This grid is a face of a solid: eight faces make an octahedron, and four a tetrahedron. "
    "Faces may be turned, but not flipped. Where two faces meet, the two rows along that edge are "
    "shaded either alike in every cell or opposite in every cell. A clue's cell counts as "
    "unshaded, unless the rules above shade it. A face may have several solutions alone, and only "
    "the one that fits the solid counts. The three corner triangles, each half as long as the "
    "face, and the centre are marked separately. The assembly is not marked."
)


def as_face(genre: Genre) -> Genre:
    layer, *others = genre.answer
    if genre.tiling is not HexGrid:
        raise PuzzleError(f"A face is made of hexagons, which {genre.name} is not.")
    if others or not isinstance(layer, Notated) or layer.notations[0] != shading().notations[0]:
        raise PuzzleError(f"A face is solved by shading alone, which {genre.name} is not.")
    noted = replace(layer, notes=(*layer.notes, lambda _: _SLOT, lambda _: _TURN))
    return replace(genre, answer=(noted,), rules=(*genre.rules, OfTheGroup(_TEXT)))
