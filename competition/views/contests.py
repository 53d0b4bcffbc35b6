"""A person's contests, and a contest's rounds."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from competition import permissions
from competition.models import Member, Role, User
from competition.services.judging import queue
from competition.services.running import announcements
from competition.views.base import contest_page, in_contest, signed_in


@require_safe
@signed_in
def home(request: HttpRequest, user: User) -> HttpResponse:
    memberships = list(user.memberships.select_related("contest").order_by("contest__title"))
    if len(memberships) == 1 and not user.may_create_contests:
        return redirect("contest", memberships[0].contest.slug)
    return render(request, "contests/home.html", {"memberships": memberships})


@require_safe
@in_contest
def contest(request: HttpRequest, member: Member) -> HttpResponse:
    rounds = [(access, access.status()) for access in permissions.access_now(member).values()]
    teammates = member.team.members.exclude(pk=member.pk) if member.team else Member.objects.none()
    names = teammates.order_by("user__name").values_list("user__name", flat=True)
    said = announcements.seen_by(member, [access for access, _ in rounds])
    return contest_page(
        request,
        member,
        "contests/contest.html",
        announcements=said,
        rounds=rounds,
        teammates=names,
        to_judge=member.role == Role.JUDGE and len(queue.items(member, queue.Filters())),
    )
