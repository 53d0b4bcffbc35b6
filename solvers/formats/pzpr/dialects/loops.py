"""Puzzles of one loop. On that site a question mark may be zero, so here it becomes no number."""

import re
from collections.abc import Collection, Mapping, Sequence

from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import UNKNOWN, Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import EDGE
from solvers.pictures import words_in

_FULL = {"f": "full"}
_OUTSIDE = {"o": "unused-outside", "b": ""}
_KOBURIN = {**_OUTSIDE, "m": "corners"}
_WALLS = "gwb"
_KNOWN = respelt({UNKNOWN: None, "-": None})
_POSITIVE = respelt({UNKNOWN: None, "-": None, "0": None})
_LENGTH = respelt({"0": UNKNOWN, "-": UNKNOWN})
_CIRCLES = in_files.cells(respelt({"1": "w", "2": "b"}))
_BLOCKS = in_links.cells(in_links.flagged("#"))
_LINES = in_files.lines()
_LOOP_NOTES = (
    _LINES,
    in_files.skipped_cells,  # circles and crosses, which we have no mark for
)


def _flags(options: Mapping[str, str]) -> in_files.Section:
    """In a file, each flag is a line of its own after the size."""

    def section(sheet: Sheet, draft: Draft) -> None:
        while sheet.peek() in options:
            if option := options[sheet.next("a flag")]:
                draft.choose(option)

    return section


def _slitherlink_colours(sheet: Sheet, draft: Draft) -> None:
    if sheet.version != "pzprv3":
        in_files.skipped_cells(sheet, draft)


def _grey(word: str) -> str:
    return "#" if word.startswith((UNKNOWN, "-")) else word


def _balance_in_link(word: str) -> str:
    """The lowest bit is the colour, and the rest the number."""
    if word == UNKNOWN:
        return word
    number, black = divmod(int(word), 2)
    return "wb"[black] + str(number or "")


def _balance_in_file(word: str) -> str:
    match = re.fullmatch("([01]),(?:-2|([0-9]+))", word)
    return "wb"[int(match[1])] + (match[2] or "") if match else word


def _wall(colour: int, number: str) -> str:
    return _WALLS[colour] + ("" if number.startswith(UNKNOWN) else number)


def _walls_in_link(body: Body, count: int) -> Sequence[str | None]:
    """A digit for the colour, and then an arrow as in Yajilin."""

    def step(body: Body) -> list[str | None]:
        if (digit := body.digit()) >= 10:
            return [None] * (digit - 9)
        if digit >= len(_WALLS) or (number := in_links.arrows(body, 1)[0]) is None:
            raise body.stray()
        return [_wall(digit, number)]

    return body.runs(count, step)


def _wall_in_file(word: str) -> str | None:
    """The direction, the number, and the colour, to which a tick adds 4."""
    if not (match := re.fullmatch("([0-4],(-[12]?|[0-9]+)),([0-24-6])", word)):
        return word
    return None if match[2] == "-1" else _wall(int(match[3]) % 4, in_files.arrow(match[1]))


def _regions_in_file(sheet: Sheet, draft: Draft) -> None:
    (in_files.region_borders if sheet.version >= "pzprv3.2" else in_files.regions)(sheet, draft)


def _regions_round_blocks(draft: Draft, borders: Collection[str]) -> None:
    """A black cell parts regions as a border does."""
    links, blocks = draft.grid.links, draft.document.get("cells", {})
    closed = {*borders, *(edge for cell in blocks for edge in links.at[cell])}
    places.set_regions_within(draft, closed)


def _double_back_in_link(body: Body, draft: Draft) -> None:
    borders = in_links.border_bits(body, draft)
    if body.rest:  # older links end here
        _BLOCKS(body, draft)
    _regions_round_blocks(draft, borders)


def _double_back_in_file(sheet: Sheet, draft: Draft) -> None:
    grid = draft.grid
    if sheet.version >= "pzprv3.2":
        borders = in_files.given_borders(sheet, draft)
    else:
        in_files.regions(sheet, draft)
        label = words_in(draft.document["regions"], grid.table, "The regions").get
        borders = {edge for edge, (a, b) in grid.links.ends.items() if label(a) != label(b)}
    in_files.cells(respelt({"*": "#"}))(sheet, draft)
    _regions_round_blocks(draft, borders)


