"""How Latin squares with further rules, and their kin with regions, are generated."""

from collections.abc import Hashable
from functools import partial

from solvers.catalog.numbers.numbering import Numbering, adjacent
from solvers.catalog.numbers.recipes import listing
from solvers.catalog.squares import full, listed, regions
from solvers.clues.displays import display_of, shown
from solvers.clues.forms import Clue
from solvers.clues.margins import Margins
from solvers.generation import Draft, Job, Recipe, random_regions, require
from solvers.generation.cluing import with_entries, with_margins
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.puzzle import Given
from solvers.rules.quads import AllClockDotsGiven


def _filled(job: Job, count: int) -> Draft:
    return job.answered(listing(job, count))


def _with_few_givens(job: Job, draft: Draft, share: float) -> Draft:
    if job.unique(draft) and job.difficulty > 1:
        return job.deducible(draft)
    draft = job.thinned(with_entries(draft), ["cells"])
    require(len(draft.puzzle.clues("cells")) <= share * len(job.grid.cells), "many givens")
    return draft


def _mainly(job: Job, draft: Draft, key: str = Margins.key, share: float = 1 / 6) -> Draft:
    """With few givens in cells, and then few clues of this kind."""
    return job.thinned(_with_few_givens(job, draft, share), [key])


def x_sums(job: Job) -> Draft:
    return _mainly(job, with_margins(job.answered(job.blank()), both_ends=True))


def clock_faces(job: Job) -> Draft:
    draft = job.answered(job.blank(), ignoring=(AllClockDotsGiven,)).fully_clued()
    dots = draft.puzzle.clues("vertices")
    require(len(dots) >= job.rows and len(set(dots.values())) == 2, "few dots")
    return _with_few_givens(job, draft, 0.2)


def consecutive_quads(job: Job) -> Draft:
    draft = _mainly(job, job.answered(job.blank()).fully_clued(), "vertices", 0.2)
    require(len(set(draft.puzzle.clues("vertices").values())) == 2, "dots of one colour")
    return draft


def top_heavy(job: Job) -> Draft:
    return job.thinned(with_entries(_filled(job, job.rows - (2 if job.rows < 8 else 3))))


def two_blanks(job: Job) -> Draft:
    return _mainly(job, with_margins(_filled(job, job.rows - 2)))


def skyscrapers_digital_sum(job: Job) -> Draft:
    def dimmer(given: Given) -> list[Hashable | None]:
        clue = draft.puzzle.clues(Margins.key)[given[1]]
        return [
            display_of(["".join(sorted(job.some(lit, share))) for lit in shown(clue)])
            for share in (0.2, 0.3, 0.45, 0.6, 0.75)
        ]

    draft = with_margins(_filled(job, job.rows), both_ends=True)
    require(job.unique(draft), "it needs givens")
    for place in job.some(draft.puzzle.clues(Margins.key), 0.35):
        if job.unique(fewer := draft.with_clues({place: None}, Margins.key)):
            draft = fewer
    return job.thinned(draft, [Margins.key], weaker=dimmer)


def skyscrapers_deficit(job: Job) -> Draft:
    return _mainly(job, with_margins(_filled(job, job.rows + 1), both_ends=True), share=0.3)


def one_to_x(job: Job) -> Draft:
    """As is the custom, every row and column has its sum."""
    numbering = Numbering(job.grid, job.random, (1, 2, 2, *(3, 4) * 3, 5, 5), adjacent)
    rooms, numbers = numbering.fill(job.grid.cells), numbering.numbers
    sums = {
        lane.place: Clue("", (sum(numbers[cell] for cell in lane.cells),))
        for lane in job.grid.lanes
        if lane.forwards
    }
    values: dict[str, Value] = {cell: numbers[cell] for cell in job.grid.cells}
    draft = job.draft({CELLS: values}).with_regions(rooms).with_clues(sums, Margins.key)
    return job.thinned(with_entries(draft), ["cells"])


def all_or_one(job: Job) -> Draft:
    draft = job.answered(job.blank(random_regions(job.grid, job.random, [3])))
    values, rooms = draft.answer[CELLS], draft.puzzle.regions
    alike = sum(values[one] == values[other] for one, other, _ in rooms)
    require(0.1 * len(rooms) <= alike <= 0.6 * len(rooms), "the regions are much of a kind")
    return job.thinned(with_entries(draft))


_LATIN = partial(Recipe, size=6, sizes=range(5, 8), square=True, choices=1, ceilings=(5, 12, 55))

RECIPES = {
    full.X_SUMS: _LATIN(x_sums, sizes=range(4, 8)),
    full.CLOCK_FACES: _LATIN(clock_faces),
    full.CONSECUTIVE_QUADS: _LATIN(consecutive_quads),
    listed.TOP_HEAVY: _LATIN(top_heavy, size=7, sizes=range(5, 9)),
    listed.MAGIC_SUMMER: _LATIN(two_blanks),
    listed.DOPPELBLOCK_ANTI_KNIGHT: _LATIN(two_blanks),
    listed.SKYSCRAPERS_DIGITAL_SUM: _LATIN(skyscrapers_digital_sum, sizes=range(4, 7)),
    listed.SKYSCRAPERS_DEFICIT: _LATIN(skyscrapers_deficit, size=5, sizes=range(4, 7)),
    regions.ONE_TO_X: Recipe(one_to_x, size=10, sizes=range(5, 11), choices=1),
    regions.ALL_OR_ONE: Recipe(all_or_one, size=9, sizes=(6, 9, 12), choices=1),
}
