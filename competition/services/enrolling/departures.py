"""Taking a person out: removed if they left no record, or erased with the record kept."""

import re
import secrets
from collections import deque
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import ForeignKey, Model, QuerySet
from django.utils.translation import gettext

from competition.models import (
    Announcement,
    AuditEntry,
    ChatMessage,
    Contest,
    DisputeMessage,
    Edit,
    Member,
    Role,
    RosterUpload,
    User,
)
from competition.refusals import Code, Refused
from competition.services import audit, locks, notices
from competition.services.enrolling import administration, people

_NAME_NO_PERSON = {"round", "puzzle", "role", "changed"}  # keys of an audit row's details
_REASONS = {"reason", "reversed_because"}  # columns, of any table


def _locked(member: Member) -> Member:
    locks.contest(member.contest_id)
    fresh = people.members_of(member.contest).filter(pk=member.pk).first()
    if fresh is None:
        raise Refused(Code.MISSING, gettext("That person has left the contest."))
    organizers = member.contest.members.filter(role=Role.ORGANIZER, user__erased=False)
    if list(organizers) == [fresh]:
        reason = gettext("%(contest)s would have no organizer. Appoint another first.") % {
            "contest": member.contest.title
        }
        raise Refused(Code.CONFLICT, reason)
    return fresh


def has_record(member: Member) -> bool:
    """Whether the standings or the audit log would lose something if the person went."""
    contest, user = member.contest, member.user
    edits = Edit.objects.filter(author=user, board__attempt__round__contest=contest)
    return (
        contest.entrants.filter(people.played(), person=member).exists()
        or edits.filter(board__attempt__round__practice=False).exists()
        or (not user.is_self_owned and contest.audit_entries.filter(actor=user).exists())
    )


@transaction.atomic
def remove(member: Member, actor: User) -> None:
    member = _locked(member)
    user = member.user
    if has_record(member):
        reason = gettext(
            "%(name)s has taken part, so the record needs their place. Erase them instead."
        ) % {"name": user.name}
        raise Refused(Code.CONFLICT, reason)
    audit.record(member.contest_id, actor, "person.removed", username=user.username)
    notices.contest_changed(member.contest_id)
    entrants = [e.pk for e in (member.individual, *people.teams_of(member)) if e]
    (member if user.is_self_owned else user).delete()
    people.drop_unused(entrants)


@transaction.atomic
def erase(member: Member, actor: User) -> None:
    """Leave a nameless stand-in with the person's boards, points and team.

    An account that is the person's own stays theirs, and is no longer linked to this contest.
    """
    member = _locked(member)
    contest, user = member.contest, member.user
    if user.erased:
        raise Refused(Code.CONFLICT, gettext("That person is erased already."))
    stand_in = User(contest=contest) if user.is_self_owned else User.objects.get(pk=user.pk)
    stand_in.username = f"erased-{secrets.token_hex(4)}"
    stand_in.name, stand_in.email = f"Erased person {member.pk}", ""
    stand_in.erased, stand_in.last_login = True, None
    stand_in.set_unusable_password()
    stand_in.save()
    stand_in.credentials.all().delete()

    audit.record(contest.pk, actor, "person.erased", username=stand_in.username)
    _rename_in_reasons(contest, user, stand_in)
    _rename_in_log(contest.audit_entries.all(), user, stand_in)
    ChatMessage.objects.filter(author=user, attempt__round__contest=contest).delete()
    contest.announcements.filter(answers__author=user).update(question="(erased)")
    contest.questions.filter(author=user).delete()
    # What a judge wrote is the contest's answer, and stays.
    said = DisputeMessage.objects.filter(author=user, dispute__attempt__round__contest=contest)
    said.filter(from_staff=False).update(text="(erased)")
    RosterUpload.objects.filter(member__contest=contest).delete()
    contest.members.filter(pk=member.pk).update(born=None)
    contest.entrants.filter(person=member).update(name=stand_in.name)
    if user.is_self_owned:
        _hand_over(contest, user, stand_in)
    notices.contest_changed(contest.pk)


