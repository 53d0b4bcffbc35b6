from solvers.formats.pzpr import in_files, in_links
from solvers.formats.pzpr.dialect import NOT_BLANK, Dialect
from solvers.formats.pzpr.dialects.rooms import LINE_NOTES
from solvers.formats.pzpr.in_files import SHADES
from solvers.formats.pzpr.in_links import KNOWN


def _pointing(word: str) -> str | None:
    """There a question mark, or a number with no arrow, says nothing."""
    return None if word[-1:] not in in_links.ARROWS.values() or word[0] == "?" else word


_IN_BLACK = in_links.respelt({"?": "b", "-": "b"}, "b")
_ANSWER = (in_files.cell_marks(), LINE_NOTES)

DIALECTS = (
    Dialect(
        "yajisan-kazusan",
        names=("yajikazu",),
        link=(in_links.cells(in_links.arrows, _pointing),),
        file=(in_files.cells(lambda word: _pointing(in_files.arrow(word))), *_ANSWER),
        options=NOT_BLANK,
    ),
    Dialect(
        "context",
        names=("context",),
        link=(in_links.cells(spell=KNOWN),),
        file=(in_files.cells(KNOWN), *_ANSWER),
        options=NOT_BLANK,
    ),
    Dialect(
        "aquapelago",
        names=("aquapelago",),
        link=(in_links.cells(spell=_IN_BLACK),),
        file=(in_files.cells(_IN_BLACK, SHADES), LINE_NOTES),
    ),
)
