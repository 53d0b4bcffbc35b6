"""What can be taken away from a contest: booklets, results, certificates and its package."""

import re

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from competition import permissions
from competition.exchange import downloads, package_writer, results
from competition.exchange.printing import booklets, certificates
from competition.models import Member
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.results import standings
from competition.views.base import contest_page, in_contest, in_round


@require_safe
@in_contest
def page(request: HttpRequest, member: Member) -> HttpResponse:
    contest, accesses = member.contest, list(permissions.access_now(member).values())
    scored = [access for access in accesses if not access.round.practice]
    kinds = set(contest.entrants.order_by().values_list("kind", flat=True).distinct())
    if all(access.round.for_teams for access in scored):
        kinds.discard("individuals")
    return contest_page(
        request,
        member,
        "contests/downloads.html",
        accesses=accesses,
        with_puzzles=set(contest.rounds.filter(puzzles__isnull=False).values_list("pk", flat=True)),
        kinds=sorted(kinds),
        has_results=any(map(permissions.in_standings, accesses)),
        unpublished=[a.round.title for a in scored if not (a.published or a.round.cancelled_at)],
        staff=permissions.is_staff(member),
    )


@require_safe
@in_contest
def booklet(request: HttpRequest, member: Member) -> HttpResponse:
    contest = member.contest
    rounds = list(contest.rounds.filter(practice=False, cancelled_at=None) or contest.rounds.all())
    pdf = booklets.instructions(contest, rounds)
    return downloads.file(pdf, f"{contest.slug} instructions", "pdf")


def _of_round(pdf: bytes, access: Access, what: str) -> HttpResponse:
    return downloads.file(pdf, f"{access.member.contest.slug} {access.round.slug} {what}", "pdf")


@require_safe
@in_round
def instructions(request: HttpRequest, access: Access) -> HttpResponse:
    pdf = booklets.instructions(access.member.contest, [access.round])
    return _of_round(pdf, access, "instructions")


@require_safe
@in_round
def puzzles(request: HttpRequest, access: Access) -> HttpResponse:
    permissions.require_staff(access.member)
    return _of_round(booklets.puzzles(access), access, "puzzles")


@require_safe
@in_round
def solutions(request: HttpRequest, access: Access) -> HttpResponse:
    permissions.require_staff(access.member)
    return _of_round(booklets.solutions(access), access, "solutions")


@require_safe
@in_contest
def certificate_pages(request: HttpRequest, member: Member) -> HttpResponse:
    permissions.require_staff(member)
    up_to = request.GET.get("up_to", "")
    if not re.fullmatch("[0-9]{0,6}", up_to):
        raise Refused(Code.MALFORMED, gettext("The rank must be a whole number."))
    seen = standings.seen_by(member, request.GET.get("of"))
    if seen.pending:
        raise Refused(
            Code.RETRY, gettext("Some boards still await grading. Try again in a moment.")
        )
    pdf = certificates.of(member.contest, seen, int(up_to) if up_to else None)
    return downloads.file(pdf, f"{member.contest.slug} certificates of {seen.kind}", "pdf")


@require_safe
@in_contest
def standings_file(request: HttpRequest, member: Member, suffix: str) -> HttpResponse:
    return results.download(member, request.GET.get("of"), suffix)


@require_safe
@in_contest
def package(request: HttpRequest, member: Member) -> HttpResponse:
    permissions.require_organizer(member)
    return downloads.file(package_writer.package_of(member.contest), member.contest.slug, "zip")
