"""Named nodes joined by named edges: cells joined across edges, or vertices along them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from solvers.deadline import paced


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
                    onward = [other for other in joined[node] if other not in seen]
                    seen.update(onward)
                    piece += onward
                yield piece
