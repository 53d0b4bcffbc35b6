from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import CUT_SHORT, Body
from solvers.formats.pzpr.characters import letter
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.sheet import Sheet
from solvers.limits import MAX_SIDE
from solvers.notation.pens import LETTER

_FLAGS = {"g": "all-shown"}


def _count(word: str, line: int | None = None) -> int:
    if not isinstance(count := places.whole(word), int) or not 1 <= count <= MAX_SIDE:
        raise PuzzleError(f"A Scrabble lists 1 to {MAX_SIDE} words, not {quoted(word)}.", line)
    return count


def _words_in_link(body: Body, draft: Draft) -> None:
    body.skip("/")
    words = draft.document["words"] = [body.field() for _ in range(_count(body.field()))]
    if not all(words):
        raise PuzzleError(f"This link was cut short: it ends before its last word. {CUT_SHORT}")


def _words_in_file(sheet: Sheet, draft: Draft) -> None:
    count = _count(sheet.next("the number of words"), sheet.line)
    draft.lines[("words",)] = sheet.line
    draft.document["words"] = [sheet.next("the last word") for _ in range(count)]
    if sheet.peek():
        sheet.table(1, count, "the ticks of the words")


DIALECTS = (
    Dialect(
        "scrabble",
        names=("scrabble",),
        link=(in_links.cells(spell=letter), _words_in_link),
        file=(
            in_files.flags(_FLAGS),
            in_files.cells(letter),
            in_files.entries(LETTER, letter),
            _words_in_file,
        ),
        flags=_FLAGS,
    ),
)
