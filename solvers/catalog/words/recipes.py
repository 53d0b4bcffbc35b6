"""How puzzles of words are generated."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from solvers.catalog.words import LETTER_WEIGHTS, SCRABBLE, WEIGHTS
from solvers.clues.lists import WEIGHED_WORDS, WORDS
from solvers.generation import Draft, Job, Recipe, require
from solvers.generation.cluing import with_entries
from solvers.generation.paring import pared
from solvers.grids.grid import Grid, Lane
from solvers.grids.letters import LetterBoxes
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Given, Puzzle

VOCABULARY = tuple(Path(__file__).with_name("vocabulary.txt").read_text("ascii").split())

_DRAWN = 150  # how many words compete for each turn in a Scrabble


def _spots(
    grid: Grid, lane: Lane, letters: dict[str, str]
) -> Iterator[tuple[tuple[str, ...], list[tuple[int, str]]]]:
    """Where a new word may lie, each time with the letters that it would cross."""
    cells = lane.cells
    usable = [
        cell in letters or all(o in cells or o not in letters for o in grid.neighbours[cell])
        for cell in cells
    ]
    for start in range(len(cells)):
        if start and cells[start - 1] in letters:
            continue
        crossed: list[tuple[int, str]] = []
        for end, cell in enumerate(cells[start:], start):
            if not usable[end] or (cell in letters and end > start and cells[end - 1] in letters):
                break
            if cell in letters:
                crossed = [*crossed, (end - start, letters[cell])]
            if (crossed or not letters) and letters.keys().isdisjoint(cells[end + 1 : end + 2]):
                yield cells[start : end + 1], crossed


def random_crossword(job: Job) -> tuple[list[str], dict[str, str]]:
    """Each turn lays the word that crosses most, and of those a long one."""
    words, letters = list[str](), dict[str, str]()
    while True:
        drawn: dict[int, list[str]] = {}
        for word in job.random.sample(VOCABULARY, _DRAWN):
            if word not in words:
                drawn.setdefault(len(word), []).append(word)
        moves = [
            (3 * len(crossed) + len(word) * job.random.random(), word, cells)
            for lane in job.grid.lanes
            if lane.forwards
            for cells, crossed in _spots(job.grid, lane, letters)
            for word in drawn.get(len(cells), ())
            if all(word[at] == letter for at, letter in crossed)
        ]
        if not moves:
            return words, letters
        _, word, cells = max(moves)
        words.append(word)
        letters.update(zip(cells, word, strict=True))


def word_list(words: Iterable[str]) -> Given:
    return WORDS.given(tuple(sorted(words, key=lambda word: (len(word), word))))


def scrabble(job: Job) -> Draft:
    words, letters = random_crossword(job)
    require(len(letters) >= 0.5 * len(job.grid.cells), "the words are too few")
    values: dict[str, Value] = {cell: letters.get(cell, VACANT) for cell in job.grid.cells}
    draft = job.draft({CELLS: values}).with_givens([word_list(words)])
    return job.thinned(with_entries(draft, job.some(letters, 0.25)))


def letter_weights(job: Job) -> Draft:
    """The size is the number of letters."""
    count, letters = job.rows, set[str]()
    for word in job.random.sample(VOCABULARY, len(VOCABULARY)):
        if len(letters.union(word)) <= count:
            letters.update(word)
    words = [word for word in VOCABULARY if letters.issuperset(word)]
    require(len(letters) == count <= len(words), "these letters make too few words")
    grid = LetterBoxes("".join(sorted(letters)))
    weights = dict(zip(grid.cells, job.random.sample(range(1, count + 1), count), strict=True))

    def build(kept: list[str]) -> Draft:
        weighed = tuple((word, sum(weights[letter] for letter in word)) for word in sorted(kept))
        givens = [WEIGHTS.given(tuple(range(1, count + 1))), WEIGHED_WORDS.given(weighed)]
        return Draft(Puzzle(job.genre, grid, frozenset(givens)), {CELLS: {**weights}})

    draft = pared(job, job.random.sample(words, min(len(words), 2 * count)), build)
    require(len(WEIGHED_WORDS.of(draft.puzzle)) < count + 2, "it takes too many words")
    return draft


RECIPES = {
    SCRABBLE: Recipe(scrabble),
    LETTER_WEIGHTS: Recipe(letter_weights, size=8, sizes=range(5, 13), square=True),
}
