"""Clauses that keep the chosen nodes of a graph in one piece, added as they prove necessary."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from solvers.deadline import checkpoint, paced
from solvers.sat.model import FALSE, TRUE, Model

Near = Mapping[str, Sequence[str]]


def rim_of(near: Near, area: Iterable[str]) -> list[str]:
    """The nodes beside an area."""
    own = dict.fromkeys(area)
    return list(dict.fromkeys([o for node in own for o in near[node] if o not in own]))


class OneArea:
    """Every clause says: a node in here and a node out there need a node on the rim between."""

    def __init__(self, model: Model, near: Near, chosen: Mapping[str, int]) -> None:
        self._model, self._near, self._chosen = model, near, chosen
        self._index = {node: index for index, node in enumerate(chosen)}
        self._certain = [node for node, literal in chosen.items() if literal == TRUE]

    def forbid_lone_nodes(self) -> None:
        for node, literal in paced(self._chosen.items()):
            if literal != FALSE:
                ways_out = [self._chosen[other] for other in self._near[node]]
                for witness, _ in self._witnesses({node}):
                    self._model.add([-literal, -witness, *ways_out])

    def cuts(self, areas: Sequence[Sequence[str]]) -> Iterator[list[int]]:
        """Against the separate areas of a candidate, the largest first."""
        near, chosen = self._near, self._chosen
        first = min(self._index[node] for area in areas for node in area)
        last = max(self._index[node] for area in areas for node in area)
        for number, area in enumerate(areas):
            checkpoint()
            rim = rim_of(near, area)
            closed = {*area, *rim}
            # A rim node that leads nowhere else is no way out.
            exits = [node for node in rim if not closed.issuperset(near[node])]
            within = closed.difference(exits)
            witnesses = [
                literal
                for literal, (start, stop) in self._witnesses(within)
                if start <= first < stop or start <= last < stop
            ]
            there = witnesses[0] if witnesses else chosen[areas[0 if number else 1][0]]
            here = min((chosen[node] for node in area), key=abs)  # a certain one drops out
            yield [-here, -there, *(chosen[node] for node in exits)]

    def _witnesses(self, within: Collection[str]) -> list[tuple[int, tuple[int, int]]]:
        """Literals for "a node elsewhere is chosen", each with the indices that it is about.

        A whole stretch of nodes makes a far more general clause than any one node would.
        """
        count = len(self._chosen)
        if any(node not in within for node in self._certain):
            return [(TRUE, (0, count))]
        indices = [self._index[node] for node in within]
        low, high = min(indices), max(indices) + 1
        before, after = self._stretches
        return [(before[low], (0, low)), (after[count - high], (high, count))]

    @cached_property
    def _stretches(self) -> tuple[list[int], list[int]]:
        """Literals for "one of the first n nodes is chosen", and likewise of the last n."""

        def any_so_far(literals: Iterable[int]) -> list[int]:
            return list(
                accumulate(literals, lambda a, b: self._model.any_of((a, b)), initial=FALSE)
            )

        literals = list(self._chosen.values())
        return any_so_far(literals), any_so_far(reversed(literals))
