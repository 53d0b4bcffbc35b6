"""The keys of `contest.toml` that make a round a playoff."""

from typing import Any

from django.utils.translation import gettext

from competition.exchange.toml_tables import Table
from competition.scoring import playoffs
from competition.scoring.playoffs import MAX_PLAYERS, MAX_RANK, MAX_SECONDS, Rules, Spectators
from competition.words import phrase

_CLASHING = ("practice", "paper", "feedback", "bonus", "stages", "window_minutes", "starts_at")


def read(round: Table, slug: str, earlier: dict[str, Rules]) -> dict[str, Any] | None:
    """It is added to `earlier`, the contest's playoffs so far."""
    table = round.table("playoff")
    if table is None:
        return None
    rules = _rules(table)
    for key, reason in playoffs.faults(rules, earlier):
        table.fault(key, phrase(reason))
    for key in _CLASHING:
        if round.values.get(key, False) is not False:
            round.fault(key, gettext("a playoff cannot have `%(key)s`") % {"key": key})
    if str(round.values.get("entrants")).lower() == "teams":
        round.fault("entrants", gettext("a playoff is for individuals"))
    if bool(rules.seeds) == (round.values.get("tie_break") is True):
        round.fault(
            "playoff", gettext("a playoff has either `seeds`, or `tie_break = true` in its round")
        )
    pool = round.values.get("puzzles")
    if isinstance(pool, list) and len(pool) < 2 * len(rules.ranks):
        round.warn(
            "playoff",
            gettext("the draft needs %(count)s puzzles, two for each player")
            % {"count": 2 * len(rules.ranks)},
        )
    earlier[slug] = rules
    return rules.as_json()


def _rules(table: Table) -> Rules:
    table.allow("seeds", "winner_of", "finishers", "check_seconds", "spectators", "delay_seconds")
    seeds, spectators = table.values.get("seeds", []), table.text("spectators", Rules.spectators)
    if not isinstance(seeds, list) or not all(type(n) is int and 0 < n <= MAX_RANK for n in seeds):
        table.fault("seeds", gettext("`seeds` must be a list of ranks, like [7, 8, 9, 10]"))
        seeds = []
    if spectators not in list(Spectators):
        table.fault(
            "spectators", gettext('`spectators` must be "everyone", "observers" or "staff"')
        )
    check = table.whole_number("check_seconds", 0, MAX_SECONDS)
    return Rules(
        seeds,
        table.text("winner_of"),
        table.whole_number("finishers", 1, MAX_PLAYERS) or Rules.finishers,
        Rules.check_seconds if check is None else check,
        spectators,
        table.whole_number("delay_seconds", 0, MAX_SECONDS) or 0,
    )
