"""Where each kind of clue is looked for in a drawing. Each gives the value of its key in a file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch
from itertools import count, pairwise

from solvers.clues.boxes import Boxes
from solvers.clues.forms import BLOCK, Clue, Form, Letter
from solvers.clues.inside import Inside
from solvers.clues.kind import ClueKind
from solvers.clues.margins import Margins
from solvers.clues.outside import OutsideLists, tick_place, words_of
from solvers.clues.regions import InnerBorders, Regions, Rooms
from solvers.clues.strips import DIVIDER, StripLists
from solvers.clues.tallies import Tallies
from solvers.clues.thermometers import Thermometers, along
from solvers.errors import PuzzleError
from solvers.formats.penpa.board import Board, spot
from solvers.formats.penpa.elements import Element, Kind
from solvers.formats.penpa.forms import clue_among, numbers_in
from solvers.formats.penpa.symbols import BLACK_CELL
from solvers.grids.grid import Lane
from solvers.notation.entries import CELLS
from solvers.notation.halves import HALVES
from solvers.pictures import EMPTY
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.shapes import between

_BLACK_LINES = (2, 4, 21)
_COLOURED_LINES = (3, 5, 6, 8, 9, 30)
_UNKNOWN = Clue("", (None,))
_FARTHEST = 3  # empty steps between the grid and its outside clues, or among them


@singledispatch
def found(kind: ClueKind, board: Board, genre: Genre) -> object:
    """None if the drawing has none."""
    if kind.required:
        raise PuzzleError(f"The `{kind.key}` of {genre.name} cannot be read from a Penpa+ link.")
    return None


def heavy_lines(board: Board) -> dict[Element, list[str]]:
    """Those that are unused, with the edges that each runs along."""
    lines = board.of(Kind.EDGE)
    heavy = _BLACK_LINES if any(line.style in _BLACK_LINES for line in lines) else _COLOURED_LINES
    return {line: on for line in lines if line.style in heavy and (on := board.edges_under(line))}


def use_lines_on(board: Board, edges: set[str]) -> None:
    """The rim needs no accounting for."""
    beside = board.grid.beside
    for line, on in heavy_lines(board).items():
        if all(edge in edges or not beside[edge][1:] for edge in on):
            board.use([line])


def _heavy_edges(board: Board) -> set[str]:
    return {edge for on in heavy_lines(board).values() for edge in on}


@found.register
def _inside(kind: Inside, board: Board, genre: Genre) -> object:
    grid, heavy, words = board.grid, _heavy_edges(board), {}
    labels = _lettered_pairs(kind, board)
    for place in (place for row in kind.table(grid) for place in row):
        elements = board.at(grid.points[place])
        stand_ins = {labels.get(each, each): each for each in elements}
        outlined = place in grid.walls and heavy.issuperset(grid.walls[place].values())
        if read := clue_among(kind.forms, list(stand_ins), outlined=outlined):
            words[place] = read.form.write(read.clue)
            if read.clue == _UNKNOWN and (looser := _for_any_number(kind, read.form, genre)):
                words[place] = looser
                board.assumptions.append("A ? was read as any number, 0 included.")
            board.use(stand_ins[each] for each in read.used)
            if read.clue.symbol == BLOCK.symbol and read.form.glyph.fill:
                board.blocked.add(place)
            if place in grid.walls and (read.form.glyph.fill or "wall" in read.form.glyph.name):
                board.parting.update(grid.walls[place].values())
    black = [f for f in kind.forms if f.glyph.name in BLACK_CELL and f.fits(Clue(f.symbol))]
    if black and kind.key == "cells":
        words |= {c: black[0].write(Clue(black[0].symbol)) for c in board.holes if c not in words}
        board.blocked.update(board.holes)
    return {place: word for place, word in words.items() if word != EMPTY} or None


def _for_any_number(kind: Inside, form: Form, genre: Genre) -> str | None:
    """Our ? is never 0, unlike other setters'. This is the word that says nothing of the number."""
    if kind.text != POSITIVE_UNKNOWN:
        return None
    for other in kind.forms:
        if form.glyph.fill and other.glyph.fill == form.glyph.fill and not other.least:
            return other.write(Clue(other.symbol))
    # Where a clue does not settle its own cell, a number of any size is as good as none.
    free = all(layer.name == CELLS and not layer.fixed(genre.example) for layer in genre.answer)
    return EMPTY if free or any(isinstance(each, Regions) for each in genre.clues) else None