DIALECTS = (
    Dialect(
        "slitherlink",
        names=("slither", "slitherlink"),
        link=(in_links.cells(in_links.up_to_four, _KNOWN),),
        file=(_flags(_FULL), in_files.cells(_KNOWN), _slitherlink_colours, in_files.lines(EDGE)),
        flags=_FULL,
    ),
    Dialect(
        "simple-loop",
        names=("simpleloop",),
        link=(_BLOCKS,),
        file=(in_files.cells(respelt({"*": "#"})), _LINES),
    ),
    Dialect(
        "castle-wall",
        names=("castle",),
        link=(in_links.cells(_walls_in_link),),
        file=(in_files.cells(_wall_in_file), _LINES),
    ),
    Dialect(
        "masyu",
        names=("mashu", "masyu", "pearl"),
        link=(in_links.cells(in_links.one_of_two("w", "b")),),
        file=(_flags(_FULL), _CIRCLES, _LINES),
        flags=_FULL,
    ),
    Dialect(
        "balance-loop",
        names=("balance",),
        link=(in_links.cells(spell=_balance_in_link),),
        file=(_flags(_FULL), in_files.cells(_balance_in_file), _LINES),
        flags=_FULL,
    ),
    Dialect(
        "geradeweg",
        names=("geradeweg",),
        link=(in_links.cells(spell=_LENGTH),),
        file=(_flags(_FULL), in_files.cells(_LENGTH), _LINES),
        flags=_FULL,
    ),
    Dialect(
        "midloop",
        names=("midloop",),
        link=(in_links.dots,),
        file=(_flags(_FULL), in_files.dots, _LINES),
        flags=_FULL,
    ),
    Dialect(
        "yajilin",
        names=("yajilin", "yajirin"),
        link=(in_links.cells(in_links.arrows, _grey),),
        file=(
            _flags(_OUTSIDE),
            in_files.cells(lambda word: _grey(in_files.arrow(word))),
            in_files.cell_marks(),
            _LINES,
        ),
        flags=_OUTSIDE,
    ),
    Dialect(
        "koburin",
        names=("koburin",),
        link=(in_links.cells(in_links.up_to_four, _grey),),
        file=(_flags(_KOBURIN), in_files.cells(_grey), in_files.cell_marks(), _LINES),
        flags=_KOBURIN,
    ),
    Dialect(
        "regional-yajilin",
        names=("yajilin-regions", "yajirin-regions"),
        link=(in_links.regions, in_links.region_numbers(_KNOWN)),
        file=(
            _flags(_OUTSIDE),
            in_files.regions,
            in_files.cells(_KNOWN),
            in_files.numbers_to_corners,
            in_files.cell_marks(),
            _LINES,
        ),
        flags=_OUTSIDE,
    ),
    Dialect(
        "country-road",
        names=("country",),
        link=(in_links.regions, in_links.region_numbers(_POSITIVE)),
        file=(
            _flags({"country_empty": "skip-regions"}),
            _regions_in_file,
            in_files.cells(_POSITIVE),
            in_files.numbers_to_corners,
            *_LOOP_NOTES,
        ),
        flags={"e": "skip-regions"},
    ),
    Dialect(
        "detour",
        names=("detour",),
        link=(in_links.regions, in_links.region_numbers(_KNOWN)),
        file=(_regions_in_file, in_files.cells(_KNOWN), in_files.numbers_to_corners, *_LOOP_NOTES),
    ),
    Dialect(
        "dotchi-loop",
        names=("dotchi",),
        link=(in_links.regions, in_links.cells(in_links.one_of_two("w", "b"))),
        file=(_regions_in_file, _CIRCLES, *_LOOP_NOTES),
    ),
    Dialect(
        "double-back",
        names=("doubleback",),
        link=(_double_back_in_link,),
        file=(_double_back_in_file, *_LOOP_NOTES),
    ),
    Dialect(
        "moon-or-sun",
        names=("moonsun",),
        link=(in_links.regions, in_links.cells(in_links.one_of_two("s", "m"))),
        file=(_regions_in_file, in_files.cells(respelt({"1": "s", "2": "m"})), *_LOOP_NOTES),
    ),
)
