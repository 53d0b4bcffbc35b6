"""What the genres of this family share: the words for a pool, and hexagonal forms."""

from dataclasses import replace

from solvers.grids.hexagonal import HexGrid
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre
from solvers.rules.contact import NoFullVertex

NO_POOL = NoFullVertex(SHADED, "No 2x2 block is all shaded.")
NO_CLEARING = NoFullVertex(UNSHADED, "No 2x2 block is all unshaded.")
NO_PLAIN_BLOCK = tuple(
    NoFullVertex(state, "No 2x2 block is all shaded or all unshaded.")
    for state in (SHADED, UNSHADED)
)


def hexagonal(genre: Genre) -> Genre:
    no_pool = replace(NO_POOL, wording="No three shaded cells meet at one corner.")
    return replace(
        genre,
        slug=f"{genre.slug}-hexagonal",
        name=f"{genre.name} (Hexagonal)",
        tiling=HexGrid,
        rules=tuple(no_pool if rule == NO_POOL else rule for rule in genre.rules),
    )
