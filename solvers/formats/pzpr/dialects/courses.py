"""Lines that cross, have a direction, come in from outside, or run at any angle.

Where a line passes the rim is given here, so a file's marks on the rim are passed over.
"""

import re
from collections.abc import Iterator, Sequence

from solvers.clues.courses import EDGE_ARROWS, ICE, door_of
from solvers.clues.outside import OUTSIDE
from solvers.clues.regions import INNER_BORDERS
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import gates, in_files, in_links, places
from solvers.formats.pzpr.body import UNKNOWN, Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.formats.pzpr.partitions import given_borders
from solvers.formats.pzpr.sheet import Sheet
from solvers.grids.chords import chords, chords_along
from solvers.marks import Triple
from solvers.notation.pens import SEGMENT

_SIGNS = {0: ">", 90: "v", 180: "<", 270: "^"}
_KNOWN = respelt({UNKNOWN: None, "-": None, "-2": None})
_ICE_IN_LINK = in_links.cells(in_links.flagged(ICE.symbol))
_ICE_IN_FILE = in_files.cells(respelt({"1": ICE.symbol, "0": None}))
_ANGLES = {"1": "a", "2": "r", "3": "o"}
_COUNTS = 4  # beside each row and column of a U-Bahn


def _walls_in_file(sheet: Sheet, draft: Draft) -> None:
    draft.document[INNER_BORDERS.key] = sorted(in_files.given_borders(sheet, draft))


def _put_arrow(draft: Draft, edge: str, *, onward: bool) -> None:
    (x, _), (other, _) = draft.grid.segments[edge]
    draft.put(edge, ("<>" if x == other else "^v")[onward], EDGE_ARROWS.key)


def _put_door(draft: Draft, word: str, first: int, *, inward: bool, line: int | None) -> None:
    """The edges of the rim are numbered from `first`."""
    lanes = [lane for side in places.SIDES for lane in draft.grid.sides[side]]
    number = places.whole(word)
    if isinstance(number, str) or not 0 <= number - first < len(lanes):
        which = "entrance" if inward else "exit"
        raise PuzzleError(f"The {which} must be an edge of the rim, not {quoted(word)}.", line)
    lane = lanes[number - first]
    heading = lane.heading if inward else (lane.heading + 180) % 360
    draft.put(door_of(draft.grid, lane), _SIGNS[heading], EDGE_ARROWS.key)


def _arrows_in_link(body: Body, draft: Draft) -> None:
    """The gaps between those that point up or left, then the others; then the two doors."""

    def step(body: Body) -> list[bool]:
        return [False] * (gap := body.digit()) + [True] * (gap < 35)

    edges = places.inner_edges(draft.grid)
    if body.absent:
        return
    for onward in (False, True):
        for edge, there in zip(edges, body.runs(len(edges), step), strict=True):
            if there:
                _put_arrow(draft, edge, onward=onward)
    body.skip("/")
    for inward in (True, False):
        _put_door(draft, body.field(), 0, inward=inward, line=None)


def _doors_in_file(sheet: Sheet, draft: Draft) -> None:
    for inward in (True, False):
        word, first = sheet.next("the entrance and the exit"), len(draft.grid.links.ends)
        _put_door(draft, word, first, inward=inward, line=sheet.line)


def _arrows_in_file(sheet: Sheet, draft: Draft) -> None:
    for table in places.edges(draft.grid, rim=True):
        for edge, word, _ in in_files.words(sheet, table, "the arrows"):
            if word in ("1", "2") and edge in draft.grid.links.ends:
                _put_arrow(draft, edge, onward=word == "2")


def _angles_in_link(body: Body, count: int) -> Sequence[str | None]:
    def step(body: Body) -> list[str | None]:
        if (digit := body.digit(13)) < 10:
            return [None] * (digit + 1)
        return [_ANGLES[str(digit - 9)]]

    return body.runs(count, step)


def _segments(sheet: Sheet, draft: Draft) -> None:
    """Their number, and then the two ends of each, in half cells."""
    draft.answer = []
    if not sheet.peek():
        return
    graph = chords(draft.grid, draft.puzzle().clues("vertices"))
    if isinstance(count := places.whole(sheet.next("the number of lines")), str):
        raise PuzzleError(f"The number of lines cannot be {quoted(count)}.", sheet.line)
    lines: list[tuple[int | None, list[str]]] = []
    for _ in range(count):
        text = sheet.next("the last of the lines")
        if not re.fullmatch(r"[0-9]{1,4}(\s+[0-9]{1,4}){3}", text):
            raise PuzzleError(f"A line is four whole numbers, not {quoted(text)}.", sheet.line)
        ax, ay, bx, by = (int(word) / 2 for word in text.split())
        lines.append((sheet.line, chords_along(draft.grid, graph, (ax, ay), (bx, by))))
    draft.answer = _joining(lines)


