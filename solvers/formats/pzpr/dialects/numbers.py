from collections.abc import Callable

from solvers.errors import PuzzleError
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, kakuro, margins, places
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.characters import NOTES, entries_and_notes, entry_or_given, known, letter
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import LETTER, SHADE

_BOXED_SIDES = (1, 4, 6, 9, 16, 25, 36)
_FILE_ARROWS = {"t": "^", "b": "v", "l": "<", "r": ">"}
_USUAL_LETTERS = "3"
_GAPS: in_files.Marking = {"-": (SHADE, 1), "+": (SHADE, 0)}
_DOTS = {"0": None, "1": "w", "2": "b"}


def _boxed(source: object, draft: Draft) -> None:
    if draft.grid.rows != draft.grid.columns or draft.grid.rows not in _BOXED_SIDES:
        raise PuzzleError(
            f"That site has no boxes for a Sudoku of {draft.grid.rows}x{draft.grid.columns} cells."
        )


def _numbers_for(gaps: int) -> Callable[[object, Draft], None]:
    """That site has no list: it is the numbers from 1 that leave so many cells of a line empty."""

    def section(source: object, draft: Draft) -> None:
        draft.document["list"] = f"1~{max(draft.grid.rows, draft.grid.columns) - gaps}"

    return section


def _letters_in_link(body: Body, draft: Draft) -> None:
    draft.document["list"] = f"A~{letter(body.field() or _USUAL_LETTERS)}"


def _letters_in_file(sheet: Sheet, draft: Draft) -> None:
    draft.document["list"] = f"A~{letter(sheet.next('the number of letters'))}"
    draft.lines[("list",)] = sheet.line


def _any_givens(spell: in_links.Spelling = known) -> in_links.Section:
    """A link that has none ends before them."""

    def section(body: Body, draft: Draft) -> None:
        if body.rest:
            in_links.cells(spell=spell)(body, draft)

    return section


def _set_rooms(draft: Draft, borders: set[str]) -> None:
    black = {cell for cell, word in draft.document.get("cells", {}).items() if not word.isdigit()}
    places.set_regions_within(draft, borders, black)


def _rooms_in_link(body: Body, draft: Draft) -> None:
    borders = in_links.border_bits(body, draft)
    in_links.cells(spell=known)(body, draft)
    if body.rest[:1].isalnum():
        in_links.BLOCKS(body, draft)
    _set_rooms(draft, borders)


def _rooms_in_file(sheet: Sheet, draft: Draft) -> None:
    borders = in_files.given_borders(sheet, draft)
    in_files.cells(known)(sheet, draft)
    _set_rooms(draft, borders)


def _makaro_step(body: Body) -> list[str | None]:
    if body.skip("-"):
        return [str(10 * body.digit(10) + body.digit(10) + 1)]
    if (digit := body.digit()) == 15:
        raise body.stray()
    if digit > 15:
        return [None] * (digit - 15)
    return [str(digit + 1) if digit < 10 else in_links.ARROWS.get(str(digit - 10), "#")]


def _makaro_link(body: Body, draft: Draft) -> None:
    borders = in_links.border_bits(body, draft)
    in_links.cells(lambda body, count: body.runs(count, _makaro_step))(body, draft)
    _set_rooms(draft, borders)


def _sukoro_clues(sheet: Sheet, draft: Draft) -> None:
    """A blank board may be saved as its size alone."""
    draft.answer = []
    if sheet.peek():
        in_files.cells()(sheet, draft)


def _sums_in_link(body: Body, draft: Draft) -> None:
    draft.document["list"] = f"1~{body.field()}"
    margins.lists(body, draft, blank="")


def _sums_in_file(sheet: Sheet, draft: Draft) -> None:
    draft.document["list"] = f"1~{sheet.next('the largest number')}"
    draft.lines[("list",)], draft.answer = sheet.line, []
    rows = margins.lists_round_cells(sheet, draft, blank="")
    for cells, (line, words) in zip(draft.grid.table, rows, strict=True):
        for cell, word in zip(cells, words, strict=True):
            entry_or_given(_GAPS)(draft, cell, word, line)


def _numbered_rooms(slug: str, *names: str) -> Dialect:
    return Dialect(slug, names, link=(_rooms_in_link,), file=(_rooms_in_file, in_files.entries()))


DIALECTS = (
    Dialect(
        "sudoku",
        names=("sudoku",),
        link=(_boxed, in_links.cells(spell=known)),
        file=(_boxed, in_files.cells(known), in_files.entries()),
        size_lines=1,
    ),
    Dialect(
        "skyscrapers",
        names=("skyscrapers", "building", "skyscraper"),
        link=(_numbers_for(gaps=0), in_links.outside(*places.SIDES), _any_givens()),
        file=(_numbers_for(gaps=0), in_files.framed(*places.SIDES, inner=entry_or_given({}))),
    ),
    Dialect(
        "easy-as",
        names=("easyasabc",),
        link=(_letters_in_link, in_links.outside(*places.SIDES, spell=letter), _any_givens(letter)),
        file=(
            _letters_in_file,
            in_files.framed(
                *places.SIDES, spell=letter, inner=entry_or_given(NOTES, letter, LETTER, letter)
            ),
        ),
    ),
    Dialect(
        "doppelblock",
        names=("doppelblock",),
        link=(_numbers_for(gaps=2), in_links.outside("top", "left"), _any_givens(str)),
        file=(
            _numbers_for(gaps=2),
            in_files.framed(
                "top",
                "left",
                inner=entry_or_given(_GAPS, in_files.number),
            ),
        ),
    ),
    Dialect(
        "japanese-sums",
        names=("japanesesums",),
        link=(_sums_in_link, _any_givens()),
        file=(_sums_in_file,),
    ),
    Dialect(
        "kropki",
        names=("kropki",),
        link=(in_links.edges(in_links.one_of_two("w", "b")),),
        file=(in_files.edges(in_links.respelt(_DOTS)), in_files.entries()),
    ),
    Dialect(
        "simple-gako",
        names=("simplegako",),
        link=(in_links.cells(spell=known),),
        file=(in_files.cells(known), in_files.entries()),
    ),
    _numbered_rooms("suguru", "suguru"),
    _numbered_rooms("ripple-effect", "ripple", "hakyukoka"),
    _numbered_rooms("cojun", "cojun"),
    Dialect(
        "makaro",
        names=("makaro",),
        link=(_makaro_link,),
        file=(
            in_files.regions,
            in_files.cells(lambda word: known(_FILE_ARROWS.get(word, word))),
            in_files.entries(),
        ),
    ),
    Dialect("kakuro", names=("kakuro",), link=(kakuro.link,), file=(kakuro.file,)),
    Dialect(
        "sukoro",
        names=("sukoro",),
        link=(in_links.cells(in_links.number10),),
        file=(_sukoro_clues, entries_and_notes),
    ),
)
