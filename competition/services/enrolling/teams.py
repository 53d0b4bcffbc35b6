"""Teams and categories: the groups that an organizer puts people in."""

import re
import secrets
from collections import Counter
from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from competition.models import Contest, Entrant, EntrantKind, Member, Role, User
from competition.models.accounts import username_key
from competition.refusals import Code, Refused
from competition.services import audit, locks, notices
from competition.services.enrolling import people

MAX_CATEGORIES = 20  # of one person

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none is easily read as another


def of(contest: Contest) -> QuerySet[Entrant]:
    return contest.entrants.filter(kind=EntrantKind.TEAMS)


def require_free_name(contest: Contest, name: str, team: Entrant | None = None) -> None:
    others = of(contest).exclude(pk=team.pk) if team else of(contest)
    if username_key(name) in map(username_key, others.values_list("name", flat=True)):
        raise Refused(
            Code.CONFLICT, gettext("There is a team called %(name)s already.") % {"name": name}
        )


@transaction.atomic
def create(contest: Contest, name: str, actor: User) -> Entrant:
    locks.contest(contest.pk)
    require_free_name(contest, name)
    team = contest.entrants.create(kind=EntrantKind.TEAMS, name=name, code=_new_code())
    audit.record(contest.pk, actor, "team.created", team=name)
    notices.contest_changed(contest.pk)
    return team


@transaction.atomic
def change(team: Entrant, name: str, official: bool | None, actor: User) -> None:
    locks.contest(team.contest_id)
    require_free_name(team.contest, name, team)
    of(team.contest).filter(pk=team.pk).update(name=name, official=official)
    audit.record(team.contest_id, actor, "team.changed", team=team.name, to=name, official=official)
    notices.contest_changed(team.contest_id)


@transaction.atomic
def remove(team: Entrant, actor: User) -> None:
    """Its people stay in the contest, with no team."""
    locks.contest(team.contest_id)
    if of(team.contest).filter(people.played(), pk=team.pk).exists():
        reason = gettext(
            "%(name)s has taken part in a scored round. Make it unofficial instead."
        ) % {"name": team.name}
        raise Refused(Code.CONFLICT, reason)
    audit.record(team.contest_id, actor, "team.removed", team=team.name)
    notices.contest_changed(team.contest_id)
    team.delete()


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(2))


@transaction.atomic
def renew_code(team: Entrant, actor: User) -> None:
    of(team.contest).filter(pk=team.pk).update(code=_new_code())
    audit.record(team.contest_id, actor, "team.code_renewed", team=team.name)


@transaction.atomic
def give_codes(contest: Contest, actor: User) -> None:
    """To the teams that have none, as those from a roster do: no one can register into those."""
    locks.contest(contest.pk)
    teams = list(of(contest).filter(code=""))
    for team in teams:
        team.code = _new_code()
    Entrant.objects.bulk_update(teams, ["code"])
    audit.record(contest.pk, actor, "team.codes_made", teams=[team.name for team in teams])


def with_code(contest: Contest, typed: str) -> Entrant:
    letters = re.sub("[^0-9A-Z]", "", username_key(typed).upper())
    team = of(contest).filter(code=f"{letters[:4]}-{letters[4:]}").first()
    if team is None:
        raise Refused(
            Code.MALFORMED, gettext("No team has that code. Ask a teammate for it again.")
        )
    return team


def _solvers(members: Sequence[Member]) -> list[Member]:
    solvers = [member for member in members if member.role == Role.SOLVER]
    if not solvers:
        raise Refused(Code.MALFORMED, gettext("Choose one solver or more."))
    return solvers


def move(contest: Contest, members: Sequence[Member], name: str, actor: User) -> int:
    """Put the solvers among them in that team, which may be new, or with no name in none."""
    entries = [people.Entry(m.user.username, {}, [name] if name else []) for m in _solvers(members)]
    return len(people.enrol(contest, entries, actor, "people.moved"))


def categories_of(contest: Contest) -> dict[str, int]:
    """Each category, with how many are in it."""
    lists = contest.members.values_list("categories", flat=True)
    return dict(sorted(Counter(name for names in lists for name in names).items()))


def in_category(contest: Contest, name: str) -> list[Member]:
    return [member for member in people.members_of(contest) if name in member.categories]


@transaction.atomic
def sort(
    contest: Contest, members: Sequence[Member], actor: User, *, into: str = "", out_of: str = ""
) -> int:
    """Put the solvers among them into one category, or take them out of one, or both."""
    locks.contest(contest.pk)
    entries = []
    for member in people.members_of(contest).filter(pk__in=[m.pk for m in _solvers(members)]):
        names = [name for name in member.categories if username_key(name) != username_key(out_of)]
        if into and len(names) >= MAX_CATEGORIES:
            reason = gettext(
                "%(name)s is in %(max_categories)s categories, which is the limit."
            ) % {"name": member.user.name, "max_categories": MAX_CATEGORIES}
            raise Refused(Code.CONFLICT, reason)
        entries.append(
            people.Entry(member.user.username, {"categories": names + [into] * bool(into)})
        )
    return len(people.enrol(contest, entries, actor, "categories.changed"))


@transaction.atomic
def rename_category(contest: Contest, name: str, to: str, actor: User) -> None:
    """With no new name, the category goes."""
    locks.contest(contest.pk)
    members = in_category(contest, name)
    if not members:
        raise Refused(Code.MISSING, gettext("There is no such category."))
    to = next((c for c in categories_of(contest).keys() - {name} if c.lower() == to.lower()), to)
    for member in members:
        member.categories = sorted({*member.categories, to} - {""} - ({name} - {to}))
    Member.objects.bulk_update(members, ["categories"])
    action = "category.renamed" if to else "category.removed"
    audit.record(contest.pk, actor, action, category=name, to=to)
    notices.contest_changed(contest.pk)
