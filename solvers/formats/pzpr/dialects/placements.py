from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr.dialect import Dialect
from solvers.notation.pens import SHADE, SYMBOL

DIALECTS = (
    Dialect(
        "minesweeper",
        names=("mines",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.cell_marks({"#": (SYMBOL, "mine"), "+": (SHADE, 0)})),
    ),
    Dialect(
        "star-battle",
        names=("starbattle",),
        link=(in_links.amount("stars"), in_links.regions),
        file=(
            in_files.amount("stars"),
            in_files.regions,
            in_files.cell_marks({"#": (SYMBOL, "star"), "+": (SHADE, 0)}),
        ),
    ),
)
