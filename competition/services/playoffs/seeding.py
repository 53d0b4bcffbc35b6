"""Who plays in a playoff, from the preliminary standings and from the playoff that feeds it."""

from collections import defaultdict
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from competition.models import Board, Contest, EntrantKind, Round, Seed, Timetable
from competition.permissions import Access, May, State, state_of
from competition.refusals import Code, Refused
from competition.scoring.ranking import Row
from competition.services import audit, locks, notices
from competition.services.results import standings
from competition.services.results.scores import Records
from competition.services.results.standings import OFFICIAL, Standings
from competition.services.running import rounds

PODIUM = 3  # ties in a category are played off only this far down
MAX_TIED = 100

_OVER = (State.CLOSED, State.PUBLISHED, State.FINAL)


@dataclass(frozen=True)
class Tie:
    among: str  # `OFFICIAL`, or a category
    rank: int
    rows: list[Row]

    @property
    def names(self) -> list[str]:
        return [row.score.name for row in self.rows]


def require_playoff(round: Round) -> None:
    if not round.playoff:
        raise Refused(Code.MISSING, gettext("This round is not a playoff."))


def _preliminary(contest: Contest) -> Standings:
    counted = [round for round in contest.rounds.filter(practice=False) if not round.gives_places]
    return standings.over(contest, EntrantKind.INDIVIDUALS, counted)


def ties(contest: Contest) -> list[Tie]:
    """Those that a tie-break is due for: among the seeds, or on a category's podium."""
    table = _preliminary(contest)
    seeds = [r.playoff_rules.seeds[-1] for r in contest.rounds.all() if r.gives_places]
    found = []
    for among, ranks in table.ranks.items():
        sharing, last = defaultdict(list), max(seeds) if seeds and among == OFFICIAL else PODIUM
        for row in table.rows:
            rank, shared = ranks.get(row.score.entrant_id, (0, False))
            if shared and rank <= last:
                sharing[rank].append(row)
        found += [Tie(among, rank, rows) for rank, rows in sharing.items()]
    return found


def _require_settled(timetable: Timetable) -> None:
    now = timezone.now()
    scored = [
        r for r in timetable.rounds.values() if not (r.for_teams or r.practice or r.gives_places)
    ]
    for round in scored:
        state = state_of(round, now, timetable)
        spare = state is State.WAITING and (round.paper or round.tie_break)
        if not (spare or state in (*_OVER, State.CANCELLED)):
            raise Refused(
                Code.CONFLICT,
                gettext("%(round)s is not over, so the ranks are not known.")
                % {"round": round.title},
            )
    if Board.objects.pending().filter(puzzle__round__in=scored).exists():
        raise Refused(Code.CONFLICT, gettext("Some boards await grading. Try again in a moment."))


def _officials(contest: Contest, *, by_lot: bool) -> list[Row]:
    """In rank order. The lot always falls the same way, so drawing it again gains nothing."""
    for tie in () if by_lot else ties(contest):
        if tie.among == OFFICIAL:
            names = ", ".join(tie.names[:5])
            if len(tie.names) > 5:
                names = gettext("%(names)s and others") % {"names": names}
            said = gettext(
                "%(names)s share rank %(rank)s. Play a tie-break round first, or draw lots."
            ) % {"names": names, "rank": tie.rank}
            raise Refused(Code.CONFLICT, said)
    table = _preliminary(contest)
    rows = [row for row in table.rows if row.score.entrant_id in table.ranks.get(OFFICIAL, ())]
    return sorted(
        rows, key=lambda row: (row.rank, salted_hmac("lot", str(row.score.entrant_id)).digest())
    )


def _by_rank(round: Round, officials: list[Row]) -> list[Seed]:
    rules = round.playoff_rules
    if len(officials) < rules.ranks[-1]:
        said = gettext("%(round)s needs %(ranks)s official players, not %(count)s.") % {
            "round": round.title,
            "ranks": rules.ranks[-1],
            "count": len(officials),
        }
        raise Refused(Code.CONFLICT, said)
    return [
        Seed(
            entrant_id=officials[rank - 1].score.entrant_id if rank in rules.seeds else None,
            rank=rank,
            total=officials[rank - 1].score.total,
        )
        for rank in rules.ranks
    ]


