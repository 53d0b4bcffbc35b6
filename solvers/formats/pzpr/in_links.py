"""The sections that many genres' links share. Each adds clues to the draft."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from solvers.clues.outside import OUTSIDE
from solvers.formats.draft import Draft
from solvers.formats.pzpr import places
from solvers.formats.pzpr.body import UNKNOWN, Body

Section = Callable[[Body, Draft], None]
Codec = Callable[[Body, int], Sequence[str | None]]  # a word or None for each of some positions
Spelling = Callable[[str], str | None]  # from that site's clue to ours, or to none

ARROWS = {"1": "^", "2": "v", "3": "<", "4": ">"}


def number10(body: Body, count: int) -> Sequence[str | None]:
    def step(body: Body) -> list[str | None]:
        if body.skip("."):
            return [UNKNOWN]
        digit = body.digit()
        return [str(digit)] if digit < 10 else [None] * (digit - 9)

    return body.runs(count, step)


def up_to_four(body: Body, count: int) -> Sequence[str | None]:
    """One character holds a clue, and up to two blanks after it."""

    def step(body: Body) -> list[str | None]:
        if body.skip("."):
            return [UNKNOWN]
        digit = body.digit()
        if digit == 15:
            raise body.stray()
        return [str(digit % 5), *[None] * (digit // 5)] if digit < 15 else [None] * (digit - 15)

    return body.runs(count, step)


def arrows(body: Body, count: int) -> Sequence[str | None]:
    """Words such as `3>`, `?^`, a number with no arrow, and `#` for a cell with neither."""

    def step(body: Body) -> list[str | None]:
        if body.skip("+"):
            return ["#"]
        if body.skip("-"):
            way, digits = body.digit(5), 3
        elif (way := body.digit()) >= 10:
            return [None] * (way - 9)
        else:
            way, digits = way % 5, 1 + way // 5
        unknown = digits == 1 and body.skip(".")
        return [(UNKNOWN if unknown else str(body.hexadecimal(digits))) + ARROWS.get(str(way), "")]

    return body.runs(count, step)


def one_of_two(first: str, second: str) -> Codec:
    return lambda body, count: [(None, first, second)[n] for n in body.packed(count, 3, 3)]


def flagged(word: str) -> Codec:
    return lambda body, count: [word if bit else None for bit in body.packed(count, 2, 5)]


def coloured_number(word: str) -> str:
    """Twice the number, and one more if it is black. A number of 0 is none."""
    if not word.isdecimal():
        return word
    number, black = divmod(int(word), 2)
    return f"{'b' if black else 'w'}{number or ''}"


def respelt(spellings: Mapping[str, str | None], prefix: str = "") -> Spelling:
    """Words that are not listed stay, after the prefix."""
    return lambda word: spellings.get(word, prefix + word)


# There a question mark may be 0, so it often says nothing, where ours would rule that out.
KNOWN = respelt({UNKNOWN: None, "-": None})


def put_all(
    draft: Draft, key: str, words: Iterable[tuple[str, str | None]], spell: Spelling
) -> None:
    for place, word in words:
        if word is not None and (ours := spell(word)) is not None:
            draft.put(place, ours, key)


def if_more(section: Section) -> Section:
    """The site writes this section only where it has something to say."""
    return lambda body, draft: section(body, draft) if body.left_over else None


def cells(codec: Codec = Body.number16, spell: Spelling = str) -> Section:
    def section(body: Body, draft: Draft) -> None:
        each = draft.grid.cells
        put_all(draft, "cells", zip(each, codec(body, len(each)), strict=True), spell)

    return section


def vertices(codec: Codec, spell: Spelling = str) -> Section:
    def section(body: Body, draft: Draft) -> None:
        each = [vertex for row in places.vertices(draft.grid) for vertex in row]
        put_all(draft, "vertices", zip(each, codec(body, len(each)), strict=True), spell)

    return section


def edges(codec: Codec = Body.number16, spell: Spelling = str) -> Section:
    def section(body: Body, draft: Draft) -> None:
        each = places.inner_edges(draft.grid)
        put_all(draft, "edges", zip(each, codec(body, len(each)), strict=True), spell)

    return section


def dots(body: Body, draft: Draft) -> None:
    """In cells, on edges and on vertices. Their colour means nothing, so each becomes `o`."""

    def step(body: Body) -> list[str | None]:
        digit = body.digit()
        return ["o", *[None] * (digit // 2)] if digit < 16 else [None] * (digit - 15)

    each = [place for row in places.dots(draft.grid) for place in row]
    put_all(draft, "dots", zip(each, body.runs(len(each), step), strict=True), str)


def border_bits(body: Body, draft: Draft) -> set[str]:
    found: set[str] = set()
    for table in places.edges(draft.grid):
        edges = [edge for row in table for edge in row]
        bits = body.packed(len(edges), 2, 5)
        found.update(edge for edge, bit in zip(edges, bits, strict=True) if bit)
    return found


def regions(body: Body, draft: Draft) -> None:
    places.set_regions_within(draft, border_bits(body, draft))


def region_numbers(spell: Spelling = str) -> Section:
    """After `regions`. Each number goes in the first cell of its region."""

    def section(body: Body, draft: Draft) -> None:
        each = dict.fromkeys(places.first_cells(draft).values())
        put_all(draft, "cells", zip(each, body.number16(len(each)), strict=True), spell)

    return section


def outside(*sides: str, spell: Spelling = str) -> Section:
    """One clue for each lane of these sides, which the site orders top, bottom, left, right."""

    def section(body: Body, draft: Draft) -> None:
        words = iter(body.number16(sum(len(draft.grid.sides[side]) for side in sides)))
        for side in sides:
            found = (next(words) for _ in draft.grid.sides[side])
            entries = [(word and spell(word)) or "" for word in found]
            draft.document.setdefault(OUTSIDE.key, {})[side] = entries

    return section


def amount(key: str) -> Section:
    """A whole number, and the slash after it."""

    def section(body: Body, draft: Draft) -> None:
        draft.document[key] = places.whole(body.field())

    return section


CIRCLES = cells(one_of_two("w", "b"))
BLOCKS = cells(flagged("#"))
