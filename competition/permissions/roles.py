"""What follows from a person's role in a contest, whatever the round."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from competition.models import Contest, Entrant, Member, Role, User
from competition.models.prepared import Among, Argument, Prepared, columns_of, instances
from competition.refusals import Code, Refused


@Prepared
def _members(users: Argument, slugs: Argument) -> QuerySet[Member, Any]:
    return Member.objects.filter(Among("user", users), Among("contest__slug", slugs)).values_list(
        *columns_of(Member), *columns_of(Contest, "contest__"), *columns_of(User, "user__")
    )


def member_of(user: User, contest_slug: str) -> Member:
    """To anyone outside it, a contest does not exist."""
    rows = _members([user.pk], [contest_slug])
    if not rows:
        raise Refused(Code.MISSING, gettext("You are in no contest of that name."))
    found = instances(rows[0], Member, Contest, User)
    member: Member = found[0]
    member.contest, member.user = found[1:]
    return member


def is_staff(member: Member) -> bool:
    return member.role in (Role.JUDGE, Role.ORGANIZER)


def require_staff(member: Member) -> None:
    if not is_staff(member):
        raise Refused(Code.FORBIDDEN, gettext("Only a judge or an organizer can do that."))


def require_organizer(member: Member) -> None:
    if member.role != Role.ORGANIZER:
        raise Refused(Code.FORBIDDEN, gettext("Only an organizer can do that."))


def manages_people(member: Member) -> bool:
    return member.role == Role.ORGANIZER


def accounts_managed_by(member: Member) -> QuerySet[User]:
    """Those that the contest's roster made. No organizer can get into any other."""
    if not manages_people(member):
        raise Refused(Code.FORBIDDEN, gettext("Only an organizer can manage people."))
    return User.objects.filter(contest_id=member.contest_id)


def represented_by(member: Member) -> Q:
    """A person's own entrants and, for a coach or a captain, their teams with their members."""
    entrants = Q(pk__in=member.entrant_ids) | Q(coaches=member) | Q(person__team__coaches=member)
    if member.captain and member.team_id:
        entrants |= Q(person__team_id=member.team_id)
    return entrants


def followed_by(member: Member) -> QuerySet[Entrant]:
    """The entrants whose disputes a person may read."""
    entrants = Entrant.objects.filter(contest_id=member.contest_id)
    if member.role in (Role.SOLVER, Role.COACH):
        return entrants.filter(represented_by(member))
    return entrants if is_staff(member) else entrants.none()
