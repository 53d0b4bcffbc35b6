"""Standings, derived afresh from the verdicts."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from competition import permissions
from competition.models import Board, Contest, EntrantKind, Member, Round, Verdict
from competition.refusals import Code, Refused
from competition.scoring.points import earned
from competition.scoring.ranking import RoundScore, Row, Score, rank


@dataclass(frozen=True)
class Standings:
    kind: EntrantKind
    rounds: list[Round]
    pending: int
    rows: list[Row]


def _kind(contest: Contest, asked: str | None) -> EntrantKind:
    if asked is None:
        for_teams = contest.rounds.filter(entrants=EntrantKind.TEAMS, practice=False).exists()
        return EntrantKind.TEAMS if for_teams else EntrantKind.INDIVIDUALS
    if asked not in EntrantKind.values:
        raise Refused(Code.MALFORMED, "`of` must be teams or individuals.")
    return EntrantKind(asked)


def seen_by(member: Member, of: str | None) -> Standings:
    """A team's score in an individual round is the sum of its members'."""
    contest = member.contest
    kind = _kind(contest, of)
    visible = permissions.rounds_in_standings(member)
    rounds = [round for round in visible if kind is EntrantKind.TEAMS or not round.for_teams]

    # Counted before the verdicts are read, so that 0 means that the rows are complete.
    pending = Board.objects.pending().filter(attempt__round__in=visible).count()
    verdicts = Verdict.objects.current().filter(board__attempt__round__in=rounds)
    points: defaultdict[tuple[int, int], Decimal] = defaultdict(Decimal)
    for round_id, entrant_id, team_id, worth, parts in verdicts.values_list(
        "board__attempt__round_id",
        "board__attempt__entrant_id",
        "board__attempt__entrant__person__team_id",
        "board__puzzle__points",
        "parts",
    ):
        for beneficiary in (entrant_id, team_id):
            points[round_id, beneficiary] += earned(worth, parts)

    scores = (
        Score(pk, name, {round.slug: RoundScore(points[round.pk, pk]) for round in rounds})
        for pk, name in contest.entrants.filter(kind=kind).values_list("pk", "name")
    )
    return Standings(kind, rounds, pending, rank(scores))
