from collections.abc import Sequence

from solvers.clues.forms import ARROWS
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr.body import UNKNOWN, Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import DIAGONAL, LINE
from solvers.rules.diagonals import FALLING, RISING

# No line starts at a block there, and a question mark may be zero.
_WINDS = respelt({"#": "0", UNKNOWN: "#", "-": "#"})


def _skipping_cells(source: Body | Sheet, draft: Draft) -> None:
    """Not among the dialect's `options`, since puzzles published elsewhere do use every cell."""
    draft.choose("skip-cells")


def _winds_in_link(body: Body, count: int) -> Sequence[str | None]:
    def step(body: Body) -> Sequence[str | None]:
        if body.skip("+"):
            return ["#"]
        return [None] * (body.digit() - 15) if "g" <= body.rest[0] <= "z" else body.number16(1)

    return body.runs(count, step)


def _winds_in_file(sheet: Sheet, draft: Draft) -> None:
    """Each cell has the direction of its line, which comes in from behind."""
    grid, drawn = draft.grid, dict[str, None]()
    for cell, word, line in in_files.answer_words(sheet, grid.table):
        if word in in_links.ARROWS:
            ahead = ARROWS[in_links.ARROWS[word]]
            # One that comes in over the rim is wrong, and is kept as a step ahead.
            ways = (grid.walls[cell][heading] for heading in ((ahead + 180) % 360, ahead))
            drawn.update(dict.fromkeys([edge for edge in ways if edge in grid.links.ends][:1]))
        elif word != "-":
            raise PuzzleError(f"{quoted(word)} at {cell} is no mark of this genre.", line)
    for edge in drawn:
        draft.mark(LINE, edge, 1)


DIALECTS = (
    Dialect(
        "hashi",
        names=("hashikake", "hashi", "bridges"),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.lines()),
    ),
    Dialect(
        "numberlink",
        names=("numlin", "numberlink"),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.lines()),
    ),
    Dialect(
        "shirokuro-link",
        names=("wblink",),
        link=(in_links.CIRCLES,),
        file=(in_files.CIRCLES, in_files.lines()),
    ),
    Dialect(
        "four-winds",
        names=("walllogic",),
        link=(_skipping_cells, in_links.cells(_winds_in_link, _WINDS)),
        file=(_skipping_cells, in_files.cells(_WINDS), _winds_in_file),
    ),
    # An empty circle there allows a count of 0, so it says nothing, unlike our question mark.
    Dialect(
        "slant",
        names=("gokigen",),
        link=(in_links.vertices(in_links.up_to_four, respelt({"?": None})),),
        file=(
            in_files.vertices(respelt({"-": None})),
            in_files.cell_marks({"1": (DIAGONAL, FALLING), "2": (DIAGONAL, RISING)}),
        ),
    ),
)
