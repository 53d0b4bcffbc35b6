"""How grids of words are generated."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from solvers.catalog.wordgrids import CRISSCROSS, LETTER_PAIRS, MISSING, WORD_SEARCH
from solvers.catalog.words.recipes import VOCABULARY, random_crossword, word_list
from solvers.clues.forms import BLOCK, Clue
from solvers.generation import Draft, Job, Recipe, require, reveal
from solvers.generation.answers import lines_on
from solvers.generation.cluing import with_entries
from solvers.grids.compass import WINDS, ahead
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.compass import king_moves
from solvers.notation.entries import CELLS
from solvers.rules.word_search import hiding_places

_MOST_GIVENS = 3


def _written(job: Job, words: Iterable[str], letters: Mapping[str, str]) -> Draft:
    """With black cells where there is no letter."""
    values: dict[str, Value] = {cell: letters.get(cell, VACANT) for cell in job.grid.cells}
    black = {cell: Clue(BLOCK.symbol) for cell in job.grid.cells if cell not in letters}
    return job.draft({CELLS: values}).with_givens([word_list(words)]).with_clues(black)


def _with_few_letters(job: Job, draft: Draft) -> Draft:
    given = job.repaired(draft, reveal(with_entries(draft)), steps=_MOST_GIVENS)
    require(len(given.puzzle.givens - draft.puzzle.givens) <= _MOST_GIVENS, "many givens")
    return given


def crisscross(job: Job) -> Draft:
    words, letters = random_crossword(job)
    require(len(letters) >= 0.5 * len(job.grid.cells), "the words are too few")
    return _with_few_letters(job, _written(job, words, letters))


def _packed(job: Job) -> Iterator[Sequence[str]]:
    """Straight runs that leave few cells over. Each starts at the first cell that is free."""
    free = dict.fromkeys(job.grid.cells)
    while free:
        start, runs = next(iter(free)), list[tuple[str, ...]]()
        for heading in (0, 90):
            line = (start, *job.grid.ray(start, heading))
            room = next((at for at, cell in enumerate(line) if cell not in free), len(line))
            runs += (
                line[:size] for size in range(3, min(room, 6) + 1) if room - size not in (1, 2)
            )
        run = job.random.choice(runs or [(start,)])
        for cell in run:
            del free[cell]
        if runs:
            yield run


def letter_pairs(job: Job) -> Draft:
    """Each run takes a word that makes many dots with those before it."""
    near, words, letters = job.grid.neighbours, list[str](), dict[str, str]()
    runs = list(_packed(job))
    require(sum(map(len, runs)) >= 0.94 * len(job.grid.cells), "many cells are left over")
    for run in job.random.sample(runs, len(runs)):
        fitting = [word for word in VOCABULARY if len(word) == len(run) and word not in words]
        beside = [[letters.get(other) for other in near[cell]] for cell in run]
        dots = {word: sum(map(list.count, beside, word)) for word in job.some(fitting, 1)}
        words.append(max(dots, key=dots.__getitem__))
        letters.update(zip(run, words[-1], strict=True))
    return _with_few_letters(job, _written(job, words, letters).fully_clued())


def _hide(job: Job, word: str, letters: dict[str, str]) -> bool:
    """In a random direction, across as many letters as it can."""
    step = job.random.choice(list(WINDS.values()))
    lines = ((c, *ahead(job.grid, c, step))[: len(word)] for c in job.some(job.grid.cells, 1))
    fitting = [
        spots
        for spots in (dict(zip(line, word, strict=False)) for line in lines)
        if len(spots) == len(word) and all(letters.get(c, own) == own for c, own in spots.items())
    ]
    if fitting:
        letters |= max(fitting, key=lambda spots: len(spots.keys() & letters.keys()))
    return bool(fitting)


def word_search(job: Job) -> Draft:
    """A missing word is there but for one letter, and the rest is made of the words' letters."""
    longest, letters = min(job.rows, job.columns), dict[str, str]()
    stock = job.some((word for word in VOCABULARY if 4 <= len(word) <= longest), 1)
    missing = 1 + len(job.grid.cells) // 80
    words = [stock.pop() for _ in range(missing)]
    for word in words:
        at = job.random.randrange(1, len(word) - 1)
        other = job.random.choice([letter for letter in "AEIORST" if letter != word[at]])
        _hide(job, word[:at] + other + word[at + 1 :], letters)
    for word in stock:
        if len(letters) < 0.75 * len(job.grid.cells) and _hide(job, word, letters):
            words.append(word)
    clues = {c: Clue(letters.get(c) or job.random.choice("".join(words))) for c in job.grid.cells}
    draft = job.draft({}).with_givens([word_list(words), MISSING.given(missing)]).with_clues(clues)
    struck = {s for places in hiding_places(draft.puzzle).values() for each in places for s in each}
    return draft.with_answer(lines_on(king_moves(job.grid), struck))


RECIPES = {
    CRISSCROSS: Recipe(crisscross, size=11, sizes=range(6, 14), choices=1),
    LETTER_PAIRS: Recipe(letter_pairs, size=7, sizes=range(4, 9), choices=1),
    WORD_SEARCH: Recipe(word_search, choices=1),
}
