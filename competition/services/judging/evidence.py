"""All that bears on one case, as pages and REST show it."""

from typing import Any

from django.db.models import QuerySet

import solvers
from competition import words
from competition.models import Board, Claim, Clearance, Dispute, LateEdit, Puzzle, Ruling, Try, User
from competition.permissions import May
from competition.scoring.bonus import size_of
from competition.scoring.marking import Outcome
from competition.scoring.points import as_number
from competition.scoring.sheet import Sheet
from competition.services.judging import disputes, docket, looks, rulings, signals
from competition.services.judging.cases import Case
from competition.services.judging.names import Names
from competition.services.judging.reviews import Review
from competition.services.results import explanation
from competition.services.verdicts import grading
from solvers.drawing import scene_of
from solvers.notation.validation import TRIAL


def of(case: Case, names: Names) -> tuple[dict[str, Any], Review | None]:
    """The review is for drawing the board. The case's disputes then count as read."""
    access, puzzle = case.access, case.puzzle
    stamp = case.stamp() if May.JUDGE in access.may else ""
    review = case.booklet.review(puzzle) if puzzle else None
    ruling, sheet = case.booklet.ruling(puzzle), case.booklet.sheet
    own = Dispute.objects.filter(case.rows).select_related("attempt__round", "attempt__entrant")
    found = {
        "round": access.round.slug,
        "entrant": case.entrant.pk,
        "name": names.entrant(case.entrant),
        "puzzle": puzzle.slug if puzzle else None,
        "subject": case.subject,
        "points": as_number(case.points),
        "round_total": as_number(sheet.score.total),
        "bonus": bonus(sheet),
        "board": _board(case, review, names) if review else None,
        "ruling": _step(ruling) if ruling else None,
        "disputes": [disputes.read(access, dispute, names) for dispute in own],
        "judging": _for_judges(case, names, stamp) if stamp else None,
    }
    return found, review


def bonus(sheet: Sheet) -> dict[str, Any] | None:
    """With its working. None if the round has no bonus."""
    if sheet.bonus_rule is None:
        return None
    earned = sheet.bonus
    return {
        "points": as_number(sheet.score.bonus),
        "ruled": sheet.ruled_bonus is not None,
        "seconds_left": int(earned.left.total_seconds()) if earned else None,
        "explanation": explanation.of_bonus(sheet),
        "percent": earned.percent if earned else 0,
        "mistakes": [
            {"puzzle": slug, "size": line.mistake}
            for slug, line in sheet.lines.items()
            if line.mistake
        ],
    }


def _board(case: Case, review: Review, names: Names) -> dict[str, Any]:
    def moment(row: Claim | Try) -> dict[str, Any]:
        used = case.booklet.clock.read(row.at).used
        return {"by": names.person(row.by), "seconds": int(used.total_seconds())}

    claim, finding, line = case.claim(), review.finding, review.line
    tries = Try.objects.filter(board__in=_boards(case)).select_related("by")
    return {
        **review.position.as_json(),
        **grading.as_json(review.verdict),
        "version": review.version,
        "latest_version": review.puzzle.version,
        "differing": review.differing,
        "parts": [
            {"name": share.name, "cells": list(share.cells), "right": share.right}
            for share in review.shares
        ],
        "distance": review.distance,
        "engine_size": None if review.verdict.correct else size_of(review.distance),
        "basis": line.basis,
        "mistake": line.mistake,
        "rescue": finding and {"ground": finding.rescue, "condition": finding.condition},
        "claim": claim and {"version": claim.version, **moment(claim)},
        "tries": [{"seq": each.seq, "correct": each.correct, **moment(each)} for each in tries],
        "late_edits": _late_edits(case, review, names),
    }


def _boards(case: Case) -> QuerySet[Board]:
    return Board.objects.filter(case.rows, is_copy=False)


def _late_edits(case: Case, review: Review, names: Names) -> list[dict[str, Any]]:
    """Each says whether the board would be right with it and the late ones before it."""
    marks, told = review.position.marks, []
    for edit in LateEdit.objects.filter(board__in=_boards(case)).select_related("author"):
        stopped_at = case.booklet.clock.read(edit.arrived_at).stopped_at or edit.arrived_at
        marks = solvers.Marks([*marks, *edit.marks])
        told.append(
            {
                "by": names.person(edit.author),
                "seconds_late": round((edit.arrived_at - stopped_at).total_seconds(), 3),
                "set": edit.marks,
                "correct": case.booklet.would_be_right(review, marks),
            }
        )
    return told


def _step(step: Ruling | Clearance) -> dict[str, Any]:
    action = rulings.in_words(step) if isinstance(step, Ruling) else "Let it stand"
    return {
        "action": words.action(action),
        "reason": step.reason,
        "by": Names().person(step.by),
        "at": step.at,
    }


def _effects(case: Case, puzzle: Puzzle) -> dict[str, Any]:
    sheets = {
        outcome.value: case.booklet.supposing(puzzle, outcome)
        for outcome in Outcome
        if outcome is not Outcome.POINTS
    }
    return {
        outcome: {
            "points": as_number(sheet.lines[puzzle.slug].points),
            "bonus": as_number(sheet.score.bonus),
        }
        for outcome, sheet in sheets.items()
    }


def _for_judges(case: Case, names: Names, stamp: str) -> dict[str, Any]:
    steps: list[Ruling | Clearance] = [
        *Ruling.objects.filter(case.rows).select_related("by"),
        *Clearance.objects.filter(case.rows).select_related("by"),
    ]
    return {
        "seen": stamp,
        "obstacle": rulings.obstacle(case),
        "grounds": docket.grounds_of(case),
        "opened_by": looks.of_others(case.access.member).get(case.key, []),
        "effects": _effects(case, case.puzzle) if case.puzzle else {},
        "history": [_step(step) for step in sorted(steps, key=lambda step: step.at)],
        "signals": signals.of_case(case, names),
    }


def replay(case: Case, puzzle: Puzzle, names: Names) -> dict[str, Any]:
    """The edit log on the entrant's clock. A trial's layers name its author's number, from 1."""
    board, clock = _boards(case).first(), case.booklet.clock
    log = board.edits.order_by("seq").values_list("arrived_at", "author", "marks") if board else ()
    numbers: dict[int | None, int] = {}
    edits, seconds = [], 0.0
    for at, author, marks in log:
        number = numbers.setdefault(author, len(numbers) + 1)
        # Two processes may store edits in another order than they arrived in.
        seconds = max(seconds, round(clock.read(at).used.total_seconds(), 3))
        renamed = [[TRIAL.sub(rf"trial.{number}.\g<layer>", name), *rest] for name, *rest in marks]
        edits.append({"seconds": seconds, "author": number, "set": renamed})
    users = User.objects.in_bulk([pk for pk in numbers if pk])
    return {
        "drawing": scene_of(case.booklet.review(puzzle).definition.load())["drawing"],
        "authors": [names.person(users.get(pk or 0)) for pk in numbers],
        "edits": edits,
    }
