"""The bar of links that a contest's pages have under the masthead."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from competition import permissions
from competition.models import Member, Role

# Pages whose addresses are not under that of their link, by route.
_UNDER = {
    **dict.fromkeys(("teams", "team", "categories", "registration"), "people"),
    **dict.fromkeys(("new-puzzle", "puzzle-editor"), "contest-setup"),
    "versions": "control-room",
}


@dataclass(frozen=True)
class Link:
    name: str  # of the route
    label: str
    address: str
    current: bool


def links(member: Member, request: HttpRequest) -> list[Link]:
    """What this member may open, in the order of the day. The nearest one above is current."""
    staff = member.role in (Role.ORGANIZER, Role.JUDGE)
    entries = [
        ("contest", gettext("Rounds"), True),
        ("contest-setup", gettext("Set up"), member.role == Role.ORGANIZER),
        ("people", gettext("People"), permissions.manages_people(member)),
        ("control-room", gettext("Control room"), staff),
        ("standings", gettext("Standings"), True),
        ("queue", gettext("Queue"), staff),
        ("disputes", gettext("Disputes"), member.role != Role.OBSERVER),
        ("decisions", gettext("Decisions"), staff),
        ("downloads", gettext("Downloads"), True),
        ("audit", gettext("Audit log"), staff),
    ]
    offered = {
        reverse(name, args=[member.contest.slug]): (name, label)
        for name, label, allowed in entries
        if allowed
    }
    route = getattr(request.resolver_match, "url_name", "")
    from_queue = staff and route in ("board", "bonus") and "status" in request.GET
    above = "queue" if from_queue else _UNDER.get(route)
    path = reverse(above, args=[member.contest.slug]) if above else request.path
    nearest = max(filter(path.startswith, offered), key=len, default=None)
    return [Link(*entry, address, address == nearest) for address, entry in offered.items()]
