"""Finding solutions: narrow what is plain, then solve, cut and repeat."""

import math
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import Any

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrower, Network
from solvers.checking import Completing, violations_of
from solvers.deadline import OutOfTime, checkpoint, limited_to, paced
from solvers.errors import PuzzleError, quoted
from solvers.marks import Marks
from solvers.notation.keyed import stored_answer
from solvers.notation.reading import marks_of
from solvers.puzzle import Puzzle
from solvers.rules.rule import DirectRule, Rule
from solvers.sat.engine import Engine, OutOfEffort
from solvers.sat.unknowns import Unknowns

Parts = Mapping[int, Sequence[object]]  # of some of a genre's rules, by their index

_HASTY_CONFLICTS = 600  # and more on a large board, which costs more to encode again


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


STATUS_BY_COUNT = (Status.NONE, Status.UNIQUE, Status.MULTIPLE)  # of the solutions found


@dataclass(frozen=True)
class Result:
    status: Status
    solutions: tuple[Marks, ...]


def solve(puzzle: Puzzle, time_limit: float | None = 10) -> Result:
    """Find up to two solutions within `time_limit` seconds, or without a limit if it is None."""
    seconds = math.inf if time_limit is None else time_limit
    if not isinstance(seconds, int | float) or math.isnan(seconds):
        raise PuzzleError(f"A time limit is a number of seconds, not {quoted(time_limit)}.")
    if not puzzle.genre.verified:
        stored = stored_answer(puzzle)
        return Result(Status.UNKNOWN, (stored,) if stored else ())
    found: list[Marks] = []
    try:
        with limited_to(seconds), closing(answers(puzzle)) as search:
            for answer in islice(search, 2):
                found.append(marks_of(puzzle, answer))
    except (OutOfTime, MemoryError):
        return Result(Status.UNKNOWN, tuple(found))
    return Result(STATUS_BY_COUNT[len(found)], tuple(found))


def answers(puzzle: Puzzle) -> Generator[Answer, None, None]:
    """Every solution, each of which has passed the checker."""
    checkpoint()
    candidates = Candidates.of(puzzle)
    if not all(all(masks.values()) for masks in candidates.masks.values()):
        return  # a given is no value of its layer
    narrowed = {
        index: list(paced(rule.parts(puzzle)))
        for index, rule in enumerate(puzzle.genre.rules)
        if rule.direct
    }
    try:
        Network(_narrowers(puzzle, narrowed, candidates)).exhaust(candidates)
    except Contradiction:
        return
    if (answer := candidates.answer()) is None:
        yield from search_answers(puzzle, candidates, narrowed)
    elif not any(violations_of(_parts(puzzle, narrowed), Completing(puzzle, answer))):
        yield answer


def _parts(puzzle: Puzzle, known: Parts) -> Iterator[tuple[Rule[Any], Iterable[object]]]:
    for index, rule in enumerate(puzzle.genre.rules):
        yield rule, known[index] if index in known else rule.parts(puzzle)


def _narrowers(puzzle: Puzzle, parts: Parts, candidates: Candidates) -> Iterator[Narrower]:
    for index, rule in enumerate(puzzle.genre.rules):
        if direct := rule.direct:
            for part in parts[index]:
                narrower = direct_narrower(direct, part)
                if narrower.scope.keys() <= candidates.masks.keys():  # a derived layer has none
                    yield narrower


def first_two(puzzle: Puzzle) -> list[Answer]:
    with closing(answers(puzzle)) as search:
        return list(islice(search, 2))


def direct_narrower(rule: DirectRule[Any], part: object) -> Narrower:
    layer, places = rule.scope(part)
    return Narrower({layer: places}, partial(rule.narrow, part))


def search_answers(
    puzzle: Puzzle, candidates: Candidates, narrowed: Parts | None = None
) -> Generator[Answer, None, None]:
    """Every solution among the candidates, by the encodings alone.

    Most boards take longer to encode than to search, so the first try skimps on clauses. It is
    given up once it has cost about as much as encoding in full.
    """
    found: list[Answer] = []
    with suppress(OutOfEffort):
        yield from _further(puzzle, candidates, narrowed, found, hasty=True)
        return
    yield from _further(puzzle, candidates, narrowed, found, hasty=False)


def _further(
    puzzle: Puzzle, candidates: Candidates, narrowed: Parts | None, found: list[Answer], hasty: bool
) -> Generator[Answer, None, None]:
    """The solutions that are not among those found, to which they are added."""
    with Engine(hasty=hasty) as engine:
        search, model = Search(puzzle, candidates, engine, narrowed), engine.model
        model.hasty = False  # cuts come too late to be watched
        if model.has_skimped:
            engine.allow(_HASTY_CONFLICTS + model.variable() // 4)
        for answer in found:
            model.add(search.other_than(answer))
        while (another := search.find()) is not None:
            yield another
            model.add(search.other_than(another))
            found.append(another)


class Search:
    """A puzzle's rules as clauses in one solver, which can be asked again and again."""

    def __init__(
        self, puzzle: Puzzle, candidates: Candidates, engine: Engine, narrowed: Parts | None = None
    ) -> None:
        """`narrowed` has the direct rules' parts, if the candidates have been through them."""
        self.puzzle, self.engine = puzzle, engine
        # Linked puzzles share an engine, but not what their rules build with `Model.once`.
        self._built = engine.model.built = {}
        self.unknowns = Unknowns(engine.model, candidates)
        self._decode = self.unknowns.decoder()
        for layer in puzzle.genre.derived:
            self.unknowns.derived[layer.name] = layer.define(puzzle, self.unknowns)
        self._parts: list[tuple[Rule[Any], list[object]]] = []
        self._lazy: list[tuple[Rule[Any], object]] = []
        self._put_off: list[tuple[Rule[Any], object]] = []
        for rule, parts in _parts(puzzle, narrowed or {}):
            self._parts.append((rule, kept := []))
            lazy = type(rule.plain).cuts is not Rule.cuts
            direct = rule.direct if narrowed and not lazy else None
            for part in parts:
                checkpoint()
                kept.append(part)
                if direct and candidates.settles(*direct.scope(part)):
                    self._put_off.append((rule, part))
                else:
                    rule.encode(part, self.unknowns)
            if lazy:
                self._lazy += ((rule, part) for part in kept)

    def find(self, assumptions: Sequence[int] = ()) -> Answer | None:
        """An answer that has passed the checker: solve, cut and repeat."""
        while (assignment := self.engine.search(assumptions)) is not None:
            if (answer := self.accepted(assignment)) is not None:
                return answer
        return None

    def accepted(self, assignment: Sequence[int]) -> Answer | None:
        """The answer in what the solver found; or None if it is wrong, and then it is cut off."""
        answer = self._decode(assignment)
        whole = Completing(self.puzzle, answer)
        self.engine.model.built = self._built
        cuts = [
            c for rule, part in paced(self._lazy) for c in rule.cuts(part, self.unknowns, whole)
        ]
        if not cuts and not any(violations_of(self._parts, whole)):
            return answer
        while not cuts and self._put_off:  # narrowing may have overlooked a fault in one
            rule, part = self._put_off.pop()
            rule.encode(part, self.unknowns)
        for cut in cuts or [self.other_than(answer)]:
            self.engine.model.add(cut)
        return None

    def other_than(self, answer: Answer) -> list[int]:
        """Only the answer is blocked: the same one with other helper variables is nothing new."""
        return [
            -self.unknowns.equals(layer, place, value)
            for layer, values in answer.items()
            for place, value in paced(values.items())
        ]
