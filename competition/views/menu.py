"""The bar of links that a contest's pages have under the masthead."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext

from competition import permissions
from competition.models import Member, Role


@dataclass(frozen=True)
class Link:
    name: str  # of the route
    label: str
    address: str
    current: bool


def links(member: Member, path: str) -> list[Link]:
    """What this member may open. The current link is the nearest one above `path`."""
    staff = member.role in (Role.ORGANIZER, Role.JUDGE)
    entries = [
        ("contest", gettext("Rounds"), True),
        ("standings", gettext("Standings"), True),
        ("control-room", gettext("Control room"), staff),
        ("queue", gettext("Queue"), staff),
        ("disputes", gettext("Disputes"), member.role != Role.OBSERVER),
        ("decisions", gettext("Decisions"), staff),
        ("contest-setup", gettext("Set up"), member.role == Role.ORGANIZER),
        ("people", gettext("People"), permissions.manages_people(member)),
        ("downloads", gettext("Downloads"), True),
        ("audit", gettext("Audit log"), staff),
    ]
    offered = {
        reverse(name, args=[member.contest.slug]): (name, label)
        for name, label, allowed in entries
        if allowed
    }
    nearest = max(filter(path.startswith, offered), key=len, default=None)
    return [Link(*entry, address, address == nearest) for address, entry in offered.items()]
