from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.notation.pens import DIAGONAL
from solvers.rules.diagonals import FALLING, RISING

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
        link=(in_links.cells(in_links.one_of_two("w", "b")),),
        file=(in_files.cells(respelt({"1": "w", "2": "b"})), in_files.lines()),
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
