"""The instruction booklet, and the booklets of puzzles and of solutions."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django.utils import translation

from competition.exchange.printing import figures, typesetting
from competition.models import Contest, Definition, Puzzle, Round
from competition.permissions import Access, May
from competition.scoring.points import as_number
from competition.services.playing import briefings
from competition.services.playing.briefings import paragraphs
from competition.services.playing.joint_briefings import JointBriefing
from competition.words import counted

Data = dict[str, Any]

_DOUBTS = {
    "": "This puzzle has not been verified yet.",
    "multiple": "This puzzle has more than one solution. This is one of them.",
    "none": "This puzzle has no solution.",
    "unknown": "This puzzle was not proved unique.",
}
_LINKED_DOUBTS = {
    "": "The linked puzzles have not been verified yet.",
    "multiple": "The linked puzzles have more than one solution. This is part of one.",
    "none": "The linked puzzles have no solution together.",
    "unknown": "The linked puzzles were not proved unique.",
    "incomplete": "The linked puzzles do not make up a whole group.",
}


@translation.override("en")
def instructions(contest: Contest, rounds: Sequence[Round]) -> bytes:
    """Only what anyone in the contest may know before the start."""
    briefed = []
    for round in rounds:
        found = briefings.of_round(round)
        sections = [_section(briefing, round) for briefing in found["briefings"]]
        heading = _heading(round, found["puzzle_count"], found["total_points"])
        briefed.append(heading | {"sections": sections, "joints": [*map(_joint, found["joints"])]})
    return typesetting.pdf("instructions", {"contest": contest.title, "rounds": briefed})


def puzzles(access: Access) -> bytes:
    access.require(May.SEE_PUZZLES)
    return _of_round("puzzles", access, solved=False)


def solutions(access: Access) -> bytes:
    access.require(May.SEE_SOLUTIONS)
    return _of_round("solutions", access, solved=True)


@translation.override("en")
def _of_round(template: str, access: Access, *, solved: bool) -> bytes:
    round, shown = access.round, list(access.puzzles())
    total = sum((puzzle.points for puzzle in shown), Decimal(0))
    data = _heading(round, len(shown), total) | {
        "contest": access.member.contest.title,
        "entrant": "Team" if round.for_teams else "Name",
        "puzzles": [_puzzle(puzzle, round, solved=solved) for puzzle in shown],
    }
    return typesetting.pdf(template, data)


def _points(value: Decimal, round: Round) -> str:
    return "" if round.practice else counted(as_number(value), "point")


def _heading(round: Round, count: int, total: Decimal) -> Data:
    facts = [
        round.entrants.capitalize(),
        counted(round.minutes, "minute") if round.minutes else "",
        counted(count, "puzzle") if count else "",
        "not scored" if round.practice else _points(total, round) if count else "",
    ]
    text = paragraphs(round.instructions)
    text += briefings.terms(round)
    return {"title": round.title, "facts": " · ".join(filter(None, facts)), "text": _flowed(text)}


def _flowed(text: list[str]) -> list[str]:
    """A single line break is a space, as on the round's page."""
    return [" ".join(paragraph.split()) for paragraph in text]


def _joint(joint: JointBriefing) -> Data:
    return {
        "title": f"Linked puzzles: {joint.title}",
        "text": _flowed(
            [*paragraphs(joint.summary), *paragraphs(joint.text), str(briefings.LINKED)]
        ),
        "examples": [
            {
                "caption": f"Example {number} of {len(joint.examples)}: {each.puzzle.genre.name}",
                "puzzle": figures.drawn(each.puzzle, None),
                "solution": figures.drawn(each.puzzle, each.solution),
            }
            for number, each in enumerate(joint.examples, 1)
        ],
    }


def _section(briefing: briefings.Briefing, round: Round) -> Data:
    section, example = briefing.section, briefing.section.example
    values = " + ".join(str(as_number(value)) for value in briefing.points)
    return {
        "title": section.title,
        "points": f"{values} points" if values and not round.practice else "",
        "text": _flowed(paragraphs(section.text)),
        "genres": [
            {"name": genre.name, "rules": _flowed(paragraphs(genre.rules_text))}
            for genre in briefing.genres
        ],
        "example": example and figures.unsolved(example),
        "solution": example and figures.solved(example),
        "walkthrough": _flowed(paragraphs(section.walkthrough)),
    }


def _puzzle(puzzle: Puzzle, round: Round, *, solved: bool) -> Data:
    definition = puzzle.definition
    data: Data = {
        "slug": puzzle.slug,
        "title": puzzle.title,
        "genre": definition.genre_name if definition.verified else "Unverified",
        "points": _points(puzzle.points, round),
    }
    if solved:
        return data | {
            "figure": figures.solved(definition),
            "setter": puzzle.setter,
            "doubt": _doubt(definition),
        }
    grid = definition.load()
    # A stand-in genre says only how to answer on a screen.
    rules = grid.rules_text.removesuffix("" if definition.verified else grid.genre.rules_text)
    return data | {
        "figure": figures.unsolved(definition),
        "rules": _flowed(paragraphs(rules)),
        "note": _flowed(paragraphs(puzzle.note)),
    }


def _doubt(definition: Definition) -> str:
    if definition.marked_by_judge:
        return "No answer is stored: a judge marks this puzzle."
    if not definition.verified:
        return "This is the setter's answer, which the engine cannot check."
    return (_LINKED_DOUBTS if definition.link else _DOUBTS).get(definition.proof, "")
