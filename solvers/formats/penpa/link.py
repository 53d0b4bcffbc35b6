"""A Penpa+ link as a puzzle of the genre that the caller names, or as a drawing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from warnings import warn

from solvers.catalog import genre_named, genres
from solvers.catalog.unverified import DRAWING, DRAWING_HEXAGONAL, DRAWN
from solvers.clues.artwork import OVER, RULES, UNDER, line_for
from solvers.clues.banks import Bank
from solvers.clues.inside import Inside
from solvers.clues.keys import DRAWN_KEY, Stored
from solvers.clues.regions import InnerBorders
from solvers.errors import PuzzleError
from solvers.formats.penpa import banks as banks  # for the kinds that it registers
from solvers.formats.penpa import passages as passages  # likewise
from solvers.formats.penpa.answers import StoredElements, marks_for, stored_elements
from solvers.formats.penpa.artwork import artwork
from solvers.formats.penpa.board import Board, covering, fitted
from solvers.formats.penpa.clues import found, use_lines_on
from solvers.formats.penpa.elements import CORNER, SHADES, Element, Kind
from solvers.formats.penpa.envelope import Link, opened
from solvers.formats.penpa.numbers import with_any_ring
from solvers.formats.penpa.points import Squares
from solvers.formats.penpa.symbols import BLACK_CELL, Symbol
from solvers.formats.pzpr.dialects import every_dialect
from solvers.formats.text import tidy
from solvers.formats.toml import puzzle_of
from solvers.grids.hexagonal import HexGrid
from solvers.grids.square import SquareGrid
from solvers.limits import MAX_RULES
from solvers.marks import Marks
from solvers.notation import pens
from solvers.notation.keyed import stored_answer
from solvers.notation.validation import pens_of
from solvers.puzzle import Genre, Puzzle
from solvers.rules.wording import listed

_THIN_LINES = (1, 11, 12, 80)
_CHECKED_FAMILIES = (
    *("circle_M", "square_LL", "tri", "arrow_S", "battleship_B", "battleship_B+"),
    *("star", "tents", "math", "math_G", "sun_moon"),
)


class PenpaWarning(UserWarning):
    """Something in a drawing was left unused, or something that it lacks was assumed."""


@dataclass(frozen=True)
class Imported:
    puzzle: Puzzle
    remarks: tuple[str, ...]  # on what was left unused, and what was assumed
    title: str


def imported(text: str, genre: str | Genre | None, *, rules: str = "") -> Imported:
    """`rules` are for a drawing, in place of those in the link."""
    link = opened(tidy(text))
    chosen = _genre_for(link, genre)
    puzzle, board = _read(link, chosen) if chosen.verified else _drawing(link, chosen, rules)
    if link.has_background:
        board.assumptions.append("Not used: the background image, since no address is fetched.")
    left = [element for element in board.unused if element.visible]
    remarks = board.remarks(left, "Not used" if chosen.verified else "Not drawn")
    return Imported(puzzle, (*remarks, *dict.fromkeys(board.assumptions)), link.title[:200])


def read(text: str, genre: Genre | None = None) -> Puzzle:
    result = imported(text, genre)
    for remark in result.remarks:
        warn(remark, PenpaWarning, stacklevel=1)
    return result.puzzle


def read_marks(text: str, genre: Genre | None = None) -> Marks:
    link = opened(text)
    chosen = _genre_for(link, genre)
    if not chosen.verified:
        marks = stored_answer(_drawing(link, chosen, "")[0])
    else:
        puzzle, board = _read(link, chosen)
        # A stored answer leaves out the shading and the lines that the setter gave as a start.
        given = board.of(Kind.SHADING, Kind.LINE)
        answers, kit = stored_elements(link, board.lattice), pens_of(puzzle)
        drawn = (_with_water_shaded(each.elements) for each in answers)
        first = next((each for each in drawn if marks_for(board, each, kit)[0]), None)
        marks = Marks(marks_for(board, [*given, *first], kit)[0]) if first else None
    if not marks:
        raise PuzzleError("There is no saved answer: this Penpa+ link holds only the problem.")
    return marks


def _with_water_shaded(answer: list[Element]) -> list[Element]:
    """Blue is a note, unless the answer has nothing else but notes, as an Aquarium's has."""
    if any(e.kind != Kind.SHADING or e.style in SHADES for e in _checked(answer)):
        return answer
    water = {e for e in answer if e.kind == Kind.SHADING and e.symbol.names}
    return [replace(e, symbol=Symbol(names=BLACK_CELL)) if e in water else e for e in answer]


