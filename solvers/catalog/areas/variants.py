"""What the genres of this family share: the words for a pool, hexagonal forms, and an option."""

from dataclasses import dataclass, replace

from solvers.grids.hexagonal import HexGrid
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre
from solvers.rules.contact import NoFullVertex
from solvers.rules.counts import CountInEach
from solvers.rules.reach import whole_grid


@dataclass(frozen=True)
class _Worded(NoFullVertex):
    wording: str

    @property
    def text(self) -> str:
        return self.wording


NO_POOL = _Worded(SHADED, "No 2x2 block is all shaded.")
NO_PLAIN_BLOCK = tuple(
    _Worded(state, "No 2x2 block is all shaded or all unshaded.") for state in (SHADED, UNSHADED)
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


def _with_some_shading(genre: Genre) -> Genre:
    rule = CountInEach(SHADED, "At least one cell is shaded.", whole_grid, 1, or_more=True)
    return replace(genre, rules=(*genre.rules, rule))


SOME_SHADED = {"some-shaded": _with_some_shading}
