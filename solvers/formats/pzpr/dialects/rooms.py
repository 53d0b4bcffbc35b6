from collections.abc import Collection, Sequence

from solvers.clues.regions import INNER_BORDERS
from solvers.errors import PuzzleError
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.dialect import NOT_BLANK, Dialect
from solvers.formats.pzpr.in_links import KNOWN
from solvers.formats.pzpr.sheet import Sheet

_CHANGING = "colours-change-at-borders"
_LEVEL = "one-level"


def _set_rooms(draft: Draft, borders: Collection[str]) -> None:
    """A border that parts no two regions counts all the same."""
    inner = places.inner_borders(draft, borders, places.set_regions_within(draft, borders))
    if inner and INNER_BORDERS not in draft.genre.clues:
        cause = f"The border {inner[0]} lies inside a region, which {draft.genre.name} cannot have."
        raise PuzzleError(cause)


def rooms_in_link(body: Body, draft: Draft) -> None:
    if "d" in body.flags:  # the oldest links of LITS have a letter in each cell
        labels = map(ord, body.take(len(draft.grid.cells)))
        draft.set_regions(dict(zip(draft.grid.cells, labels, strict=True)))
    else:
        _set_rooms(draft, in_links.border_bits(body, draft))


def rooms_in_file(sheet: Sheet, draft: Draft) -> None:
    if sheet.version == "pzprv3":
        in_files.regions(sheet, draft)
    else:
        _set_rooms(draft, in_files.given_borders(sheet, draft))


def _bare_rooms(sheet: Sheet, draft: Draft) -> None:
    """For a genre in which a border inside a region means nothing."""
    (in_files.regions if sheet.version == "pzprv3" else in_files.region_borders)(sheet, draft)


def _slash(body: Body, draft: Draft) -> None:
    body.skip("/")


def _shade(draft: Draft, cell: str, word: str, line: int) -> None:
    in_files.mark(draft, cell, word, line, in_files.SHADES)


def _signposts(body: Body, count: int) -> Sequence[str | None]:
    def step(body: Body) -> list[str | None]:
        digit = body.digit()
        return [(None, *"SGot")[digit]] if digit < 5 else [None] * (digit - 4)

    return body.runs(count, step)


LINK = (rooms_in_link, in_links.region_numbers(KNOWN))
_ANSWER = in_files.cell_marks()
LINE_NOTES = in_files.answer(places.edges, dict.fromkeys(("0", "1", "-1")))
_PLAIN_FILE = (rooms_in_file, _ANSWER, LINE_NOTES)
FILE = (rooms_in_file, in_files.cells(KNOWN), in_files.numbers_to_corners, _ANSWER)

DIALECTS = (
    Dialect(
        "aqre",
        ("aqre",),
        LINK,
        (in_files.flags({"b": _CHANGING}), *FILE, LINE_NOTES),
        flags={"b": _CHANGING},
    ),
    Dialect("heyawake", ("heyawake", "heyawacky"), LINK, (*FILE, LINE_NOTES), options=NOT_BLANK),
    Dialect("lits", ("lits",), (rooms_in_link,), _PLAIN_FILE, flags={"c": "", "d": ""}),
    Dialect("norinori", ("norinori",), (in_links.regions,), (_bare_rooms, _ANSWER, LINE_NOTES)),
    Dialect(
        "aquarium",
        names=("aquarium",),
        link=(in_links.regions, _slash, in_links.outside("top", "left", spell=KNOWN)),
        file=(
            in_files.flags({"r": _LEVEL}),
            in_files.region_borders,
            in_files.framed("top", "left", spell=in_files.count, inner=_shade),
        ),
        flags={"r": _LEVEL},
        options=NOT_BLANK,
    ),
    Dialect(
        "nurimaze",
        names=("nurimaze",),
        link=(in_links.regions, in_links.cells(_signposts)),
        file=(_bare_rooms, in_files.cells(str), _ANSWER, LINE_NOTES),
    ),
)
