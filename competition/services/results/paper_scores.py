"""The scores of rounds that were solved on paper."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext

from competition.models import Contest, PaperScore, Round, User
from competition.refusals import Code, Refused
from competition.scoring.points import as_number
from competition.services import audit


class Cell(NamedTuple):
    round: str
    entrant: int


Scores = Mapping[Cell, Decimal | None]  # None: no score


class Overtaken(Refused):
    """Some cells no longer hold what the sender saw in them."""

    def __init__(self, now: Scores) -> None:
        super().__init__(Code.CONFLICT, gettext("Someone else has changed some of these scores."))
        self.now = now


def rounds_of(contest: Contest) -> list[Round]:
    return list(contest.rounds.filter(paper=True))


def stored(rounds: Sequence[Round]) -> dict[Cell, Decimal]:
    rows = PaperScore.objects.filter(round__in=rounds).order_by("round__position", "entrant_id")
    listed = rows.values_list("round__slug", "entrant_id", "points")
    return {Cell(slug, entrant): points for slug, entrant, points in listed}


@transaction.atomic
def enter(
    contest: Contest, scores: Scores, actor: User | None, *, seen: Scores, file: str = ""
) -> int:
    """Store all of the scores or none, and give how many changed.

    A cell that is in `seen` changes only if it still holds that value.
    """
    named = contest.rounds.filter(paper=True, slug__in={cell.round for cell in scores})
    rounds = {round.slug: round for round in named.order_by("pk").select_for_update(no_key=True)}
    kinds = dict(contest.entrants.values_list("pk", "kind"))
    for slug, entrant in scores:
        if slug not in rounds:
            raise Refused(
                Code.MALFORMED,
                gettext("This contest has no paper round %(slug)s.") % {"slug": repr(slug)},
            )
        if kinds.get(entrant) != rounds[slug].entrants:
            raise Refused(
                Code.MALFORMED,
                gettext("Round %(slug)s has no entrant with the id %(entrant)s.")
                % {"slug": slug, "entrant": entrant},
            )
    before = stored(list(rounds.values()))
    changes = {cell: points for cell, points in scores.items() if points != before.get(cell)}
    if now := {c: before.get(c) for c in changes if c in seen and seen[c] != before.get(c)}:
        raise Overtaken(now)
    for slug, round in rounds.items():
        if own := {cell: points for cell, points in changes.items() if cell.round == slug}:
            _write(round, own)
            # Each entrant's id, with the score before and after.
            told = [[c.entrant, number(before.get(c)), number(new)] for c, new in own.items()]
            action, origin = ("imported", {"file": file}) if file else ("typed", {})
            audit.record(contest.pk, actor, f"scores.{action}", round=slug, scores=told, **origin)
    return len(changes)


def number(points: Decimal | None) -> int | float | None:
    return None if points is None else as_number(points)


def _write(round: Round, scores: Scores) -> None:
    if round.finalized_at:
        raise Refused(
            Code.CONFLICT,
            gettext("Round %(round)s is final, so its scores cannot change.")
            % {"round": round.slug},
        )
    cleared = [cell.entrant for cell, points in scores.items() if points is None]
    round.paper_scores.filter(entrant_id__in=cleared).delete()
    PaperScore.objects.bulk_create(
        (
            PaperScore(round=round, entrant_id=cell.entrant, points=points)
            for cell, points in scores.items()
            if points is not None
        ),
        update_conflicts=True,
        update_fields=["points"],
        unique_fields=["round", "entrant"],
    )
