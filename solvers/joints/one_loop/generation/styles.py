"""For each genre that can be generated: how its lines look, and which clues they are given."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from solvers.catalog.courses.crossing import BARNS
from solvers.catalog.courses.sketches import frozen
from solvers.catalog.loops import circles, gaps, tours
from solvers.catalog.loops.glyphs import GREY_CELL, GREY_LENGTHS
from solvers.catalog.loops.sketches import aimed
from solvers.catalog.loops.stretches import cut_up, with_surroundings
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE, Clue
from solvers.clues.regions import INNER_BORDERS
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    grown_regions,
    random_regions,
    require,
    shift_border,
)
from solvers.joints.one_loop.generation.shaking import Taste
from solvers.joints.one_loop.threads import beyond, opened
from solvers.notation.lines import LINES
from solvers.puzzle import Genre
from solvers.rules.derived import TURNING, VISITED, Turns
from solvers.rules.strands import strands

TurnsBeyond = Mapping[str, bool]  # by thread end
Step = Callable[[Job, Draft], Draft]


def _as_it_is(job: Job, draft: Draft) -> Draft:
    return draft


def _dropped(draft: Draft, key: str, place: str) -> Iterator[Draft]:
    yield draft.with_clues({place: None}, key)


@dataclass(frozen=True)
class Style:
    taste: Taste
    clued: Callable[[Job, Draft, TurnsBeyond], Draft]  # with all the clues that fit
    laid: Step = _as_it_is  # with what is chosen once, such as regions
    change: Callable[[Job, Draft, str], Draft] | None = None  # near a cell, but not of the lines
    weaker: Callable[[Draft, str, str], Iterator[Draft]] = _dropped
    lateness: float = 0  # from 1 it is solved after other genres, and so hears of all its threads
    key: str = "cells"  # of the clues that are thinned
    densest: float = 0.2  # such clues for each cell, beyond which sparser ones are looked for


def _in_regions(sizes: range) -> Step:
    return lambda job, draft: draft.with_regions(random_regions(job.grid, job.random, sizes))


def _along_the_lines(job: Job, draft: Draft) -> Draft:
    lines = (list(strand.places) for strand in strands(job.grid, draft.answer[LINES]))
    stretches = [each for cells in lines for each in cut_up(cells, job.random, range(2, 6))]
    return draft.with_regions(with_surroundings(job, stretches))


def _shifted(job: Job, draft: Draft, cell: str) -> Draft:
    return shift_border(draft, Doubt(cell, None, job.random), range(2, 17))


def _redrawn(job: Job, draft: Draft, cell: str) -> Draft:
    """Now and then a region is split, which gives a further number."""
    home = next(cells for cells in draft.puzzle.regions if cell in cells)
    if len(home) < 5 or job.random.random() < 0.7:
        return _shifted(job, draft, cell)
    halves = grown_regions(job.grid, job.random, [[c] for c in job.random.sample(home, 2)], home)
    require(min(map(len, halves)) > 1, "a region of one cell gives too much away")
    return draft.with_regions([*(each for each in draft.puzzle.regions if each != home), *halves])


def _numbered(job: Job, draft: Draft, turns: TurnsBeyond) -> Draft:
    return draft.measured_in_regions()


def _walled(job: Job, draft: Draft, turns: TurnsBeyond) -> Draft:
    walls = {edge: None if draft.answer[LINES][edge] else 1 for edge in job.grid.links.ends}
    return frozen(job, draft.without(), 0.65).with_clues(walls, INNER_BORDERS.key)


def _alike(job: Job, draft: Draft, turns: TurnsBeyond) -> Draft:
    clues = dict.fromkeys(draft.outside(VISITED), Clue(BLACK_CIRCLE.symbol))
    for region in draft.puzzle.regions:
        bends = [cell for cell in region if TURNING.holds(draft.whole, cell)]
        straights = [cell for cell in region if cell not in bends and cell not in clues]
        circled = max(straights, bends, key=len)
        clues |= dict.fromkeys(circled, Clue(WHITE_CIRCLE.symbol))
    return draft.without().with_clues(clues)


def _pearls(job: Job, draft: Draft, turns: TurnsBeyond) -> Draft:
    far = {beyond(end): int(turning) for end, turning in turns.items()}
    whole = {**draft.whole, Turns.name: draft.whole[Turns.name] | far}
    grid, rules = opened(draft.puzzle).grid, draft.puzzle.genre.rules
    offered = (given for rule in rules for given in rule.plain.clues(grid, whole))
    return draft.without().with_clues({at: clue for _, at, clue in offered if at not in far})


def _rings(job: Job, draft: Draft, turns: TurnsBeyond) -> Draft:
    draft = draft.without().measured(draft.outside(VISITED))
    require(all(map(GREY_LENGTHS.fits, draft.puzzle.clues("cells").values())), "a clue is long")
    return draft


def _some_grey(job: Job, draft: Draft) -> Draft:
    """Each arrow in turn is the one that sees the most cells that none sees yet."""
    empty, unseen = job.some(draft.outside(VISITED), 1), set(job.grid.cells)
    views = {(cell, way): ray for cell in empty for way, ray in job.grid.rays(cell).items()}
    arrows: dict[str, Clue] = {}
    for _ in range(len(empty) // 2):
        free = (arrow for arrow in views if arrow[0] not in arrows)
        cell, way = max(free, key=lambda arrow: len(unseen.intersection(views[arrow])))
        arrows[cell] = Clue(numbers=(0,), heading=way)
        unseen.difference_update([cell, *views[cell, way]])
    return draft.with_clues(arrows)


def _arrows(job: Job, draft: Draft, turns: TurnsBeyond) -> Draft:
    """A cell stays grey, and turns grey where it cannot be unused."""
    empty, old, unused = draft.outside(VISITED), draft.puzzle.clues("cells"), set[str]()
    for cell in empty:
        if cell not in old and unused.isdisjoint(job.grid.neighbours[cell]):
            unused.add(cell)
    grey = {cell: aimed(job, draft, cell) for cell in empty if cell not in unused}
    return draft.without().with_clues(grey).remeasured()


def _aimed_at(job: Job, draft: Draft, cell: str) -> Draft:
    """An arrow turns towards the cell, or a new one points at it."""
    empty, grey = draft.outside(VISITED), draft.puzzle.clues("cells")
    rays = job.grid.rays(cell).items()
    arrows = [(other, (way + 180) % 360) for way, ray in rays for other in ray if other in empty]
    require(arrows, "no arrow can point there")
    [(at, way)] = job.random.choices(arrows, [3 if at in grey else 1 for at, _ in arrows])
    return draft.with_clues({at: Clue(numbers=(0,), heading=way)})


def _unused_or_bare(draft: Draft, key: str, place: str) -> Iterator[Draft]:
    yield draft.with_clues({place: None}).remeasured()
    yield draft.with_clues({place: Clue(GREY_CELL.symbol)})


_TOUR = Style(Taste(1, 0.5), _numbered, _in_regions(range(2, 7)), _redrawn)

STYLES: dict[Genre, Style] = {
    BARNS: Style(Taste(1, 0.3, 0.8), _walled, key=INNER_BORDERS.key),
    tours.COUNTRY_ROAD: Style(Taste(0.8, 0.2, huddling=-1), _numbered, _along_the_lines, _redrawn),
    tours.DETOUR: _TOUR,
    tours.DOTCHI_LOOP: Style(
        Taste(0.56, 0.7, huddling=0.2), _alike, _in_regions(range(7, 15)), _shifted, densest=0.39
    ),
    circles.MASYU: Style(Taste(0.8, 1.1, huddling=-0.2), _pearls, lateness=0.6, densest=0.23),
    tours.MAXI_LOOP: replace(_TOUR, laid=_in_regions(range(3, 7))),
    gaps.TAPA_LIKE_LOOP: Style(Taste(0.78, huddling=-1), _rings, densest=0.15),
    gaps.YAJILIN: Style(
        Taste(0.72, huddling=-1.2),
        _arrows,
        _some_grey,
        _aimed_at,
        _unused_or_bare,
        lateness=2,
        densest=0.17,
    ),
}
