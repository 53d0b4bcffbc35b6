"""Answers drawn from a puzzle's own rules, within a limit on effort that no clock affects."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from random import Random

from solvers.answer import Answer, State
from solvers.candidates import Candidates
from solvers.checking import Completing
from solvers.generation.draft import Draft, Rejected, require
from solvers.puzzle import Puzzle
from solvers.sat.engine import Engine, OutOfEffort
from solvers.solving import Search

EFFORT = 10_000  # conflicts for one question about a draft
_WISH_EFFORT = 200


@contextmanager
def searching(
    puzzle: Puzzle, effort: int = EFFORT, record: list[Sequence[int]] | None = None
) -> Iterator[Search]:
    """A search that raises Rejected when the effort is spent."""
    candidates = Candidates.of(puzzle)
    require(all(all(masks.values()) for masks in candidates.masks.values()), "a given is no value")
    with Engine(record) as engine:
        engine.allow(effort)
        try:
            yield Search(puzzle, candidates, engine)
        except OutOfEffort:
            raise Rejected("the search is too long") from None


def _literals_of(search: Search, answer: Answer) -> list[int]:
    return [-literal for literal in search.other_than(answer) if abs(literal) > 1]


def find_near(search: Search, answer: Answer, assumptions: Sequence[int] = ()) -> Answer | None:
    search.engine.prefer(_literals_of(search, answer))
    return search.find(assumptions)


def nearest(puzzle: Puzzle, answer: Answer, effort: int = EFFORT) -> Draft:
    """The puzzle with a solution that tends to agree with this answer."""
    with searching(puzzle, effort) as search:
        search.engine.start_with(_literals_of(search, answer))
        if (found := search.find()) is None:
            raise Rejected("there is no solution")
    return Draft(puzzle, found)


def rivals(draft: Draft, most: int = 1, effort: int = EFFORT) -> list[Answer]:
    """Solutions other than the intended one, which tend to be near it."""
    found: list[Answer] = []
    with searching(draft.puzzle, effort) as search:
        last: Answer | None = draft.answer
        while last is not None and len(found) < most:
            search.engine.model.add(search.other_than(last))
            if (last := find_near(search, draft.answer)) is not None:
                found.append(last)
    return found


def random_answer(
    puzzle: Puzzle, random: Random, shares: Mapping[State, float], effort: int = EFFORT
) -> Answer:
    """Place by place, in a random order, wish for a value and keep the wish if the rules let it.

    Random phases alone would not do: the solver's own order leaves its grain in the answer.
    """
    with searching(puzzle, effort) as search:
        if (first := search.find()) is None:
            raise Rejected("there is no solution")
        wishes = _Wishes(search, first)
        for state, share in shares.items():
            places = list(wishes.whole[state.layer])
            wanted = share * len(places)
            for done, place in enumerate(random.sample(places, len(places))):
                wishes.make(state, place, holds=random.random() * (len(places) - done) < wanted)
                wanted -= state.holds(wishes.whole, place)
        for layer, values in first.items():
            for place in random.sample(list(values), len(values)):
                value = random.choice(search.unknowns.values(layer))
                wishes.make(State(layer, (value,), ""), place, holds=True)
        return wishes.answer


class _Wishes:
    def __init__(self, search: Search, answer: Answer) -> None:
        self._search = search
        self.answer, self.whole = answer, Completing(search.puzzle, answer)

    def make(self, state: State, place: str, *, holds: bool) -> None:
        """Granted or not, whether the place is in the state is settled from now on."""
        search = self._search
        literal = search.unknowns.holds(state, place)
        if state.holds(self.whole, place) != holds:
            search.engine.allow(_WISH_EFFORT)
            with suppress(OutOfEffort):
                if (found := search.find([literal if holds else -literal])) is not None:
                    self.answer, self.whole = found, Completing(search.puzzle, found)
        search.engine.model.add([literal if state.holds(self.whole, place) else -literal])
