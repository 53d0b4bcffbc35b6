"""Four genres of loop in one."""

from dataclasses import replace

from solvers.catalog.areas.views import CAVE
from solvers.catalog.loops import gaps, plain, tours, views
from solvers.catalog.loops.glyphs import (
    BLACK_WALL,
    CIRCLE_ON_GREY,
    GREY_CELL,
    GREY_LENGTHS,
    GREY_NUMBER,
    GREY_WALL,
    WHITE_WALL,
    pointing,
)
from solvers.catalog.loops.options import EVERY_CELL
from solvers.clues.cells import clued
from solvers.clues.forms import (
    BLACK_CIRCLE,
    BLOCK,
    CIRCLED_NUMBER,
    CORNER_NUMBER,
    NUMBER,
    WHITE_CIRCLE,
)
from solvers.combining import DIAMOND, Part, hybrid, styled
from solvers.combining.styles import InDiamond
from solvers.notation.lines import FENCED, LINKED, lines
from solvers.rules.arrows import NumbersPoint
from solvers.rules.contact import Apart
from solvers.rules.counts import All
from solvers.rules.derived import UNUSED
from solvers.rules.loops import SingleLoop

RAIL_POOL = hybrid(
    "hybrid-rail-pool",
    Part(tours.RAIL_POOL, {BLOCK: None}, called="plain numbers", without=(All,)),
    Part(tours.DOUBLE_BACK, {BLOCK: None}, without=(All,)),
    Part(tours.DETOUR, {CORNER_NUMBER: BLACK_CIRCLE.numbered()}, called="black circles"),
    Part(tours.MAXI_LOOP, {CORNER_NUMBER: WHITE_CIRCLE.numbered()}, called="white circles"),
    answer=tours.DETOUR.answer,
    shared=(SingleLoop(LINKED), EVERY_CELL),
)
LINE_OF_SIGHT = hybrid(
    "hybrid-line-of-sight",
    Part(views.LINE_OF_SIGHT, {NUMBER: None}, "numbers with arrows", without=(NumbersPoint,)),
    Part(views.MYOPIA, called="arrows alone"),
    Part(plain.SLITHERLINK, {NUMBER: styled(NUMBER, "d", DIAMOND)}, called="numbers in diamonds"),
    Part(CAVE, {NUMBER: styled(CIRCLED_NUMBER, "o")}, called="numbers in circles"),
    answer=plain.SLITHERLINK.answer,
    shared=(SingleLoop(FENCED),),
)
YAJILIN = hybrid(
    "hybrid-yajilin",
    Part(gaps.YAJILIN, {GREY_NUMBER: None}, called="arrows on grey", without=(NumbersPoint,)),
    Part(
        gaps.KOBURIN,
        {CIRCLE_ON_GREY: styled(CIRCLE_ON_GREY, "o"), GREY_CELL: None},
        called="numbers in circles",
    ),
    Part(
        plain.CASTLE_WALL,
        {
            **{wall.numbered(optional=True): wall for wall in (WHITE_WALL, BLACK_WALL)},
            **dict.fromkeys([GREY_WALL.numbered(optional=True), pointing(GREY_WALL)]),
        },
        called="the walls, which are the outlined cells",
        without=(NumbersPoint,),
    ),
    Part(
        gaps.TAPA_LIKE_LOOP,
        {GREY_LENGTHS: InDiamond("d", replace(DIAMOND, fill="blank"), 1, 4)},
        called="numbers in diamonds",
    ),
    answer=(
        lines(
            "Draw one loop through the centres of some empty cells. The other empty cells are "
            "unused; you may shade them, but need not. No clue blocks the view of an arrow.",
            avoiding=clued,
            way=False,
        ),
    ),
    shared=(SingleLoop(LINKED), Apart(UNUSED)),
)
