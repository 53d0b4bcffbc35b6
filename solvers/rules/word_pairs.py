"""Words that lie side by side without crossing, and dots between their equal characters."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Given, Puzzle
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.words import Words
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

DOT = "b"


def _divisible(grid: Grid, letters: Mapping[str, Value], words: tuple[str, ...]) -> bool:
    """The first cell that is left must begin a word."""
    waiting, seen = [(tuple(letters), words)], set()
    while waiting:
        checkpoint()
        cells, left = waiting.pop()
        if not cells or not left:
            if not cells and not left:
                return True
            continue
        for ray in (ray for heading, ray in grid.rays(cells[0]).items() if heading < 180):
            line = (cells[0], *ray)
            spelt = "".join(str(letters[cell]) if cell in cells else " " for cell in line)
            for at, word in enumerate(left):
                if spelt.startswith(word):
                    rest = tuple(cell for cell in cells if cell not in line[: len(word)])
                    if (state := (rest, left[:at] + left[at + 1 :])) not in seen:
                        seen.add(state)
                        waiting.append(state)
    return False


@dataclass(frozen=True)
class WordsApart(WholeBoard):
    words: Words

    needs = ()
    text = (
        "Each word of the list lies in the grid once, rightwards or downwards. Words may touch, "
        "but never share a cell, and any other cells stay empty. You need not outline the words."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        values, words = answer[CELLS], tuple(sorted(self.words(part)))
        letters = {cell: values[cell] for cell in part.grid.cells if values[cell] != VACANT}
        same = Counter(letters.values()) == Counter("".join(words))
        if not same or not _divisible(part.grid, letters, words):
            message = "The characters do not divide into the words of the list."
            yield Violation("words", message, tuple(letters) or part.grid.cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, lanes = unknowns.model, [lane.cells for lane in part.grid.lanes if lane.forwards]
        writers: dict[tuple[str, Value], list[int]] = defaultdict(list)
        for word, count in Counter(self.words(part)).items():
            places = []
            for cells in paced(lanes):
                for start in range(len(cells) - len(word) + 1):
                    spots = list(zip(cells[start:], word, strict=False))
                    needs = [unknowns.equals(CELLS, *spot) for spot in spots]
                    if FALSE not in needs:
                        places.append(placed := model.variable())
                        for spot, literal in zip(spots, needs, strict=True):
                            model.add([-placed, literal])
                            writers[spot].append(placed)
            model.exactly(count, places)
        for cell in paced(part.grid.cells):
            for value, literal in zip(
                unknowns.values(CELLS), unknowns.at(CELLS, cell), strict=True
            ):
                if value != VACANT:
                    model.add([-literal, *writers[cell, value]])
                    model.at_most(1, writers[cell, value])
        gaps = [unknowns.equals(CELLS, cell, VACANT) for cell in part.grid.cells]
        model.exactly(len(gaps) - sum(map(len, self.words(part))), gaps)


class Beside(NamedTuple):
    edge: str
    cells: tuple[str, str]


class EqualAtDots(Rule[Beside]):
    needs = ()
    text = "The two cells at a dot hold the same character."

    def parts(self, puzzle: Puzzle) -> Iterator[Beside]:
        return (Beside(edge, puzzle.grid.links.ends[edge]) for edge in puzzle.clues("edges"))

    def check(self, part: Beside, answer: Answer) -> Iterator[Violation]:
        one, other = (answer[CELLS][cell] for cell in part.cells)
        if one != other or one == VACANT:
            message = f"{' and '.join(part.cells)} must hold the same character."
            yield Violation("dot", message, (part.edge, *part.cells))

    def encode(self, part: Beside, unknowns: Unknowns) -> None:
        for value in unknowns.values(CELLS):
            both = [unknowns.equals(CELLS, cell, value) for cell in part.cells]
            for here, there in (both, both[::-1]):
                unknowns.model.add([-here] if value == VACANT else [-here, there])

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        for edge, (one, other) in grid.links.ends.items():
            if answer[CELLS][one] == answer[CELLS][other] != VACANT:
                yield "edges", edge, Clue(DOT)


def without_dots(puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    dots = puzzle.clues("edges")
    return (cells for edge, cells in puzzle.grid.links.ends.items() if edge not in dots)
