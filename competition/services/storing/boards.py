"""Reading boards from the edit log."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain
from typing import Any

from django.db.models import F, QuerySet

import solvers
from competition.models import Board, Edit, Entrant, Puzzle, Round
from competition.models.prepared import Among, Argument, Prepared, columns_of

HISTORY_STATES = 200
HISTORY_STEP = timedelta(seconds=10)


@dataclass(frozen=True)
class Position:
    """A board's marks as they stood at `seq`."""

    seq: int
    marks: solvers.Marks

    def as_json(self) -> dict[str, Any]:
        return {"seq": self.seq, "marks": list(self.marks)}


@dataclass
class EarlierState:
    seq: int
    by: str
    at: datetime
    marks: int


def _replay(start: Iterable[Sequence[Any]], edits: Iterable[list[Any]]) -> solvers.Marks:
    return solvers.Marks(chain(start, *edits))


def replay(board: Board, seq: int | None = None, start: Iterable[Sequence[Any]] = ()) -> Position:
    """The board at `seq`, or as it was when its row was read."""
    seq = board.seq if seq is None else min(seq, board.seq)
    since = 0
    if 0 < board.graded_seq <= seq:
        since, start = board.graded_seq, board.graded_marks
    edits = board.edits.filter(seq__gt=since, seq__lte=seq).order_by("seq")
    marks = edits.values_list("marks", flat=True) if since < seq else ()
    return Position(seq, _replay(start, marks))


@Prepared
def _since_graded(boards: Argument) -> QuerySet[Edit, Any]:
    edits = Edit.objects.filter(Among("board__pk", boards), seq__gt=F("board__graded_seq"))
    return edits.values_list("board_id", "seq", "marks")


def replay_all(boards: Sequence[Board]) -> list[Position]:
    """`replay` for many scored boards, in one query."""
    logged = {(pk, seq): marks for pk, seq, marks in _since_graded([b.pk for b in boards])}

    def position(board: Board) -> Position:
        try:
            edits = [logged[board.pk, seq + 1] for seq in range(board.graded_seq, board.seq)]
        except KeyError:  # it has been graded again since its row was read
            return replay(board)
        return Position(board.seq, _replay(board.graded_marks, edits))

    return list(map(position, boards))


@Prepared
def _scored(rounds: Argument, entrants: Argument) -> QuerySet[Board, Any]:
    whose = Among("attempt__round", rounds), Among("attempt__entrant", entrants)
    rows = Board.objects.filter(*whose, is_copy=False)
    return rows.values_list("attempt__entrant_id", *columns_of(Board))


def of_entrants(
    round: Round, entrant_ids: Collection[int]
) -> defaultdict[int, dict[int, Position]]:
    """By entrant and puzzle: the scored boards that have been written on."""
    rows = _scored([round.pk], entrant_ids)
    boards, found = [Board(*row[1:]) for row in rows], defaultdict[int, dict[int, Position]](dict)
    for row, board, position in zip(rows, boards, replay_all(boards), strict=True):
        found[row[0]][board.puzzle_id] = position
    return found


def positions(
    entrant: Entrant, puzzles: Sequence[Puzzle], *, copy: bool = False, seq: int | None = None
) -> list[Position]:
    """An entrant's board, or unscored copy, for each of the puzzles."""
    rows = Board.objects.filter(attempt__entrant=entrant, puzzle__in=puzzles, is_copy=copy)
    boards = {board.puzzle_id: board for board in rows}
    if copy:
        starts = [scored.marks for scored in positions(entrant, puzzles)]
    else:
        starts = [solvers.Marks([])] * len(puzzles)
    return [
        replay(boards[puzzle.pk], seq, start) if puzzle.pk in boards else Position(0, start)
        for puzzle, start in zip(puzzles, starts, strict=True)
    ]


def history(entrant: Entrant, puzzle: Puzzle, *, copy: bool) -> list[EarlierState]:
    """Points to go back to, newest first.

    Single marks that one person makes in quick succession are one step. The state before a
    larger edit is always offered, since that is the kind that wipes a board.
    """
    board = Board.objects.filter(attempt__entrant=entrant, puzzle=puzzle, is_copy=copy).first()
    if board is None:
        return []
    states: list[EarlierState] = []
    step_began = None
    log = board.edits.order_by("seq").values_list("seq", "author__name", "arrived_at", "marks")
    for seq, by, at, marks in log.iterator():
        places = len({place for _, place, _ in marks})
        if step_began and states[-1].by == by and places <= 1 and at - step_began < HISTORY_STEP:
            states[-1] = EarlierState(seq, by, at, states[-1].marks + places)
        elif places:
            states.append(EarlierState(seq, by or "", at, places))
            step_began = at
    states.reverse()
    if len(states) > HISTORY_STATES:
        # Keep every recent state, and thin out the older ones evenly.
        half = HISTORY_STATES // 2
        older = states[half:]
        states = states[:half] + [older[i * (len(older) - 1) // (half - 1)] for i in range(half)]
    return states
