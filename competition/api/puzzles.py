"""A puzzle and its solution."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

import solvers
from competition.api import shapes
from competition.api.base import ContestView
from competition.permissions import May
from competition.services.playing import handouts, versions


class Puzzle(ContestView):
    """The drawing and the tools."""

    @extend_schema(responses=shapes.replies(shapes.Puzzle))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access()
        found = access.puzzle(puzzle)
        versions.note_all_seen([(access, found)])
        scene = handouts.scene(found.definition.load())
        return Response({**handouts.described(access, found), **scene})


class Solution(ContestView):
    """What is proved of the puzzle, and a solution if one is known."""

    @extend_schema(responses=shapes.replies(shapes.Solution))
    def get(self, request: Request, puzzle: str, **_: str) -> Response:
        access = self.access()
        definition = access.solved_puzzle(puzzle).definition
        # A stage's solution must not tell whether to claim the linked puzzles that are still open.
        secret = definition.link and May.SEE_SOLUTIONS not in access.may
        status = solvers.Status.UNKNOWN if secret or not definition.proof else definition.proof
        return Response({"status": status, "marks": definition.solution})
