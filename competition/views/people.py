"""The organizer's list of people, with their sign-in links."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from competition import permissions
from competition.models import Credential, Member
from competition.refusals import Code, Refused
from competition.services import accounts, presence
from competition.views.base import contest_page, in_contest


def _managed(member: Member) -> QuerySet[Member]:
    managed = member.contest.members.filter(user__in=permissions.accounts_managed_by(member))
    return managed.select_related("user", "team").order_by("role", "team__name", "user__name")


def _chosen(request: HttpRequest, member: Member) -> Member:
    username = request.POST.get("username", "").replace("\0", "")
    chosen = _managed(member).filter(user__username=username).first()
    if chosen is None:
        raise Refused(Code.MISSING, "No one on the roster has that username.")
    return chosen


@require_safe
@in_contest
def people(request: HttpRequest, member: Member) -> HttpResponse:
    everyone = _managed(member).prefetch_related("coached")
    online = presence.connected(member.contest_id)
    return contest_page(request, member, "contests/people.html", people=everyone, online=online)


@require_POST
@in_contest
def links(request: HttpRequest, member: Member) -> HttpResponse:
    chosen = [_chosen(request, member)] if "username" in request.POST else list(_managed(member))
    secrets = accounts.issue([one.user for one in chosen], Credential.Kind.LINK, member.user)
    urls = [request.build_absolute_uri(reverse("enter", args=[secret])) for secret in secrets]
    return contest_page(
        request,
        member,
        "contests/links.html",
        links=list(zip(chosen, urls, strict=True)),
        days=accounts.LINK_LIFETIME.days,
    )


@require_POST
@in_contest
def revoke(request: HttpRequest, member: Member) -> HttpResponse:
    chosen = _chosen(request, member)
    if chosen == member:
        raise Refused(Code.CONFLICT, "You would lock yourself out. Ask another organizer.")
    accounts.revoke(chosen.user, member.user)
    messages.success(request, f"{chosen.user.name} is signed out, and needs a new link.")
    return redirect("people", member.contest.slug)
