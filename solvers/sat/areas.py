"""Clauses that keep the chosen nodes of a graph in one piece, added as they prove necessary."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, filterfalse

from solvers.deadline import checkpoint, paced
from solvers.sat.model import FALSE, TRUE, Model

Near = Mapping[str, Sequence[str]]

_MOST_STRETCHES = 32  # into which the nodes are divided, to have a literal for each


def rim_of(near: Near, area: Iterable[str]) -> list[str]:
    """The nodes beside an area."""
    own = dict.fromkeys(area)
    beside = chain.from_iterable(map(near.__getitem__, own))
    return list(dict.fromkeys(filterfalse(own.__contains__, beside)))


def restricted(cells: Sequence[str], near: Near) -> dict[str, list[str]]:
    """These cells, each with those of them that it is near."""
    own = set(cells)
    return {cell: [other for other in near[cell] if other in own] for cell in paced(cells)}


def covering(picks: Iterable[int], areas: Iterable[Iterable[str]]) -> defaultdict[str, list[int]]:
    """For each node, the literals of the areas that have it."""
    over = defaultdict[str, list[int]](list)
    for pick, area in zip(picks, paced(areas), strict=True):
        for node in area:
            over[node].append(pick)
    return over


def require_parents(
    model: Model, near: Near, chosen: Mapping[str, int], roots: Mapping[str, int]
) -> None:
    """Each chosen node but the roots points to a chosen neighbour, and never round a short ring.

    An area with a root has a spanning tree, which does so. One without now needs a long ring in it,
    so areas of dead ends and narrow passages, which take the most cuts, no longer come up.
    """
    add, variable = model.add, model.variable
    parents = {
        node: {other: variable() for other in others if chosen[other] != FALSE}
        for node, others in paced(near.items())
        if chosen[node] != FALSE
    }
    for first, ways in parents.items():
        add((-chosen[first], roots.get(first, FALSE), *ways.values()))
        later: list[str] = []  # each ring of two, three or four is found from its least node
        for second, out in ways.items():
            add((-out, chosen[second]))
            if second <= first:
                continue
            here = parents[second]
            add((-out, -here[first]))
            for last in later:
                there = parents[last]
                if last in here:
                    add((-out, -here[last], -there[first]))
                    add((-ways[last], -there[second], -here[first]))
                for third in here:
                    if third in there and third > first and third not in ways:
                        add((-out, -here[third], -parents[third][last], -there[first]))
                        add((-ways[last], -there[third], -parents[third][second], -here[first]))
            later.append(second)


class OneArea:
    """Every clause says: a node in here and a node out there need a node on the rim between."""

    def __init__(self, model: Model, near: Near, chosen: Mapping[str, int]) -> None:
        self._model, self._near, self._chosen = model, near, chosen
        length = 1 + len(chosen) // _MOST_STRETCHES
        self._stretch = {node: index // length for index, node in enumerate(chosen)}
        self._certain = {node for node, literal in chosen.items() if literal == TRUE}
        self._patience = 5 + len(chosen) // 16  # cuts, which cost about as much as parents do

    def forbid_lone_nodes(self) -> None:
        add, chosen, certain = self._model.add, self._chosen, self._certain
        for node, literal in chosen.items():
            if literal != FALSE:
                clause = [-literal, *map(chosen.__getitem__, self._near[node])]
                if len(certain) > (node in certain):
                    add(clause)
                    continue
                for witnesses in self._witnesses:
                    if (witness := witnesses[self._stretch[node]]) != FALSE:
                        add([-witness, *clause])

    def cuts(self, areas: Sequence[Sequence[str]]) -> Iterator[list[int]]:
        """Against the separate areas of a candidate, the largest first."""
        near, literal_at = self._near, self._chosen.__getitem__
        if 0 <= self._patience < len(areas):
            require_parents(self._model, near, self._chosen, self._roots())
        self._patience -= len(areas)
        taken = list(map(self._stretch.__getitem__, chain.from_iterable(areas)))
        first, last = min(taken), max(taken)
        for number, area in enumerate(areas):
            checkpoint()
            rim = rim_of(near, area)
            within = {*area, *rim}
            # A rim node that leads nowhere else is no way out.
            exits = [node for node in rim if not within.issuperset(near[node])]
            within.difference_update(exits)
            there = self._elsewhere(within, first, last) or literal_at(areas[0 if number else 1][0])
            here = min(map(literal_at, area), key=abs)  # a certain one drops out
            yield [-here, -there, *map(literal_at, exits)]

    def _roots(self) -> dict[str, int]:
        """A certain node; or else those that no stretch with a chosen node comes before."""
        if self._certain:
            return {min(self._certain): TRUE}
        return {node: -self._witnesses[0][stretch] for node, stretch in self._stretch.items()}

    def _elsewhere(self, within: Collection[str], first: int, last: int) -> int | None:
        """A literal for "a node outside is chosen" that holds if one is in each of two stretches.

        Whole stretches of nodes make a far more general clause than any one node would.
        """
        if not self._certain.issubset(within):
            return TRUE
        own = list(map(self._stretch.__getitem__, within))
        before, after = self._witnesses
        if first < (low := min(own)):
            return before[low]
        return after[high] if last > (high := max(own)) else None

    @cached_property
    def _witnesses(self) -> tuple[list[int], list[int]]:
        """By stretch, a literal that any chosen node before it makes true, and one for after it."""
        model, count = self._model, max(self._stretch.values()) + 1
        taken = list(self._chosen.values())

        def witnesses(count: int) -> list[int]:
            """Negated, so that the solver tries them as true, which forces nothing."""
            return [-variable for variable in model.variables(count)]

        if count < len(taken):
            taken = witnesses(count)
            for node, stretch in self._stretch.items():
                model.add((-self._chosen[node], taken[stretch]))

        def any_so_far(literals: list[int]) -> list[int]:
            so_far = [FALSE, literals[0], *witnesses(max(0, count - 2))]
            for index in range(2, count):
                model.add((-so_far[index - 1], so_far[index]))
                model.add((-literals[index - 1], so_far[index]))
            return so_far[:count]

        return any_so_far(taken), any_so_far(taken[::-1])[::-1]
