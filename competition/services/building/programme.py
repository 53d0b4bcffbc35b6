"""A contest's rounds: adding, changing, moving and deleting them."""

import itertools
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.models import Attempt, Contest, Member, Round
from competition.permissions import Access, May, State, state_of
from competition.refusals import Code, Refused
from competition.scoring import playoffs
from competition.scoring.clock import Step
from competition.services import audit, locks, notices
from competition.services.building import changes, contests, puzzles
from competition.services.building.presets import Preset
from competition.services.running import rounds
from competition.words import in_english, phrase

MAX_ROUNDS = 100
ALWAYS_OPEN = frozenset({"title", "instructions", "dispute_window"})  # every other field is fixed


def has_begun(round: Round) -> bool:
    """Practice is open from the outset, and begins when someone first looks at a puzzle."""
    state = state_of(round, timezone.now())
    if round.practice and state is State.OPEN:
        return Attempt.objects.filter(round=round).exists()
    return state is not State.WAITING or round.paper_scores.exists()


def require_not_begun(round: Round, fixed: str) -> None:
    """`fixed` is a sentence that says what cannot change, with a place for the round's title."""
    if has_begun(round):
        instead = gettext(
            "Extra time, corrections to puzzles and decisions on points are still possible."
        )
        raise Refused(Code.CONFLICT, " ".join([fixed % {"round": round.title}, instead]))


def require_one_way_of_playing(round: Round) -> None:
    if round.stages and (round.practice or round.paper or round.gives_feedback):
        reason = gettext(
            "A round with stages is played on line, for points, and with no instant checks."
        )
        raise Refused(Code.CONFLICT, reason)
    unplain = round.practice or round.paper or round.gives_feedback or round.for_teams
    if round.playoff and (unplain or round.stages or round.window or round.bonus):
        reason = gettext(
            "A playoff is solved alone on line, with no window, bonus, instant checks or stages."
        )
        raise Refused(Code.CONFLICT, reason)
    if round.playoff and round.tie_break == round.gives_places:
        raise Refused(
            Code.CONFLICT, gettext("Choose on the Playoff tab whether a playoff breaks ties.")
        )


def require_sound_playoffs(contest: Contest) -> None:
    """After any change to the rounds, which is then rolled back if one no longer fits."""
    earlier: dict[str, playoffs.Rules] = {}
    for round in contest.rounds.filter(playoff__isnull=False):
        for _, reason in playoffs.faults(round.playoff_rules, earlier):
            raise Refused(
                Code.CONFLICT,
                gettext("The playoff %(round)s would not work: %(reason)s.")
                % {"round": round.title, "reason": phrase(reason)},
            )
        earlier[round.slug] = round.playoff_rules


def lock_contest(member: Member) -> Contest:
    permissions.require_organizer(member)
    return locks.contest(member.contest_id)


def lock_round(access: Access) -> Round:
    """In order to change its set-up."""
    access.require(May.RUN)
    round, _ = rounds.lock(access.round, "changed", *State)
    puzzles.outdate_pages(round)
    return round


def announce(member: Member, action: str, **details: object) -> None:
    audit.record(member.contest_id, member.user, action, **details)
    notices.contest_changed(member.contest_id)


def coming_start(round: Round) -> datetime | None:
    start = round.steps.filter(step=Step.START, at__gt=timezone.now()).first()
    return start.at if start else None


@transaction.atomic
def add_round(member: Member, preset: Preset) -> Round:
    contest = lock_contest(member)
    slugs = set(contest.rounds.values_list("slug", flat=True))
    if len(slugs) >= MAX_ROUNDS:
        raise Refused(
            Code.CONFLICT,
            gettext("A contest may have %(max_rounds)s rounds at most.")
            % {"max_rounds": MAX_ROUNDS},
        )
    first = max((int(slug) for slug in slugs if slug.isdigit() and len(slug) < 4), default=0) + 1
    number = next(n for n in itertools.count(first) if f"{n:02}" not in slugs)
    round = contest.rounds.create(
        position=puzzles.position_after(contest.rounds.all()),
        slug=f"{number:02}",
        title=f"Round {number}",
        **preset.round,
    )
    announce(member, "round.added", slug=round.slug, preset=in_english(preset.label))
    return round


@transaction.atomic
def change_round(access: Access, settings: dict[str, Any]) -> Round:
    """`settings` are fields of the round, and may have `starts_at`: None for a start by hand."""
    member, settings = access.member, dict(settings)
    contest, round = lock_contest(member), lock_round(access)
    start = settings.pop("starts_at", coming := coming_start(round))
    differing = changes.differing(round, settings)
    if differing.keys() - ALWAYS_OPEN or start != coming:
        require_not_begun(
            round, gettext("%(round)s has begun, so its timing and scoring are fixed.")
        )
    if "slug" in differing and contest.rounds.filter(slug=differing["slug"]).exists():
        raise Refused(
            Code.CONFLICT,
            gettext("Another round has the short name %(slug)s.") % {"slug": differing["slug"]},
        )
    if "entrants" in differing:
        Attempt.objects.filter(round=round).delete()  # they are of the other kind of entrant
    if "practice" in differing or start != coming:
        round.steps.all().delete()
    changed = changes.apply(round, differing)
    require_one_way_of_playing(round)
    require_sound_playoffs(contest)
    if start != coming_start(round):
        rounds.schedule(round, start, member.user)
    elif start != coming:
        changed["start"] = "by hand"
    if changed:
        contests.tidy(contest)
        # Without the detail `round`, all standings are rebuilt: they list the rounds.
        announce(member, "round.changed", of=round.slug, **changed)
    return round


@transaction.atomic
def move_round(member: Member, pk: int, by: int) -> None:
    before = list(lock_contest(member).rounds.all())
    round = changes.find(before, pk)
    after = changes.moved(before, round, by)
    swapped = [old for old, new in zip(before, after, strict=True) if old != new]
    if sum(not each.practice and has_begun(each) for each in swapped) > 1:
        raise Refused(
            Code.CONFLICT, gettext("Both rounds have begun, and their order can break ties.")
        )
    if swapped:
        changes.put_in_order(after)
        require_sound_playoffs(member.contest)
        announce(member, "round.moved", slug=round.slug, place=round.position + 1)


@transaction.atomic
def delete_round(member: Member, pk: int) -> None:
    contest = lock_contest(member)
    round, _ = rounds.lock(changes.find(list(contest.rounds.all()), pk), "deleted", *State)
    if not round.practice and has_begun(round):
        reason = gettext(
            "%(round)s has begun, so it stays on record. Cancel it under Decisions."
        ) % {"round": round.title}
        raise Refused(Code.CONFLICT, reason)
    round.delete()
    require_sound_playoffs(contest)
    contests.tidy(contest)
    announce(member, "round.deleted", slug=round.slug, title=round.title)
