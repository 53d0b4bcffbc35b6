"""How an Angle Loop is generated: a polygon gains corners for as long as it stays deducible."""

from math import dist

from solvers.catalog.courses.angles import ANGLES
from solvers.clues.forms import Clue
from solvers.generation import Draft, Job, require
from solvers.generation.lookahead import within
from solvers.grids.chords import intersect
from solvers.marks import Value
from solvers.notation.segments import SEGMENTS, chords_of
from solvers.rules.angles import kind_of_angle

_SHARE = 0.36  # of the corner points, that get a symbol
_COMPARED = 8  # proposed corners, of which the most pleasing is tried


def angles_of(job: Job, ring: list[str]) -> list[int]:
    at = [job.grid.points[vertex] for vertex in ring]
    return [kind_of_angle(at[n - 1], at[n], at[(n + 1) % len(at)]) for n in range(len(at))]


def _variety(job: Job, ring: list[str]) -> float:
    """High if the three kinds of angle are as common as each other, and the sides slope."""
    kinds, at = angles_of(job, ring), [job.grid.points[vertex] for vertex in ring]
    square = sum(a[0] == b[0] or a[1] == b[1] for a, b in zip(at, at[1:] + at[:1], strict=True))
    return min(map(kinds.count, range(len(ANGLES)))) + (kinds.count(1) - square) / 3


def polygon_draft(job: Job, ring: list[str]) -> Draft | None:
    if len(ANGLES) in (kinds := angles_of(job, ring)):
        return None
    clues = zip(ring, (Clue(ANGLES[kind].symbol) for kind in kinds), strict=True)
    puzzle = job.blank(givens=(("vertices", vertex, clue) for vertex, clue in clues))
    graph = chords_of(puzzle)
    sides = {graph.between.get((ring[n - 1], ring[n])) for n in range(len(ring))}
    drawn: dict[str, Value] = {chord: int(chord in sides) for chord in graph.ends}
    draft = Draft(puzzle, {SEGMENTS: drawn})
    return draft if draft.valid else None


def _widened(job: Job, ring: list[str]) -> list[str]:
    """With one more corner, put into a side near it."""
    points = job.grid.points
    vertex = job.random.choice([each for each in job.grid.around if each not in ring])
    new, sides = points[vertex], [(points[ring[n - 1]], points[ring[n]]) for n in range(len(ring))]
    detours = [
        dist(a, new) + dist(new, b) - dist(a, b) + job.random.uniform(0, 2) for a, b in sides
    ]
    at = detours.index(min(detours))
    if any(intersect(new, end, *side) for end in sides[at] for side in sides):
        return ring
    return [*ring[:at], vertex, *ring[at:]]


def angle_loop(job: Job) -> Draft:
    return grown_polygon(job, job.random.sample(list(job.grid.around), 3))


def grown_polygon(job: Job, ring: list[str]) -> Draft:
    vertices, ceiling = list(job.grid.around), job.ceiling
    wanted, best = _SHARE * len(vertices), polygon_draft(job, ring)
    require(best, "three corners are in line")
    for _ in range(2 * len(vertices)):
        rings = [_widened(job, ring) for _ in range(_COMPARED)]
        wider = max(rings, key=lambda each: (len(each), _variety(job, each)))
        if wider is not ring and (draft := polygon_draft(job, wider)) and within(draft, ceiling):
            ring, best = wider, draft
            if len(ring) >= wanted:
                break
    require(len(ring) >= 0.8 * wanted, "the loop has too few corners")
    assert best is not None
    return best
