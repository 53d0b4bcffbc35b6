"""Opening a dispute, writing in it, and knowing what is unread."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from competition import permissions, words
from competition.models import Dispute, DisputeBookmark, DisputeMessage, Entrant, Member
from competition.permissions import Access, May, State
from competition.refusals import Code, Refused
from competition.scoring.points import as_number
from competition.services import audit, texts
from competition.services.judging import cases
from competition.services.judging.cases import Case
from competition.services.judging.names import Names
from competition.services.playing import attempts
from competition.services.running import rounds

MAX_LENGTH = texts.MAX_REASON
MAX_OPEN = 10  # for one entrant in one round
MAX_A_CASE = 3
MAX_MESSAGES = 20  # from each side of one dispute

_WITHHELD = gettext_lazy("This message is shown once your individual round is over.")


def _text(typed: object) -> str:
    text = texts.plain(typed, gettext("A message"), MAX_LENGTH)
    if not text:
        raise Refused(Code.MALFORMED, gettext("Write a message."))
    return text


def _require_voice(access: Access, entrant_id: int) -> None:
    if not access.speaks_for(entrant_id):
        raise Refused(Code.FORBIDDEN, gettext("Only the entrant or their captain can do that."))


def may_open(access: Access, entrant: Entrant) -> bool:
    return May.DISPUTE in access.may and access.speaks_for(entrant.pk)


@transaction.atomic
def open_on(case: Case, text: object) -> Dispute:
    case.access.require(May.DISPUTE)
    _require_voice(case.access, case.entrant.pk)
    said = _text(text)
    # `rounds.finalize` counts the open disputes under this lock.
    round, now = rounds.lock(case.access.round, "disputed", State.PUBLISHED)
    attempts.reread(case.access, now).require(May.DISPUTE)
    attempt = attempts.lock(round, case.entrant.pk)
    if case.open_dispute():
        raise Refused(
            Code.CONFLICT, gettext("This is already in dispute. Write in that dispute instead.")
        )
    if Dispute.objects.filter(case.rows).count() >= MAX_A_CASE:
        raise Refused(
            Code.CONFLICT,
            gettext("One score can be disputed at most %(max_a_case)s times.")
            % {"max_a_case": MAX_A_CASE},
        )
    if attempt.disputes.filter(status=Dispute.Status.OPEN).count() >= MAX_OPEN:
        raise Refused(
            Code.CONFLICT,
            gettext("An entrant can have %(max_open)s disputes open in a round.")
            % {"max_open": MAX_OPEN},
        )
    dispute = attempt.disputes.create(puzzle=case.puzzle, points=case.points, at=now)
    _add(dispute, case.access.member, said)
    return dispute


def _add(dispute: Dispute, member: Member, text: str, action: str = "") -> None:
    dispute.messages.create(
        author=member.user,
        from_staff=permissions.is_staff(member),
        action=action,
        text=text,
        at=timezone.now(),
    )


def _lock_open(access: Access, dispute: Dispute) -> None:
    rounds.lock(access.round, "disputed", State.PUBLISHED)
    if not Dispute.objects.filter(pk=dispute.pk, status=Dispute.Status.OPEN).exists():
        raise Refused(Code.CONFLICT, gettext("This dispute is closed."))


def may_write(access: Access, dispute: Dispute) -> bool:
    """The dispute window limits when a dispute is opened, and not how long it goes on."""
    going = dispute.status == Dispute.Status.OPEN and access.state is State.PUBLISHED
    return going and (May.JUDGE in access.may or access.speaks_for(dispute.attempt.entrant_id))


@transaction.atomic
def write(access: Access, dispute: Dispute, text: object) -> None:
    staff = May.JUDGE in access.may
    if not staff:
        _require_voice(access, dispute.attempt.entrant_id)
    said = _text(text)
    _lock_open(access, dispute)
    if dispute.messages.filter(from_staff=staff).count() >= MAX_MESSAGES:
        raise Refused(
            Code.CONFLICT,
            gettext("Each side can write %(max_messages)s messages in a dispute.")
            % {"max_messages": MAX_MESSAGES},
        )
    _add(dispute, access.member, said)
    if staff:
        about = {"round": access.round.slug, "entrant": dispute.attempt.entrant.name}
        audit.record(
            access.round.contest_id,
            access.member.user,
            "dispute.written",
            dispute=dispute.pk,
            **about,
        )


@transaction.atomic
def withdraw(access: Access, dispute: Dispute) -> None:
    _require_voice(access, dispute.attempt.entrant_id)
    _lock_open(access, dispute)
    dispute.status = Dispute.Status.WITHDRAWN
    dispute.save(update_fields=["status"])
    _add(dispute, access.member, "", "Withdrew the dispute")


def answer(case: Case, action: str, reason: str) -> None:
    """Close a case's dispute, under its round's lock. One answered before hears of the change."""
    kept = Dispute.objects.filter(case.rows).exclude(status=Dispute.Status.WITHDRAWN)
    if dispute := kept.last():
        kept.filter(pk=dispute.pk).update(status=Dispute.Status.ANSWERED)
        _add(dispute, case.access.member, reason, action)


def _unread(member: Member) -> Exists:
    """Whether the other side has written since this person last read a dispute."""
    read = DisputeBookmark.objects.filter(
        dispute=OuterRef("dispute"), member=member, message__gte=OuterRef("pk")
    )
    theirs = DisputeMessage.objects.filter(
        dispute=OuterRef("pk"), from_staff=not permissions.is_staff(member)
    )
    if permissions.is_staff(member):
        # What one judge has answered is no news to the others.
        theirs = theirs.filter(
            dispute__status=Dispute.Status.OPEN, dispute__attempt__round__cancelled_at=None
        )
    return Exists(theirs.filter(~Exists(read)))


def seen_by(member: Member) -> QuerySet[Dispute]:
    disputes = Dispute.objects.filter(attempt__entrant__in=permissions.followed_by(member))
    return disputes.select_related("attempt__round", "attempt__entrant", "puzzle")


def unread_count(member: Member) -> int:
    return seen_by(member).filter(_unread(member)).count()


def find(member: Member, pk: int) -> tuple[Access, Dispute]:
    dispute = seen_by(member).filter(pk=pk).first()
    if dispute is None:
        raise Refused(Code.MISSING, gettext("You can follow no dispute with that number."))
    return permissions.pick(permissions.access_now(member), dispute.attempt.round.slug), dispute


def _summary(dispute: Dispute, names: Names) -> dict[str, Any]:
    attempt = dispute.attempt
    return {
        "id": dispute.pk,
        "round": attempt.round.slug,
        "round_title": attempt.round.title,
        "entrant": attempt.entrant_id,
        "name": names.entrant(attempt.entrant),
        "puzzle": dispute.puzzle.slug if dispute.puzzle else None,
        "subject": cases.subject(attempt.round, dispute.puzzle),
        "points": as_number(dispute.points),
        "status": dispute.status,
        "at": dispute.at,
    }


def listed(member: Member, names: Names) -> list[dict[str, Any]]:
    """The unread first, and then the newest."""
    rows = seen_by(member).annotate(unread=_unread(member)).order_by("-unread", "-pk")
    return [_summary(dispute, names) | {"unread": dispute.unread} for dispute in rows]


def read(access: Access, dispute: Dispute, names: Names) -> dict[str, Any]:
    """The whole exchange, which then counts as read."""
    member, messages = access.member, list(dispute.messages.select_related("author"))
    mark: dict[str, Any] = {"dispute": dispute, "member": member}
    if not DisputeBookmark.objects.filter(**mark, message__gte=messages[-1].pk).exists():
        DisputeBookmark.objects.update_or_create(**mark, defaults={"message": messages[-1]})

    def told(message: DisputeMessage) -> dict[str, Any]:
        # To one who is solving alone, a teammate's or a captain's words would be a chat.
        theirs = not message.from_staff and message.author_id != member.user_id
        withheld = theirs and access.alone and member.individual_id in member.entrant_ids
        return {
            "by": (Names() if message.from_staff else names).person(message.author),
            "from_staff": message.from_staff,
            "action": words.action(message.action),
            "text": str(_WITHHELD) if withheld and message.text else message.text,
            "at": message.at,
        }

    thread = {"messages": list(map(told, messages)), "may_write": may_write(access, dispute)}
    return _summary(dispute, names) | thread
