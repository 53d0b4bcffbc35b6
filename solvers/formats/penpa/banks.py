"""What our files give below the grid. A drawing has it beside the grid, or in its rule text."""

import re
from collections.abc import Iterable, Sequence

from solvers.clues.badges import Badge, TwoBadges
from solvers.clues.banks import Amount
from solvers.clues.dominoes import DominoSet
from solvers.clues.lists import EntryList, WordList
from solvers.clues.pieces import Pieces
from solvers.errors import PuzzleError
from solvers.formats.penpa.answers import stored_elements
from solvers.formats.penpa.board import Board
from solvers.formats.penpa.clues import found
from solvers.formats.penpa.elements import Element, Kind
from solvers.formats.penpa.symbols import BLACK_CELL
from solvers.grids.graph import groups_of
from solvers.puzzle import Genre
from solvers.rules.jigsaw import EachShapeAsShown
from solvers.rules.pieces import PiecesApart

_NUMBERS = ("one", "two", "three", "four", "five")
_STARS = "\N{BLACK STAR}\N{WHITE STAR}"
_RANGE = re.compile(r"\b([0-9]{1,2}|[A-Z]) ?(?:~|-|\u2013|to|through) ?([0-9]{1,2}|[A-Z])\b")
_LISTED = re.compile(r"[(\[{] ?((?:[0-9A-Z][, ]{0,2}){2,})[)\]}]|^([A-Z]{2,})$")
_SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}


def _missing(what: str) -> PuzzleError:
    return PuzzleError(f"This link does not give {what}. Add that beside the grid in Penpa+.")


def _answer(board: Board) -> list[Element]:
    return next((each.elements for each in stored_elements(board.link, board.lattice)), [])


@found.register
def _amount(kind: Amount, board: Board, genre: Genre) -> object:
    named = re.compile(rf"\b{kind.key.replace('-', '[ -]')} ?[:=] ?([0-9]{{1,3}})$", re.I)
    for text in board.outside(Kind.TEXT):
        if match := named.search(text.text):
            board.use([text])
            return int(match[1])
    if sum(isinstance(each, Amount) for each in genre.clues) > 1:  # a bare number could be any
        raise _missing(f"`{kind.key.replace('-', ' ')}: N`, with its number for N")
    noun = kind.key.removesuffix("s")
    said = re.compile(
        rf"\b([0-9]{{1,2}}|(?a:{'|'.join(_NUMBERS)}))[ x\xd7-]{{0,3}}(?:{noun}|[{_STARS}*])", re.I
    )
    pictures = [each for each in board.outside(Kind.SYMBOL, Kind.TEXT) if noun in each.symbol.names]
    for text in board.outside(Kind.TEXT):
        match = said.search(text.text) or re.fullmatch(r"\W{0,3}([0-9]{1,2})\W{0,3}", text.text)
        if match or (text.text[1:] and not text.text.strip(_STARS)):
            board.use([text, *pictures])
            return _number(match[1]) if match else len(text.text)
    if pictures:
        board.use(pictures)
        return len(pictures)
    if match := said.search(f"{board.link.title}\n{board.link.rules}"):
        amount, source = _number(match[1]), "rule text"
    else:
        placed = sum(noun in each.symbol.names for each in _answer(board))
        amount, source = placed // len(board.grid.table), "answer"
    if not amount:
        raise _missing(f"the number of {kind.key}")
    board.assumptions.append(f"The number of {kind.key}, {amount}, was taken from the {source}.")
    return amount


def _framed(board: Board, frame: str, count: int) -> list[int]:
    """So many numbers beside the grid, each in such a frame or else in none; or none at all."""
    symbols = {each.points[0]: each for each in board.outside(Kind.SYMBOL)}
    texts = [each for each in board.outside(Kind.TEXT) if re.fullmatch("[0-9]{1,3}", each.text)]
    framed = [t for t in texts if (s := symbols.get(t.points[0])) and frame in s.symbol.names]
    texts = framed or [text for text in texts if text.points[0] not in symbols]
    if len(texts) != count:
        return []
    board.use([*texts, *(symbols[text.points[0]] for text in framed)])
    return [int(text.text) for text in sorted(texts, key=lambda text: text.points[0])]


@found.register
def _badge(kind: Badge, board: Board, genre: Genre) -> object:
    frame = "box" if kind.boxed else "circle"
    if not (numbers := _framed(board, frame, 1)):
        raise _missing(f"the {kind.key}, as a number in a {frame}")
    return numbers[0]


@found.register
def _badges(kind: TwoBadges, board: Board, genre: Genre) -> object:
    if not (numbers := _framed(board, "circle", 2)):
        raise _missing(f"the {kind.key}, as two numbers in circles")
    return numbers


def _number(word: str) -> int:
    return int(word) if word.isdigit() else _NUMBERS.index(word.lower()) + 1


