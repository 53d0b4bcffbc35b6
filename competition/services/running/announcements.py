"""What staff tell everyone, or everyone who has begun a round."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.models import Announcement, Member, Question, Round
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services import audit, locks, notices, texts

TOPIC = "announcements"
MAX_LENGTH = 2000
MAX_A_MINUTE = 20  # each one makes every open page fetch the list
SHOWN = 100


def seen_by(member: Member, accesses: Iterable[Access]) -> list[Announcement]:
    """The latest that this person may read, newest first."""
    begun = [access for access in accesses if access.begun]
    rounds = [access.round.pk for access in begun]
    found = member.contest.announcements.filter(Q(round=None) | Q(round__in=rounds))
    for access in begun:
        if access.scope:
            hidden = access.round.puzzles.exclude(slug__in=access.scope.shown)
            found = found.exclude(answers__puzzle__in=hidden)
    return list(found.select_related("round").order_by("-at", "-pk")[:SHOWN])


def withheld(member: Member, accesses: Iterable[Access]) -> list[str]:
    """The rounds that will bring this person more announcements once they begin."""
    ahead = [access.round.pk for access in accesses if not access.begun]
    held = member.contest.announcements.filter(round__in=ahead)
    return sorted(set(held.values_list("round__slug", flat=True)))


def lock(member: Member) -> None:
    """Staff speak one at a time, so that limits hold and a second click is known."""
    permissions.require_staff(member)
    locks.contest(member.contest_id)


@transaction.atomic
def make(
    member: Member,
    typed: object,
    round: Round | None = None,
    answers: Question | None = None,
    question: str = "",
) -> Announcement:
    """The same words again within a minute are the same announcement."""
    lock(member)
    text, now = texts.required(typed, gettext("An announcement"), MAX_LENGTH), timezone.now()
    said = {"text": text, "round": round, "answers": answers, "question": question}
    recent = member.contest.announcements.filter(at__gt=now - timedelta(minutes=1))
    if same := recent.filter(**said).first():
        return same
    if recent.count() >= MAX_A_MINUTE:
        raise Refused(
            Code.RATE,
            gettext("Too fast: the limit is %(max_a_minute)s announcements a minute.")
            % {"max_a_minute": MAX_A_MINUTE},
        )
    if answers:
        Announcement.objects.filter(answers=answers).delete()
    made = member.contest.announcements.create(**said, by=member.user, at=now)
    _tell(member, made, "made")
    return made


@transaction.atomic
def withdraw(member: Member, pk: int) -> None:
    lock(member)
    found = member.contest.announcements.filter(pk=pk).first()
    if found is None:
        raise Refused(
            Code.MISSING, gettext("There is no such announcement. It may have been withdrawn.")
        )
    found.delete()
    _tell(member, found, "withdrawn")


def _tell(member: Member, announcement: Announcement, action: str) -> None:
    about = {"round": announcement.round.slug} if announcement.round else {}
    text = announcement.text
    audit.record(member.contest_id, member.user, f"announcement.{action}", **about, text=text)
    notices.news(member.contest_id, TOPIC)
