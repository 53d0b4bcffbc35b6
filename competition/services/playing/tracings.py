"""The regions that a person carries through a round's stages: all that they could have traced."""

from datetime import datetime
from typing import Any

from django.db.models import Min

import solvers
from competition.models import Edit, Entrant, Puzzle
from competition.models.stages import Journeys
from competition.permissions import Access
from competition.services.building import groups
from competition.services.storing import boards
from solvers.joints.carried_sheets import tracings_of, tracings_on


def _as_left(entrant: Entrant, puzzle: Puzzle, left_at: datetime) -> solvers.Marks:
    own = {"board__attempt__entrant": entrant, "board__puzzle": puzzle, "board__is_copy": False}
    later = Edit.objects.filter(**own, arrived_at__gte=left_at).aggregate(first=Min("seq"))["first"]
    return boards.positions(entrant, [puzzle], seq=later and later - 1)[0].marks


def carried(access: Access, slug: str) -> list[dict[str, Any]]:
    """Within one puzzle's group: from boards as they were left, those in sight, and solutions."""
    entrant, round, scope = access.entrant(None), access.round, access.scope
    group = groups.around(access.puzzle(slug))
    members = {puzzle.slug: puzzle for puzzle in group.puzzles} if group else {}
    known: dict[str, solvers.Marks] = {}
    if round.stages and scope:
        journeys = Journeys.load(round, [entrant.pk])
        moves = journeys.moves.get(entrant.pk, ())
        behind = round.course.left_behind(moves, access.member.user_id, access.at)
        for stage in sorted(behind, key=behind.__getitem__):
            for each in filter(members.__contains__, journeys.puzzles_in([stage])):
                known[each] = _as_left(entrant, members[each], behind[stage])
    shown = [puzzle for puzzle in members.values() if access.has(puzzle.slug)]
    # The stage that the person works in comes last, since it may correct any other.
    shown.sort(key=lambda puzzle: bool(scope and puzzle.slug in scope.open))
    for puzzle, position in zip(shown, boards.positions(entrant, shown), strict=True):
        known[puzzle.slug] = position.marks
    found = [(each, False, one) for each, marks in known.items() for one in tracings_on(marks)]
    for each in filter(members.__contains__, scope.solutions if scope else ()):
        if (definition := members[each].definition).solution:
            regions = tracings_of(each, definition.load(), solvers.Marks(definition.solution))
            found += [(each, True, one) for one in regions]
    return [{**one._asdict(), "puzzle": each, "solution": solved} for each, solved, one in found]
