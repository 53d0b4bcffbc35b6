"""Entering people in a contest, in a few statements however many they are."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext

from competition.models import Contest, Entrant, EntrantKind, Member, Role, User
from competition.models.accounts import username_key
from competition.refusals import Code, Refused
from competition.services import audit, locks, notices

_OF_THE_ACCOUNT = ("name", "email")
_OF_THE_MEMBER = ("role", "country", "official", "captain", "born", "first_time", "categories")
_PRIVATE = ("name", "email", "born")  # the audit log says that these changed, and not to what
_FEW = 500  # up to so many people are looked up by name; for more, all are read


@dataclass(frozen=True)
class Entry:
    """What is said of one person. What is not said stays as it was."""

    username: str
    facts: dict[str, Any]  # fields of the account or the member
    teams: list[str] | None = None  # a solver's one team, or all of a coach's
    account: User | None = None  # given where the person, and not only a username, is meant


@dataclass
class Change:
    """A member as an entry would leave them, with nothing saved."""

    member: Member
    is_new: bool
    teams: list[Entrant]
    former: dict[str, Any] = field(default_factory=dict)  # the old value of each that changes
    objection: str = ""


def members_of(contest: Contest) -> QuerySet[Member]:
    members = contest.members.select_related("user", "team", "individual")
    return members.prefetch_related("coached").order_by("pk")


def teams_of(member: Member) -> list[Entrant]:
    if member.role == Role.COACH:
        return list(member.coached.all())
    return [member.team] if member.team else []


def foresee(contest: Contest, entries: Sequence[Entry], actor: User | None) -> list[Change]:
    """What `enrol` would do."""
    members = members_of(contest)
    if len(entries) <= _FEW:
        members = members.filter(user__username__in=[entry.username for entry in entries])
    known = {member.user.username: member for member in members}
    teams = {username_key(t.name): t for t in contest.entrants.filter(kind=EntrantKind.TEAMS)}
    spellings = _category_spellings(contest)

    def team_named(name: str) -> Entrant:
        new = Entrant(contest=contest, kind=EntrantKind.TEAMS, name=name)
        return teams.setdefault(username_key(name), new)

    changes = []
    for entry in entries:
        facts = dict(entry.facts)
        if "categories" in facts:
            spelt = {spellings.setdefault(username_key(c), c) for c in facts["categories"]}
            facts["categories"] = sorted(spelt)
        change = _start(contest, entry, known.get(entry.username))
        _set_facts(change, facts)
        if change.member.role not in (Role.SOLVER, Role.COACH):
            _set_teams(change, [])
        elif entry.teams is not None:
            _set_teams(change, list(map(team_named, entry.teams)))
        elif "role" in change.former:
            _set_teams(change, [])
        change.objection = _objection(change, entry, actor)
        changes.append(change)
    return changes


def _category_spellings(contest: Contest) -> dict[str, str]:
    lists = contest.members.values_list("categories", flat=True)
    return {username_key(name): name for names in lists for name in names}


def _start(contest: Contest, entry: Entry, member: Member | None) -> Change:
    if member:
        return Change(member, False, teams_of(member))
    user = entry.account or User(
        contest=contest, username=entry.username, name=entry.username, password=make_password(None)
    )
    return Change(Member(contest=contest, user=user), True, [])


def _set_facts(change: Change, facts: dict[str, Any]) -> None:
    for name, value in facts.items():
        if name in _OF_THE_ACCOUNT and change.member.user.is_self_owned:
            continue  # an email address is a way in
        holder = change.member.user if name in _OF_THE_ACCOUNT else change.member
        if getattr(holder, name) != value:
            change.former[name] = getattr(holder, name)
            setattr(holder, name, value)


def _set_teams(change: Change, teams: list[Entrant]) -> None:
    named = {team.name: team for team in teams}
    if named.keys() != {team.name for team in change.teams}:
        change.former["team"], change.teams = change.teams, list(named.values())
    solves = change.member.role == Role.SOLVER
    change.member.team = change.teams[0] if solves and change.teams else None


def _objection(change: Change, entry: Entry, actor: User | None) -> str:
    user = change.member.user
    if user.erased and change.former.keys() & {*_PRIVATE, "role"}:
        return gettext("an erased person cannot be given a name, an email, a year or a role again")
    if "role" in change.former and user == actor and not change.is_new:
        return gettext("you cannot change your own role; another organizer can")
    # Anyone could have registered under the username that a roster means for a judge.
    if "role" in change.former and user.is_self_owned and entry.account is None:
        return gettext(
            "%(username)s has an account of their own; change their role on their page"
        ) % {"username": user.username}
    return ""


@transaction.atomic
def enrol(
    contest: Contest,
    entries: Sequence[Entry],
    actor: User | None = None,
    action: str = "roster.imported",
) -> list[Change]:
    """Add or update each person. Those who are not listed stay."""
    locks.contest(contest.pk)
    changes = foresee(contest, entries, actor)
    for change in changes:
        if change.objection:
            raise Refused(
                Code.CONFLICT,
                gettext("That cannot be: %(objection)s.") % {"objection": change.objection},
            )
    real = [change for change in changes if change.is_new or change.former]
    _store(contest, real)
    audit.record(contest.pk, actor, action, people=list(map(_logged, real)))
    notices.contest_changed(contest.pk)
    return changes


@transaction.atomic
def add(contest: Contest, entry: Entry, actor: User) -> Member:
    """Enter someone who must not be there yet."""
    locks.contest(contest.pk)
    if contest.members.filter(user__username=entry.username).exists():
        raise Refused(
            Code.CONFLICT,
            gettext("The username %(username)s is taken in this contest.")
            % {"username": entry.username},
        )
    return enrol(contest, [entry], actor, "person.added")[0].member


@transaction.atomic
def amend(contest: Contest, entry: Entry, actor: User) -> None:
    """Update someone who must be there still."""
    locks.contest(contest.pk)
    if not contest.members.filter(user__username=entry.username).exists():
        raise Refused(Code.MISSING, gettext("That person has left the contest."))
    enrol(contest, [entry], actor, "person.changed")


def _store(contest: Contest, changes: list[Change]) -> None:
    members = [change.member for change in changes]
    solvers = [member for member in members if member.role == Role.SOLVER]
    for member in solvers:
        member.individual = member.individual or Entrant(
            contest=contest, kind=EntrantKind.INDIVIDUALS
        )
    individuals = []
    for member in members:
        if member.individual:
            member.individual.name = member.user.name
            individuals.append(member.individual)
    new_teams = {t.name: t for change in changes for t in change.teams if t.pk is None}
    _save_all([m.user for m in members if not m.user.is_self_owned], _OF_THE_ACCOUNT)
    _save_all([*new_teams.values(), *individuals], ["name"])
    _save_all(members, [*_OF_THE_MEMBER, "individual", "team"])

    coaching = Member.coached.through
    moved = [change for change in changes if change.former.keys() & {"team", "role"}]
    coaching.objects.filter(member__in=[c.member for c in moved if not c.is_new]).delete()
    coaching.objects.bulk_create(
        coaching(member_id=change.member.pk, entrant_id=team.pk)
        for change in moved
        if change.member.role == Role.COACH
        for team in change.teams
    )
    left = {team.pk for change in moved for team in change.former.get("team", [])}
    retired = {m.individual_id for m in members if m.role != Role.SOLVER and m.individual_id}
    drop_unused(left | retired)


def _save_all(rows: Sequence[Model], fields: Sequence[str]) -> None:
    """Insert the new, and update `fields` of the rest. `bulk_update` is many times slower."""
    if rows:
        type(rows[0])._default_manager.bulk_create(
            rows, update_conflicts=True, unique_fields=["id"], update_fields=fields
        )


def played() -> Q:
    """Of entrants: they have a part in a scored round, or a decision on them."""
    on_paper = Q(paper_scores__isnull=False) | Q(decisions__isnull=False)
    return Q(attempts__round__practice=False) | on_paper


def drop_unused(entrant_ids: Collection[int]) -> None:
    """An entrant that everyone has left would stand in the standings for ever."""
    entrants = Entrant.objects.filter(pk__in=entrant_ids)
    unused = entrants.filter(members=None, coaches=None, applications=None)
    unused.exclude(person__role=Role.SOLVER).exclude(pk__in=entrants.filter(played())).delete()


def _logged(change: Change) -> dict[str, object]:
    member = change.member
    logged: dict[str, object] = {"username": member.user.username}
    for name in change.former.keys() - {*_PRIVATE, "team"}:
        logged[name] = getattr(member, name)
    if "team" in change.former:
        logged["teams"] = [team.name for team in change.teams]
    if change.is_new:
        return logged | {"new": True}
    if private := sorted(change.former.keys() & set(_PRIVATE)):
        logged["changed"] = private
    if "name" in change.former:
        logged["formerly"] = change.former["name"]  # by which erasing finds older rows
    return logged
