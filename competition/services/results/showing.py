"""An organizer's say in which standings others see: hiding, freezing and the reveal."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.models import Contest, Freeze, Member, Showing
from competition.refusals import Code, Refused
from competition.services import audit, locks
from competition.services.results import standings, tallies


def _lock(member: Member) -> Contest:
    permissions.require_organizer(member)
    return locks.contest(member.contest_id)


@transaction.atomic
def choose(member: Member, showing: object) -> None:
    contest = _lock(member)
    if showing not in Showing.values:
        raise Refused(Code.MALFORMED, gettext("Standings are shown as hidden, published or live."))
    Contest.objects.filter(pk=contest.pk).update(standings=showing)
    audit.record(contest.pk, member.user, "standings.shown", showing=showing)


@transaction.atomic
def freeze(member: Member) -> None:
    """Keep a copy of what is on show, so that nothing later can reach it."""
    contest = _lock(member)
    if Freeze.objects.filter(contest=contest).exists():
        raise Refused(Code.CONFLICT, gettext("The standings are already frozen."))
    rounds = [a.round for a in permissions.onlooker_at(contest) if permissions.in_standings(a)]
    tally = tallies.of(contest, rounds, standings.untold(rounds))
    Freeze.objects.create(contest=contest, at=timezone.now(), tally=tally.as_json())
    audit.record(contest.pk, member.user, "standings.frozen")


@transaction.atomic
def reveal(member: Member) -> None:
    """End a freeze, and show hidden standings."""
    contest = _lock(member)
    thawed, _ = Freeze.objects.filter(contest=contest).delete()
    hidden = Contest.objects.filter(pk=contest.pk, standings=Showing.HIDDEN)
    if not (hidden.update(standings=Showing.PUBLISHED) or thawed):
        raise Refused(Code.CONFLICT, gettext("The standings are neither frozen nor hidden."))
    audit.record(contest.pk, member.user, "standings.revealed")


def frozen_at(contest: Contest) -> datetime | None:
    return Freeze.objects.filter(contest=contest).values_list("at", flat=True).first()


STEPS = {"freeze": freeze, "reveal": reveal}