def _joining(lines: Sequence[tuple[int | None, list[str]]]) -> Iterator[Triple]:
    """No mark can say a line that ends off a symbol. It spoils the answer, but not the puzzle."""
    for line, along in lines:
        if not along:
            raise PuzzleError("This line of the answer does not run from symbol to symbol.", line)
        yield from ((SEGMENT, chord, 1) for chord in along)


def _set_counts(draft: Draft, side: str, lists: Sequence[Sequence[str | None]]) -> None:
    entries = [" ".join(_KNOWN(word or UNKNOWN) or "." for word in each) for each in lists]
    draft.document.setdefault(OUTSIDE.key, {})[side] = entries


def _counts_in_link(body: Body, draft: Draft) -> None:
    """Each list runs from the grid outwards. Crossed-out cells follow, if there are any."""
    grid = draft.grid
    words = body.number16(_COUNTS * (grid.columns + grid.rows))
    lists = [words[at : at + _COUNTS][::-1] for at in range(0, len(words), _COUNTS)]
    _set_counts(draft, "top", lists[: grid.columns])
    _set_counts(draft, "left", lists[grid.columns :])
    if body.left_over:
        in_links.BLOCKS(body, draft)


def _counts_in_file(sheet: Sheet, draft: Draft) -> None:
    grid, draft.answer = draft.grid, []
    table = sheet.table(_COUNTS + grid.rows, _COUNTS + grid.columns, "the clues and cells")
    rows = [[word.removeprefix("c") for word in row.words] for row in table]  # c is a tick
    _set_counts(draft, "top", list(zip(*rows[:_COUNTS], strict=True))[_COUNTS:])
    _set_counts(draft, "left", [row[:_COUNTS] for row in rows[_COUNTS:]])
    for cells, row in zip(grid.table, rows[_COUNTS:], strict=True):
        for cell, word in zip(cells, row[_COUNTS:], strict=True):
            if word == "#":
                draft.put(cell, word)


def _anglers_in_link(body: Body, draft: Draft) -> None:
    """One run over the cells and then the margins, in which each number is one too large."""
    grid = draft.grid
    lanes = [lane for side in places.SIDES for lane in grid.sides[side]]
    found = body.number16(len(grid.cells) + len(lanes))
    spelt = {None: "", UNKNOWN: UNKNOWN, "0": "#", "1": "f"}
    words = [spelt[word] if word in spelt else str(int(word or 0) - 1) for word in found]
    for cell, word in zip(grid.cells, words, strict=False):
        if word:
            draft.put(cell, word)
    for lane, word in zip(lanes, words[len(grid.cells) :], strict=True):
        draft.document.setdefault(OUTSIDE.key, {}).setdefault(lane.side, []).append(word)


def _fish_in_file(draft: Draft, cell: str, word: str, line: int) -> None:
    in_files.put(draft, "cells", cell, "f" if word == "0" else in_files.number(word), line)


def _ball_in_file(word: str) -> str:
    return _KNOWN(word.rpartition(",")[2]) or "o"


DIALECTS = (
    Dialect(
        "barns",
        names=("barns",),
        link=(_ICE_IN_LINK, given_borders),
        file=(_ICE_IN_FILE, _walls_in_file, in_files.lines()),
    ),
    Dialect(
        "icebarn",
        names=("icebarn",),
        link=(_ICE_IN_LINK, _arrows_in_link),
        file=(_doors_in_file, _ICE_IN_FILE, _arrows_in_file, gates.headed_lines(rim=True)),
    ),
    Dialect(
        "vertigo",
        names=("vertigo",),
        link=(in_links.BLOCKS,),
        file=(in_files.BLOCKS, gates.headed_lines()),
    ),
    Dialect(
        "nagenawa",
        names=("nagenawa",),
        link=(in_links.regions, in_links.region_numbers(_KNOWN)),
        file=(
            in_files.regions,
            in_files.cells(_KNOWN),
            in_files.numbers_to_corners,
            in_files.lines(),
            in_files.skipped_cells,
        ),
    ),
    Dialect(
        "slalom",
        names=("slalom", "suraromu"),
        link=(gates.in_link,),
        file=(gates.in_file, gates.headed_lines()),
        flags={"d": "", "p": ""},
        options=("any-direction",),
    ),
    Dialect(
        "angle-loop",
        names=("angleloop",),
        link=(in_links.vertices(_angles_in_link),),
        file=(in_files.vertices(respelt(_ANGLES)), _segments),
    ),
    Dialect(
        "u-bahn",
        names=("ubahn",),
        link=(_counts_in_link,),
        file=(_counts_in_file, in_files.lines()),
    ),
    Dialect(
        "anglers",
        names=("anglers",),
        link=(_anglers_in_link,),
        file=(in_files.framed(*places.SIDES, inner=_fish_in_file), gates.headed_lines(rim=True)),
    ),
    Dialect(
        "mintonette",
        names=("mintonette",),
        link=(in_links.cells(spell=respelt({UNKNOWN: "o"})),),
        file=(in_files.cells(_ball_in_file), in_files.lines()),
    ),
)
