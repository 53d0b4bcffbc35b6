"""The area that spreads from a seed over the chosen nodes of a graph, as far as they go."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from solvers.deadline import checkpoint
from solvers.sat.areas import Near, covering, rim_of
from solvers.sat.model import FALSE, TRUE, Model

_MOST_LISTED = 40  # shapes of an area; beyond that, counting its nodes takes fewer clauses
_LARGEST_LISTED = 12  # nodes; a larger area hardly ever has so few shapes

Room = Callable[[str], int | None]


class Spread:
    """The seed belongs to the area whether it is chosen or not.

    Without the seed the area falls into branches. `room` says of some nodes how many nodes a branch
    can have at most if it has that one; 0 bars the node. Unless `when` is true, it may be empty.
    """

    def __init__(
        self,
        model: Model,
        near: Near,
        chosen: Callable[[str], int],
        seed: str,
        room: Room,
        when: int = TRUE,
    ) -> None:
        self._model, self._near, self._chosen = model, near, chosen
        self._seed, self._room, self._when = seed, room, when

    def of_any_size(self) -> dict[str, int]:
        """A literal for each node that is true if the area has it, and perhaps otherwise too."""
        nodes, seen = [self._seed], {self._seed}
        for node in nodes:
            checkpoint()
            onward = [
                other for other in self._near[node] if other not in seen and self._open(other)
            ]
            seen.update(onward)
            nodes += onward
        return self._members(nodes)

    def of_size(self, size: int) -> dict[str, int]:
        """Require the size. A literal for each node is true exactly if the area has it."""
        fronts = list(self._fronts(size - 1)) if size <= len(self._near) else []
        nodes = list(dict.fromkeys([self._seed, *chain.from_iterable(fronts)]))
        if not 1 <= size <= len(nodes):
            self._model.add([-self._when])
            return {}
        if size <= _LARGEST_LISTED and not self._model.skimps():
            shapes = list(islice(self._shapes(nodes, size), _MOST_LISTED + 1))
            if len(shapes) <= _MOST_LISTED:
                return self._one_of(shapes)
        members = self._members(nodes)
        self._model.between(size, size, [TRUE, *list(members.values())[1:]], self._when)
        self._require_paths(members, fronts)
        return members

    def up_to(self, size: int) -> dict[str, int]:
        """Exact literals for an area of at most this size. The caller must bound their count."""
        fronts = list(self._fronts(size - 1))
        members = self._members(list(dict.fromkeys([self._seed, *chain.from_iterable(fronts)])))
        self._require_paths(members, fronts)
        return members

    def _open(self, node: str) -> bool:
        return self._room(node) != 0 and self._chosen(node) != FALSE

    def _fronts(self, steps: int) -> Iterator[list[str]]:
        """The nodes at which a walk from the seed can be after one step, after two, and so on."""
        near, room_at, chosen, seed = self._near, self._room, self._chosen, self._seed
        front = {seed: steps}  # each with the most steps that a walk through it can take
        for step in range(1, steps + 1):
            checkpoint()
            onward: dict[str, int] = {}
            for node in sorted(front, key=front.__getitem__):  # so that the most comes last
                if (most := front[node]) >= step:
                    for other in near[node]:
                        onward[other] = most
            onward.pop(seed, None)
            front = {}
            for node, most in onward.items():
                room = room_at(node)
                if (room is None or room >= step) and chosen(node) != FALSE:
                    front[node] = most if room is None or most < room else room
            yield list(front)

    def _shapes(self, nodes: list[str], size: int) -> Iterator[tuple[str, ...]]:
        free = set(nodes[1:])

        def grow(shape: tuple[str, ...], rim: list[str]) -> Iterator[tuple[str, ...]]:
            # A node that has been on the rim is not free, so each shape comes up once.
            for index, node in enumerate(rim, 1):
                if len(shape) + 1 == size:
                    yield (*shape, node)
                else:
                    beyond = [other for other in self._near[node] if other in free]
                    free.difference_update(beyond)
                    yield from grow((*shape, node), rim[index:] + beyond)
                    free.update(beyond)

        return grow((), [self._seed])

    def _members(self, nodes: list[str]) -> dict[str, int]:
        """Members are chosen, and so is no other node beside one."""
        model, chosen, add = self._model, self._chosen, self._model.add
        members = dict(zip(nodes, [self._when, *model.variables(len(nodes) - 1)], strict=True))
        for node, member in members.items():
            if node != self._seed:
                add((-member, chosen(node)))
            for other in self._near[node]:
                if (beside := chosen(other)) != FALSE:
                    add((-member, -beside, members.get(other, FALSE)))
        return members

    def _one_of(self, shapes: list[tuple[str, ...]]) -> dict[str, int]:
        model = self._model
        picks = model.variables(len(shapes))
        model.add([-self._when, *picks])
        over = covering(picks, shapes)
        members = self._members(list(over) or [self._seed])
        for node, some in over.items():
            model.add([-members[node], *some])
        for pick, shape in zip(picks, shapes, strict=True):
            for node in shape[1:]:
                model.add([-pick, members[node]])
            for node in rim_of(self._near, shape):
                model.add([-pick, -self._chosen(node)])
        return members

    def _require_paths(self, members: dict[str, int], fronts: list[list[str]]) -> None:
        """In rounds: a node is reached if it is a member, and a neighbour was reached before.

        In the last round that can reach a node, to be reached is to be a member.
        """
        model, near, add = self._model, self._near, self._model.add
        reached = {self._seed: self._when}
        last = {node: step for step, front in enumerate(fronts) for node in front}
        for step, front in enumerate(fronts):
            now = {}
            for node in front:
                literal = members[node]
                if step != last[node]:
                    literal = model.variable()
                    add((-literal, members[node]))
                add([-literal, *[reached[other] for other in near[node] if other in reached]])
                now[node] = literal
            reached |= now
