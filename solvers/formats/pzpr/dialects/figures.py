from solvers.formats.draft import Draft
from solvers.formats.pzpr import fleets, in_files, in_links
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.dialects.loops import arrow_set

_KEY = "shapes"


def _with_shapes(clues: in_links.Section) -> tuple[in_links.Section, ...]:
    def unless_blank(body: Body, draft: Draft) -> None:
        if body.rest[:1] not in ("", "/"):
            clues(body, draft)

    return unless_blank, fleets.bank_in_link(_KEY, "p")


_BANK, _ANSWER = fleets.bank_in_file(_KEY), (in_files.cell_marks(), fleets.ticks_in_file(_KEY))

DIALECTS = (
    Dialect(
        "statue-park",
        names=("statuepark",),
        link=_with_shapes(in_links.CIRCLES),
        file=(_BANK, in_files.CIRCLES, *_ANSWER),
    ),
    Dialect(
        "pentopia",
        names=("pentopia",),
        link=_with_shapes(in_links.cells(spell=arrow_set)),
        file=(_BANK, in_files.flags({"t": "transparent"}), in_files.cells(arrow_set), *_ANSWER),
        flags={"t": "transparent"},
    ),
    Dialect(
        "tren",
        names=("tren",),
        link=(in_links.cells(),),
        file=(
            in_files.flags({"n": "connected"}),
            in_files.cells(),
            in_files.borders(),
            in_files.skipped_cells,
        ),
        flags={"n": "connected"},
        options=("zero-unknowns",),
    ),
)