def _lettered_pairs(kind: Inside, board: Board) -> dict[Element, Element]:
    """Letters that only label pairs, with numbers to stand in for them where a genre has none."""
    texts = [each for each in board.of(Kind.TEXT) if each.text and board.place(each.home)]
    times = Counter(each.text for each in texts)
    if any(isinstance(form, Letter) or not form.most for form in kind.forms) or not texts:
        return {}
    if set(times.values()) != {2} or not all(text.isalpha() for text in times):
        return {}
    numbers = {text: str(number) for number, text in enumerate(sorted(times), 1)}
    board.assumptions.append("The letters were read as numbers, in the order of the alphabet.")
    return {each: replace(each, text=numbers[each.text], size="1") for each in texts}


@found.register
def _thermometers(kind: Thermometers, board: Board, genre: Genre) -> object:
    grid, clues = board.grid, dict[str, Clue]()
    for tube in board.of(Kind.THERMOMETER):
        cells = [board.place(point) or "" for point in tube.points]
        joined = all(pair in grid.links.between for pair in pairwise(cells))
        if joined and cells[0] in grid.walls and len({*cells} - clues.keys()) == len(cells):
            clues |= along(grid, cells)
            board.use([tube])
    return kind.write(grid, clues)


@found.register
def _regions(kind: Regions, board: Board, genre: Genre) -> object:
    grid, heavy = board.grid, _heavy_edges(board)
    colours = {board.place(each.home): each for each in board.of(Kind.SHADING)}
    # With no lines at all, regions are told apart by their colours.
    tints = {c: e.style for c, e in colours.items()} if heavy.isdisjoint(grid.links.ends) else {}
    out = board.blocked.union(board.holes)
    joined = (
        edge
        for edge, (one, other) in grid.links.ends.items()
        if edge not in heavy
        and (one in out) == (other in out)
        and tints.get(one) == tints.get(other)
    )
    pieces = enumerate(grid.links.pieces(joined, lone=True))
    region = {cell: number for number, cells in pieces for cell in cells}
    board.parting.update(e for e, (a, b) in grid.links.ends.items() if region[a] != region[b])
    board.use(colours[cell] for cell in tints if cell)
    if isinstance(kind, Rooms):
        return kind.write(grid, region)
    board.blocked.update(board.holes)
    return kind.write(grid, {cell: number for cell, number in region.items() if cell not in out})


@found.register
def _borders(kind: InnerBorders, board: Board, genre: Genre) -> object:
    """The regions, if the genre has any, have taken theirs by now."""
    edges = _heavy_edges(board).intersection(board.grid.links.ends) - board.parting
    use_lines_on(board, edges | board.parting)
    return sorted(edges) or None


