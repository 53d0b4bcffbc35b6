"""Rules about one path from a start to a goal, by steps that may also be diagonal."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.clues.cells import Cells
from solvers.clues.lists import EntryList
from solvers.clues.passages import PASSWORD
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.notation.compass import crosses
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.counts import Counting, Quota
from solvers.rules.rule import Rule, Violation, WholeBoard, Worded
from solvers.rules.wording import listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Into = Mapping[tuple[str, str], int]  # by edge and node: a line runs along the one into the other


def plain_moves(grid: Grid) -> Graph:
    return grid.links


def orient(graph: Graph, unknowns: Unknowns, passing: Iterable[str]) -> Into:
    """A direction for each line. In a `passing` node one line comes in and one leaves, or none."""
    model, into = unknowns.model, dict[tuple[str, str], int]()
    for edge, (one, other) in paced(graph.ends.items()):
        drawn = unknowns.holds(LINKED, edge)
        ways = [FALSE if drawn == FALSE else model.variable() for _ in range(2)]
        model.exactly(1, [*ways, -drawn])
        into[edge, one], into[edge, other] = ways
    for node in paced(list(passing)):
        entering, leaving = flow_at(graph, into, node)
        for own, opposite in ((entering, leaving), (leaving, entering)):
            model.at_most(1, own)
            for index, literal in enumerate(own):
                model.add([-literal, *opposite[:index], *opposite[index + 1 :]])
    return into


def flow_at(graph: Graph, into: Into, node: str) -> tuple[list[int], list[int]]:
    """For each edge of a node: whether a line comes in by it, and whether one leaves."""
    ways = graph.at[node].items()
    return [into[edge, node] for edge, _ in ways], [into[way] for way in ways]


def walked(graph: Graph, answer: Answer, start: str, stops: Iterable[str] = ()) -> list[str]:
    """The nodes along the line from a start, as far as it leads without a choice."""
    drawn, route, came, ends = answer[LINES], [start], "", {start, *stops}
    while not (route[1:] and route[-1] in ends):
        ways = [way for way in graph.at[route[-1]].items() if drawn[way[0]] and way[0] != came]
        if len(ways) != 1:
            break
        [(came, node)] = ways
        route.append(node)
    return route


def degrees_of(graph: Graph, answer: Answer) -> dict[str, int]:
    drawn = answer[LINES]
    return {node: sum(1 for edge in ways if drawn[edge]) for node, ways in paced(graph.at.items())}


def pieces_without(graph: Graph, answer: Answer, nodes: Iterable[str]) -> list[list[str]]:
    """The connected pieces of line that reach none of these nodes."""
    met, drawn = set(nodes), (edge for edge, value in answer[LINES].items() if value)
    return [piece for piece in graph.pieces(drawn) if met.isdisjoint(piece)]


def leading_out(graph: Graph, unknowns: Unknowns, piece: list[str]) -> list[int]:
    """A clause: if a line reaches the first of these nodes, one leaves them."""
    reached = unknowns.model.any_of(unknowns.holds(LINKED, edge) for edge in graph.at[piece[0]])
    return [-reached, *(unknowns.holds(LINKED, edge) for edge in graph.exits(piece))]


@dataclass(frozen=True)
class OnePath(Worded, WholeBoard):
    """From the only one of `starts` to any of `goals`, and no cell twice."""

    wording: str
    moves: Callable[[Grid], Graph]
    starts: Cells
    goals: Cells

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        graph, starts = self.moves(part.grid), list(self.starts(part))
        if len(starts) != 1:
            message = f"The puzzle needs one start, but has {len(starts)}."
            yield Violation("path-start", message, part.grid.cells[:1])
            return
        [start], degrees = starts, degrees_of(graph, answer)
        if forks := [cell for cell, degree in degrees.items() if degree > 2]:
            message = f"The path branches or meets itself at {listed(forks)}."
            yield Violation("path", message, tuple(forks))
        elif degrees[start] != 1:
            yield Violation("path-start", f"The path must begin at {start}.", (start,))
        elif (end := walked(graph, answer, start)[-1]) not in self.goals(part):
            yield Violation("path-end", f"The path cannot end at {end}.", (end,))
        else:
            for piece in pieces_without(graph, answer, starts):
                message = f"The line through {piece[0]} is no part of the path."
                yield Violation("one-path", message, tuple(piece))

    def flow(self, puzzle: Puzzle, unknowns: Unknowns) -> Into:
        graph, ends = self.moves(puzzle.grid), {*self.starts(puzzle), *self.goals(puzzle)}
        passing = (cell for cell in graph.nodes if cell not in ends)
        return unknowns.model.once(self, lambda: orient(graph, unknowns, passing))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        graph, model, into = self.moves(part.grid), unknowns.model, self.flow(part, unknowns)
        starts, endings = list(self.starts(part)), []
        model.add([TRUE] if len(starts) == 1 else [])
        for cell in dict.fromkeys([*starts, *self.goals(part)]):
            entering, leaving = flow_at(graph, into, cell)
            model.at_most(cell not in starts, entering)
            model.between(cell in starts, 1, leaving)
            if cell not in starts:
                reached, left = model.any_of(entering), model.any_of(leaving)
                model.add([-left, reached])
                endings.append(model.all_of([reached, -left]))
        model.exactly(1, endings)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        graph = self.moves(part.grid)
        for piece in pieces_without(graph, answer, self.starts(part)):
            yield leading_out(graph, unknowns, piece)


class DiagonalsApart(Rule[tuple[str, str]]):
    needs = ()
    text = "Two diagonal lines never cross."

    def parts(self, puzzle: Puzzle) -> list[tuple[str, str]]:
        return crosses(puzzle.grid)

    def check(self, part: tuple[str, str], answer: Answer) -> Iterator[Violation]:
        if all(answer[LINES][step] for step in part):
            cells = tuple(cell for step in part for cell in step.split("-"))
            yield Violation("crossing", f"The lines {listed(part)} cross.", cells)

    def encode(self, part: tuple[str, str], unknowns: Unknowns) -> None:
        unknowns.model.add([-unknowns.holds(LINKED, step) for step in part])


@dataclass(frozen=True)
class EveryCellOnPath(Worded, WholeBoard):
    wording: str
    path: OnePath
    cells: Cells

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        degrees = degrees_of(self.path.moves(part.grid), answer)
        if missed := tuple(cell for cell in self.cells(part) if not degrees[cell]):
            yield Violation("visited", f"{listed(missed)} must be visited.", missed)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        graph, into = self.path.moves(part.grid), self.path.flow(part, unknowns)
        starts, goals = set(self.path.starts(part)), set(self.path.goals(part))
        for cell in self.cells(part):
            entering, leaving = flow_at(graph, into, cell)
            unknowns.model.add(leaving if cell in starts else entering)
            if cell not in goals:
                unknowns.model.add(leaving)


def _characters(puzzle: Puzzle) -> dict[str, str]:
    words = ((cell, str(clue)) for cell, clue in puzzle.clues("cells").items())
    return {cell: word for cell, word in words if word.isalnum()}


@dataclass(frozen=True)
class SpellsPassword(Worded, WholeBoard):
    wording: str
    path: OnePath

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        word, shown, graph = PASSWORD.of(part), _characters(part), self.path.moves(part.grid)
        for start in self.path.starts(part):
            route = walked(graph, answer, start)
            read = [cell for cell in route if cell in shown]
            for count, cell in enumerate(read):
                if shown[cell] != (due := word[count % len(word)]):
                    message = f"The path meets {shown[cell]} at {cell}, where {due} is due."
                    yield Violation("password", message, (cell,))
                    return
            if route[-1] in self.path.goals(part) and (not read or len(read) % len(word)):
                message = "The path must end with the password's last character."
                yield Violation("password", message, (route[-1],))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell has the number of characters read by then, less whole passwords."""
        model, word, shown = unknowns.model, PASSWORD.of(part), _characters(part)
        graph, into = self.path.moves(part.grid), self.path.flow(part, unknowns)
        read: dict[str, dict[int, int]] = {}
        for cell in paced(graph.nodes):
            counts = [n for n in range(len(word)) if shown.get(cell) in (None, word[n - 1])]
            read[cell] = {n: model.variable() if counts[1:] else TRUE for n in counts}
            model.between(bool(counts), 1, list(read[cell].values()))
        for (edge, cell), step in paced(into.items()):
            for count, before in read[graph.at[cell][edge]].items():
                after = read[cell].get((count + (cell in shown)) % len(word), FALSE)
                model.add([-step, -before, after])
        for start in self.path.starts(part):
            model.add([read[start].get((start in shown) % len(word), FALSE)])
        for goal in self.path.goals(part):
            model.add([read[goal].get(0, FALSE), *flow_at(graph, into, goal)[1]])
        model.add([unknowns.holds(LINKED, edge) for cell in shown for edge in graph.at[cell]])


@dataclass(frozen=True)
class Collects(Counting):
    """Of the cells that show a listed number, as many are in the state as the list has of it."""

    naming = "collects-the-list"

    def parts(self, puzzle: Puzzle) -> Iterator[Quota]:
        wanted, clues = EntryList().of(puzzle), puzzle.clues("cells").items()
        for number in dict.fromkeys(wanted):
            cells = tuple(cell for cell, clue in clues if clue.number == number)
            count, item = wanted.count(number), f"{EntryList.key}.{wanted.index(number) + 1}"
            yield Quota(f"the number {number}", cells, count, count, (item,))
