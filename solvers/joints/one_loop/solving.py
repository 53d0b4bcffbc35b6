"""Every grid of a knot in one solver, with cuts until the lines are a single loop."""

from collections.abc import Generator, Iterator

from solvers.candidates import Candidates
from solvers.grids.graph import Graph
from solvers.joints.one_loop.checking import violations
from solvers.joints.one_loop.rules import tracks
from solvers.joints.one_loop.threads import THREADS, beyond, cell_of, far_ends
from solvers.joints.rule import Boards, Linked
from solvers.notation.lines import LINKED
from solvers.notation.reading import marks_of
from solvers.rules.derived import TURNING
from solvers.sat.engine import Engine
from solvers.sat.model import Model
from solvers.sat.unknowns import Unknowns
from solvers.solving import Search


def solutions(puzzles: Linked) -> Generator[Boards, None, None]:
    with Engine() as engine:
        model, unknowns = engine.model, dict[str, Unknowns]()
        for slug, puzzle in puzzles.items():
            unknowns[slug] = Search(puzzle, Candidates.of(puzzle), engine).unknowns
        for (slug, place), (other, there) in far_ends(puzzles).items():
            here, away = unknowns[slug], unknowns[other]
            model.add([-here.holds(LINKED, place), away.holds(LINKED, there)])
            seen, real = here.holds(TURNING, beyond(place)), away.holds(TURNING, cell_of(there))
            model.add([-seen, real])
            model.add([seen, -real])
        knot = _Knot(puzzles, unknowns, model)
        decoders = {slug: each.decoder() for slug, each in unknowns.items()}
        while (assignment := engine.search()) is not None:
            true = set(assignment)
            if not (cuts := list(knot.cuts(true))):
                boards = {s: marks_of(p, decoders[s](assignment)) for s, p in puzzles.items()}
                if not any(violations(puzzles, boards)):
                    yield boards
                cuts = [[-each if each in true else each for each in knot.drawn.values()]]
            for cut in cuts:
                model.add(cut)


class _Knot:
    """The grids as one graph, in which each thread is a node between its two ends."""

    def __init__(self, puzzles: Linked, unknowns: dict[str, Unknowns], model: Model) -> None:
        self._model, self._count = model, len(puzzles)
        self._grid_of: dict[str, int] = {}
        self.drawn: dict[str, int] = {}
        ends: dict[str, tuple[str, str]] = {}
        for index, (slug, puzzle) in enumerate(puzzles.items()):
            own, labels = tracks(puzzle), puzzle.clues(THREADS)
            threads = {beyond(end): f"thread {label}" for end, label in labels.items()}
            cells = {node: f"{index} {node}" for node in own.nodes if node not in threads}
            self._grid_of |= dict.fromkeys(cells.values(), index)
            names = threads | cells
            for edge, (one, other) in own.ends.items():
                ends[f"{index} {edge}"] = names[one], names[other]
                self.drawn[f"{index} {edge}"] = unknowns[slug].holds(LINKED, edge)
        self._graph = Graph(tuple(dict.fromkeys(n for pair in ends.values() for n in pair)), ends)

    def _met(self, node: str) -> int:
        return self._model.any_of(self.drawn[edge] for edge in self._graph.at[node])

    def cuts(self, true: set[int]) -> Iterator[list[int]]:
        """If a node of one of these loops is visited, and a node beyond it, some line leads out."""
        drawn = (edge for edge, literal in self.drawn.items() if literal in true)
        loops = sorted(self._graph.pieces(drawn), key=len, reverse=True)
        for index, loop in enumerate(loops if loops[1:] else ()):
            cut = [-self._met(loop[0]), *map(self.drawn.__getitem__, self._graph.exits(loop))]
            # A grid that this loop misses is certain to have a visited node.
            if len({self._grid_of[n] for n in loop if n in self._grid_of}) == self._count:
                cut.append(-self._met(loops[0 if index else 1][0]))
            yield cut
