"""The rights that docs/reference/people.md gives, and a round's course through its states."""

from functools import cache

from tests.support.site import PROJECT

ROLES = {
    "organizer": "Organizer",
    "judge": "Judge",
    "teammate1": "Solver",
    "coach": "Coach",
    "observer": "Observer",
}
COURSE = {
    "waiting": None,
    "open": "open",
    "paused": "pause",
    "closed": "close",
    "published": "publish",
    "final": "finalize",
}
STATES = [*COURSE, "cancelled"]  # a detour from "open": later, the results would stay published


@cache
def documented(username, state, kind):
    rights, heads = set(), []
    for line in (PROJECT / "docs/reference/people.md").read_text("utf-8").splitlines():
        row = [cell.strip(" `") for cell in line.strip("|").split("|")]
        if row[0] == "Right" or not line:
            heads = row if line else []
        elif heads and {"always", state} & set(row[heads.index(ROLES[username])].split(", ")):
            rights.add(row[0])
    return frozenset(rights - {"talk"} if kind == "individuals" else rights)
