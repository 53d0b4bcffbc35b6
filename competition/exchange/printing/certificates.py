"""Certificates, one page for each row of the standings."""

from collections import defaultdict

from competition.exchange.printing import typesetting
from competition.models import Contest, EntrantKind, Role
from competition.refusals import Code, Refused
from competition.scoring.points import as_number
from competition.scoring.ranking import Row
from competition.services.results.standings import OFFICIAL, Standings


def of(contest: Contest, seen: Standings, up_to: int | None = None) -> bytes:
    """With `up_to`, for those who have that rank or a better one, overall or in a category."""
    rows = [row for row in seen.rows if not row.score.disqualified]
    members = defaultdict(list)
    solvers = contest.members.filter(role=Role.SOLVER).order_by("user__name")
    for team_id, name in solvers.values_list("team_id", "user__name"):
        members[team_id].append(name)
    pages = []
    for row in rows:
        pk = row.score.entrant_id
        others = {name: ranks[pk] for name, ranks in seen.ranks.items() if pk in ranks}
        if len(seen.ranks.get(OFFICIAL, ())) == len(rows):
            del others[OFFICIAL]  # it would repeat the overall rank
        best = min([row.rank, *(rank for rank, _ in others.values())])
        scored = row.score.total > 0  # a last place with no points is nothing to frame
        if up_to is not None and (best > up_to or not scored):
            continue
        profile, for_team = seen.profiles[pk], seen.kind is EntrantKind.TEAMS
        company = members[pk] if for_team else dict.fromkeys([profile.team, profile.country])
        placed = (f"{name}: {_place(*rank)}" for name, rank in others.items())
        pages.append(
            {
                "name": row.score.name,
                "company": " · ".join(filter(None, company)),
                "result": _result(row, len(rows), seen.kind) if scored else "took part",
                "others": " · ".join(placed) if scored else "",
            }
        )
    if not pages:
        raise Refused(Code.CONFLICT, f"The standings have no {seen.kind} to give a certificate to.")
    return typesetting.pdf("certificates", {"contest": contest.title, "certificates": pages})


def _place(rank: int, tied: bool) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < rank % 100 < 14 else rank % 10, "th")
    return f"{'joint ' * tied}{rank}{ending}"


def _result(row: Row, count: int, kind: EntrantKind) -> str:
    total, among = as_number(row.score.total), "team" if kind is EntrantKind.TEAMS else "solver"
    return (
        f"placed {_place(row.rank, row.tied)} of {count} {among}{'s' * (count != 1)}, "
        f"with {total} point{'s' * (total != 1)}"
    )
