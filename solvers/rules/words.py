"""Rules about words that are spelt along the lanes of a grid."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from solvers.answer import Answer
from solvers.deadline import checkpoint
from solvers.grids.grid import Lane
from solvers.marks import Value
from solvers.notation.characters import VACANT, Fixed
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.connection import Connected
from solvers.rules.filling import FILLED, options_at
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Words = Callable[[Puzzle], Sequence[str]]


@dataclass(frozen=True)
class ListedWords(WholeBoard):
    """Its clauses take it that the filled cells are connected, which saves most of the search."""

    words: Words

    text = (
        "Every straight run of two or more filled cells, read rightwards or downwards, "
        "is a word of the list, and each word appears exactly as often as it is listed."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        values, wanted = answer[CELLS], Counter(self.words(part))
        found: dict[str, list[tuple[str, ...]]] = {word: [] for word in wanted}
        for lane in part.grid.lanes:
            for filled, run in groupby(lane.cells, lambda cell: values[cell] != VACANT):
                if lane.forwards and filled and len(cells := tuple(run)) > 1:
                    found.setdefault("".join(str(values[c]) for c in cells), []).append(cells)
        for word, runs in found.items():
            places = tuple(dict.fromkeys(cell for cells in runs for cell in cells))
            if word not in wanted:
                message = f"{word}, which starts at {places[0]}, is not on the list."
                yield Violation("unlisted-word", message, places)
            elif len(runs) != wanted[word]:
                times = f"is in the grid {counted(len(runs), 'time')}" if runs else "is missing"
                message = f"{word} is listed {counted(wanted[word], 'time')}, but {times}."
                yield Violation("word-count", message, places or part.grid.cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, words = unknowns.model, Counter(self.words(part))
        lanes = [lane for lane in part.grid.lanes if lane.forwards]
        places: dict[str, list[int]] = {word: [] for word in words}
        writers: dict[tuple[str, Value], list[int]] = defaultdict(list)
        for lane in lanes:
            # By position and letter, the placements that go on from there, and that come to there.
            onward: dict[tuple[int, Value], list[int]] = defaultdict(list)
            arriving: dict[tuple[int, Value], list[int]] = defaultdict(list)
            for word in words:
                for start, placed in self._placements(part, lane, word, unknowns):
                    places[word].append(placed)
                    for at, letter in enumerate(word, start):
                        writers[lane.cells[at], letter].append(placed)
                        if at > start:
                            arriving[at, letter].append(placed)
                            onward[at - 1, word[at - start - 1]].append(placed)
            for at, cell in enumerate(lane.cells):
                for step, through in ((1, onward), (-1, arriving)):
                    if 0 <= at + step < len(lane.cells):
                        gap = unknowns.equals(CELLS, lane.cells[at + step], VACANT)
                        for held, literal in options_at(cell, unknowns).items():
                            model.add([-literal, gap, *through[at, held]])
        for cell in part.grid.cells:
            for held, literal in options_at(cell, unknowns).items():
                model.add([-literal, *writers[cell, held]])
        for word, count in words.items():
            model.exactly(count, places[word])

    def _placements(
        self, puzzle: Puzzle, lane: Lane, word: str, unknowns: Unknowns
    ) -> Iterator[tuple[int, int]]:
        """Where in the lane the word may start, with a literal for its doing so."""
        checkpoint()
        model, near = unknowns.model, puzzle.grid.neighbours
        gaps = [TRUE, *(unknowns.equals(CELLS, cell, VACANT) for cell in lane.cells), TRUE]
        for start in range(len(lane.cells) - len(word) + 1):
            cells = lane.cells[start : start + len(word)]
            needs = [unknowns.equals(CELLS, *pair) for pair in zip(cells, word, strict=True)]
            needs += gaps[start], gaps[start + len(word) + 1]
            if FALSE in needs:
                continue
            placed = model.all_of(needs)
            if len(self.words(puzzle)) > 1:
                beside = (other for cell in cells for other in near[cell] if other not in cells)
                model.add([-placed, *(-unknowns.equals(CELLS, c, VACANT) for c in beside)])
            yield start, placed


def crossword(words: Words) -> tuple[Rule[Any], ...]:
    """For at least one word, in a genre that derives `Occupancy`."""
    return Connected(FILLED), ListedWords(words)


@dataclass(frozen=True)
class AllShown(WholeBoard):
    given: Fixed

    text = "A character that is given in the grid is given in every cell that holds it."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        given = self.given(part)
        shown = set(given.values()) - {VACANT}
        if cells := [c for c, value in answer[CELLS].items() if value in shown and c not in given]:
            message = f"A given character may not be added elsewhere, as it is in {listed(cells)}."
            yield Violation("all-shown", message, tuple(cells))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        given = self.given(part)
        for value in dict.fromkeys(given.values()):
            for cell in part.grid.cells:
                if value != VACANT and cell not in given:
                    unknowns.model.add([-unknowns.equals(CELLS, cell, value)])
