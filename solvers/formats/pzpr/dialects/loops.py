"""Puzzles of one loop. On that site a question mark may be zero, so here it becomes no number."""

import re
from collections.abc import Sequence

from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import UNKNOWN, Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import KNOWN, respelt
from solvers.formats.pzpr.loop_clues import ring_numbers, several_numbers
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import EDGE

_FULL = {"f": "full"}
_OUTSIDE = {"o": "unused-outside", "b": ""}
_KOBURIN = {**_OUTSIDE, "m": "corners"}
_WALLS = "gwb"
_LENGTH = respelt({"0": UNKNOWN, "-": UNKNOWN})
_LINES = in_files.lines()
LOOP_NOTES = (
    _LINES,
    in_files.skipped_cells,  # circles and crosses, which we have no mark for
)


def _slitherlink_colours(sheet: Sheet, draft: Draft) -> None:
    if sheet.version != "pzprv3":
        in_files.skipped_cells(sheet, draft)


def _grey(word: str) -> str:
    return "#" if word.startswith((UNKNOWN, "-")) else word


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


def arrow_set(word: str) -> str | None:
    """From a number whose bits are the arrows. What has none is no clue."""
    if isinstance(bits := places.whole(word), str) or bits > 15:
        return KNOWN(word)
    return "".join(sign for bit, sign in enumerate("^v<>") if bits >> bit & 1) or None


def _sighting(word: str) -> str | None:
    return None if word in (UNKNOWN, "#") else word


def _kuroshiro_flag_in_link(body: Body, draft: Draft) -> None:
    if "f" not in body.flags:
        draft.choose("skip-cells")


def _kuroshiro_flag_in_file(sheet: Sheet, draft: Draft) -> None:
    if sheet.peek() == "f":
        sheet.next("a flag")
    else:
        draft.choose("skip-cells")


DIALECTS = (
    Dialect(
        "slitherlink",
        names=("slither", "slitherlink"),
        link=(in_links.cells(in_links.up_to_four, KNOWN),),
        file=(
            in_files.flags(_FULL),
            in_files.cells(KNOWN),
            _slitherlink_colours,
            in_files.lines(EDGE),
        ),
        flags=_FULL,
    ),
    Dialect(
        "simple-loop",
        names=("simpleloop",),
        link=(in_links.BLOCKS,),
        file=(in_files.BLOCKS, _LINES),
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
        link=(in_links.CIRCLES,),
        file=(in_files.flags(_FULL), in_files.CIRCLES, _LINES),
        flags=_FULL,
    ),
    Dialect(
        "balance-loop",
        names=("balance",),
        link=(in_links.cells(spell=in_links.coloured_number),),
        file=(in_files.flags(_FULL), in_files.cells(_balance_in_file), _LINES),
        flags=_FULL,
    ),
    Dialect(
        "geradeweg",
        names=("geradeweg",),
        link=(in_links.cells(spell=_LENGTH),),
        file=(in_files.flags(_FULL), in_files.cells(_LENGTH), _LINES),
        flags=_FULL,
    ),
    Dialect(
        "midloop",
        names=("midloop",),
        link=(in_links.dots,),
        file=(in_files.flags(_FULL), in_files.dots, _LINES),
        flags=_FULL,
    ),
    Dialect(
        "yajilin",
        names=("yajilin", "yajirin"),
        link=(in_links.cells(in_links.arrows, _grey),),
        file=(
            in_files.flags(_OUTSIDE),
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
        file=(in_files.flags(_KOBURIN), in_files.cells(_grey), in_files.cell_marks(), _LINES),
        flags=_KOBURIN,
    ),
    Dialect(
        "regional-yajilin",
        names=("yajilin-regions", "yajirin-regions"),
        link=(in_links.regions, in_links.region_numbers(KNOWN)),
        file=(
            in_files.flags(_OUTSIDE),
            in_files.regions,
            in_files.cells(KNOWN),
            in_files.numbers_to_corners,
            in_files.cell_marks(),
            _LINES,
        ),
        flags=_OUTSIDE,
    ),
    Dialect(
        "slitherlink-touching",
        names=("tslither",),
        link=(in_links.cells(in_links.up_to_four, KNOWN),),
        file=(
            in_files.flags(_FULL),
            in_files.cells(KNOWN),
            in_files.skipped_cells,
            in_files.lines(EDGE),
            in_files.skipped_vertices,
        ),
        flags=_FULL,
    ),
    Dialect(
        "line-of-sight",
        names=("lineofsight",),
        link=(in_links.cells(in_links.arrows, _sighting),),
        file=(
            in_files.flags(_FULL),
            in_files.cells(lambda word: _sighting(in_files.arrow(word))),
            in_files.lines(EDGE),
        ),
        flags=_FULL,
    ),
    Dialect(
        "myopia",
        names=("myopia",),
        link=(in_links.cells(spell=arrow_set),),
        file=(
            in_files.flags(_FULL),
            in_files.cells(arrow_set),
            in_files.skipped_cells,
            in_files.lines(EDGE),
        ),
        flags=_FULL,
    ),
    Dialect(
        "kuroshiro-loop",
        names=("bwloop",),
        link=(_kuroshiro_flag_in_link, in_links.CIRCLES),
        file=(_kuroshiro_flag_in_file, in_files.CIRCLES, _LINES),
        flags={"f": ""},
    ),
    Dialect(
        "tapa-like-loop",
        names=("tapaloop",),
        link=(in_links.cells(ring_numbers),),
        file=(in_files.cells(several_numbers), *LOOP_NOTES),
    ),
)
