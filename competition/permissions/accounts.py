"""Who may manage accounts and the site."""

from django.utils.translation import gettext

from competition.models import Contest, Member, User
from competition.permissions.roles import manages_people
from competition.refusals import Code, Refused


def require_administrator(user: User) -> None:
    """The right to say who may create contests, and to take a backup. It opens no contest."""
    if not user.administrator:
        raise Refused(Code.FORBIDDEN, gettext("Only an administrator of the site can do that."))


def holds_keys_of(organizer: Member, user: User) -> bool:
    """Only of the accounts that the contest's roster made."""
    return manages_people(organizer) and user.contest_id == organizer.contest_id and not user.erased


def require_keys_of(organizer: Member, user: User) -> None:
    if not holds_keys_of(organizer, user):
        reason = gettext(
            "The account of %(name)s is not one that an organizer can open or reset."
        ) % {"name": user.name}
        raise Refused(Code.FORBIDDEN, reason)


def contest_to_join(user: User | None, slug: str) -> Contest:
    """Open registration shows a contest's title to outsiders, and nothing else does."""
    contests = Contest.objects.filter(slug=slug)
    contest = contests.filter(registration__is_open=True).first()
    if contest is None and user:
        contest = (
            contests.filter(members__user=user).first()
            or contests.filter(applications__user=user).first()
        )
    if contest is None:
        raise Refused(Code.MISSING, gettext("No contest of that name is open for registration."))
    return contest
