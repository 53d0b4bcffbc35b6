"""Rules about the circles that one loop threads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from solvers.answer import Answer
from solvers.clues.cells import showing
from solvers.clues.forms import Form
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.bends import AtSymbol, Junction
from solvers.rules.derived import TURNING
from solvers.rules.routes import flow_at, orient
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import strands
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

_HOW_MANY = ("neither", "just one", "both")


@dataclass(frozen=True)
class TurnsBeside(AtSymbol):
    """If the loop visits this symbol, it turns in so many of the cells before and after."""

    counts: tuple[int, ...]
    turning: bool | None = None  # in the cell itself; None leaves that open

    @property
    def slug(self) -> str:
        return f"turns-beside-{self.form.glyph.name.replace(' ', '-')}"

    def check(self, part: Junction, answer: Answer) -> Iterator[Violation]:
        cell, onward = part.cell, part.onward(answer)
        if len(onward) != 2:
            return
        if self.turning and not TURNING.holds(answer, cell):
            yield Violation("turn", f"The loop must turn at {cell}.", (cell,))
        elif self.turning is False and TURNING.holds(answer, cell):
            yield Violation("straight", f"The loop must go straight through {cell}.", (cell,))
        elif sum(TURNING.holds(answer, other) for other in onward) not in self.counts:
            wanted = " or ".join(_HOW_MANY[count] for count in self.counts)
            message = f"Next to {cell}, the loop must turn in {wanted} of {listed(onward)}."
            yield Violation("turns-beside", message, (cell, *onward))

    def encode(self, part: Junction, unknowns: Unknowns) -> None:
        add, own = unknowns.model.add, unknowns.holds(TURNING, part.cell)
        ways = [
            (unknowns.holds(LINKED, e), unknowns.holds(TURNING, c)) for e, c in part.ways.items()
        ]
        for drawn, turn in ways:
            if self.turning is not None:
                add([-drawn, own if self.turning else -own])
            if self.counts in ((0,), (2,)):
                add([-drawn, turn if self.counts[0] else -turn])
        for (one, first), (other, second) in combinations(ways, 2):
            for a, b in product((False, True), repeat=2):
                if a + b not in self.counts:
                    add([-one, -other, -first if a else first, -second if b else second])


@dataclass(frozen=True)
class ColoursAlternate(Worded, WholeBoard):
    wording: str
    forms: tuple[Form, Form]

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues, circles = part.clues("cells"), set(showing(*self.forms)(part))
        for loop in (each for each in strands(part.grid, answer[LINES]) if each.closed):
            met = [cell for cell in loop.cells[1:] if cell in circles]
            for one, other in zip(met, met[1:] + met[:1], strict=True):
                if clues[one] == clues[other]:
                    message = f"The loop meets one colour twice in a row, at {one} and {other}."
                    yield Violation("alternate", message, (one, other))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each piece of the loop is given the direction from the first colour to the second."""
        links, colours = part.grid.links, [list(showing(form)(part)) for form in self.forms]
        circles = {*colours[0], *colours[1]}
        into = orient(links, unknowns, (cell for cell in links.nodes if cell not in circles))
        for index, cells in enumerate(colours):
            for cell in cells:
                unknowns.model.at_most(0, flow_at(links, into, cell)[index])
