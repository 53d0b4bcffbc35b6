"""Who may see and do what, for pages, REST and sockets alike. See docs/reference/people.md."""

from competition.permissions.access import UNDER_WAY, Access, May, State
from competition.permissions.roles import (
    accounts_managed_by,
    followed_by,
    is_staff,
    manages_people,
    member_of,
    require_organizer,
    require_staff,
)
from competition.permissions.rounds import (
    access_at,
    access_in,
    access_now,
    in_standings,
    likeness,
    onlooker_at,
    pick,
    state_of,
)

__all__ = [
    "UNDER_WAY",
    "Access",
    "May",
    "State",
    "access_at",
    "access_in",
    "access_now",
    "accounts_managed_by",
    "followed_by",
    "in_standings",
    "is_staff",
    "likeness",
    "manages_people",
    "member_of",
    "onlooker_at",
    "pick",
    "require_organizer",
    "require_staff",
    "state_of",
]
