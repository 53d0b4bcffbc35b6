"""A playoff's draft, and the replacing of a wrong puzzle. Players know only genres and points."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from competition.models import Halt, Puzzle, Round, Seed, Timetable
from competition.permissions import UNDER_WAY, Access, May, State
from competition.refusals import Code, Refused
from competition.scoring.clock import ZERO, Step
from competition.scoring.points import as_number
from competition.services import audit, notices, texts
from competition.services.playoffs import race_clock, seeding
from competition.services.running import rounds
from competition.words import word


class Draft:
    """As it stands. Puzzles are named by slug, and slots count from 1."""

    def __init__(self, round: Round) -> None:
        seeding.require_playoff(round)
        self.round = round
        self.pool = {p.slug: p for p in round.puzzles.select_related("definition")}
        self.seeds = list(Seed.objects.filter(round=round).select_related("entrant"))
        self.halts = list(Halt.objects.filter(round=round))
        self._slugs: dict[int | None, str] = {p.pk: slug for slug, p in self.pool.items()}

    @property
    def turn(self) -> Seed | None:
        if not self.round.playoff_rules.seeds or not all(s.entrant_id for s in self.seeds):
            return None
        return next((seed for seed in self.seeds if seed.pick_id is None), None)

    @property
    def halt(self) -> Halt | None:
        return next((halt for halt in self.halts if halt.resumed_at is None), None)

    @property
    def chooser(self) -> Seed | None:
        """Who is to choose now: in the draft, or for a wrong puzzle."""
        if halt := self.halt:
            return None if halt.replacement_id else self.picker_of(halt.slot)
        return self.turn

    def picker_of(self, slot: int) -> Seed | None:
        return next((seed for seed in self.seeds if seed.pick_id and seed.slot == slot), None)

    @property
    def free_slots(self) -> list[int]:
        return [n for n in range(1, len(self.seeds) + 1) if not self.picker_of(n)]

    def options(self, seed: Seed) -> list[str]:
        """All that is not chosen, nor discarded by a player of higher rank."""
        gone = {s.pick_id for s in self.seeds} | {halt.replacement_id for halt in self.halts}
        gone |= {s.discard_id for s in self.seeds if s.position < seed.position}
        return [slug for slug, puzzle in self.pool.items() if puzzle.pk not in gone]

    def choose(self, slug: object, among: Sequence[str], verb: str) -> Puzzle:
        if not isinstance(slug, str) or slug not in among:
            raise Refused(
                Code.CONFLICT,
                gettext("The puzzles left to %(verb)s are %(among)s.")
                % {"verb": word(verb, "draft"), "among": ", ".join(among)},
            )
        return self.pool[slug]

    def order(self) -> list[str | None]:
        """The puzzle in each slot."""
        if not self.round.playoff_rules.seeds:
            return list(self.pool)
        slots: dict[int | None, int | None]
        slots = {seed.slot: seed.pick_id for seed in self.seeds if seed.pick_id}
        slots |= {halt.slot: halt.replacement_id for halt in self.halts}
        return [self._slugs.get(slots.get(n)) for n in range(1, len(self.seeds) + 1)]

    def told(self, access: Access) -> dict[str, Any]:
        """All of it is public within the contest."""
        chooser, halt, rules = self.chooser, self.halt, self.round.playoff_rules
        drafted = all(seed.pick_id or not rules.seeds for seed in self.seeds)
        offsets = Timetable.load(self.round.contest_id, ()).race(self.round).offsets
        players = [
            {
                "entrant": seed.entrant_id,
                "name": seed.entrant.name if seed.entrant else None,
                "rank": seed.rank,
                "total": as_number(seed.total),
                "pick": self._slugs.get(seed.pick_id),
                "slot": seed.slot if seed.pick_id else None,
                "discard": self._slugs.get(seed.discard_id),
                "offset": offsets[pk].total_seconds()
                if drafted and (pk := seed.entrant_id)
                else None,
            }
            for seed in self.seeds
        ]
        return {
            **rules.as_json(),
            "players": players,
            "pool": [
                {
                    "slug": slug,
                    "genre": p.definition.genre,
                    "genre_name": p.definition.genre_name,
                    "points": as_number(p.points),
                }
                for slug, p in self.pool.items()
            ],
            "order": self.order(),
            "turn": chooser.entrant_id if chooser else None,
            "may_choose": chooser is not None and _acts_for(access, chooser),
            "options": self.options(chooser) if chooser else [],
            "free_slots": self.free_slots if self.turn else [],
            "wrong_slot": halt.slot if halt else None,
        }


def _acts_for(access: Access, seed: Seed) -> bool:
    return May.RUN in access.may or (access.entrant_id or 0) == seed.entrant_id


def _lock(access: Access, verb: str, *allowed: State) -> tuple[Draft, datetime]:
    seeding.require_playoff(access.round)
    round, now = rounds.lock(access.round, verb, *allowed)
    return Draft(round), now


def _require_turn(access: Access, chooser: Seed | None) -> Seed:
    if access.entrant_id is None:
        access.require(May.RUN)
    if chooser is None:
        raise Refused(Code.CONFLICT, gettext("No one is to choose a puzzle now."))
    if not _acts_for(access, chooser):
        raise Refused(Code.FORBIDDEN, gettext("It is another player's turn."))
    return chooser


def _tell(access: Access, action: str, **details: object) -> None:
    round = access.round
    audit.record(round.contest_id, access.member.user, action, round=round.slug, **details)
    notices.contest_changed(round.contest_id)


@transaction.atomic
def take_turn(access: Access, pick: object, slot: object, discard: object) -> None:
    """The player whose turn it is, or an organizer for them. A forced choice may be left out."""
    draft, _ = _lock(access, "drafted", State.WAITING)
    seed, free = _require_turn(access, draft.turn), draft.free_slots
    left = draft.options(seed)
    picked = draft.choose(pick, left, "pick")
    left.remove(picked.slug)
    slot = free[0] if slot is None and len(free) == 1 else slot
    if not isinstance(slot, int) or slot not in free:
        raise Refused(
            Code.CONFLICT,
            gettext("The free slots are %(value)s.") % {"value": ", ".join(map(str, free))},
        )
    discard = left[0] if discard is None and len(left) == 1 else discard
    seed.pick, seed.slot = picked, slot
    seed.discard = draft.choose(discard, left, "discard") if left else None
    seed.save()
    name = seed.entrant and seed.entrant.name
    _tell(access, "playoff.drafted", entrant=name, pick=pick, slot=slot, discard=discard)


@transaction.atomic
def halt(access: Access, slot: object, reason: object) -> None:
    """The puzzle in a slot is wrong. Each player is paused as soon as that is fair to them."""
    access.require(May.RUN)
    draft, now = _lock(access, "halted", State.OPEN, State.PAUSED)
    if draft.halt:
        raise Refused(
            Code.CONFLICT, gettext("Another puzzle is being replaced. Go on with the race first.")
        )
    picker = draft.picker_of(slot) if isinstance(slot, int) else None
    if picker is None or picker.slot is None:
        raise Refused(Code.CONFLICT, gettext("No puzzle was drafted for that slot."))
    if not draft.options(picker):
        raise Refused(
            Code.CONFLICT, gettext("No puzzle is left to take its place. Correct it instead.")
        )
    Halt.objects.create(round=draft.round, slot=picker.slot, at=now)
    race_clock.settle(draft.round, now)
    _tell(access, "playoff.halted", slot=slot, reason=texts.reason(reason))


@transaction.atomic
def replace(access: Access, pick: object) -> None:
    """The player who chose the wrong puzzle, or an organizer for them, chooses another."""
    draft, _ = _lock(access, "given another puzzle", *UNDER_WAY)
    seed = _require_turn(access, draft.chooser)
    picked = draft.choose(pick, draft.options(seed), "pick")
    Halt.objects.filter(round=draft.round, resumed_at=None).update(replacement=picked)
    _tell(access, "playoff.replaced", pick=pick)


@transaction.atomic
def go_on(access: Access) -> None:
    """Each player resumes from their own paused time, and one who is not paused yet from now.

    So the race's time goes back to the earliest of those, and the limit with it.
    """
    access.require(May.RUN)
    draft, now = _lock(access, "resumed", *UNDER_WAY)
    stopped, round = draft.halt, draft.round
    if stopped is None or stopped.replacement_id is None:
        raise Refused(Code.CONFLICT, gettext("No wrong puzzle has been given its replacement."))
    lanes = Timetable.load(round.contest_id, ()).lanes(round, now).values()
    time = min((lane.time for lane in lanes), default=ZERO)
    paused = (lane.resumes_from for lane in lanes if lane.resumes_from is not None)
    stopped.resumed_at, stopped.restart = now, min([time, *paused])
    stopped.save()
    if time > stopped.restart:
        round.steps.create(step=Step.PROLONG, at=now, extra=time - stopped.restart)
    race_clock.settle(round, now)
    _tell(access, "playoff.resumed", from_second=int(stopped.restart.total_seconds()))
