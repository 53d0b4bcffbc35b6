"""A first draft of a face of each genre, with more clues than it needs."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from solvers.answer import Answer, State
from solvers.catalog import hexagons
from solvers.catalog.areas.islands import NURIKABE_HEXAGONAL
from solvers.catalog.areas.recipes import numbered_areas
from solvers.catalog.areas.walls import TAPA_HEXAGONAL
from solvers.catalog.rooms.recipes import lits
from solvers.clues.arrows import SIX_WAY_ARROW_SETS
from solvers.clues.forms import Clue
from solvers.generation import Difficulty, Draft, Job, Recipe, require, shift_border
from solvers.generation.repair import Doubt
from solvers.grids.grid import Grid
from solvers.joints.polyhedron.faces import sub_grids
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre, Puzzle
from solvers.rules.connection import areas_of
from solvers.rules.counts import All
from solvers.rules.rule import Rule, Violation
from solvers.rules.sizes import Islands
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class _SmallAreas(Rule[Grid]):
    state: State
    most: int

    @property
    def text(self) -> str:
        return f"No {self.state.name} area has more than {self.most} cells."

    def parts(self, puzzle: Puzzle) -> list[Grid]:
        return [puzzle.grid]

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for area in areas_of(part, self.state, answer):
            if len(area) > self.most:
                yield Violation("area-size", self.text, tuple(area))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """The cuts do it all."""

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        # An area is listed as it was found, so its first cells hang together.
        for area in areas_of(part, self.state, answer):
            if len(area) > self.most:
                yield [-unknowns.holds(self.state, cell) for cell in area[: self.most + 1]]


def _numbers(share: float, job: Job, *adding: Rule[Grid]) -> Draft:
    draft = job.answered(job.blank(), {SHADED: share}, adding=adding)
    return draft.measured(draft.cells(UNSHADED))


def _kurotto(job: Job) -> Draft:
    return _numbers(0.42, job, _SmallAreas(SHADED, 5))


def _nurikabe(job: Job) -> Draft:
    small = _SmallAreas(UNSHADED, job.rows)
    draft = job.answered(job.blank(), {SHADED: 0.45}, ignoring=(Islands,), adding=[small])
    return numbered_areas(job, draft, {UNSHADED: ""}, job.rows)


def _pentopia(job: Job) -> Draft:
    bank = hexagons.SHAPES
    blank = job.blank(givens=[bank.given(tuple(sorted(bank.parse(["tetrahexes"]))))])
    draft = job.answered(blank, {SHADED: 0.42})
    require(draft.share(SHADED) >= 0.3, "too few shapes have room")
    return draft.measured(draft.cells(UNSHADED), Clue(SIX_WAY_ARROW_SETS[0].symbol))


def _moved_number(draft: Draft, cell: str, random: Random) -> Draft:
    island = next((a for a in areas_of(draft.grid, UNSHADED, draft.answer) if cell in a), [])
    require(island, "the cell is shaded")
    return draft.with_clues(dict.fromkeys(island)).measured([cell])


def _moved_border(draft: Draft, cell: str, random: Random) -> Draft:
    return shift_border(draft, Doubt(cell, None, random))


@dataclass(frozen=True)
class Sketch:
    make: Callable[[Job], Draft]
    # For a genre that can spare no clue: a change at a cell, after which the answer may still hold.
    vary: Callable[[Draft, str, Random], Draft] | None = None


# Those that can least adapt to their neighbours' rows come first. SLICY cannot adapt at all.
SKETCHES = {
    hexagons.SLICY: Sketch(lits, _moved_border),
    NURIKABE_HEXAGONAL: Sketch(_nurikabe, _moved_number),
    hexagons.PENTOPIA_HEXAGONAL: Sketch(_pentopia),
    TAPA_HEXAGONAL: Sketch(partial(_numbers, 0.55)),
    hexagons.CANAL_VIEW_HEXAGONAL: Sketch(partial(_numbers, 0.55)),
    hexagons.CAVE_HEXAGONAL: Sketch(partial(_numbers, 0.45)),
    hexagons.KUROTTO_HEXAGONAL: Sketch(_kurotto),
    hexagons.MINESWEEPER_HEXAGONAL: Sketch(partial(_numbers, 0.42)),
}


def sketched(genre: Genre, grid: Grid, shaded: Mapping[str, bool], random: Random) -> Draft:
    """A draft whose answer has these cells shaded or not."""
    pins = (
        All(SHADED, "", lambda _: [cell for cell in shaded if shaded[cell]]),
        All(UNSHADED, "", lambda _: [cell for cell in shaded if not shaded[cell]]),
    )
    pinned = replace(genre, rules=(*genre.rules, *pins))
    make, side = SKETCHES[genre].make, len(grid.table)
    draft = make(Job(pinned, Recipe(make), side, side, Difficulty.MEDIUM, random, grid))
    require(draft.valid, "the answer does not fit its neighbours")
    # Or a team would score for a sub-grid that it has not touched.
    for cells in sub_grids(grid).values():
        require(any(SHADED.holds(draft.answer, cell) for cell in cells), "a sub-grid is empty")
    return Draft(replace(draft.puzzle, genre=genre), draft.answer)
