"""Everything that one part of a rule implies, worked out from its encoding alone."""

from itertools import compress
from typing import Any

from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.rules.rule import Rule
from solvers.sat.engine import Engine
from solvers.sat.unknowns import Unknowns


class Oracle:
    """A value stays if some way of satisfying the part uses it. Those ways are remembered.

    A fact is a place having a value, and a set of facts is the bits of an integer.
    """

    def __init__(self, rule: Rule[Any], part: object, blank: Candidates) -> None:
        self._engine = Engine()
        unknowns = Unknowns(self._engine.model, blank)
        rule.encode(part, unknowns)
        self.scope = {layer: list(places) for layer, places in unknowns.literals.items()}
        self._places: list[tuple[str, str, int]] = []  # each with the bit of its first fact
        self._facts: list[int] = []  # as literals
        for layer, places in self.scope.items():
            for place in places:
                self._places.append((layer, place, len(self._facts)))
                self._facts += (unknowns.equals(layer, place, v) for v in blank.values[layer])
        self._bits = [1 << bit for bit in range(len(self._facts))]
        self._witnesses: list[int] = []
        self._supported: dict[int, int] = {}

    def narrow(self, candidates: Candidates) -> Narrowed:
        masks = candidates.masks
        allowed = sum(masks[layer][place] << first for layer, place, first in self._places)
        if allowed not in self._supported:
            self._supported[allowed] = self._support(allowed)
        supported = self._supported[allowed]
        if not supported:
            raise Contradiction
        if supported == allowed:
            return []
        return [
            (layer, place, kept)
            for layer, place, first in self._places
            if (kept := masks[layer][place] & supported >> first) != masks[layer][place]
        ]

    def _support(self, allowed: int) -> int:
        supported = 0
        for witness in self._witnesses:
            if witness & allowed == witness:
                supported |= witness
        ruled_out = [-fact for fact in self._among(~allowed)]
        while wanted := self._among(allowed & ~supported):
            asking = self._engine.model.variable()
            self._engine.model.add([-asking, *wanted])
            self._engine.prefer(wanted)
            assignment = self._engine.search([*ruled_out, asking])
            self._engine.model.add([-asking])
            if assignment is None:
                break
            holding = map(set(assignment).__contains__, self._facts)
            witness = sum(compress(self._bits, holding))
            self._witnesses.append(witness)
            supported |= witness
        return supported

    def _among(self, facts: int) -> list[int]:
        return list(compress(self._facts, map(facts.__and__, self._bits)))
