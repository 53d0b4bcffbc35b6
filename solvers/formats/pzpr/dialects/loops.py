from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.notation.pens import EDGE

DIALECTS = (
    Dialect(
        "slitherlink",
        names=("slither", "slitherlink"),
        link=(in_links.cells(in_links.up_to_four, respelt({"?": None})),),
        file=(in_files.cells(respelt({"-": None})), in_files.skipped_cells, in_files.lines(EDGE)),
    ),
    Dialect(
        "simple-loop",
        names=("simpleloop",),
        link=(in_links.cells(in_links.flagged("#")),),
        file=(in_files.cells(respelt({"*": "#"})), in_files.lines()),
    ),
)