def _genre_for(link: Link, asked: str | Genre | None) -> Genre:
    """The one asked for, or its kin on the link's grid."""
    if asked is None:
        raise PuzzleError(
            "A Penpa+ link is a drawing and names no genre, so pick one. "
            f"If the engine does not know its rules, pick {DRAWING.slug}.",
            key=("genre",),
        )
    genre = genre_named(asked)
    tiling = SquareGrid if isinstance(link.lattice, Squares) else HexGrid
    stem = genre.slug.removesuffix("-hexagonal")
    known = {each.slug: each for each in (*genres().values(), DRAWING, DRAWING_HEXAGONAL)}
    for each in (genre, known.get(stem), known.get(f"{stem}-hexagonal")):
        if each and each.tiling is tiling:
            # What is published has puzz.link's rules, such as Tents that need no lines.
            usual = (dialect.options for dialect in every_dialect() if dialect.slug == each.slug)
            return each.with_options(next(usual, ()))
    raise PuzzleError(
        f"This link has a {'square' if tiling is SquareGrid else 'hexagonal'} grid, on which "
        f"the engine has no {genre.name}. Pick another genre, or {DRAWING.slug}."
    )


def _read(link: Link, genre: Genre) -> tuple[Puzzle, Board]:
    board = with_any_ring(fitted(link), genre)
    document = board.grid.write()
    # Black cells shape the regions; borders and banks take what the others leave.
    order = sorted(
        genre.clues, key=lambda k: (isinstance(k, Bank | InnerBorders), not isinstance(k, Inside))
    )
    for kind in order:
        if (value := found(kind, board, genre)) is not None:
            document[kind.key] = value
    if holes := [cell for cell in board.holes if cell not in board.blocked]:
        raise PuzzleError(
            f"This board lacks the cells {listed(holes)}, and {genre.name} has no black cells "
            f"to put there. Pick another genre, or {DRAWING.slug}."
        )
    # The rest of these only restyle the grid.
    use_lines_on(board, board.parting)
    board.use(board.of(Kind.ERASED))
    board.use(e for e in board.of(Kind.EDGE) if e.style in _THIN_LINES and board.edges_under(e))
    try:
        puzzle = puzzle_of(document, genre)
    except PuzzleError as error:
        raise PuzzleError(f"This drawing is no puzzle of {genre.name}: {error.cause}") from None
    if not puzzle.givens:
        board.assumptions.append(f"No clue of {genre.name} was found. Is that its genre?")
    return puzzle, board


def _drawing(link: Link, genre: Genre, rules: str) -> tuple[Puzzle, Board]:
    answers = stored_elements(link, link.lattice)
    if not link.expected:
        answers = [StoredElements(list(_checked(each.elements)), each.layers) for each in answers]
    board = covering(link, [at for each in answers for e in each.elements for at in e.points])
    key = _key(board, answers)
    written_on = any(m[0] in (pens.NUMBER, pens.LETTER) for each in key for m in each.marks)
    under, over, lost = artwork(board, written_on=written_on or not key)
    board.unused = dict.fromkeys(lost)
    document = {
        **board.grid.write(),
        RULES.key: rules or link.rules[:MAX_RULES],
        UNDER.key: list(map(line_for, under)),
        OVER.key: list(map(line_for, over)),
    }
    if key:
        document[DRAWN_KEY.key] = DRAWN_KEY.write(board.grid, {"": key})
    else:
        board.assumptions.append("The link stores no answer, so a judge must mark the boards.")
    return puzzle_of(document, genre), board


def _checked(elements: Iterable[Element]) -> Iterable[Element]:
    """Of a setter's answer layer, what Penpa+ would compare. The rest is notes."""
    for element in elements:
        if element.kind == Kind.SYMBOL:
            if element.family in _CHECKED_FAMILIES and element.symbol.names[:1] not in _NOTES:
                yield element
        elif element.kind == Kind.TEXT:
            if element.size != CORNER and element.text.isalnum():
                yield element
        elif element.kind in (Kind.LINE, Kind.EDGE, Kind.WALL) or element.symbol.names:
            yield element


_NOTES = ((), ("cross",), ("water",))


def _key(board: Board, answers: list[StoredElements]) -> tuple[Stored, ...]:
    kit, grid = DRAWN.every_pen(board.grid), board.grid
    given = {mark[:2] for mark in marks_for(board, board.elements, kit)[0] if mark[2] != 0}
    holes = set(board.holes)
    given |= {(pens.EDGE, e) for e, by in grid.beside.items() if len(set(by) - holes) == 1}
    key, strays = list[Stored](), list[Element]()
    for answer in answers:
        marks, left = marks_for(board, answer.elements, kit)
        counted = frozenset(m for m in marks if m[0] in answer.layers and m[::2] != (pens.SHADE, 0))
        # Going over a given is no mistake, unless the answer shows that some must be gone over.
        retraced = {mark[0] for mark in counted if mark[:2] in given}
        ignored = (m for m in given if m[0] in answer.layers and m[0] not in retraced)
        if counted and not left:
            key.append(Stored(answer.layers, counted, frozenset(ignored)))
        strays += left
    if strays and not key:
        raise PuzzleError(
            f"{board.remarks(strays, 'The answer has what solvers cannot enter here')[0]} "
            "Save the link without its answer for a judge to mark, or use a picture of it."
        )
    return tuple(key)
