"""Unless a group is proved unique, an edit to one board can change the verdicts of the others."""

from collections.abc import Collection, Sequence

from django.db.models import Q

from competition.models import Board, Puzzle
from competition.services.verdicts.shares import OPEN_ENDED


class Tangle:
    """The boards that have to be graded along with some boards of linked puzzles."""

    def __init__(self, linked: Sequence[Board]) -> None:
        unsettled = Q(definition__proof__in=OPEN_ENDED) | Q(
            former_versions__definition__proof__in=OPEN_ENDED
        )
        moved = Puzzle.objects.filter(unsettled, pk__in={board.puzzle_id for board in linked})
        links = dict(moved.values_list("pk", "definition__link"))
        self._rows = Board.objects.filter(
            attempt__in={board.attempt_id for board in linked if board.puzzle_id in links},
            puzzle__definition__link__in=set(links.values()),
            is_copy=False,
            seq__gt=0,
        )
        self.boards = list(self._rows.order_by("puzzle", "pk"))

    def leave_pending_if_overtaken(self, attempt_ids: Collection[int]) -> None:
        """Another worker may have stored verdicts on later edits, which ours have just replaced."""
        read = {(board.pk, board.seq) for board in self.boards}
        now = self._rows.filter(attempt__in=attempt_ids).values_list("attempt_id", "pk", "seq")
        moved = {attempt_id for attempt_id, pk, seq in now if (pk, seq) not in read}
        self._rows.filter(attempt__in=moved).update(graded_edition=0)
