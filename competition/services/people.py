"""Entering people and teams in a contest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction

from competition.models import Contest, Entrant, EntrantKind, Member, Role, User
from competition.models.accounts import username_key
from competition.services import audit, notices

_OF_THE_ACCOUNT = ("name", "email")


@dataclass(frozen=True)
class Entry:
    """What a roster says of one person. What it does not say stays as it was."""

    username: str
    facts: dict[str, Any]  # fields of the account or the member
    teams: list[str] | None  # a solver's one team, or all of a coach's


@transaction.atomic
def enrol(contest: Contest, entries: Sequence[Entry]) -> list[Member]:
    """Add or update each person. Those who are not listed stay."""
    Contest.objects.select_for_update(no_key=True).get(pk=contest.pk)
    known = {m.user.username: m for m in contest.members.select_related("user", "individual")}
    teams = {username_key(t.name): t for t in contest.entrants.filter(kind=EntrantKind.TEAMS)}

    def team_named(name: str) -> Entrant:
        if username_key(name) not in teams:
            teams[username_key(name)] = contest.entrants.create(kind=EntrantKind.TEAMS, name=name)
        return teams[username_key(name)]

    members = []
    for entry in entries:
        member = known.get(entry.username) or _newcomer(contest, entry.username)
        listed = None if entry.teams is None else [team_named(name) for name in entry.teams]
        _update(member, entry.facts, listed)
        members.append(member)
    # A team that everyone has left would stand in the standings for ever, unless it has played.
    unused = contest.entrants.filter(members=None, person=None, coaches=None)
    unused.exclude(attempts__boards__puzzle__round__practice=False).delete()
    audit.record(contest.pk, None, "roster.imported", people=len(entries))
    notices.contest_changed(contest.pk)
    return members


def _newcomer(contest: Contest, username: str) -> Member:
    user = User.objects.create(
        contest=contest, username=username, name=username, password=make_password(None)
    )
    return Member(contest=contest, user=user)


def _update(member: Member, facts: dict[str, Any], teams: list[Entrant] | None) -> None:
    for field, value in facts.items():
        setattr(member.user if field in _OF_THE_ACCOUNT else member, field, value)
    member.user.save()

    if member.role == Role.SOLVER:
        individual = member.individual or Entrant(
            contest=member.contest, kind=EntrantKind.INDIVIDUALS
        )
        individual.name = member.user.name
        individual.save()
        member.individual = individual
        if teams is not None:
            member.team = teams[0] if teams else None
    else:
        member.team = None
        if member.individual and not member.individual.attempts.exists():
            member.individual = None
    member.save()

    if member.role != Role.COACH:
        member.coached.clear()
    elif teams is not None:
        member.coached.set(teams)
