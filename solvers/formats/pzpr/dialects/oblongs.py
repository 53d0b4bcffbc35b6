from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr.dialect import NOT_BLANK, Dialect
from solvers.formats.pzpr.dialects.areas import EMPTY_CIRCLE
from solvers.formats.pzpr.in_links import KNOWN

_ANSWER = in_files.cell_marks()
_NUMBERS = (in_files.cells(), _ANSWER)

DIALECTS = (
    Dialect("choco-banana", ("cbanana",), (in_links.cells(),), _NUMBERS),
    Dialect(
        "look-air",
        names=("lookair",),
        link=(in_links.cells(in_links.number10, KNOWN),),
        file=(in_files.cells(KNOWN), _ANSWER),
        options=NOT_BLANK,
    ),
    Dialect("nuribou", ("nuribou",), (in_links.cells(),), _NUMBERS),
    Dialect(
        "scrin",
        names=("scrin",),
        link=(in_links.cells(spell=EMPTY_CIRCLE),),
        file=(in_files.cells(EMPTY_CIRCLE), _ANSWER),
        options=("no-enclosed-rectangle",),
    ),
)
