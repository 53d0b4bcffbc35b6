"""Penpa+ links, written as that program writes them, from our own puzzles."""

import base64
import json
import zlib

from solvers.clues.arithmetic import OperatorCounts
from solvers.clues.arrows import ARROW_SETS, DIAGONAL_ARROW_SETS, headings_of
from solvers.clues.badges import Badge, TwoBadges
from solvers.clues.banks import Amount
from solvers.clues.beams import BEAM_ARROWS, LineCounts
from solvers.clues.cages import CAGE_SUM, CAGES, main_cells
from solvers.clues.forms import Letter, form_of
from solvers.clues.inside import Inside
from solvers.clues.lists import EntryList, WordList
from solvers.clues.margins import Margins
from solvers.clues.outside import OutsideLists, words_of
from solvers.clues.passages import GAP, Password
from solvers.clues.pieces import Pieces
from solvers.clues.pointers import HEADINGS, HOLLOW_ARROWS
from solvers.clues.regions import bordered
from solvers.clues.strips import StripLists
from solvers.clues.tallies import Tallies
from solvers.clues.thermometers import Thermometers, fed_from

SYMBOLS = {
    "white circle": [1, "circle_L"],
    "black circle": [2, "circle_L"],
    "circle": [1, "circle_L"],
    "dot": [2, "circle_SS"],
    "triangle": [1, "triup_L"],
    "diamond": [1, "diamond_L"],
    "black square": [2, "square_M"],
    "grey circle": [5, "circle_SS"],
    "box": [1, "square_L"],
    "sun": [1, "sun_moon"],
    "moon": [2, "sun_moon"],
    "bulb": [3, "sun_moon"],
    "mine": [4, "sun_moon"],
    "tree": [1, "tents"],
    "tent": [2, "tents"],
    "star": [2, "star"],
    "cross": [4, "ox_B"],
    "crossed out": [4, "ox_B"],
    "plus": [2, "math"],
    "minus": [3, "math"],
    "level bar": [1, "line"],
    "upright bar": [2, "line"],
    "plus sign": [5, "line"],
    "ship of one cell": [1, "battleship_B"],
    "middle of a ship": [2, "battleship_B"],
    "left end of a ship": [3, "battleship_B"],
    "top end of a ship": [4, "battleship_B"],
    "right end of a ship": [5, "battleship_B"],
    "bottom end of a ship": [6, "battleship_B"],
    "middle of a cloud": [2, "battleship_B"],
    "bottom-left corner of a cloud": [1, "battleship_B+"],
    "top-left corner of a cloud": [2, "battleship_B+"],
    "top-right corner of a cloud": [3, "battleship_B+"],
    "bottom-right corner of a cloud": [4, "battleship_B+"],
    "water": [7, "battleship_B"],
    "fish": [3, "tents"],
    "level gate": [1, "line"],
    "upright gate": [2, "line"],
    "black triangle": [2, "triup_S"],
    "grey square": [3, "square_S"],
    "white pentagon": [1, "hexpoint_S"],
}
ANSWER_SYMBOLS = {
    **{"ship": SYMBOLS["ship of one cell"], "black": [2, "square_M"], "white": [1, "square_M"]},
    **{name: SYMBOLS[name] for name in ("bulb", "mine", "tent", "star")},
    **{"+": SYMBOLS["plus"], "-": SYMBOLS["minus"], "\\": [5, "ox_B"], "/": [6, "ox_B"]},
    **{corner: [n, "tri"] for n, corner in enumerate(("nw", "sw", "se", "ne"), 1)},
}
OPERATORS = {"times": 4, "divided by": 6}
ARROWS = {270: "_0", 180: "_1", 0: "_2", 90: "_3"}
WAYS = {"<": 1, "^": 3, ">": 5, "v": 7}
STEPS = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}


def packed(text):
    deflated = zlib.compress(text.encode("utf-8", "surrogatepass"), wbits=-15)
    return base64.b64encode(deflated).decode()


def wrapped(text, expected=None):
    short = text.replace("z", "zZ").replace('"number"', "zN").replace('"surface"', "zS")
    answer = "" if expected is None else f"&a={packed(json.dumps(expected))}"
    return f"https://penpa.example/#m=solve&p={packed(short)}{answer}"


