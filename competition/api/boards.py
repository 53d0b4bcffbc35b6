"""An entrant's boards, and their unscored copies."""

from functools import partial

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from competition.api import shapes
from competition.api.base import ContestView
from competition.models import Entrant
from competition.permissions import Access, May
from competition.refusals import Refused
from competition.services import rates
from competition.services.playing import versions
from competition.services.storing import boards, committer
from competition.services.storing.submissions import Submission, read_edit
from competition.services.verdicts import grading, shares
from solvers.notation import explain

_ENTRANT = OpenApiParameter(
    "entrant", int, description="For staff and coaches: the id of a row of the standings"
)


class BoardView(ContestView):
    copy = False

    def entrant(self, access: Access) -> Entrant:
        return access.entrant(self.whole_number("entrant"), copy=self.copy)


class Boards(BoardView):
    """All of an entrant's boards in the round."""

    @extend_schema(parameters=[_ENTRANT], responses=shapes.replies(shapes.Boards))
    def get(self, request: Request, **_: str) -> Response:
        access = self.access()
        entrant, puzzles = self.entrant(access), list(access.puzzles())
        found = zip(puzzles, boards.positions(entrant, puzzles, copy=self.copy), strict=True)
        return Response({"boards": {puzzle.slug: position.as_json() for puzzle, position in found}})


class Board(BoardView):
    """One board, as it is or as it stood at `seq`."""

    @extend_schema(
        parameters=[_ENTRANT, OpenApiParameter("seq", int)], responses=shapes.replies(shapes.Board)
    )
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access, seq = self.access(), self.whole_number("seq")
        entrant = self.entrant(access)
        [position] = boards.positions(entrant, [access.puzzle(puzzle)], copy=self.copy, seq=seq)
        return Response(position.as_json())


class History(BoardView):
    """Earlier states of a board to go back to, newest first."""

    @extend_schema(parameters=[_ENTRANT], responses=shapes.replies(shapes.History))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access()
        states = [
            {
                "seq": state.seq,
                "by": state.by,
                "seconds_ago": max(0, int((access.at - state.at).total_seconds())),
                "marks": state.marks,
            }
            for state in boards.history(self.entrant(access), access.puzzle(puzzle), copy=self.copy)
        ]
        return Response({"states": states})


class Verdict(BoardView):
    """Whether a board is right, and the rules that it breaks."""

    @extend_schema(parameters=[_ENTRANT], responses=shapes.replies(shapes.Verdict))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access(May.CHECK)
        entrant, found = self.entrant(access), access.puzzle(puzzle)
        [position] = boards.positions(entrant, [found], copy=self.copy)
        version = None if self.copy else grading.version_for(entrant, found)
        others = partial(shares.beside_puzzle, entrant, found, copy=self.copy)
        verdict = grading.check(found, position.marks, version, others)
        return Response({"seq": position.seq, **grading.as_json(verdict)})


class Reading(BoardView):
    """How a board's marks are read as an answer. It says nothing of whether that is right."""

    @extend_schema(parameters=[_ENTRANT], responses=shapes.replies(shapes.Reading))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access()
        entrant, found = self.entrant(access), access.puzzle(puzzle)
        [position] = boards.positions(entrant, [found], copy=self.copy)
        grid = found.definition.load()
        told = explain(grid, versions.fitting(found, grid, position.marks))
        return Response(
            {
                "seq": position.seq,
                "notation": told.notation,
                "readings": [list(marks) for marks in told.readings],
                "remarks": told.remarks,
            }
        )


class Edits(BoardView):
    """Set or clear marks. The reply comes once the edit is durable."""

    @extend_schema(request=shapes.Edit, responses=shapes.replies(shapes.Ack))
    def post(self, request: Request, round: str, puzzle: str, **_: str) -> Response:
        arrived_at = self.arrived_at()
        member = self.member()
        rate = rates.frames_of(member.pk)
        rate.spend()
        key, marks, base = read_edit(request.data)
        rate.spend(len(marks) // rates.MARKS_A_FRAME)
        aim = (member.pk, round, puzzle, self.copy)
        submission = Submission(*aim, key, marks, base, arrived_at, browser=self.browser())
        answer = committer.submit(submission).result()
        if isinstance(answer, Refused):
            raise answer
        return Response(answer.as_json())
