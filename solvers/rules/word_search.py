"""Words that are to be found among given characters, and struck through."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from solvers.answer import Answer
from solvers.clues.lists import WORDS
from solvers.deadline import paced
from solvers.grids.compass import WINDS, ahead
from solvers.grids.grid import Grid
from solvers.notation.compass import king_moves
from solvers.notation.lines import LINES
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.unknowns import Unknowns

Steps = tuple[str, ...]


def _lines_from(grid: Grid, cell: str) -> list[tuple[str, ...]]:
    if grid.name == "hexagonal":
        return [(cell, *ray) for ray in grid.rays(cell).values()]
    return [(cell, *ahead(grid, cell, step)) for step in WINDS.values()]


@lru_cache(maxsize=16)
def hiding_places(puzzle: Puzzle) -> Mapping[str, list[Steps]]:
    """For the solver: wherever the grid spells each word."""
    clues, between = puzzle.clues("cells"), king_moves(puzzle.grid).between
    found: dict[str, list[Steps]] = {word: [] for word in WORDS.of(puzzle)}
    for cell in paced(clues):
        for line in _lines_from(puzzle.grid, cell):
            spelt = "".join(str(clues.get(each, " ")) for each in line)
            for word in filter(spelt.startswith, found):
                found[word].append(tuple(between[pair] for pair in pairwise(line[: len(word)])))
    return found


def _struck(puzzle: Puzzle, answer: Answer) -> Iterator[tuple[str, Steps]]:
    """For the checker: each word of the list that is met in following the lines."""
    graph, clues, words = king_moves(puzzle.grid), puzzle.clues("cells"), set(WORDS.of(puzzle))
    starts = {cell: None for step, on in answer[LINES].items() if on for cell in graph.ends[step]}
    for start in paced(starts):
        for line in _lines_from(puzzle.grid, start):
            spelt, steps = str(clues.get(start, " ")), list[str]()
            for pair in pairwise(line):
                if not answer[LINES][step := graph.between[pair]]:
                    break
                spelt, steps = spelt + str(clues.get(pair[1], " ")), [*steps, step]
                if spelt in words:
                    yield spelt, tuple(steps)


def _drawn(steps: Steps, unknowns: Unknowns) -> int:
    return unknowns.model.all_of(unknowns.equals(LINES, step, 1) for step in steps)


class OnlyWordsStruck(WholeBoard):
    needs = ()
    text = (
        "A word runs straight, in any of the eight compass directions, and words may cross or "
        "overlap. No line runs anywhere else."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        used = {step for _, steps in _struck(part, answer) for step in steps}
        if strays := [step for step, on in answer[LINES].items() if on and step not in used]:
            cells = dict.fromkeys(c for step in strays for c in king_moves(part.grid).ends[step])
            message = f"The line at {listed(strays)} is no part of a whole word of the list."
            yield Violation("unlisted-word", message, tuple(cells))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        through = defaultdict(list)
        for steps in paced([each for places in hiding_places(part).values() for each in places]):
            for step in steps:
                through[step].append(_drawn(steps, unknowns))
        for step in king_moves(part.grid).ends:
            unknowns.model.add([-unknowns.equals(LINES, step, 1), *through[step]])


@dataclass(frozen=True)
class WordsFound(WholeBoard):
    missing: Callable[[Puzzle], int]

    needs = ()
    essential = True
    text = (
        "Find all the words but as many as are said to be missing. "
        "You need not mark those, nor the direction of a word."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        struck, words = {word for word, _ in _struck(part, answer)}, WORDS.of(part)
        found, wanted = sum(word in struck for word in words), len(words) - self.missing(part)
        if found != wanted:
            message = f"The lines mark {counted(found, 'word')} of the list, and not {wanted}."
            yield Violation("word-count", message, part.grid.cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, places = unknowns.model, hiding_places(part)
        found = [
            model.any_of(_drawn(s, unknowns) for s in places[w]) for w in paced(WORDS.of(part))
        ]
        model.exactly(self.missing(part), [-literal for literal in found])
