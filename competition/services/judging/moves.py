"""Every verdict, bonus and rank that a rejudge would move."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from competition.models import Contest, EntrantKind, Rejudge, Round
from competition.scoring.marking import Work, mark
from competition.scoring.points import as_number
from competition.scoring.sheet import RoundScore, Sheet
from competition.services.judging.names import Names
from competition.services.results import standings, tallies
from competition.services.results.scores import Records

Move = dict[str, Any]


def caused_by(
    findings: Mapping[str, Sequence[Move]], round: Round, settled: Collection[str]
) -> dict[str, list[Move]]:
    """Ranks are those after the `settled` rounds."""
    records = Records([round])
    touched = sorted({(f["entrant"], f["puzzle"]) for kind in findings.values() for f in kind})
    entrant_ids = sorted({pk for pk, _ in touched})

    def states() -> tuple[list[Move], dict[int, Sheet]]:
        sheets = {pk: records.sheet(round, pk) for pk in entrant_ids}
        return [_state(records, round, *key) for key in touched], sheets

    verdicts_before, before = states()
    for found in findings["verdicts"]:
        work = records.work[round.pk, found["entrant"]][found["puzzle"]]
        work.parts, work.distance = found["parts"], found["distance"]
    for found in findings["tries"]:
        work = records.work[round.pk, found["entrant"]][found["puzzle"]]
        work.tries = [
            found["correct"] if n == found["number"] else t for n, t in enumerate(work.tries)
        ]
    verdicts_after, after = states()

    verdicts = [
        {"entrant": pk, "puzzle": records.stakes[round.pk][puzzle][0], "before": old, "after": new}
        for (pk, puzzle), old, new in zip(touched, verdicts_before, verdicts_after, strict=True)
        if old != new
    ]
    bonuses = [
        {"entrant": pk, "before": as_number(old), "after": as_number(new)}
        for pk in entrant_ids
        if (old := before[pk].score.bonus) != (new := after[pk].score.bonus)
    ]
    scores = {pk: sheet.score for pk, sheet in after.items()}
    if round.playoff and scores:
        scores = dict.fromkeys(scores, RoundScore()) | records.scores(round)
    return {"verdicts": verdicts, "bonuses": bonuses, "ranks": _ranks(round, scores, settled)}


def _state(records: Records, round: Round, entrant_id: int, puzzle_id: int) -> Move:
    """What the engine says, and the points, which a ruling or a claim may hold in place."""
    stake, work = (
        records.stakes[round.pk][puzzle_id][1],
        records.work[round.pk, entrant_id][puzzle_id],
    )
    by_engine = mark(replace(stake, cancelled=False), Work(work.parts, work.distance, work.tries))
    return {"verdict": by_engine.mistake or "right", "points": as_number(mark(stake, work).points)}


def _ranks(round: Round, moved: Mapping[int, RoundScore], settled: Collection[str]) -> list[Move]:
    if not moved or round.slug not in settled:
        return []
    contest = Contest.objects.get(pk=round.contest_id)
    rounds = list(contest.rounds.filter(slug__in=settled))
    before = tallies.of(contest, rounds)
    scores = {**before.rounds[round.slug], **moved}
    after = replace(before, rounds={**before.rounds, round.slug: scores})

    def table(kind: EntrantKind, tally: tallies.Tally) -> dict[int, Move]:
        return {
            row.score.entrant_id: {
                "rank": row.rank,
                "tied": row.tied,
                "total": as_number(row.score.total),
            }
            for row in standings.build(contest, kind, rounds, tally).rows
        }

    found = []
    for kind in EntrantKind:
        old = table(kind, before)
        found += [
            {"entrant": pk, "of": kind.value, "before": old[pk], "after": new}
            for pk, new in table(kind, after).items()
            if new != old[pk]
        ]
    return found


def named(rejudge: Rejudge, names: Names) -> dict[str, list[Move]]:
    """Its moves, each with the entrant's `name` as it is now."""
    called = {each.pk: names.entrant(each) for each in rejudge.round.contest.entrants.all()}
    return {
        kind: [
            {**move, "name": called.get(move["entrant"], "")}
            for move in rejudge.moves.get(kind, ())
        ]
        for kind in ("verdicts", "bonuses", "ranks")
    }
