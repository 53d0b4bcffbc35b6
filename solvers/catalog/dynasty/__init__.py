"""Shading puzzles whose shaded cells keep apart, and leave the rest in one piece."""

from solvers.catalog.areas.answers import ANY_CELLS, OVER_CIRCLES
from solvers.catalog.areas.circles import EMPTY_CIRCLE
from solvers.catalog.areas.variants import NO_CLEARING
from solvers.catalog.areas.views import KURODOKO
from solvers.catalog.options import SOME_SHADED
from solvers.clues.forms import BLACK_CIRCLE, CIRCLED_NUMBER, NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.combining import Part, hybrid, styled
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.area_clues import AreaSize
from solvers.rules.connection import Connected
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCountsIf
from solvers.rules.reach import at_corners, neighbours, pointed_at

_DYNASTY = (Apart(SHADED), Connected(UNSHADED))

YAJISAN_KAZUSAN = Genre(
    "yajisan-kazusan",
    "Yajisan-Kazusan",
    answer=(ANY_CELLS,),
    clues=(in_cells(Form(pointing=True).numbered(), text=POSITIVE_UNKNOWN),),
    rules=(
        *_DYNASTY,
        ClueCountsIf(
            SHADED,
            "An unshaded number counts the shaded cells that its arrow points at, as far as the "
            "edge of the grid. A shaded number means nothing: it may be true or false.",
            pointed_at,
            own=UNSHADED,
        ),
    ),
    options=SOME_SHADED,
)
CONTEXT = Genre(
    "context",
    "Context",
    answer=(ANY_CELLS,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        *_DYNASTY,
        ClueCountsIf(
            SHADED,
            "An unshaded number counts the shaded cells that share an edge with its cell.",
            neighbours,
            own=UNSHADED,
        ),
        ClueCountsIf(
            SHADED,
            "A shaded number counts the shaded cells that touch its cell only at a corner.",
            at_corners,
            own=SHADED,
        ),
    ),
    options=SOME_SHADED,
)
AQUAPELAGO = Genre(
    "aquapelago",
    "Aquapelago",
    answer=(OVER_CIRCLES,),
    clues=(in_cells(BLACK_CIRCLE.numbered(optional=True)),),
    rules=(
        *_DYNASTY,
        NO_CLEARING,
        AreaSize(
            SHADED,
            "A number says how many shaded cells are chained to its circle corner to corner, "
            "its own included. A chain may branch, and may have several circles or none.",
            diagonal=True,
        ),
    ),
)
HYBRID = hybrid(
    "hybrid-yajisan-kazusan",
    Part(YAJISAN_KAZUSAN, called="numbers with arrows"),
    Part(CONTEXT, called="bare numbers"),
    Part(
        KURODOKO,
        {CIRCLED_NUMBER: styled(CIRCLED_NUMBER, "w"), EMPTY_CIRCLE: None},
        called="white circles",
        note="A white circle stays unshaded.",
    ),
    Part(AQUAPELAGO, called="black circles", note="A black circle counts as shaded."),
    answer=(shading(),),
    shared=_DYNASTY,
)

GENRES = (YAJISAN_KAZUSAN, CONTEXT, AQUAPELAGO, HYBRID)
