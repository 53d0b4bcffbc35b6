"""Solving as a person does: one clue at a time, and now and then a supposition that fails."""

from dataclasses import dataclass
from typing import Any

from solvers.candidates import Candidates, Contradiction, Narrowed, Narrower, Network
from solvers.generation.oracle import Oracle
from solvers.puzzle import Puzzle
from solvers.rules.rule import DirectRule, Rule
from solvers.sat.blocks import positions
from solvers.solving import direct_narrower

# A supposition that takes longer than this to fail is a guess, not a deduction.
_LOOKAHEAD_SWEEPS = 3


@dataclass(frozen=True)
class Deduction:
    sweeps: int  # times that every clue was read and something came of it
    suppositions: int
    stuck: list[tuple[str, str]]  # the layers and places left undecided


class Deducer:
    """Remembers what it learns of each clue, so that a slightly changed puzzle costs little."""

    def __init__(self) -> None:
        self._narrowers: dict[object, Narrower] = {}

    def _narrower(self, rule: Rule[Any], part: object, blank: Candidates) -> Narrower:
        if isinstance(rule, DirectRule):
            return direct_narrower(rule, part)
        key = (rule, part, *blank.values.values())
        if key not in self._narrowers:
            oracle = Oracle(rule, part, blank)
            self._narrowers[key] = Narrower(oracle.scope, oracle.narrow)
        return self._narrowers[key]

    def deduce(self, puzzle: Puzzle, *, most_suppositions: int = 0) -> Deduction:
        """Raises Contradiction if the puzzle turns out to have no solution."""
        blank = Candidates.of(puzzle)
        network = Network(
            self._narrower(rule, part, blank)
            for rule in puzzle.genre.rules
            for part in rule.parts(puzzle)
        )
        candidates = blank.copy()
        sweeps, suppositions = network.sweep(candidates), 0
        while suppositions < most_suppositions and (news := _refuted(network, candidates)):
            sweeps += network.sweep(candidates, news)
            suppositions += 1
        return Deduction(sweeps, suppositions, candidates.undecided())


def _refuted(network: Network, candidates: Candidates) -> Narrowed:
    """The first value that soon leads to a contradiction, ruled out."""
    for layer, place in candidates.undecided():
        for index in positions(candidates.masks[layer][place]):
            try:
                network.sweep(candidates.copy(), [(layer, place, 1 << index)], _LOOKAHEAD_SWEEPS)
            except Contradiction:
                return [(layer, place, ~(1 << index))]
    return []
