"""Where the doors of a maze, the counts of grid lines and a password are looked for."""

import re

from solvers.clues.beams import LineCounts, counted_lines
from solvers.clues.inside import Inside
from solvers.clues.passages import GAP, Doors, Password
from solvers.errors import PuzzleError
from solvers.formats.penpa.board import Board
from solvers.formats.penpa.clues import found, heavy_lines
from solvers.formats.penpa.elements import Kind
from solvers.formats.penpa.forms import clue_among
from solvers.puzzle import Genre

_AWAY = {"right": (1, 0), "bottom": (0, 1)}
_PASSWORD = re.compile(r"password ?[:=] ?([A-Z0-9]+)", re.I | re.A)
_NO_FRAME = "2"


@found.register
def _doors(kind: Doors, board: Board, genre: Genre) -> object:
    """A gap is a hidden piece of the frame, or one that a frame of the setter's own leaves out."""
    rim = [edge for row in kind.table(board.grid) for edge in row]
    drawn = {edge for on in heavy_lines(board).values() for edge in on}.intersection(rim)
    gaps = {edge for line in board.of(Kind.ERASED) for edge in board.edges_under(line)}
    if drawn and _NO_FRAME in board.link.grid_style[2:3]:
        gaps.update(rim)
    doors = {edge: GAP.symbol for edge in rim if edge in gaps - drawn}
    if isinstance(arrows := found.dispatch(Inside)(kind, board, genre), dict):
        doors |= arrows
    if GAP.symbol not in doors.values():
        board.assumptions.append("No exit was found. Hide the frame's line where there is one.")
    return doors or None


@found.register
def _line_counts(kind: LineCounts, board: Board, genre: Genre) -> object:
    """Each stands half a cell, or a whole one, past the end of its line."""
    clues = {}
    for side, lines in counted_lines(board.grid).items():
        for place, line in lines.items():
            (x, y), (right, down) = board.grid.points[line[-1]], _AWAY[side]
            near = [e for far in (0.5, 1) for e in board.at((x + far * right, y + far * down))]
            if read := clue_among(kind.forms, near):
                clues[place] = read.clue
                board.use(read.used)
    return kind.write(board.grid, clues)


@found.register
def _password(kind: Password, board: Board, genre: Genre) -> object:
    for text in board.outside(Kind.TEXT):
        if match := _PASSWORD.fullmatch(text.text):
            board.use([text])
            return match[1]
    raise PuzzleError("This link does not give the password. Add `Password: WORD` beside the grid.")
