"""A part of the standings: one category, country or round."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext

from competition.refusals import Code, Refused
from competition.scoring.ranking import Row, rank, ranks_among
from competition.scoring.totals import Programme, Score
from competition.services.results.standings import OFFICIAL, Standings, rank_in_categories

UNOFFICIAL = "Unofficial"


def categories(seen: Standings) -> list[str]:
    named = sorted(name for name in seen.ranks if name != OFFICIAL)
    mixed = any(not seen.profiles[row.score.entrant_id].official for row in seen.rows)
    return [OFFICIAL, UNOFFICIAL, *named] if mixed else named


def countries(seen: Standings) -> list[str]:
    return sorted({seen.profiles[row.score.entrant_id].country for row in seen.rows} - {""})


def narrowed(seen: Standings, asked: Mapping[str, str]) -> Standings:
    """By `round`, `category` and `country`, each ranked afresh among what is left."""
    if slug := asked.get("round"):
        seen = _in_round(seen, slug)
    category, country = asked.get("category"), asked.get("country")
    if not (category or country):
        return seen

    def fits(row: Row) -> bool:
        profile = seen.profiles[row.score.entrant_id]
        its = (OFFICIAL if profile.official else UNOFFICIAL, *profile.categories)
        return (not category or category in its) and (not country or country == profile.country)

    rows = list(filter(fits, seen.rows))
    if category and category != OFFICIAL:  # the categories have no playoffs
        rows = sorted((row.preliminary or row for row in rows), key=lambda row: row.rank)
    ranks = ranks_among(rows)
    return replace(
        seen,
        rows=[Row(*ranks[r.score.entrant_id], r.score, r.decided_by, r.preliminary) for r in rows],
    )


def _in_round(seen: Standings, slug: str) -> Standings:
    rounds = [round for round in seen.rounds if round.slug == slug]
    if not rounds:
        raise Refused(Code.MISSING, gettext("These standings have no such round."))
    alone = (
        Score(
            s.entrant_id,
            s.name,
            {slug: s.rounds[slug]},
            frozenset([slug]),
            disqualified=s.disqualified,
        )
        for s in (row.score for row in seen.rows)
    )
    rows = rank(alone, Programme([slug]))
    return replace(seen, rounds=rounds, rows=rows, ranks=rank_in_categories(rows, seen.profiles))
