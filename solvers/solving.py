"""Finding solutions: narrow what is plain, then solve, cut and repeat."""

import math
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import Any

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrower, Network
from solvers.checking import violations
from solvers.deadline import OutOfTime, checkpoint, limited_to, paced
from solvers.errors import PuzzleError, quoted
from solvers.marks import Marks
from solvers.notation.reading import marks_of
from solvers.puzzle import Puzzle
from solvers.rules.rule import DirectRule
from solvers.sat.engine import Engine
from solvers.sat.unknowns import Unknowns


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Result:
    status: Status
    solutions: tuple[Marks, ...]


def solve(puzzle: Puzzle, time_limit: float | None = 10) -> Result:
    """Find up to two solutions within `time_limit` seconds, or without a limit if it is None."""
    seconds = math.inf if time_limit is None else time_limit
    if not isinstance(seconds, int | float) or math.isnan(seconds):
        raise PuzzleError(f"A time limit is a number of seconds, not {quoted(time_limit)}.")
    found: list[Marks] = []
    try:
        with limited_to(seconds), closing(answers(puzzle)) as search:
            for answer in islice(search, 2):
                found.append(marks_of(puzzle, answer))
    except (OutOfTime, MemoryError):
        return Result(Status.UNKNOWN, tuple(found))
    return Result((Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], tuple(found))


def answers(puzzle: Puzzle) -> Generator[Answer, None, None]:
    """Every solution, each of which has passed the checker."""
    checkpoint()
    candidates = Candidates.of(puzzle)
    narrowers = (
        direct_narrower(rule, part)
        for rule in puzzle.genre.rules
        if isinstance(rule, DirectRule)
        for part in rule.parts(puzzle)
    )
    try:
        Network(narrowers).exhaust(candidates)
    except Contradiction:
        return
    if (answer := candidates.answer()) is None:
        yield from search_answers(puzzle, candidates)
    elif not any(violations(puzzle, answer)):
        yield answer


def direct_narrower(rule: DirectRule[Any], part: object) -> Narrower:
    layer, places = rule.scope(part)
    return Narrower({layer: places}, partial(rule.narrow, part))


def search_answers(puzzle: Puzzle, candidates: Candidates) -> Generator[Answer, None, None]:
    """Every solution among the candidates, by the encodings alone."""
    parts = [(rule, part) for rule in puzzle.genre.rules for part in paced(rule.parts(puzzle))]
    with Engine() as engine:
        unknowns = Unknowns(engine.model, candidates)
        for layer, places in candidates.masks.items():
            for place in paced(places):
                unknowns.at(layer, place)
        for rule, part in parts:
            checkpoint()
            rule.encode(part, unknowns)
        while (assignment := engine.search()) is not None:
            answer: Answer = {
                layer: {
                    place: values[unknowns.index(layer, place, assignment)]
                    for place in paced(candidates.masks[layer])
                }
                for layer, values in candidates.values.items()
            }
            cuts = [cut for rule, part in paced(parts) for cut in rule.cuts(part, unknowns, answer)]
            if not cuts:
                if not any(violations(puzzle, answer)):
                    yield answer
                cuts = [_other_than(answer, unknowns)]
            for cut in cuts:
                engine.model.add(cut)


def _other_than(answer: Answer, unknowns: Unknowns) -> list[int]:
    """Only the answer is blocked: the same one with other helper variables is nothing new."""
    return [
        -unknowns.equals(layer, place, value)
        for layer, values in answer.items()
        for place, value in paced(values.items())
    ]