@found.register
def _boxes(kind: Boxes, board: Board, genre: Genre) -> object:
    grid, drawn = board.grid, _heavy_edges(board).intersection(board.grid.links.ends)
    side = len(grid.table)
    for high in (rows for rows in range(1, side + 1) if side % rows == 0):
        boxes = enumerate(kind.laid_on(grid, {"": (high, side // high)}))
        box = {cell: number for number, cells in boxes for cell in cells}
        if drawn == {edge for edge, (a, b) in grid.links.ends.items() if box[a] != box[b]}:
            use_lines_on(board, drawn)
            return kind.write(grid, {"": (high, side // high)})
    return None


def _beyond(board: Board, lane: Lane) -> Iterator[list[Element]]:
    """What stands at each step away from the grid, as far as there is anything."""
    gap = 0
    for steps in count(1):
        elements = [each for each in board.at(board.grid.before(lane, steps)) if each.visible]
        if (gap := 0 if elements else gap + 1) > _FARTHEST:
            return
        yield elements


@found.register
def _margins(kind: Margins, board: Board, genre: Genre) -> object:
    clues = {}
    for lane in board.grid.lanes:
        if read := clue_among(kind.forms, board.at(board.grid.before(lane, 1))):
            clues[lane.place] = read.clue
            board.use(read.used)
    return kind.write(board.grid, clues)


def _numbers(elements: list[Element]) -> list[Element]:
    return [each for each in elements if each.kind == Kind.TEXT and numbers_in(each)]


@found.register
def _lists(kind: OutsideLists, board: Board, genre: Genre) -> object:
    def words(each: Element) -> list[str]:
        if each.kind == Kind.TEXT and (numbers := numbers_in(each)):
            return words_of(numbers)
        return [each.text] if each.kind == Kind.TEXT and each.text in kind.signs else []

    sides: dict[str, list[str]] = {}
    for lane in board.grid.lanes:
        texts = [text for step in _beyond(board, lane) for text in list(filter(words, step))[:1]]
        entry = " ".join(word for text in reversed(texts) for word in words(text))
        sides.setdefault(lane.side, []).append(entry)
        board.use(texts)
    return sides


@found.register
def _strips(kind: StripLists, board: Board, genre: Genre) -> object:
    """A short line across the lane parts two groups."""
    corners = {glyph.name: str(corner) for corner, glyph in HALVES.items()}
    dividers = {spot(board.ours(between(e.points[0], e.points[1]))): e for e in board.of(Kind.EDGE)}
    sides: dict[str, list[str]] = {}
    for lane in (lane for lane in board.grid.lanes if lane.forwards):
        words: list[str] = []
        for steps, elements in enumerate(_beyond(board, lane), 1):
            halves = [corners[n] for each in elements for n in each.symbol.names if n in corners]
            if own := [text.text for text in _numbers(elements)] or halves:
                line = dividers.get(spot(board.grid.before(lane, steps - 0.5))) if words else None
                words[:0] = [own[0], DIVIDER] if line else own[:1]
                board.use([*elements, line] if line else elements)
        sides.setdefault(lane.side, []).append(" ".join(words))
    return sides


@found.register
def _tallies(kind: Tallies, board: Board, genre: Genre) -> object:
    """The counts stand in rows on one side, or on opposite sides; a sign may head each row."""
    grid, names, clues = board.grid, [heading.name for heading in kind.headings], {}
    signs = [e for e in board.outside(Kind.SYMBOL, Kind.TEXT) if set(e.symbol.names) & set(names)]
    for axis in dict.fromkeys(lane.axis for lane in grid.lanes):
        counts: dict[tuple[bool, int], dict[Lane, Element]] = {}
        for lane in (lane for lane in grid.lanes if lane.axis == axis):
            for steps, elements in enumerate(_beyond(board, lane), 1):
                for text in _numbers(elements)[:1]:
                    counts.setdefault((lane.forwards, steps), {})[lane] = text
        near = next(lane for lane in grid.lanes if lane.axis == axis and lane.forwards)
        rows = [(True, steps) for steps in range(len(names), 0, -1)]
        if any(not forwards for forwards, _ in counts):
            rows = [(True, 1), (False, 1)]
        for usual, row in enumerate(rows[: len(names)]):
            for lane, text in counts.get(row, {}).items():
                along = lane.heading % 180 // 90
                heads = (s for s in signs if abs(s.points[0][along] - text.points[0][along]) < 0.1)
                named = [names.index(n) for s in heads for n in s.symbol.names if n in names]
                if (number := numbers_in(text)[0]) is not None:
                    place = grid.sides[near.side][lane.number - 1].place
                    clues[tick_place(place, named[0] if len(set(named)) == 1 else usual)] = number
                board.use([text])
    board.use(signs)
    return kind.write(grid, clues)