@transaction.atomic
def delete_account(user: User) -> None:
    """Its owner leaves the site, and is erased from each of their contests."""
    if administration.administrators() == [user]:
        raise Refused(
            Code.CONFLICT, gettext("The site would have no administrator. Appoint another first.")
        )
    for member in user.memberships.select_related("contest").order_by("contest_id"):
        erase(member, user)
    # What is left: the site's own log, and contests that the person was removed from.
    stand_in = User(username=f"erased-{secrets.token_hex(4)}", name="Erased person", erased=True)
    stand_in.set_unusable_password()
    stand_in.save()
    acted_in = AuditEntry.objects.filter(actor=user).values("contest_id")
    rows = AuditEntry.objects.filter(contest=None) | AuditEntry.objects.filter(contest__in=acted_in)
    _rename_in_log(rows, user, stand_in)
    for contest in Contest.objects.filter(pk__in=acted_in):
        _hand_over(contest, user, stand_in)
    AuditEntry.objects.filter(actor=user).update(actor=stand_in)
    user.delete()


def _names_of(user: User, entries: QuerySet[AuditEntry]) -> re.Pattern[str]:
    """Finds the person's names, past and present, in what staff typed."""
    former = {
        part["formerly"]
        for details in entries.values_list("details", flat=True)
        for part in _parts(details)
        if part.get("username") == user.username and "formerly" in part
    }
    names = sorted({user.name, user.email, *former} - {""}, key=len, reverse=True)
    return re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(map(re.escape, names))})(?![A-Za-z0-9])")


def _rename_in_log(entries: QuerySet[AuditEntry], user: User, stand_in: User) -> None:
    names = _names_of(user, entries)

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {k: v if k in _NAME_NO_PERSON else renamed(v) for k, v in value.items()}
        if isinstance(value, list):
            return list(map(renamed, value))
        if not isinstance(value, str):
            return value
        return stand_in.username if value == user.username else names.sub(stand_in.name, value)

    for pk, details in list(entries.values_list("pk", "details")):
        if (new := renamed(details)) != details:
            AuditEntry.objects.filter(pk=pk).update(details=new)


def _rename_in_reasons(contest: Contest, user: User, stand_in: User) -> None:
    names = _names_of(user, contest.audit_entries.all())
    for model, rows in _tables_of(contest):
        typed = {"text"} if model is Announcement else _REASONS
        for column in {field.name for field in model._meta.fields} & typed:
            for pk, text in list(rows.values_list("pk", column)):
                if names.search(text):
                    rows.filter(pk=pk).update(**{column: names.sub(stand_in.name, text)})


def _parts(details: dict[str, Any]) -> Iterator[dict[str, Any]]:
    listed = details.get("people")
    return (part for part in (listed if isinstance(listed, list) else []) if isinstance(part, dict))


def _hand_over(contest: Contest, user: User, stand_in: User) -> None:
    for model, rows in _tables_of(contest):
        for key in _keys(model):
            if key.related_model is User:
                rows.filter(**{key.name: user}).update(**{key.name: stand_in})


def _tables_of(contest: Contest) -> Iterator[tuple[type[Model], QuerySet[Any]]]:
    """The contest's rows in each table, found by their keys so that a new table is not missed."""
    for model in apps.get_app_config("competition").get_models():
        if path := _path_to_contest(model):
            yield model, model._default_manager.filter(**{path: contest})


def _keys(model: type[Model]) -> list["ForeignKey[Any, Any]"]:
    return [field for field in model._meta.fields if isinstance(field, ForeignKey)]


def _path_to_contest(start: type[Model]) -> str | None:
    """The shortest lookup by keys that are always set, such as `attempt__round__contest`."""
    queue: deque[tuple[type[Model], list[str]]] = deque([(start, [])])
    while queue:
        model, path = queue.popleft()
        for key in _keys(model):
            if key.related_model is Contest:
                return "__".join([*path, key.name])
            if not key.null and key.related_model is not User:
                queue.append((key.related_model, [*path, key.name]))
    return None
