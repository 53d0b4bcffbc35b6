"""Which judge has which case open."""

from collections import defaultdict
from datetime import timedelta

from django.utils import timezone

from competition.models import Look, Member
from competition.permissions import May
from competition.services.judging.cases import Case, Key

LIFETIME = timedelta(seconds=20)  # a page renews its look every 5 s


def of_others(member: Member) -> dict[Key, list[str]]:
    """The names of the other judges, by the case that they have open."""
    looks = Look.objects.filter(round__contest_id=member.contest_id, until__gt=timezone.now())
    found = defaultdict[Key, list[str]](list)
    for round_id, entrant_id, puzzle_id, name in looks.exclude(member=member).values_list(
        "round_id", "entrant_id", "puzzle_id", "member__user__name"
    ):
        found[round_id, entrant_id, puzzle_id].append(name)
    return dict(found)


def renew(case: Case) -> list[str]:
    """A judge has one case open at a time. Gives the others who have this one open."""
    access = case.access
    access.require(May.JUDGE)
    place = {"round": access.round, "entrant": case.entrant, "puzzle": case.puzzle}
    until = timezone.now() + LIFETIME
    Look.objects.update_or_create(member=access.member, defaults={**place, "until": until})
    return of_others(access.member).get(case.key, [])
