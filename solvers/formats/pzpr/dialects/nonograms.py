from solvers.formats.pzpr import margins
from solvers.formats.pzpr.dialect import Dialect

DIALECTS = (
    Dialect(
        "nonogram",
        names=("nonogram",),
        link=(margins.lists, margins.equal_totals),
        file=(margins.lists_and_shading,),
    ),
)
