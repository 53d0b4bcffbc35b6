"""Dividing a round into stages, or making it a playoff."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext

from competition.models import Round, Seed
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.scoring import stages
from competition.scoring.playoffs import Rules
from competition.scoring.stages import MAX_STAGES, Stage
from competition.services.building import groups, programme
from competition.words import phrase


def _lock(access: Access) -> Round:
    round = programme.lock_round(access)
    programme.require_not_begun(round, gettext("%(round)s has begun, so its stages are fixed."))
    return round


def _store(access: Access, round: Round, course: Sequence[Stage], of: Mapping[str, str]) -> None:
    if len(course) > MAX_STAGES:
        raise Refused(
            Code.MALFORMED,
            gettext("A round may have %(max_stages)s stages at most.") % {"max_stages": MAX_STAGES},
        )
    if len({stage.slug for stage in course}) < len(course):
        raise Refused(Code.MALFORMED, gettext("Two stages have the same short name."))
    for index, _, reason in stages.faults(course):
        raise Refused(Code.MALFORMED, f"{course[index].title}: {phrase(reason)}.")
    puzzles = list(round.puzzles.all())
    if unknown := sorted(of.keys() - {puzzle.slug for puzzle in puzzles}):
        raise Refused(
            Code.MALFORMED,
            gettext("This round has no puzzle %(unknown)s.") % {"unknown": unknown[0][:50]},
        )
    if course and (left := [puzzle.slug for puzzle in puzzles if puzzle.slug not in of]):
        raise Refused(
            Code.MALFORMED,
            gettext("Give these puzzles a stage: %(left)s.") % {"left": ", ".join(left)},
        )
    for group in groups.of(round) if course else ():
        if parting := groups.parting_of(
            group.key.joint, {p.slug: of[p.slug] for p in group.puzzles}
        ):
            raise Refused(Code.MALFORMED, parting)
    round.stages = [stage.as_json() for stage in course] or None
    programme.require_one_way_of_playing(round)
    round.save(update_fields=["stages"])
    for puzzle in puzzles:
        puzzle.stage = of.get(puzzle.slug, "")
    round.puzzles.bulk_update(puzzles, ["stage"])
    listed = [stage.slug for stage in course]
    programme.announce(access.member, "stages.changed", round=round.slug, stages=listed)


@transaction.atomic
def change(access: Access, course: Sequence[Stage], of: Mapping[str, str]) -> None:
    """`of` gives each puzzle's stage, by their slugs. With no stages, the round is a plain one."""
    _store(access, _lock(access), course, of)


@transaction.atomic
def into_sets(access: Access, size: int) -> None:
    """So many puzzles at a time, in their order."""
    round = _lock(access)
    of = {puzzle.slug: str(n // size + 1) for n, puzzle in enumerate(round.puzzles.all())}
    _store(access, round, [Stage(slug, f"Set {slug}") for slug in dict.fromkeys(of.values())], of)


@transaction.atomic
def make_playoff(access: Access, rules: Rules | None) -> None:
    """With None, it is a plain round again. Either way, its players are seeded afresh."""
    contest = programme.lock_contest(access.member)
    round = programme.lock_round(access)
    programme.require_not_begun(
        round, gettext("%(round)s has begun, so the way it is played is fixed.")
    )
    stored = rules.as_json() if rules else None
    if stored == round.playoff:
        return
    if rules and round.puzzles.exclude(definition__joint="").exists():
        raise Refused(Code.CONFLICT, gettext("A playoff cannot have linked puzzles."))
    if rules:
        round.tie_break = not rules.seeds
    round.playoff = stored
    programme.require_one_way_of_playing(round)
    round.save(update_fields=["playoff", "tie_break"])
    programme.require_sound_playoffs(contest)
    Seed.objects.filter(round=round).delete()
    if rules:
        round.steps.all().delete()
    programme.announce(access.member, "playoff.changed", of=round.slug, playoff=stored or "none")
