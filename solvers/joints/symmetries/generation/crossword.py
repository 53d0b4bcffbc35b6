"""Scrabble: each word in the cage calls for the images of its letters, which others supply."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from solvers.catalog.words.recipes import VOCABULARY
from solvers.clues.lists import WORDS
from solvers.generation import Draft, Rejected, require
from solvers.generation.cluing import with_entries
from solvers.joints.symmetries.generation.job import CagedJob
from solvers.joints.symmetries.letters import IMAGES, SHAPES
from solvers.joints.symmetries.motions import TYPES
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS

Spot = tuple[str, ...]

# With further words, which are rich in symmetric letters.
_WORDS = (*VOCABULARY, *Path(__file__).with_name("words.txt").read_text("ascii").split())
_BY_LENGTH = {n: [word for word in _WORDS if len(word) == n] for n in range(3, 9)}
_STARTS = 16  # words with which the cage's pattern may be widened
_DEPTH = 3  # words that one of them may call for


@dataclass(frozen=True)
class _Crossword:
    words: tuple[str, ...] = ()
    letters: Mapping[str, Value] = field(default_factory=dict)

    def with_word(self, word: str, spot: Spot) -> "_Crossword":
        return _Crossword(
            (*self.words, word), {**self.letters, **dict(zip(spot, word, strict=True))}
        )

    def spots(self, job: CagedJob, through: str | None = None) -> Iterator[Spot]:
        """Where a word may lie that touches others only where it crosses them."""
        filled, near = self.letters.keys(), job.grid.neighbours
        for lane in job.grid.lanes:
            cells = lane.cells
            if not lane.forwards or (through and through not in cells):
                continue
            usable = [c in filled or filled.isdisjoint(set(near[c]) - set(cells)) for c in cells]
            for start in (n for n in range(len(cells)) if not n or cells[n - 1] not in filled):
                for end in range(start, len(cells)):
                    if not usable[end] or (end > start and filled >= {cells[end - 1], cells[end]}):
                        break
                    spot = cells[start : end + 1]
                    ended = filled.isdisjoint(cells[end + 1 : end + 2])
                    if ended and len(spot) in _BY_LENGTH and through in (None, *spot):
                        yield spot

    def fitting(self, spot: Spot, known: Mapping[str, Value]) -> list[str]:
        words = _BY_LENGTH[len(spot)]
        for at, cell in enumerate(spot):
            if cell in known:
                words = [word for word in words if word[at] == known[cell]]
        return [word for word in words if word not in self.words]

    def caged(self, job: CagedJob) -> dict[str, Value]:
        return {cell: letter for cell, letter in self.letters.items() if cell in job.inside}


def _moves(job: CagedJob, laid: _Crossword, cell: str) -> Iterator[tuple[_Crossword, int]]:
    """A word for each spot through a cell of the cage, with how many letters are then owed."""
    known = {**(job.closed(laid.caged(job)) or {}), **laid.letters}
    usable = set(SHAPES).intersection(*(IMAGES[motion] for motion in TYPES[job.kind].motions))
    for spot in job.random.sample(spots := list(laid.spots(job, cell)), len(spots)):
        caged = [at for at, each in enumerate(spot) if each in job.inside]
        for word in job.random.sample(words := laid.fitting(spot, known), len(words)):
            if usable.issuperset(word[caged[0] : caged[-1] + 1]):
                wider = laid.with_word(word, spot)
                if whole := job.closed(wider.caged(job)):
                    yield wider, len(whole.keys() - wider.letters.keys())
                    break


def _paid(job: CagedJob, laid: _Crossword, depth: int) -> _Crossword | None:
    """With further words, until every letter in the cage has its images."""
    owed = [cell for cell in job.closed(laid.caged(job)) or () if cell not in laid.letters]
    if not owed or not depth:
        return None if owed else laid
    moves = sorted(_moves(job, laid, owed[0]), key=lambda move: move[1] + job.random.random())
    return next(filter(None, (_paid(job, wider, depth - 1) for wider, _ in moves[:2])), None)


def _middle(job: CagedJob) -> _Crossword:
    laid = _Crossword()

    def worth(move: tuple[_Crossword, int]) -> float:
        wider = move[0]
        pieces = len(list(job.grid.groups(wider.letters)))
        return len(wider.caged(job)) - 2 * pieces + job.random.uniform(0, 4)

    for _ in range(_STARTS):
        moves = _moves(job, laid, job.random.choice([*laid.caged(job), *job.cage.cells]))
        best = sorted(moves, key=worth, reverse=True)[:6]
        laid = next(filter(None, (_paid(job, wider, _DEPTH) for wider, _ in best)), laid)
        if len(laid.caged(job)) >= 0.35 * len(job.inside):
            return laid
    require(len(laid.caged(job)) >= 0.3 * len(job.inside), "the cage has too few letters")
    return laid


def _surrounded(job: CagedJob, laid: _Crossword) -> _Crossword:
    """Each turn lays the word that joins most pieces, and of those a long one."""
    while True:
        piece = {c: n for n, cells in enumerate(job.grid.groups(laid.letters)) for c in cells}
        spots = [
            (9 * len(set(met)) + 2 * len(met) + len(spot) * job.random.random(), spot)
            for spot in laid.spots(job)
            if (met := [piece[cell] for cell in spot if cell in piece])
            and all(cell in piece or cell not in job.inside for cell in spot)
        ]
        for _, spot in sorted(spots, reverse=True):
            if words := laid.fitting(spot, laid.letters):
                laid = laid.with_word(job.random.choice(words), spot)
                break
        else:
            return laid


def scrabble(job: CagedJob) -> Draft:
    middle = _middle(job)
    for _ in range(6):
        laid = _surrounded(job, middle)
        whole = len(list(job.grid.groups(laid.letters))) == 1
        if whole and len(laid.letters) >= 0.45 * len(job.grid.cells):
            listed = WORDS.given(tuple(sorted(laid.words, key=lambda word: (len(word), word))))
            values = {cell: laid.letters.get(cell, VACANT) for cell in job.grid.cells}
            draft = job.fitting(Draft(job.blank(givens=[listed]), {CELLS: values}))
            shown = job.some([cell for cell in job.outside if values[cell]], 0.25)
            return job.thinned(with_entries(draft, shown), ["cells"])
    raise Rejected("the words are too few, or do not hang together")
