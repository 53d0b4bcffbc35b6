"""A round's instructions, for its page and for the printed booklet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext, gettext_lazy, ngettext

from competition.models import Round, Section
from competition.scoring.bonus import BonusRule
from competition.scoring.playoffs import Rules
from competition.scoring.points import as_number
from competition.scoring.stages import Course, Stage
from competition.services.playing import joint_briefings
from competition.words import counted


@dataclass(frozen=True)
class Ruleset:
    """A genre's rules, apart from what the briefing of its joint rule says."""

    name: str
    rules_text: str
    joint_text: str = ""


@dataclass(frozen=True)
class Briefing:
    """What anyone in the contest may know of a section before the start: no title, no size."""

    section: Section
    genres: list[Ruleset]
    points: list[Decimal]


def of_round(round: Round) -> dict[str, Any]:
    puzzles = list(round.puzzles.select_related("definition").defer("definition__solution"))
    joints = joint_briefings.of_round(round, (p.definition.load().genre for p in puzzles))
    briefings = []
    for section in round.sections.select_related("example"):
        own = [puzzle for puzzle in puzzles if puzzle.section_id == section.pk]
        genres = dict.fromkeys(puzzle.definition.load().genre for puzzle in own)
        rulesets = [
            Ruleset(genre.name, joint.without(genre.rules_text), joint.text)
            if (joint := joints.get(genre.joint))
            else Ruleset(genre.name, genre.rules_text)
            for genre in genres
        ]
        briefings.append(Briefing(section, rulesets, [puzzle.points for puzzle in own]))
    total = sum((puzzle.points for puzzle in puzzles), Decimal(0))
    return {
        "briefings": briefings,
        "joints": list(joints.values()),
        "linked_terms": LINKED,
        "puzzle_count": len(puzzles),
        "total_points": total,
        "terms": list(terms(round)),
    }


LINKED = gettext_lazy(
    "Linked puzzles have one solution together, and only that solution scores. A puzzle that has "
    "others alone is not faulty. Where a puzzle is marked in parts, each right part earns an equal "
    "share of its points."
)


def terms(round: Round) -> Iterator[str]:
    """The rules that follow from a round's settings."""
    if round.require_filled:
        yield gettext("A puzzle counts only if every cell is filled in.")
    if round.stages:
        yield from _of_stages(round.course, for_teams=round.for_teams)
    if round.playoff:
        yield from _of_playoff(round.playoff_rules)
    if round.tie_break:
        yield gettext("This round breaks ties, and counts in no total.")
    if round.window:
        hours, rest = divmod(round.window.total_seconds(), 3600)
        length = counted(hours * 60 + rest / 60, "minute") if rest else counted(hours, "hour")
        yield gettext(
            "You start your own clock within a window of %(length)s. "
            "A late start gets only what is left of the window."
        ) % {"length": length}
    if round.gives_feedback and not round.practice:
        yield " ".join(_of_feedback(round.feedback or ()))
    if (rule := round.bonus_rule) and not round.practice:
        yield " ".join(_of_bonus(rule))


def _of_feedback(shares: Sequence[int]) -> Iterator[str]:
    yield gettext("Answers can be checked, and a right one locks its board.")
    if shares:
        listed = gettext(", then ").join(f"{share}%" for share in shares)
        yield gettext("Wrong tries lower a puzzle's value to %(shares)s.") % {"shares": listed}
    else:
        yield gettext("Wrong tries cost nothing.")


def _of_bonus(rule: BonusRule) -> Iterator[str]:
    seconds = as_number(rule.every_seconds)
    said = (
        gettext("Finish with everything right for a bonus of %(points)s for each full minute left.")
        if seconds == 60
        else gettext(
            "Finish with everything right for a bonus of %(points)s for each full %(time)s left."
        )
    )
    points = counted(as_number(rule.points), "point")
    yield said % {"points": points, "time": counted(seconds, "second")}
    for count, share in enumerate(rule.partial, 1):
        yield ngettext(
            "With %(count)s minor mistake, %(share)s%% of it is kept.",
            "With %(count)s minor mistakes, %(share)s%% of it is kept.",
            count,
        ) % {"count": count, "share": share}
    if rule.partial:
        yield gettext("A minor mistake is a puzzle with one or two wrong cells.")


def _of_stages(course: Course, *, for_teams: bool) -> Iterator[str]:
    levels = (gettext(" or ").join(stage.title for stage in level) for level in course.levels)
    yield gettext(
        "The puzzles come in stages: %(stages)s. Handing a stage in is final, and "
        "handing in the last one stops the clock. When time is up, boards count as they stand."
    ) % {"stages": gettext(", then ").join(levels)}
    if for_teams and not course.together:
        yield gettext(
            "Teammates move on separately, and can talk only while they are in the same stage."
        )
    for stage in course.stages:
        if said := gettext(", and ").join(_traits(stage, course, for_teams=for_teams)):
            yield gettext("%(stage)s %(traits)s.") % {"stage": stage.title, "traits": said}


def _traits(stage: Stage, course: Course, *, for_teams: bool) -> Iterator[str]:
    if for_teams and stage.seats:
        yield gettext("has %(seats)s") % {"seats": counted(stage.seats, "seat")}
    if for_teams and stage.leave_early:
        yield gettext("may be left early by all but the last person")
    if for_teams and (waited := course.named.get(stage.waits_for)):
        yield gettext("is closed while a teammate is in %(stage)s") % {"stage": waited.title}
    if stage.shows_solution:
        yield gettext("shows its solution once it is handed in")
    if stage.looks_back:
        yield gettext("shows the earlier stages that are handed in")


def _of_playoff(rules: Rules) -> Iterator[str]:
    if rules.seeds:
        whose = gettext("This playoff is for the official ranks %(first)s to %(last)s.")
        if rules.winner_of:
            whose = gettext(
                "This playoff is for the official ranks %(first)s to %(last)s, "
                "and the winner of round %(round)s."
            )
        whose %= {"first": rules.seeds[0], "last": rules.seeds[-1], "round": rules.winner_of}
        how = gettext(
            "In rank order, each picks a puzzle, places it and discards another. "
            "Lower totals start later: the last by a second for each point of the chosen puzzles. "
            "It ends when all are solved by %(players)s."
        ) % {"players": counted(rules.finishers, "player")}
        yield f"{whose} {how}"
    yield gettext(
        "The puzzles are solved in order. Checking one takes %(time)s, in which the board is "
        "locked. More puzzles solved rank higher, then an earlier handing in of the last of them."
    ) % {"time": counted(rules.check_seconds, "second")}


def paragraphs(text: str) -> list[str]:
    """An empty line starts a paragraph, and so does an item of a list."""
    parts = re.split(r"\n\s*\n|\n(?=\s*(?:[-*]|\d+\.) [A-Z])", text)
    return [part.strip() for part in parts if part.strip()]
