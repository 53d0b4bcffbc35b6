"""A playoff under way: handing a puzzle in, and what spectators see."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext

from competition.models import Board, Edit, Entrant, Puzzle, Round, Seed, Timetable, Try
from competition.permissions import UNDER_WAY, Access, May, State, state_of
from competition.refusals import Code, Refused
from competition.scoring import races
from competition.scoring.clock import Phase
from competition.scoring.playoffs import MAX_SECONDS, Spectators
from competition.services import audit, notices, revisions
from competition.services.playing import attempts, tries, versions
from competition.services.playing.browsers import Browser
from competition.services.playoffs import race_clock, seeding
from competition.services.results.scores import Records
from competition.services.running import rounds
from competition.services.storing import boards


def hand_in(
    access: Access, slug: str, arrived_at: datetime, browser: Browser | None = None
) -> None:
    """Have the board checked as it stood on arrival. The player learns the outcome later."""
    access = attempts.reread(access, arrived_at)
    entrant_id = access.own_entrant_id(May.EDIT)
    puzzle = access.open_puzzle(slug)
    board = Board.objects.filter(
        attempt__entrant_id=entrant_id, puzzle=puzzle, is_copy=False
    ).first()
    new = tries.judged(access, board, puzzle) if board else None
    if new is None:
        raise Refused(Code.CONFLICT, gettext("There is no answer on this board yet."))
    with transaction.atomic():
        round, now = rounds.lock(access.round, "played", *UNDER_WAY)
        attempt, access = attempts.lock_for_work(access, arrived_at, browser)
        access.open_puzzle(slug)
        if Try.objects.filter(board=board, seq__gte=new.seq).exists():
            raise Refused(
                Code.CONFLICT, gettext("This board has not changed since it was handed in.")
            )
        new.save()
        race_clock.settle(round, now)
        attempts.work_changed(access, attempt)
        notices.clock_changed(round.contest_id)


@transaction.atomic
def admit(access: Access, spectators: object, delay_seconds: object) -> None:
    """Say who may watch, and how far behind. It can be changed at any time."""
    access.require(May.RUN)
    seeding.require_playoff(access.round)
    if spectators not in list(Spectators):
        raise Refused(Code.MALFORMED, gettext("Spectators are everyone, observers or staff."))
    if not isinstance(delay_seconds, int) or not 0 <= delay_seconds <= MAX_SECONDS:
        raise Refused(
            Code.MALFORMED,
            gettext("The delay is from 0 to %(max_seconds)s whole seconds.")
            % {"max_seconds": MAX_SECONDS},
        )
    round, _ = rounds.lock(access.round, "changed", *State)
    chosen = {"spectators": spectators, "delay_seconds": delay_seconds}
    round.playoff |= chosen
    round.save(update_fields=["playoff"])
    audit.record(round.contest_id, access.member.user, "playoff.shown", round=round.slug, **chosen)


def _board(entrant: Entrant, puzzle: Puzzle | None, at: datetime) -> dict[str, Any] | None:
    if puzzle is None:
        return None
    own = {"board__attempt__entrant": entrant, "board__puzzle": puzzle, "board__is_copy": False}
    seq = Edit.objects.filter(**own, arrived_at__lte=at).aggregate(last=Max("seq"))["last"] or 0
    [position] = boards.positions(entrant, [puzzle], seq=seq)
    grid = puzzle.definition.load()
    marks = versions.fitting(puzzle, grid, position.marks)
    return {"puzzle": puzzle.slug, "title": puzzle.title, "seq": seq, "grid": grid, "marks": marks}


def watch(access: Access) -> dict[str, Any]:
    """The race and its boards, as they stood as long ago as this person's delay."""
    seeding.require_playoff(access.round)
    if (delay := access.watches_after) is None:
        raise Refused(
            Code.FORBIDDEN, gettext("The race is not shown to you before its results are out.")
        )
    round, at = access.round, access.at - delay
    if May.JUDGE in access.may:
        return _race_at(round, at, delay)
    # However many watch, it is worked out once a second. So they must not change it.
    stamp = (int(at.timestamp()), revisions.tokens(round.contest_id).get(round.slug))
    return revisions.once(("race", round.pk, delay), stamp, lambda: _race_at(round, at, delay))


def _race_at(round: Round, at: datetime, delay: timedelta) -> dict[str, Any]:
    timetable = Timetable.load(round.contest_id, ())
    round = timetable.rounds[round.slug]
    state, race = state_of(round, at, timetable), timetable.race(round)
    reading = round.clock.read(at)
    lanes = {} if reading.phase is Phase.WAITING else timetable.lanes(round, at)
    places = races.places(lanes)
    states = {state, state_of(round, at + delay, timetable)}  # it may have been reopened since
    if states <= {State.CLOSED, State.PUBLISHED, State.FINAL} and not race.halted(at):
        lanes = Records([round]).placed(round)
        places = list(lanes)
    puzzles = {puzzle.slug: puzzle for puzzle in round.puzzles.select_related("definition")}
    return {
        "state": state,
        "seconds_left": _seconds(reading.left),
        "delay_seconds": int(delay.total_seconds()),
        "halted": race.halted(at),
        "slots": len(race.order),
        "lanes": [
            {
                "entrant": seed.entrant_id,
                "name": seed.entrant.name,
                "rank": seed.rank,
                "place": places.index(seed.entrant.pk) + 1,
                "doing": lane.doing,
                "wait": _seconds(lane.wait),
                "solved": list(map(_seconds, lane.solved)),
                "tries": lane.tries,
                "wrong": lane.wrong,
                "board": _board(seed.entrant, puzzles.get(lane.latest or ""), at),
            }
            for seed in Seed.objects.filter(round=round).select_related("entrant")
            if seed.entrant and (lane := lanes.get(seed.entrant.pk))
        ],
    }


def _seconds(length: timedelta | None) -> float | None:
    return None if length is None else round(length.total_seconds(), 3)
