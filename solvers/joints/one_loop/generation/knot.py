"""A knot in the making: its threads, one loop through its grids, and an order to solve them in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from solvers.answer import State
from solvers.catalog.loops.plain import SIMPLE_LOOP
from solvers.generation import Draft, Rejected
from solvers.generation.sampling import nearest
from solvers.grids.graph import Graph
from solvers.grids.square import SquareGrid
from solvers.joints.one_loop.adapting import threaded
from solvers.joints.one_loop.generation.deduction import Pairs
from solvers.joints.one_loop.generation.shaking import pairing
from solvers.joints.one_loop.generation.weaving import labels, some_to_use, woven
from solvers.joints.one_loop.threads import THREADS, End, far_ends, opened
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Genre, Given, Puzzle
from solvers.rules.counts import All

_COVERS = 12  # ways to cover a grid that are tried, in search of one that closes no loop
_UNLINKED = State(LINES, (0,), "no line")


class Knot:
    """At first the loop covers every cell. Later changes keep which ends each grid joins."""

    def __init__(
        self, genres: Mapping[str, Genre], lateness: Mapping[str, float], side: int, random: Random
    ) -> None:
        self.grid, self._random = SquareGrid(side, side), random
        threads = woven(list(genres), side, random)
        givens: dict[str, list[Given]] = {slug: [] for slug in genres}
        for thread, label in zip(threads, labels(), strict=False):
            for slug, place in thread:
                givens[slug].append((THREADS, place, label))
        puzzles = {s: Puzzle(g, self.grid, frozenset(givens[s])) for s, g in genres.items()}
        self.far = far_ends(puzzles)
        self.used = {end for thread in some_to_use(threads, random) for end in thread}
        self.order = sorted(genres, key=lambda slug: lateness[slug] + random.random())
        self._pairs: dict[str, dict[str, str]] = {}
        self.drafts = {slug: self._covered(slug, puzzles[slug]) for slug in self.order}

    def ends(self, slug: str) -> dict[str, End]:
        """The grid's own, each with the other end of its thread."""
        return {near.place: far for near, far in self.far.items() if near.slug == slug}

    def ears(self, slug: str) -> Pairs:
        ends = self.ends(slug).items()
        return [(at, far.place) for at, far in ends if far.slug == slug and at < far.place]

    def earlier(self, slug: str) -> Sequence[str]:
        return self.order[: self.order.index(slug)]

    def joins(self, slug: str) -> Pairs:
        """The pairs of ends that are joined through earlier grids, and may close no loop."""
        earlier, found = self.earlier(slug), []
        for place, at in self.ends(slug).items():
            if at in self.used and at.slug in earlier:
                while at.slug in earlier:
                    at = self.far[End(at.slug, self._pairs[at.slug][at.place])]
                if at.slug == slug and place < at.place:
                    found.append((place, at.place))
        # The last grid does close the loop, so one stretch is left out of account.
        return found[1:] if slug == self.order[-1] else found

    def _covered(self, slug: str, puzzle: Puzzle) -> Draft:
        ends, plain = list(self.ends(slug)), threaded(SIMPLE_LOOP)
        used = [end for end in ends if End(slug, end) in self.used]
        unused = [end for end in ends if end not in used]
        fixed = All(LINKED, "", lambda _: used), All(_UNLINKED, "", lambda _: unused)
        covering = replace(puzzle, genre=replace(plain, rules=(*plain.rules, *fixed)))
        for _ in range(_COVERS):
            edges = opened(puzzle).grid.links.ends
            answer = nearest(
                covering, {LINES: {e: self._random.randrange(2) for e in edges}}
            ).answer
            pairs = self._pairs[slug] = pairing(self.grid, answer[LINES]) or {}
            inner = (pair for pair in pairs.items() if pair[0] < pair[1])
            joined = (*inner, *self.ears(slug), *self.joins(slug))
            graph = Graph(ends, {str(index): pair for index, pair in enumerate(joined)})
            if not any(graph.cycles(graph.ends)):
                return Draft(puzzle, answer)
        raise Rejected("the lines close too soon")