class Sheet:
    """A square board. Points are `(x, y)` from its top-left corner, in cells."""

    def __init__(self, rows, columns, margin=0):
        self.margin, self.width, self.height = margin, columns + 2 * margin, rows + 2 * margin
        self.grid = f"square,{self.width},{self.height}"
        self.cells = [self.id(x + 0.5, y + 0.5) for y in range(rows) for x in range(columns)]
        self.problem, self.answer = {}, {}

    def id(self, x, y, slot=None):
        across, count = self.width + 4, (self.width + 4) * (self.height + 4)
        cell = (int((y - 0.5) // 1) + self.margin + 2) * across
        cell += int((x - 0.5) // 1) + self.margin + 2
        if slot is not None:
            return 4 * count + 4 * cell + slot
        return {(0.5, 0.5): 0, (0, 0): 1, (0.5, 0): 2, (0, 0.5): 3}[x % 1, y % 1] * count + cell

    def put(self, name, value, *points, slot=None, answer=False):
        key = ",".join(map(str, sorted(self.id(*point, slot) for point in points)))
        (self.answer if answer else self.problem).setdefault(name, {})[key] = value
        return self

    def write(self, text, point, size="1"):
        return self.put("number", [text, 1, size], point)

    def text(self, *, rules="", turn="0,1,1", checks=(), any_of=()):
        header = f"{self.grid},38,{turn},0,0,0,0,0,0,0,0,Title: Ours,Author: ,,{rules},OFF"
        steps = [b - a for a, b in zip([0, *self.cells], self.cells, strict=False)]
        flags = {f"sol_{name}": True for name in checks}
        either = {f"sol_or_{name}": True for name in any_of}
        parts = [[self.margin] * 4, ["1", "2", "1"], self.problem, self.answer, steps, [], flags]
        lines = map(json.dumps, [*parts, *["x"] * 8, either])
        return "\n".join([f"{header},{json.dumps(bool(any_of))}", *lines])

    def link(self, expected=None, **settings):
        return wrapped(self.text(**settings), expected)


def _arrow_of(wind):
    return (HEADINGS[wind] + 180) % 360 // 45 + 1


def _clue(sheet, form, clue, at, in_region):
    name, words = form.glyph.name, "".join(clue.words)
    if name in OPERATORS:
        return sheet.put("symbol", [OPERATORS[name], "math", 1], at)
    if form in HOLLOW_ARROWS:
        sheet.put("symbol", [_arrow_of(form.symbol), "arrow_B_W", 1], at)
        return sheet.write(words, at)
    if form.symbol in BEAM_ARROWS and name.startswith("arrow to"):
        return sheet.put("symbol", [_arrow_of(form.symbol), "arrow_N_B", 1], at)
    if form.sample == "-1":
        return sheet.write(str(clue), at)
    if form is CAGE_SUM:
        sheet.put("numberS", [clue.words[0], 1], at, slot=0)
        return sheet.write("".join(clue.words[1:]), at)
    if name == "compass":  # the slots at a cell's sides come after all those in the corners
        sides = 4 * (sheet.width + 4) * (sheet.height + 4)
        for slot, count in zip((0, 1, 3, 2), clue.numbers, strict=True):
            if count is not None:
                sheet.put("numberS", [str(count), 1], at, slot=sides + slot)
        return sheet.put("symbol", [1, "compass", 2], at)
    if form in ARROW_SETS:
        return sheet.put("symbol", [[int(s in form.symbol) for s in "<^>v"], "arrow_cross", 1], at)
    if form in DIAGONAL_ARROW_SETS:
        ways = [int((180 + 45 * n) % 360 in headings_of(clue)) for n in range(8)]
        return sheet.put("symbol", [ways, "arrow_eight", 1], at)
    if "/" in form.sample:
        words = "/".join(clue.words)
    elif form.most == 2:  # sums down and across
        for slot, total in zip((2, 1), clue.numbers, strict=True):
            if total is not None:
                sheet.put("numberS", [str(total), 4], at, slot=slot)
        return sheet.put("symbol", [1, "kakuro", 2], at)
    if form.glyph.fill:
        sheet.put("surface", 4 if form.glyph.fill == "black" else 3, at)
    if name in SYMBOLS:
        sheet.put("symbol", [*SYMBOLS[name], 1], at)
    if name == "arrow":
        return sheet.put("symbol", [(clue.heading + 180) % 360 // 45 + 1, "arrow_N_B", 1], at)
    if in_region and words:
        return sheet.put("numberS", [words, 1], at, slot=0)
    if clue.heading is not None:
        return sheet.write(words + ARROWS[clue.heading], at, "2")
    letter = clue.symbol if clue.symbol.isupper() and name not in SYMBOLS else ""
    if isinstance(form, Letter):
        letter = clue.symbol
    return sheet.write(words or letter, at, "4" if form.most > 2 else "1")


def _outside(sheet, grid, place, words):
    lane = grid.lane_at[place]
    (x, y), (right, down) = grid.centre(lane.cells[0]), STEPS[lane.side]
    for steps, word in enumerate(reversed(words), 1):
        sheet.write(word, (x + steps * right, y + steps * down))


def _strips(sheet, grid, place, strips):
    lane = grid.lane_at[place]
    (x, y), (right, down) = grid.centre(lane.cells[0]), STEPS[lane.side]
    for strip in reversed(strips or [[0]]):
        for entry in reversed(strip):
            x, y = x + right, y + down
            if isinstance(entry, int):
                sheet.write(str(entry), (x, y))
            else:
                sheet.put("symbol", [*ANSWER_SYMBOLS[entry], 1], (x, y))
        if strips and strip is not strips[0]:
            ends = ((x + (right + n * down) / 2, y + (down + n * right) / 2) for n in (1, -1))
            sheet.put("lineE", 2, *ends)


def _thermometers(sheet, grid, clues):
    before = fed_from(grid, clues)
    tubes = [[cell] for cell in clues if cell not in before.values()]
    for tube in tubes:
        while tube[0] in before:
            tube.insert(0, before[tube[0]])
    sheet.problem["thermo"] = [[sheet.id(*grid.points[cell]) for cell in tube] for tube in tubes]


def sheet_of(puzzle, solution=()):
    grid = puzzle.grid
    sheet, below = Sheet(grid.rows, grid.columns, margin=20), grid.rows + 5.5
    if caged := CAGES in puzzle.genre.clues:
        sheet.cells = [sheet.id(*grid.points[cell]) for cell in main_cells(grid)]
        cages = ([sheet.id(*grid.points[cell]) for cell in cage] for cage in puzzle.regions)
        sheet.problem["killercages"] = list(cages)
    for edge in () if caged else bordered(puzzle):
        sheet.put("lineE", 2, *grid.segments[edge])
    for kind in puzzle.genre.clues:
        clues = puzzle.clues(kind.key)
        if isinstance(kind, Tallies):
            for place, words in kind.words(grid, clues).items():
                _outside(sheet, grid, place, words)
            continue
        if isinstance(kind, Thermometers):
            _thermometers(sheet, grid, clues)
            continue
        for place, clue in clues.items():
            if isinstance(kind, StripLists):
                _strips(sheet, grid, place, clue)
            elif isinstance(kind, Password):
                sheet.write(f"Password: {clue}", (0.5, below), "8")
            elif isinstance(kind, LineCounts):
                sheet.write(str(clue), tuple(map(round, kind.points(grid)[place])))
            elif kind.key == "doors" and clue.symbol == GAP.symbol:
                sheet.put("deletelineE", 1, *grid.segments[place])
            elif kind.key.startswith("per-"):
                sheet.write(kind.label.format(clue), (0.5, below := below + 1), "8")
            elif isinstance(kind, Inside):
                form = form_of(kind.forms, clue)
                _clue(sheet, form, clue, grid.points[place], form.glyph.anchor != (0, 0))
            elif isinstance(kind, Margins | OutsideLists):
                words = [str(clue)] if isinstance(kind, Margins) else words_of(clue)
                _outside(sheet, grid, place, words)
            elif isinstance(kind, Badge | TwoBadges):
                boxed = isinstance(kind, Badge) and kind.boxed
                for x, number in enumerate([clue] if isinstance(kind, Badge) else clue, 2 * boxed):
                    sheet.write(str(number), at := (x + 0.5, below))
                    sheet.put("symbol", [*SYMBOLS["box" if boxed else "circle"], 1], at)
            elif isinstance(kind, OperatorCounts):
                sheet.write(
                    ", ".join(f"{sign}: {count}" for sign, count in clue), (0.5, below), "8"
                )
            elif isinstance(kind, Amount):
                sheet.write(f"{clue}\N{BLACK STAR}", (0.5, below))
            elif isinstance(kind, EntryList):
                sheet.write(f"({', '.join(map(str, clue))})", (0.5, below), "8")
            elif isinstance(kind, WordList):
                for line, word in enumerate(clue):
                    sheet.write(word, (0.5, below + 1 + line), "8")
            elif isinstance(kind, Pieces) and not kind.rounded:
                for y, row in enumerate(row for piece in clue for row in (*piece, "")):
                    for x in (x for x, sign in enumerate(row) if sign == "#"):
                        sheet.put("surface", 4, (grid.columns + 2.5 + x, y + 0.5))
            elif isinstance(kind, Pieces):
                for line, (row,) in enumerate(clue):  # with no gaps between the ships
                    parts = [3, *[2] * (len(row) - 2), 5] if row[1:] else [1]
                    for x, part in enumerate(parts):
                        sheet.put("symbol", [part, "battleship_B", 1], (x + 0.5, below + line))
    for layer, place, value in solution:
        if layer == "segment":
            sheet.put("lineE", 3, *map(grid.points.get, place.split("~")), answer=True)
        if layer in ("segment", "direction") or (layer, value) == ("symbol", "o"):
            continue
        at = grid.points.get(place)
        if layer == "line":
            ends = map(grid.centre, place.split("-"))
            sheet.put("line", 30 if value == 2 else 3, *ends, answer=True)
        elif layer in ("edge", "border"):
            sheet.put("lineE", 30 if value == 2 else 3, *grid.segments[place], answer=True)
        elif layer == "shade":
            sheet.put("surface", 1 if value else 2, at, answer=True)
        elif layer == "arrow" and value in HEADINGS:
            sheet.put("symbol", [_arrow_of(value), "arrow_N_B", 1], at, answer=True)
        elif layer == "arrow":
            sheet.put("symbol", [WAYS[value], "arrow_N_B", 1], at, answer=True)
        elif layer == "symbol" and puzzle.clues(OperatorCounts.key):
            sheet.put("symbol", ["  +-x /".index(value), "math", 1], at, answer=True)
        elif layer in ("number", "letter"):
            sheet.put("number", [str(value), 2, "1"], at, answer=True)
        else:
            sheet.put("symbol", [*ANSWER_SYMBOLS[value], 1], at, answer=True)
    return sheet


def link_of(puzzle, solution=(), **settings):
    return sheet_of(puzzle, solution).link(**settings)
