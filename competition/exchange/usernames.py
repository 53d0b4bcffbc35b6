"""Usernames for a list that has none, such that the same list finds the same people again."""

import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from competition.models import Contest, Member, Role
from competition.models.accounts import username_key
from competition.services.enrolling import people

Person = tuple[str, str]  # a name and a team, as `username_key` gives them


def _stem(name: str) -> str:
    """Latin letters lose their accents, which not every keyboard has."""
    letters = unicodedata.normalize("NFD", username_key(name).casefold())
    plain = unicodedata.normalize(
        "NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+|['\u2019]", "", letters)
    )
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return ".".join(kept.split())[:100] or "person"


def _taken(contest: Contest) -> set[str]:
    tables = (contest.members, contest.applications)
    return {name for table in tables for name in table.values_list("user__username", flat=True)}


def _first_free(stem: str, taken: set[str]) -> str:
    numbered = itertools.chain([stem], (f"{stem}{n}" for n in itertools.count(2)))
    return next(username for username in numbered if username not in taken)


def fresh(contest: Contest, name: str) -> str:
    return _first_free(_stem(name), _taken(contest))


def assign(contest: Contest, listed: Iterable[Person]) -> dict[Person, str | None]:
    """A username for each, or None where several people of the contest could be meant.

    Namesakes are told apart by their teams. An account that is its owner's is never matched, since
    anyone may register under any name.
    """
    members = list(people.members_of(contest))
    taken = _taken(contest)
    namesakes: defaultdict[str, list[Member]] = defaultdict(list)
    for member in members:
        if not member.user.is_self_owned and not member.user.erased:
            namesakes[username_key(member.user.name)].append(member)
    wanted: defaultdict[str, list[str]] = defaultdict(list)
    for name, team in dict.fromkeys(listed):
        wanted[name].append(team)

    found: dict[Person, str | None] = {}
    for name, teams in wanted.items():
        found |= _among_namesakes(name, teams, namesakes.pop(name, []))
    # A name whose spelling was mended since still has the username that was made from it.
    others = {m.user.username for ms in namesakes.values() for m in ms if m.role == Role.SOLVER}
    for name, teams in wanted.items():
        for team in (team for team in teams if (name, team) not in found):
            base = _stem(name)
            username = base if base in others else _first_free(base, taken)
            found[name, team] = username
            others.discard(username)
            taken.add(username)
    return found


def _among_namesakes(name: str, teams: list[str], known: list[Member]) -> dict[Person, str | None]:
    found: dict[Person, str | None] = {}
    for team in teams:
        same = [m for m in known if m.team and username_key(m.team.name) == team]
        if same:
            found[name, team] = same[0].user.username if len(same) == 1 else None
            known = [member for member in known if member not in same]
    rest = [team for team in teams if (name, team) not in found]
    if known:
        only = known[0].user.username if len(rest) == len(known) == 1 else None
        found |= {(name, team): only for team in rest}
    return found