@found.register
def _entries(kind: EntryList, board: Board, genre: Genre) -> object:
    for text in board.outside(Kind.TEXT):
        if entries := _entries_in(text.text, kind):
            board.use([text])
            return entries
    placed = [each.text.upper() for each in _answer(board) if each.kind == Kind.TEXT]
    seen = {*placed, *(each.text.upper() for each in board.elements if each.kind == Kind.TEXT)}
    letters = sorted(text for text in seen if re.fullmatch("[A-Z]", text))
    numbers = sorted({int(text) for text in placed if re.fullmatch("[0-9]{1,3}", text)})
    if not (entries := _entries_in(board.link.rules, kind)):
        # The genre's example shows how many cells of a row usually stay empty.
        example = genre.example
        gaps = len(example.grid.table) - len(kind.of(example))
        usual: Iterable[object] = range(1, max(1, len(board.grid.table) - gaps) + 1)
        stored = numbers if board.link.expected else []
        entries = ", ".join(map(str, (letters if kind.letters else []) or stored or usual))
    spelt = kind.spell(kind.parse(entries))
    board.assumptions.append(f"The drawing has no list of entries, so {spelt} was assumed.")
    return spelt


@found.register
def _dominoes(kind: DominoSet, board: Board, genre: Genre) -> object:
    """Every number of the set is in the grid, so a list beside it only repeats them."""
    board.use(board.outside(Kind.TEXT))
    texts = (e.text for e in board.elements if e.kind == Kind.TEXT and board.place(e.home))
    if not (numbers := sorted({int(text) for text in texts if re.fullmatch("[0-9]{1,9}", text)})):
        raise _missing("any numbers")
    return numbers


def _entries_in(text: str, kind: EntryList) -> str | None:
    entries = None
    if match := _RANGE.search(text):
        entries = f"{match[1]}~{match[2]}"
    elif match := _LISTED.search(text):
        words = (match[1] or match[2]).replace(",", " ").split()
        entries = " ".join(words if words[1:] else words[0])
    try:
        return entries if entries and kind.parse(entries) else None
    except PuzzleError:
        return None  # such as "1 to N"


@found.register
def _words(kind: WordList, board: Board, genre: Genre) -> object:
    texts = [t for t in board.outside(Kind.TEXT) if re.fullmatch("[A-Za-z0-9, ]{2,}", t.text)]
    if not texts:
        raise _missing("the words")
    board.use(texts)
    return [text.text for text in sorted(texts, key=lambda text: text.points[0])]


@found.register
def _pieces(kind: Pieces, board: Board, genre: Genre) -> object:
    def parts(elements: Iterable[Element]) -> list[Element]:
        return [e for e in elements if e.home and {kind.noun, BLACK_CELL[0]} & set(e.symbol.names)]

    drawn = parts(board.outside(Kind.SYMBOL, Kind.SHADING))
    board.use(drawn)
    if not drawn:
        placed = parts(_answer(board))
        # An answer does not show the pieces that it leaves out.
        optional = any(isinstance(rule, PiecesApart) and rule.optional for rule in genre.rules)
        if optional:
            board.assumptions.append(f"The drawing has no {kind.key}, so pentominoes were assumed.")
            return ["pentominoes"]
        if not placed:
            raise _missing(f"the {kind.key}")
        drawn = [*placed, *(each for each in parts(board.elements) if board.place(each.home))]
        verb = "were" if kind.key.endswith("s") else "was"
        board.assumptions.append(f"The {kind.key} {verb} taken from the answer.")
    figures = list(_figures(drawn))
    if not any(isinstance(rule, EachShapeAsShown) for rule in genre.rules):  # bars may lie flat
        figures = [f.replace("/", "") if "." not in f and "##" not in f else f for f in figures]
    return sorted(figures, key=lambda figure: (-figure.count("#"), figure))


def _figures(parts: Sequence[Element]) -> Iterable[str]:
    """Neighbours are one piece, unless either is rounded off towards the other."""
    (left, top), cells = min(part.points[0] for part in parts), {}
    for part in parts:
        cells[round(part.points[0][0] - left), round(part.points[0][1] - top)] = part

    def closed(part: Element, side: str) -> bool:
        name = part.symbol.names[0]
        ends = name.partition(" ")[0].split("-") if "end" in name or "corner" in name else []
        sideways = (
            "end" in name and sum(map(abs, map(int.__mul__, _SIDES[side], _SIDES[ends[0]]))) == 0
        )
        return "one cell" in name or side in ends or sideways

    opposite = dict(zip(_SIDES, ("right", "left", "bottom", "top"), strict=True))
    joined = {
        f"{x},{y}": [
            f"{x + right},{y + down}"
            for side, (right, down) in _SIDES.items()
            if (other := cells.get((x + right, y + down)))
            and not (closed(part, side) or closed(other, opposite[side]))
        ]
        for (x, y), part in cells.items()
    }
    for group in groups_of(joined, joined):
        xs, ys = zip(*(map(int, cell.split(",")) for cell in group), strict=True)
        columns, rows, own = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1), set(group)
        yield "/".join("".join(".#"[f"{x},{y}" in own] for x in columns) for y in rows)
