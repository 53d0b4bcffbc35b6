"""Named nodes joined by named edges: cells joined across edges, or vertices along them."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from solvers.deadline import checkpoint, paced


@dataclass(frozen=True, eq=False)
class Graph:
    nodes: Sequence[str]
    ends: Mapping[str, tuple[str, str]]  # of each edge

    @cached_property
    def at(self) -> Mapping[str, Mapping[str, str]]:
        """For each node, its edges and the node that each leads to."""
        at: dict[str, dict[str, str]] = {node: {} for node in self.nodes}
        for edge, (one, other) in paced(self.ends.items()):
            at[one][edge], at[other][edge] = other, one
        return at

    @cached_property
    def between(self) -> Mapping[tuple[str, str], str]:
        """The edge that joins two nodes, given in either order."""
        return {(node, to): edge for node, ways in self.at.items() for edge, to in ways.items()}

    @cached_property
    def numbered(self) -> Mapping[str, tuple[int, int]]:
        """The ends of each edge, as indices of `nodes`."""
        index = {node: number for number, node in enumerate(self.nodes)}
        return {edge: (index[one], index[other]) for edge, (one, other) in paced(self.ends.items())}

    def pieces(self, edges: Iterable[str], *, lone: bool = False) -> Iterator[list[str]]:
        """The groups of nodes that these edges join; with `lone`, each other node as a group."""
        joined: dict[str, list[str]] = {node: [] for node in self.nodes} if lone else {}
        for edge in paced(edges):
            one, other = self.ends[edge]
            joined.setdefault(one, []).append(other)
            joined.setdefault(other, []).append(one)
        seen: set[str] = set()
        for first in paced(joined):
            if first not in seen:
                seen.add(first)
                piece = [first]
                for node in piece:
                    for other in joined[node]:
                        if other not in seen:
                            seen.add(other)
                            piece.append(other)
                yield piece

    def cycles(self, edges: Iterable[str]) -> Iterator[list[str]]:
        """Cycles among these edges, as their edges: one for each that a spanning forest lacks."""
        given = dict.fromkeys(self._without_trees(list(edges)))
        up: dict[str, tuple[int, str, str]] = {}  # a node's depth, and the edge to its parent
        for root in paced([self.ends[edge][0] for edge in given]):
            queue = [] if root in up else [root]
            up.setdefault(root, (0, "", ""))
            for node in queue:
                for edge, other in self.at[node].items():
                    if edge in given and other not in up:
                        up[other] = up[node][0] + 1, edge, node
                        del given[edge]
                        queue.append(other)
        for edge in given:
            checkpoint()
            cycle, (one, other) = [edge], self.ends[edge]
            while one != other:
                if up[one][0] < up[other][0]:
                    one, other = other, one
                _, step, one = up[one]
                cycle.append(step)
            yield cycle

    def _without_trees(self, edges: list[str]) -> list[str]:
        """What is left once loose ends are pruned. It is mostly little, and has every cycle."""
        ends = self.numbered
        degrees, sums = [0] * len(self.nodes), [0] * len(self.nodes)  # of a node's neighbours
        for one, other in paced(map(ends.__getitem__, edges)):
            degrees[one] += 1
            degrees[other] += 1
            sums[one] += other
            sums[other] += one
        for node in range(len(degrees)):
            while degrees[node] == 1:
                degrees[node], leaf, node = 0, node, sums[node]
                degrees[node] -= 1
                sums[node] -= leaf
        return [edge for edge in edges if degrees[ends[edge][0]] and degrees[ends[edge][1]]]

    def exits(self, nodes: Iterable[str]) -> dict[str, str]:
        """The edges that lead out of these nodes, each with the node that it leads to."""
        within = dict.fromkeys(nodes)
        return {e: to for node in within for e, to in self.at[node].items() if to not in within}

    def route(self, start: str, end: str, passable: Callable[[str], bool]) -> list[str]:
        """The edges of a shortest way between two nodes, from its end; none if there is no way."""
        back, queue = {start: ("", "")}, [start]
        for node in queue:
            checkpoint()
            for edge, other in self.at[node].items():
                if other not in back and passable(edge):
                    back[other] = edge, node
                    queue.append(other)
            if end in back:
                break
        edges = []
        while end != start and end in back:
            edge, end = back[end]
            edges.append(edge)
        return edges

    def distances(
        self, starts: Iterable[str], through: Container[str], most: int
    ) -> dict[str, int]:
        """The steps to each node within `most` of them, passing only nodes that are `through`."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        checkpoint()
        for node in queue:
            if (further := steps[node] + 1) > most:
                break
            for other in self.at[node].values():
                if other not in steps:
                    steps[other] = further
                    if other in through:
                        queue.append(other)
        return steps


def groups_of(cells: Iterable[str], neighbours: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    """These cells, in the groups that hang together."""
    ordered = list(cells)
    left = set(ordered)
    for first in paced(ordered):
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for cell in group:
            for other in neighbours[cell]:
                if other in left:
                    left.remove(other)
                    group.append(other)
        checkpoint()
        yield group
