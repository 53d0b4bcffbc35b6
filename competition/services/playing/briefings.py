"""A round's instructions, for its page and for the printed booklet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from competition.models import Round, Section
from competition.scoring.playoffs import Rules
from competition.scoring.points import as_number
from competition.scoring.stages import Course
from competition.services.playing import joint_briefings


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


LINKED = (
    "Linked puzzles have one solution together, and only that solution scores. A puzzle that has "
    "others alone is not faulty. Where a puzzle is marked in parts, each right part earns an equal "
    "share of its points."
)


def counted(count: float, noun: str) -> str:
    return f"{round(count, 2):.10g} {noun}{'' if count == 1 else 's'}"


def terms(round: Round) -> Iterator[str]:
    """The rules that follow from a round's settings."""
    if round.require_filled:
        yield "A puzzle counts only if every cell is filled in."
    if round.stages:
        yield from _of_stages(round.course, for_teams=round.for_teams)
    if round.playoff:
        yield from _of_playoff(round.playoff_rules)
    if round.tie_break:
        yield "This round breaks ties, and counts in no total."
    if round.window:
        hours, rest = divmod(round.window.total_seconds(), 3600)
        length = counted(hours * 60 + rest / 60, "minute") if rest else counted(hours, "hour")
        yield (
            f"You start your own clock within a window of {length}. "
            "A late start gets only what is left of the window."
        )
    if round.gives_feedback and not round.practice:
        shares = ", then ".join(f"{share}%" for share in round.feedback or ())
        cost = f"lower a puzzle's value to {shares}" if shares else "cost nothing"
        yield f"Answers can be checked, and a right one locks its board. Wrong tries {cost}."
    if (rule := round.bonus_rule) and not round.practice:
        seconds = as_number(rule.every_seconds)
        every = "minute" if seconds == 60 else counted(seconds, "second")
        kept = (
            f" With {counted(count, 'minor mistake')}, {share}% of it is kept."
            for count, share in enumerate(rule.partial, 1)
        )
        minor = " A minor mistake is a puzzle with one or two wrong cells." if rule.partial else ""
        points = counted(as_number(rule.points), "point")
        yield (
            f"Finish with everything right for a bonus of {points}"
            f" for each full {every} left.{''.join(kept)}{minor}"
        )


def _of_stages(course: Course, *, for_teams: bool) -> Iterator[str]:
    levels = (" or ".join(stage.title for stage in level) for level in course.levels)
    yield (
        f"The puzzles come in stages: {', then '.join(levels)}. Handing a stage in is final, and "
        "handing in the last one stops the clock. When time is up, boards count as they stand."
    )
    if for_teams and not course.together:
        yield "Teammates move on separately, and can talk only while they are in the same stage."
    for stage in course.stages:
        waited = course.named.get(stage.waits_for)
        clauses = [
            for_teams and stage.seats and f"has {counted(stage.seats, 'seat')}",
            for_teams and stage.leave_early and "may be left early by all but the last person",
            for_teams and waited and f"is closed while a teammate is in {waited.title}",
            stage.shows_solution and "shows its solution once it is handed in",
            stage.looks_back and "shows the earlier stages that are handed in",
        ]
        if said := [clause for clause in clauses if isinstance(clause, str)]:
            yield f"{stage.title} {', and '.join(said)}."


def _of_playoff(rules: Rules) -> Iterator[str]:
    if rules.seeds:
        winner = f", and the winner of round {rules.winner_of}" if rules.winner_of else ""
        yield (
            f"This playoff is for the official ranks {rules.seeds[0]} to {rules.seeds[-1]}"
            f"{winner}. In rank order, each picks a puzzle, places it and discards another. "
            "Lower totals start later: the last by a second for each point of the chosen puzzles. "
            f"It ends when all are solved by {counted(rules.finishers, 'player')}."
        )
    yield (
        "The puzzles are solved in order. Checking one takes "
        f"{counted(rules.check_seconds, 'second')}, in which the board is locked. "
        "More puzzles solved rank higher, then an earlier handing in of the last of them."
    )


def paragraphs(text: str) -> list[str]:
    """An empty line starts a paragraph, and so does an item of a list."""
    parts = re.split(r"\n\s*\n|\n(?=\s*(?:[-*]|\d+\.) [A-Z])", text)
    return [part.strip() for part in parts if part.strip()]
