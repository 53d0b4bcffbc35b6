"""Standings as a table to take away."""

from django.http import HttpResponse

from competition.exchange import downloads
from competition.models import Member
from competition.services.results import standings
from competition.services.results.standings import Standings


def table(seen: Standings) -> tuple[list[str], list[list[object]]]:
    """The header and the rows. A round's cell has its bonus in it."""
    slugs = [round.slug for round in seen.rounds]
    rows: list[list[object]] = [
        [row.rank, row.score.name, row.score.total, *(row.score.rounds[s].total for s in slugs)]
        for row in seen.rows
    ]
    headings = [f"{round.slug}: {round.title}" for round in seen.rounds]
    return ["rank", "name", "total", *headings], rows


def download(member: Member, of: str | None, suffix: str) -> HttpResponse:
    seen = standings.seen_by(member, of)
    return downloads.table(*table(seen), f"{member.contest.slug} {seen.kind}", suffix)
