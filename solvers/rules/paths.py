"""Rules about separate paths through the centres of cells, each from one clue to another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.deadline import paced
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import listed
from solvers.sat.lines import none_or_two
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


def drawn_paths(puzzle: Puzzle, answer: Answer) -> Iterator[list[str]]:
    """The cells of each connected piece of line."""
    return puzzle.grid.links.pieces(edge for edge, value in answer[LINES].items() if value)


@dataclass(frozen=True)
class PathsBetweenClues(WholeBoard):
    noun: str
    leave: str = ", and cells may stay empty"

    needs = ()
    essential = True

    @property
    def text(self) -> str:
        return (
            f"Exactly one line ends at each {self.noun}, and none ends anywhere else. "
            f"Lines never branch or meet{self.leave}."
        )

    def _loops(self, puzzle: Puzzle, answer: Answer) -> Iterator[list[str]]:
        clues = puzzle.clues("cells").keys()
        return (cells for cells in drawn_paths(puzzle, answer) if clues.isdisjoint(cells))

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues, drawn = part.clues("cells"), answer[LINES]
        if not clues:
            yield Violation("paths", f"There are no {self.noun}s to join.", part.grid.cells[:1])
        faults: dict[str, list[str]] = {}
        ends = part.grid.links.ends
        counts = Counter(
            [cell for edge, value in drawn.items() if value for cell in ends[edge]]
        ).get
        for cell in paced(part.grid.links.at):
            count = counts(cell, 0)
            if cell in clues and count != 1:
                fault = "More than one line leaves {}." if count else "No line reaches {}."
                faults.setdefault(fault, []).append(cell)
            elif count not in (0, 2) and cell not in clues:
                fault = "Lines branch or cross at {}." if count > 2 else "A line stops at {}."
                faults.setdefault(fault, []).append(cell)
        for fault, cells in faults.items():
            yield Violation("paths", fault.format(listed(cells)), tuple(cells))
        for cells in () if faults else self._loops(part, answer):
            message = f"The line through {cells[0]} is a loop that reaches no {self.noun}."
            yield Violation("no-loop", message, tuple(cells))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, clues = unknowns.model, part.clues("cells")
        if not clues or len(clues) % 2:  # each line has two ends
            model.add([])
        drawn = unknowns.where(LINKED).__getitem__
        for cell, ways in paced(part.grid.links.at.items()):
            if cell in clues:
                model.exactly(1, list(map(drawn, ways)))
            else:
                none_or_two(model, map(drawn, ways))

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        at, drawn = part.grid.links.at, answer[LINES]
        for cells in self._loops(part, answer):
            edges = dict.fromkeys(edge for cell in cells for edge in at[cell] if drawn[edge])
            yield [-unknowns.holds(LINKED, edge) for edge in edges]


class EqualEnds(WholeBoard):
    needs = ()
    text = "The two ends of a line have the same number."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = part.clues("cells")
        for cells in drawn_paths(part, answer):
            ends = [cell for cell in cells if cell in clues and clues[cell].number is not None]
            if len({clues[cell].number for cell in ends}) > 1:
                message = f"A line joins {listed(ends)}, whose numbers differ."
                yield Violation("equal-ends", message, tuple(ends))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell has a label in binary, which a line carries on. An empty one has 0.

        A number that is given an odd number of times needs a ?. A search would take long to see so.
        """
        add, links, drawn = unknowns.model.add, part.grid.links, unknowns.where(LINKED)
        numbers = {cell: clue.number for cell, clue in part.clues("cells").items()}
        times = Counter(numbers.values())
        if times.pop(None, 0) < sum(count % 2 for count in times.values()):
            add([])
            return
        codes = {number: code for code, number in enumerate(times, 1)}
        digits, labels = range(len(codes).bit_length()), {}
        for cell, ways in paced(links.at.items()):
            if (number := numbers.get(cell)) is not None:
                labels[cell] = [TRUE if codes[number] >> digit & 1 else FALSE for digit in digits]
            else:
                labels[cell] = unknowns.model.variables(len(digits))
                used = unknowns.model.any_of(drawn[edge] for edge in ways)
                for literal in labels[cell]:
                    add((used, -literal))
        for edge, (one, other) in paced(links.ends.items()):
            bare = -drawn[edge]
            for ours, theirs in zip(labels[one], labels[other], strict=True):
                add((bare, -ours, theirs))
                add((bare, ours, -theirs))
