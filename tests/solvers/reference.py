"""The five sets of rules once more, on plain matrices and with no code from the engine."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product

from tests.solvers.boards import CONNECTED, MIRRORS, MULTICELL, REVERSE

SIDES = ("left", "top", "right", "bottom")


def sums(values):
    found, total = [], 0
    for value in [*values, 0]:
        if value:
            total += value
        elif total:
            found.append(total)
            total = 0
    return tuple(found)


def sight(board, side, index):
    rows, columns = len(board), len(board[0])
    r, c, down, right = {
        "left": (index, 0, 0, 1),
        "right": (index, columns - 1, 0, -1),
        "top": (0, index, 1, 0),
        "bottom": (rows - 1, index, -1, 0),
    }[side]
    while 0 <= r < rows and 0 <= c < columns:
        if board[r][c] == "/":
            down, right = -right, -down
        elif board[r][c] == "\\":
            down, right = right, down
        else:
            yield board[r][c]
        r, c = r + down, c + right


@cache
def clues_of(genre, board):
    clues = {}
    for side in SIDES:
        across = side in ("left", "right")
        for index in range(len(board) if across else len(board[0])):
            seen = sight(board, side, index)
            reverse = genre == REVERSE and not across
            clues[side, index] = sums(1 - value if reverse else value for value in seen)
    return clues


def in_one_piece(board, colour):
    left = {(r, c) for r, row in enumerate(board) for c, v in enumerate(row) if v == colour}
    frontier = [left.pop()] if left else []
    while frontier:
        r, c = frontier.pop()
        near = left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        left -= near
        frontier += near
    return not left


@cache
def lawful(genre, board):
    """Whether the board obeys the rules that need no clue."""
    if genre == CONNECTED:
        return in_one_piece(board, 0) and in_one_piece(board, 1)
    if genre == MIRRORS:
        lines = [*board, *zip(*board, strict=True)]
        return all(sum(isinstance(value, str) for value in line) == 1 for line in lines)
    return True


def allows(clue, found):
    return len(clue) == len(found) and all(
        want in ("?", got) for want, got in zip(clue, found, strict=True)
    )


def solves(genre, clues, board):
    found = clues_of(genre, board)
    return lawful(genre, board) and all(allows(clue, found[lane]) for lane, clue in clues.items())


def values_of(genre):
    return {MULTICELL: (0, 1, 2, 3, 4), MIRRORS: (0, 1, "/", "\\")}.get(genre, (0, 1))


@cache
def lawful_boards(genre, rows, columns):
    if genre == MIRRORS:
        return [
            tuple(
                (*fill[:at], mirror, *fill[at:])
                for at, mirror, fill in zip(places, mirrors, fills, strict=True)
            )
            for places in permutations(range(rows))
            for mirrors in product("/\\", repeat=rows)
            for fills in product(product((0, 1), repeat=columns - 1), repeat=rows)
        ]
    boards = product(product(values_of(genre), repeat=columns), repeat=rows)
    return [board for board in boards if lawful(genre, board)]


@cache
def _numbers_by_clue(genre, rows, columns):
    """For each lane and each clue that it can have, the lawful boards that give it."""
    numbers = defaultdict(lambda: defaultdict(set))
    for number, board in enumerate(lawful_boards(genre, rows, columns)):
        for lane, found in clues_of(genre, board).items():
            numbers[lane][found].add(number)
    return numbers


def solutions(genre, clues, rows, columns):
    boards, numbers = lawful_boards(genre, rows, columns), _numbers_by_clue(genre, rows, columns)
    left = set(range(len(boards)))
    for lane, clue in clues.items():
        fitting = (those for found, those in numbers[lane].items() if allows(clue, found))
        left = set().union(*(left & those for those in fitting))
    return {boards[number] for number in left}
