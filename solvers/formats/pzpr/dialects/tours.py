"""Loops that tour outlined regions."""

from collections.abc import Collection

from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import UNKNOWN, Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.dialects.loops import LOOP_NOTES
from solvers.formats.pzpr.in_links import KNOWN, respelt
from solvers.formats.pzpr.loop_clues import pool_numbers, several_numbers
from solvers.formats.pzpr.sheet import Sheet
from solvers.pictures import words_in

_POSITIVE = respelt({UNKNOWN: None, "-": None, "0": None})


def _regions_in_file(sheet: Sheet, draft: Draft) -> None:
    (in_files.region_borders if sheet.version >= "pzprv3.2" else in_files.regions)(sheet, draft)


def _regions_round_blocks(draft: Draft, borders: Collection[str]) -> None:
    """A black cell parts regions as a border does."""
    links, clues = draft.grid.links, draft.document.get("cells", {})
    blocks = [cell for cell, word in clues.items() if word == "#"]
    closed = {*borders, *(edge for cell in blocks for edge in links.at[cell])}
    places.set_regions_within(draft, closed)


def _borders_and_blocks(body: Body, draft: Draft) -> None:
    borders = in_links.border_bits(body, draft)
    if body.rest:  # a link with no black cells may end here
        in_links.BLOCKS(body, draft)
    _regions_round_blocks(draft, borders)


def _borders_of_labels(sheet: Sheet, draft: Draft) -> set[str]:
    in_files.regions(sheet, draft)
    label = words_in(draft.document["regions"], draft.grid.table, "The regions").get
    return {edge for edge, (a, b) in draft.grid.links.ends.items() if label(a) != label(b)}


def _rail_pool_in_file(sheet: Sheet, draft: Draft) -> None:
    in_files.cells(several_numbers)(sheet, draft)
    in_files.BLOCKS(sheet, draft)
    _regions_round_blocks(draft, _borders_of_labels(sheet, draft))


def _double_back_in_file(sheet: Sheet, draft: Draft) -> None:
    if sheet.version >= "pzprv3.2":
        borders = in_files.given_borders(sheet, draft)
    else:
        borders = _borders_of_labels(sheet, draft)
    in_files.BLOCKS(sheet, draft)
    _regions_round_blocks(draft, borders)


DIALECTS = (
    Dialect(
        "country-road",
        names=("country",),
        link=(in_links.regions, in_links.region_numbers(_POSITIVE)),
        file=(
            in_files.flags({"country_empty": "skip-regions"}),
            _regions_in_file,
            in_files.cells(_POSITIVE),
            in_files.numbers_to_corners,
            *LOOP_NOTES,
        ),
        flags={"e": "skip-regions"},
    ),
    Dialect(
        "detour",
        names=("detour",),
        link=(in_links.regions, in_links.region_numbers(KNOWN)),
        file=(_regions_in_file, in_files.cells(KNOWN), in_files.numbers_to_corners, *LOOP_NOTES),
    ),
    Dialect(
        "dotchi-loop",
        names=("dotchi",),
        link=(in_links.regions, in_links.CIRCLES),
        file=(_regions_in_file, in_files.CIRCLES, *LOOP_NOTES),
    ),
    Dialect(
        "double-back",
        names=("doubleback",),
        link=(_borders_and_blocks,),
        file=(_double_back_in_file, *LOOP_NOTES),
    ),
    Dialect(
        "moon-or-sun",
        names=("moonsun",),
        link=(in_links.regions, in_links.cells(in_links.one_of_two("s", "m"))),
        file=(_regions_in_file, in_files.cells(respelt({"1": "s", "2": "m"})), *LOOP_NOTES),
    ),
    Dialect(
        "rail-pool",
        names=("railpool",),
        link=(in_links.cells(pool_numbers), _borders_and_blocks),
        file=(_rail_pool_in_file, in_files.lines()),
    ),
    Dialect(
        "maxi-loop",
        names=("maxi",),
        link=(in_links.regions, in_links.region_numbers(KNOWN)),
        file=(_regions_in_file, in_files.cells(KNOWN), in_files.numbers_to_corners, *LOOP_NOTES),
    ),
    Dialect(
        "all-or-nothing",
        names=("nothing",),
        link=(in_links.regions,),
        file=(_regions_in_file, in_files.skipped_cells, *LOOP_NOTES),
    ),
)
