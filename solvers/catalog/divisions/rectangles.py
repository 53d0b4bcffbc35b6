"""Divisions into rectangles: Shikaku and its kin, Tatamibari, Square Jam and Voxas."""

from operator import eq

from solvers.catalog.divisions import forms
from solvers.catalog.divisions.answers import RECTANGLES
from solvers.catalog.options import adding
from solvers.clues.forms import NUMBER, Clue, Form
from solvers.clues.inside import in_cells, on_edges
from solvers.clues.regions import INNER_BORDERS
from solvers.combining import Part, hybrid, styled
from solvers.grids.grid import Grid
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import CluesInEachRegion, Region
from solvers.rules.rectangles import NoFourCorners, RectangleClues, Rectangular, sides_of
from solvers.rules.square_regions import SquareRegions, SquareSides
from solvers.rules.tiles import DotsBetweenTiles, RectanglesOf

_ONE_NUMBER_EACH = (Rectangular(), CluesInEachRegion(1, "number"))


def _measured(slug: str, name: str, form: Form, rule: RectangleClues) -> Genre:
    clues = (in_cells(form, text=POSITIVE_UNKNOWN),)
    return Genre(slug, name, answer=(RECTANGLES,), clues=clues, rules=(*_ONE_NUMBER_EACH, rule))


SHIKAKU = _measured(
    "shikaku",
    "Shikaku",
    forms.BLACK_NUMBER,
    RectangleClues(
        "A number is the area of its rectangle.",
        lambda width, height: Clue(numbers=(width * height,)),
    ),
)
SASHIKAKU = _measured(
    "sashikaku",
    "Sashikaku",
    forms.BOXED_NUMBER,
    RectangleClues(
        "A number is the difference between its rectangle's width and height: 0 in a square.",
        lambda width, height: Clue(numbers=(abs(width - height),)),
    ),
)
SHIKAKU_RATIO = _measured(
    "shikaku-ratio",
    "Shikaku (Ratio)",
    forms.RATIO,
    RectangleClues(
        "A number is one side of its rectangle divided by the other, in either order.",
        forms.ratio_of,
        forms.lowest_terms,
    ),
)
RECTO = _measured(
    "recto",
    "Recto",
    forms.BLACK_BOXED_NUMBER,
    RectangleClues(
        "A number is its rectangle's width plus its height.",
        lambda width, height: Clue(numbers=(width + height,)),
    ),
)


def _part(genre: Genre, form: Form, symbol: str, called: str) -> Part:
    return Part(genre, {form: styled(form, symbol)}, called, others=Clue())


HYBRID_SASHIKAKU = hybrid(
    "hybrid-sashikaku",
    _part(SASHIKAKU, forms.BOXED_NUMBER, "d", "numbers in white boxes"),
    _part(SHIKAKU_RATIO, forms.RATIO, "r", "numbers in white circles"),
    _part(RECTO, forms.BLACK_BOXED_NUMBER, "s", "numbers in black boxes"),
    _part(SHIKAKU, forms.BLACK_NUMBER, "a", "numbers in black circles"),
    answer=(RECTANGLES,),
    shared=_ONE_NUMBER_EACH,
)
TATAMIBARI = Genre(
    "tatamibari",
    "Tatamibari",
    answer=(RECTANGLES,),
    clues=(in_cells(*forms.BARS, text="A ? stands for any of the three."),),
    rules=(
        Rectangular(),
        CluesInEachRegion(1, "symbol"),
        RectangleClues(
            "A plus sign lies in a square, a level bar in a rectangle that is wider than it is "
            "high, and an upright bar in one that is higher than it is wide.",
            forms.bar_for,
        ),
        NoFourCorners(),
    ),
)


def _side(grid: Grid, region: Region) -> Clue | None:
    sides = sides_of(grid, region)
    return Clue(numbers=sides[:1]) if sides and sides[0] == sides[1] else None


SQUARE_JAM = Genre(
    "square-jam",
    "Square Jam",
    answer=(RECTANGLES,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        Rectangular(),
        SquareRegions("Each region is a square.", eq),
        NoFourCorners(),
        SquareSides(
            "A number is the length of a side of its square; "
            "a square may have several numbers, or none.",
            _side,
        ),
    ),
)
_DOTS = (forms.BLACK_DOT, forms.GREY_DOT, forms.WHITE_DOT)


def _dot(one: tuple[int, int], other: tuple[int, int]) -> Clue:
    areas, level = ({w * h for w, h in (one, other)}, {w > h for w, h in (one, other)})
    return Clue(_DOTS[(len(areas) == 1) + (len(level) == 1)].symbol)


VOXAS = Genre(
    "voxas",
    "Voxas",
    answer=(RECTANGLES,),
    clues=(on_edges(*_DOTS), INNER_BORDERS),
    rules=(
        Rectangular(),
        RectanglesOf(
            "Each region is a bar of two or three cells, level or upright. Some borders are given.",
            lambda width, height: width * height in (2, 3),
        ),
        DotsBetweenTiles(
            "A dot lies between two bars. It is white if they have both the same length and the "
            "same direction, grey if they have just one of these in common, and black if neither.",
            _dot,
        ),
    ),
    options={"no-four-corners": adding(NoFourCorners())},
)

GENRES = (
    *(SHIKAKU, SASHIKAKU, SHIKAKU_RATIO, RECTO, HYBRID_SASHIKAKU),
    *(TATAMIBARI, SQUARE_JAM, VOXAS),
)
