"""Rules about lines in the shape of a T, each of which joins three circles."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.deadline import paced
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.paths import drawn_paths
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.straight import Spoke, spokes
from solvers.rules.strands import opposite
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

Tee = tuple[str, Spoke, Spoke, Spoke]  # the junction, the two halves of the bar, and the stem


def _possible(puzzle: Puzzle) -> Iterator[Tee]:
    grid, clues = puzzle.grid, puzzle.clues("cells")
    for cell in (cell for cell in grid.cells if cell not in clues):
        heading = {edge: each for each, edge in grid.walls[cell].items()}
        ways = (way for way in spokes(grid, cell, clues) if way[-1].cell in clues)
        arms = {heading[way[0].edge]: way for way in ways}
        for down, stem in arms.items():
            if (left := arms.get((down + 90) % 360)) and (right := arms.get((down + 270) % 360)):
                yield cell, left, right, stem


def _drawn(puzzle: Puzzle, answer: Answer) -> Iterator[tuple[list[str], list[str] | None]]:
    """Each piece of line; and if it is a T, its circles, with that of the stem last."""
    grid, clues, drawn = puzzle.grid, puzzle.clues("cells"), answer[LINES]
    for cells in drawn_paths(puzzle, answer):
        ways = {c: [h for h, edge in grid.walls[c].items() if drawn.get(edge)] for c in cells}
        odd = [
            cell
            for cell, own in ways.items()
            if (len(own) != 1 if cell in clues else own[1:] != [opposite(own[0])])
        ]
        if len(odd) != 1 or odd[0] in clues or len(arms := ways[odd[0]]) != 3:
            yield cells, None
        else:
            arms = sorted(arms, key=lambda heading: opposite(heading) not in ways[odd[0]])
            yield cells, [next(c for c in grid.ray(odd[0], h) if c in clues) for h in arms]


@dataclass(frozen=True)
class Tees(Worded, WholeBoard):
    wording: str

    needs = ()
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        alone = dict.fromkeys(part.clues("cells"))
        if not alone:
            yield Violation("tee", "There are no circles to join.", part.grid.cells[:1])
        for cells, ends in _drawn(part, answer):
            alone = {cell: None for cell in alone if cell not in cells}
            if ends is None:
                message = f"The lines at {listed(cells)} are not one T between three circles."
                yield Violation("tee", message, tuple(cells))
        if alone:
            yield Violation("joined", f"No line reaches {listed(list(alone))}.", tuple(alone))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model, clues = part.grid, unknowns.model, part.clues("cells")
        users: dict[str, list[int]] = {place: [] for place in (*grid.cells, *grid.links.ends)}
        for junction, *arms in _possible(part):
            users[junction].append(laid := model.variable())
            for edge, cell in (step for arm in arms for step in arm):
                users[edge].append(laid)
                users[cell].append(laid)
                model.add([-laid, unknowns.holds(LINKED, edge)])
        model.add([each for cell in clues for each in users[cell]])
        for edge in paced(grid.links.ends):
            model.add([-unknowns.holds(LINKED, edge), *users[edge]])
        for cell in paced(grid.cells):
            model.between(cell in clues, 1, users[cell])
            if cell in clues:
                model.exactly(1, [unknowns.holds(LINKED, edge) for edge in grid.links.at[cell]])


@dataclass(frozen=True)
class TeeColours(Worded, WholeBoard):
    wording: str

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = part.clues("cells")
        for _, ends in _drawn(part, answer):
            if ends and not clues[ends[0]] == clues[ends[1]] != clues[ends[2]]:
                message = f"{listed(ends[:2])} need one colour, and {ends[2]} the other."
                yield Violation("tee-colours", message, tuple(ends))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        clues = part.clues("cells")
        for _, *arms in _possible(part):
            left, right, stem = (clues[arm[-1].cell].symbol for arm in arms)
            if stem in (left, right):
                unknowns.model.add([-unknowns.holds(LINKED, arm[0].edge) for arm in arms])
