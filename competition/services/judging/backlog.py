"""What judges have yet to do before a round is made final."""

from dataclasses import dataclass

from competition.models import Dispute, FormerVersion, Rejudge
from competition.permissions import Access, May, State
from competition.services.building import groups


@dataclass(frozen=True)
class Backlog:
    disputes: int
    corrections: list[FormerVersion]  # the latest of each puzzle that awaits a rejudge


def of(access: Access) -> Backlog | None:
    """None unless the round is published, and the person may judge it."""
    if May.JUDGE not in access.may or access.state is not State.PUBLISHED:
        return None
    disputes = Dispute.objects.filter(attempt__round=access.round, status=Dispute.Status.OPEN)
    return Backlog(disputes.count(), _corrections(access))


def _corrections(access: Access) -> list[FormerVersion]:
    """Those made before publication reach the verdicts by themselves."""
    round = access.round
    made = FormerVersion.objects.filter(puzzle__round=round, replaced_at__gte=round.published_at)
    latest = {each.puzzle_id: each for each in made.select_related("puzzle").order_by("number")}
    applied = round.rejudges.filter(state=Rejudge.State.APPLIED)

    def rejudged(correction: FormerVersion) -> bool:
        group = groups.around(correction.puzzle)
        since = applied.filter(at__gte=correction.replaced_at)
        own = since.filter(puzzle__in=group.puzzles if group else [correction.puzzle])
        return (own | since.filter(puzzle=None)).exists()

    return [each for each in latest.values() if not rejudged(each)]
