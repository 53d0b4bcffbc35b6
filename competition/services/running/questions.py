"""Private questions to staff, who answer the one who asked or everyone."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.models import Announcement, Member, Puzzle, Question
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services import audit, notices, texts
from competition.services.running import announcements

TOPIC = "questions"
MAX_LENGTH = 1000
MAX_WAITING = 5
MAX_AN_HOUR = 30
SHOWN = 200


def seen_by(member: Member) -> QuerySet[Question]:
    """Staff see all, and others their own: shared with a team, questions would be a chat."""
    found = member.contest.questions.select_related("author", "round", "puzzle", "answered_by")
    return found if permissions.is_staff(member) else found.filter(author=member.user)


def waiting(member: Member) -> QuerySet[Question]:
    """The oldest first."""
    return seen_by(member).filter(answered_at=None).order_by("pk")


def answered(member: Member) -> QuerySet[Question]:
    """The latest answer first."""
    return seen_by(member).exclude(answered_at=None).order_by("-answered_at", "-pk")


def _puzzle(access: Access | None, slug: str) -> Puzzle:
    if access is None:
        raise Refused(Code.MALFORMED, gettext("Name the round of that puzzle."))
    if not (access.begun and access.has(slug)):
        raise Refused(Code.FORBIDDEN, gettext("The puzzles are hidden from you at the moment."))
    puzzle = access.round.puzzles.filter(slug=slug).first()
    if puzzle is None:
        raise Refused(Code.MISSING, gettext("There is no such puzzle in this round."))
    return puzzle


@transaction.atomic
def ask(
    member: Member, typed: object, access: Access | None = None, puzzle: str | None = None
) -> Question:
    """`access` is to the round that it is about. One that is sent twice is stored once."""
    if permissions.is_staff(member):
        raise Refused(Code.FORBIDDEN, gettext("Staff answer questions, and ask none."))
    asked = {
        "text": texts.required(typed, gettext("A question"), MAX_LENGTH),
        "round": access.round if access else None,
        "puzzle": _puzzle(access, puzzle) if puzzle else None,
    }
    list(Member.objects.select_for_update(no_key=True).filter(pk=member.pk))
    now = timezone.now()
    if same := waiting(member).filter(**asked).first():
        return same
    if waiting(member).count() >= MAX_WAITING:
        raise Refused(
            Code.RATE,
            gettext("You have %(max_waiting)s questions waiting. Wait for an answer.")
            % {"max_waiting": MAX_WAITING},
        )
    if seen_by(member).filter(at__gt=now - timedelta(hours=1)).count() >= MAX_AN_HOUR:
        raise Refused(
            Code.RATE,
            gettext("Too many: the limit is %(max_an_hour)s questions an hour.")
            % {"max_an_hour": MAX_AN_HOUR},
        )
    begun = access is not None and access.begun
    question = member.contest.questions.create(**asked, author=member.user, begun=begun, at=now)
    _tell(question)
    return question


@transaction.atomic
def answer(
    member: Member, pk: int, typed: object, *, to_all: bool = False, wording: object = ""
) -> Question:
    """A later answer replaces the earlier one, and its announcement.

    With `to_all` it is also announced, without the asker's name, and in `wording` if that is given.
    What was asked from inside a round goes only to those who have begun it.
    """
    announcements.lock(member)
    question = seen_by(member).filter(pk=pk).first()
    if question is None:
        raise Refused(Code.MISSING, gettext("There is no such question in this contest."))
    question.answer = texts.required(typed, gettext("An answer"), announcements.MAX_LENGTH)
    question.answered_by, question.answered_at = member.user, timezone.now()
    question.save(update_fields=["answer", "answered_by", "answered_at"])
    if to_all:
        worded = texts.plain(wording, gettext("A question"), MAX_LENGTH) or question.text
        if question.puzzle:
            worded = f"{question.puzzle.numbered}: {worded}"
        round = question.round if question.begun else None
        announcements.make(member, question.answer, round, question, worded)
    elif earlier := Announcement.objects.filter(answers=question).first():
        announcements.withdraw(member, earlier.pk)
    about = {"round": question.round.slug} if question.round else {}
    audit.record(
        member.contest_id, member.user, "question.answered", **about, question=pk, to_all=to_all
    )
    _tell(question)
    return question


def _tell(question: Question) -> None:
    askers = Member.objects.filter(contest_id=question.contest_id, user_id=question.author_id)
    audiences = map(notices.to_member, askers.values_list("pk", flat=True))
    notices.news(question.contest_id, TOPIC, [notices.STAFF, *audiences])