def _tied(round: Round) -> list[Seed]:
    rows = {row.score.entrant_id: row for tie in ties(round.contest) for row in tie.rows}
    if not rows:
        raise Refused(Code.CONFLICT, gettext("No tie needs to be broken."))
    if len(rows) > MAX_TIED:
        raise Refused(
            Code.CONFLICT,
            gettext("%(count)s are tied, and the limit is %(max_tied)s.")
            % {"count": len(rows), "max_tied": MAX_TIED},
        )
    ranked = sorted(rows.items(), key=lambda pair: pair[1].rank)
    return [Seed(entrant_id=pk, rank=row.rank, total=row.score.total) for pk, row in ranked]


def _store(round: Round, seeds: list[Seed]) -> None:
    """The same seeds again leave the draft as it is."""
    direct = len(round.playoff_rules.seeds) or len(seeds)

    def outline(some: list[Seed]) -> list[object]:
        return [seed.entrant_id for seed in some[:direct]] + [f"{s.total:.6f}" for s in some]

    if outline(list(Seed.objects.filter(round=round))) != outline(seeds):
        Seed.objects.filter(round=round).delete()
        round.steps.all().delete()
        for position, seed in enumerate(seeds):
            seed.round, seed.position = round, position
        Seed.objects.bulk_create(seeds)


def _seed_by_rank(round: Round, timetable: Timetable, *, by_lot: bool) -> None:
    """All playoffs at once, so that no later change of a score puts a player in two of them."""
    ranked = [r for r in timetable.rounds.values() if r.gives_places and not r.cancelled_at]
    begun = [each for each in ranked if each.clock.ticks and each != round]
    if begun and Seed.objects.filter(round=round).exists():
        return
    _require_settled(timetable)
    officials = _officials(round.contest, by_lot=by_lot)
    for each in [round] if begun else ranked:
        rounds.lock(each, "seeded", State.WAITING)
        seeds = _by_rank(each, officials)
        taken = Seed.objects.filter(round__in=begun, entrant__in=[s.entrant_id for s in seeds])
        if taken.exists():
            raise Refused(
                Code.CONFLICT, gettext("Ranks have moved, and a seed has played another playoff.")
            )
        _store(each, seeds)


def _promote(round: Round, timetable: Timetable) -> None:
    """The winner picks last, and keeps their own rank. Until there is one, the seat stays empty."""
    feeder, now = timetable.rounds[round.playoff_rules.winner_of], timezone.now()
    if state_of(feeder, now, timetable) is State.CANCELLED:
        winner = next(iter(timetable.race(feeder).offsets), None)  # as if nothing was solved
    elif state_of(feeder, now, timetable) in _OVER and not timetable.race(feeder).halted(now):
        winner = next(iter(Records([feeder]).placed(feeder)), None)
    else:
        return
    seat = Seed.objects.filter(round=round).last()
    if winner and seat and seat.entrant_id != winner:
        seat.entrant_id, seat.pick, seat.discard = winner, None, None
        seat.rank = Seed.objects.get(round=feeder, entrant=winner).rank
        seat.save()
        round.steps.all().delete()


@transaction.atomic
def seed(access: Access, *, by_lot: bool = False) -> None:
    """Before the start it can be done again, as after a dispute. New seeds draft afresh."""
    access.require(May.RUN)
    require_playoff(access.round)
    locks.contest(access.round.contest_id)
    round, _ = rounds.lock(access.round, "seeded", State.WAITING)
    timetable, rules = Timetable.load(round.contest_id, ()), round.playoff_rules
    puzzles = list(round.puzzles.select_related("definition"))
    if len(puzzles) < (needed := 2 * len(rules.ranks) or 1):
        raise Refused(
            Code.CONFLICT,
            gettext("%(round)s needs %(needed)s puzzles, and has %(count)s.")
            % {"round": round.title, "needed": needed, "count": len(puzzles)},
        )
    if any(puzzle.definition.marked_by_judge for puzzle in puzzles):
        raise Refused(
            Code.CONFLICT, gettext("A puzzle that a judge marks cannot be checked in a playoff.")
        )
    if rules.seeds:
        _seed_by_rank(round, timetable, by_lot=by_lot)
    else:
        _require_settled(timetable)
        _store(round, _tied(round))
    if rules.winner_of:
        _promote(round, timetable)
    names = list(Seed.objects.filter(round=round).values_list("entrant__name", flat=True))
    details = {"round": round.slug, "players": list(filter(None, names)), "by_lot": by_lot}
    audit.record(round.contest_id, access.member.user, "playoff.seeded", **details)
    notices.contest_changed(round.contest_id)
