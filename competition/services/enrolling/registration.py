"""People who enter a contest by themselves, with an account that is their own."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext

from competition.models import Application, Contest, Entrant, Member, Registration, Role, User
from competition.models.accounts import username_key
from competition.refusals import Code, Refused
from competition.services import audit, locks
from competition.services.enrolling import accounts, people, teams, throttle
from competition.services.rates import network_of

# A class registers together from one address. This also bounds the guessing of team codes.
_TRIES = throttle.Limit("registrations from an address", 300, minutes=60)


@dataclass(frozen=True)
class TeamWish:
    code: str = ""  # of a team to join
    new_team: str = ""  # or the name of one to start


def terms_of(contest: Contest) -> Registration:
    return Registration.objects.filter(contest=contest).first() or Registration(contest=contest)


@transaction.atomic
def set_terms(contest: Contest, actor: User, **terms: bool | int | None) -> None:
    locks.contest(contest.pk)
    Registration.objects.update_or_create(contest=contest, defaults=terms)
    audit.record(contest.pk, actor, "registration.set", **terms)


def count_try(address: str) -> None:
    reason = gettext("Too many have tried to register from your network. Try again in an hour.")
    _TRIES.spend(network_of(address), reason=reason)


def _open_terms(contest: Contest) -> Registration:
    locks.contest(contest.pk)
    terms = terms_of(contest)
    if not terms.is_open:
        raise Refused(Code.CONFLICT, gettext("Registration is closed."))
    return terms


@transaction.atomic
def register(
    contest: Contest, user: User, wish: TeamWish, *, country: str = "", born: int | None = None
) -> None:
    """Enter `user`, who may be yet to be saved, or put them in the queue for approval."""
    terms = _open_terms(contest)
    if not user.is_self_owned:
        raise Refused(
            Code.FORBIDDEN, gettext("An account made from a roster belongs to its contest.")
        )
    if user.pk is None:
        accounts.save_new(user)
    if contest.applications.filter(user=user).exists():
        raise Refused(Code.CONFLICT, gettext("You have registered already."))
    _require_free_username(contest, user)
    application = Application(contest=contest, user=user, country=country, born=born)
    application.team, application.new_team = _wished(terms, wish), wish.new_team
    if terms.needs_approval:
        application.save()
    else:
        _admit(application, user, "person.registered")


def _require_free_username(contest: Contest, user: User) -> None:
    if contest.members.filter(user__username=user.username).exists():
        raise Refused(
            Code.CONFLICT,
            gettext("The username %(username)s is taken in this contest.")
            % {"username": user.username},
        )


def _wished(terms: Registration, wish: TeamWish) -> Entrant | None:
    """The team to join, once it is clear that the wish can be met."""
    if wish.code and wish.new_team:
        raise Refused(
            Code.MALFORMED, gettext("Give a team's code or a new team's name, and not both.")
        )
    if wish.code:
        team = teams.with_code(terms.contest, wish.code)
        _require_room(terms, team, promised=team.applications.count())
        return team
    if wish.new_team:
        if not terms.may_start_teams:
            raise Refused(Code.FORBIDDEN, gettext("In this contest the organizer makes the teams."))
        teams.require_free_name(terms.contest, wish.new_team)
        asked = terms.contest.applications.values_list("new_team", flat=True)
        if username_key(wish.new_team) in map(username_key, asked):
            raise Refused(
                Code.CONFLICT,
                gettext("There is a team called %(new_team)s already.")
                % {"new_team": wish.new_team},
            )
    return None


def _require_room(terms: Registration, team: Entrant, promised: int = 0) -> None:
    if terms.max_team_size and team.members.count() + promised >= terms.max_team_size:
        reason = gettext("%(name)s is full: a team has %(max_team_size)s at most.") % {
            "name": team.name,
            "max_team_size": terms.max_team_size,
        }
        raise Refused(Code.CONFLICT, reason)


def _admit(application: Application, actor: User, action: str) -> None:
    contest, user, team = application.contest, application.user, application.team
    facts = {"country": application.country, "born": application.born}
    if application.new_team:
        team = teams.create(contest, application.new_team, actor)
        facts["captain"] = True
    entry = people.Entry(user.username, facts, [team.name] if team else [], account=user)
    people.enrol(contest, [entry], actor, action)


@transaction.atomic
def join_team(member: Member, wish: TeamWish) -> None:
    """For a solver who came without a team."""
    contest, terms = member.contest, _open_terms(member.contest)
    member = people.members_of(contest).get(pk=member.pk)
    if member.role != Role.SOLVER or member.team:
        raise Refused(Code.CONFLICT, gettext("Only an organizer can change your team."))
    if contest.entrants.filter(people.played(), person=member).exists():  # points would move too
        raise Refused(
            Code.CONFLICT, gettext("You have begun a scored round. Ask an organizer for a team.")
        )
    if wish == TeamWish():
        raise Refused(Code.MALFORMED, gettext("Give a team's code or a new team's name."))
    team = _wished(terms, wish) or teams.create(contest, wish.new_team, member.user)
    facts = {"captain": True} if wish.new_team else {}
    entry = people.Entry(member.user.username, facts, [team.name])
    people.enrol(contest, [entry], member.user, "team.joined")


@transaction.atomic
def decide(contest: Contest, numbers: list[int], actor: User, *, approve: bool) -> int:
    """Approve or decline applications: all of them, or none. Gives how many were still waiting."""
    locks.contest(contest.pk)
    terms = terms_of(contest)
    waiting = contest.applications.filter(pk__in=numbers).select_related("user", "team")
    applications = list(waiting.order_by("pk"))
    for application in applications:
        if approve:
            _require_free_username(contest, application.user)
            if application.team:
                _require_room(terms, application.team)
            _admit(application, actor, "registration.approved")
        else:
            username = application.user.username
            audit.record(contest.pk, actor, "registration.declined", username=username)
        application.delete()
    return len(applications)
