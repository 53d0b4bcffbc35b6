"""Tatamibari and Slash Pack: the clues move within their regions until the answer is unique."""

from itertools import chain

from solvers.answer import Answer
from solvers.catalog.divisions.junction_recipes import packed
from solvers.catalog.divisions.sketches import move_clue, regions_of
from solvers.generation import Draft, require
from solvers.joints.symmetries.generation.job import CagedJob
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.notation.lines import BORDERED
from solvers.rules.diagonals import FALLING, RISING, diagonals
from solvers.rules.division import CluesInEachRegion, inner_corners
from solvers.rules.rectangles import RectangleClues
from solvers.rules.slashes import WholeDiagonals, whole_cells

_LINES = 400  # tried in one grid


def tatamibari(job: CagedJob) -> Draft:
    draft = job.symmetric(job.blank(), {BORDERED: 0.45}, (CluesInEachRegion, RectangleClues))
    areas = list(map(len, regions := regions_of(draft)))
    require(max(areas) <= 16 and areas.count(1) <= 0.3 * len(areas), "the rectangles are dull")
    return job.repaired(draft.measured(map(job.random.choice, regions)), move_clue, steps=40)


def _with_line(job: CagedJob, slants: dict[str, Value], first: str) -> dict[str, Value] | None:
    """With a diagonal in this cell, its images, and further ones until no end is loose."""
    graph, inner, slants = diagonals(job.grid), dict(inner_corners(job.grid)), dict(slants)
    edge, ends = first + job.random.choice((FALLING, RISING)), list[str]()
    while True:
        cell, slant = edge[:-1], edge[-1]
        added = job.closed({cell: slant}) if cell in job.inside else {cell: slant}
        if added is None:
            return None
        slants |= added
        ends += chain.from_iterable(graph.ends[f"{at}{way}"] for at, way in added.items())
        ends = [
            end
            for end in ends
            if end in inner and sum(slants[each[:-1]] == each[-1] for each in graph.at[end]) == 1
        ]
        if not ends:
            return slants
        if not (ways := [each for each in graph.at[ends[-1]] if not slants[each[:-1]]]):
            return None
        # Lines head for the rim, or they would curl up into regions with no whole cell.
        edge = max(ways, key=lambda way: _remoteness(job, way[:-1]) + job.random.uniform(0, 9))


def _remoteness(job: CagedJob, cell: str) -> int:
    return max(map(abs, job.cage.offset(job.grid.points[cell])))


def _slashed(job: CagedJob, least: int) -> Answer:
    answer: Answer = {CELLS: dict.fromkeys(job.grid.cells, VACANT)}
    regions = [list(job.grid.cells)]
    for _ in range(_LINES):
        bare = sum(bool(answer[CELLS][cell]) for cell in job.cage.cells) < job.cage.side
        cell = job.random.choice(job.cage.cells if bare else max(regions, key=len))
        if answer[CELLS][cell] or (slants := _with_line(job, answer[CELLS], cell)) is None:
            continue
        parts = whole_cells(job.grid, trial := {CELLS: slants})
        if min(map(len, parts)) >= least and not any(WholeDiagonals().check(job.grid, trial)):
            answer, regions = trial, parts
            if max(map(len, regions)) < 2 * least + 3:
                break
    require(max(map(len, regions)) <= 4 * least, "the regions are too large")
    return answer


def slash_pack(job: CagedJob) -> Draft:
    count = 3 if len(job.grid.cells) < 80 else 4
    return packed(job, job.fitting(job.draft(_slashed(job, count))), count)
