"""Angle Loop: a small loop with a symmetric middle gains corners outside the cage."""

from dataclasses import replace
from math import dist

from solvers.catalog.courses.angles import ANGLES
from solvers.catalog.courses.polygons import angles_of, grown_polygon, polygon_draft
from solvers.clues.forms import Clue
from solvers.generation import Draft, Rejected, require
from solvers.generation.lookahead import within
from solvers.generation.sampling import nearest
from solvers.joints.symmetries.cages import with_types
from solvers.joints.symmetries.generation.job import CagedJob
from solvers.marks import Value
from solvers.notation.segments import SEGMENTS, chords_of
from solvers.rules.angles import AnglesAsShown

_SCATTERED = 7  # corners outside the cage, at first
_EFFORT = 1000  # conflicts


def _corners(job: CagedJob) -> list[str]:
    """Those inside the cage must be symmetric, so they are made more so than the loop."""
    grid, reach = job.grid, job.cage.reach
    away = {at: max(map(abs, job.cage.offset(grid.points[at]))) for at in grid.around}
    corners = job.orbit(job.random.choice([at for at in away if away[at] < reach]), job.disguise())
    while sum(away[at] >= reach for at in corners) < 4:
        near = [at for at in away if reach <= away[at] <= reach + 4 and at not in corners]
        corners += job.orbit(job.random.choice(near), job.kind)
    far = [at for at in away if away[at] > reach and at not in corners]
    return corners + job.random.sample(far, _SCATTERED)


def angle_loop(job: CagedJob) -> Draft:
    corners, points = _corners(job), job.grid.points
    dotted = job.blank(givens=(("vertices", at, Clue(ANGLES[0].symbol)) for at in corners))
    graph = chords_of(dotted)
    short: dict[str, Value] = {
        chord: int(dist(points[a], points[b]) < 3) for chord, (a, b) in graph.ends.items()
    }
    rules = tuple(rule for rule in job.genre.rules if not isinstance(rule, AnglesAsShown))
    loose = with_types(replace(dotted, genre=replace(job.genre, rules=rules)), [job.kind])
    drawn, ring = nearest(loose, {SEGMENTS: short}, _EFFORT).answer[SEGMENTS], corners[:1]
    while len(ring) < len(corners):
        ring.append(next(to for c, to in graph.at[ring[-1]].items() if drawn[c] and to not in ring))
    ring = [at for at, kind in zip(ring, angles_of(job, ring), strict=True) if kind < len(ANGLES)]
    if (draft := polygon_draft(job, ring)) is None:
        raise Rejected("without its straight corners, the loop has another type")
    require(not job.tells(draft), "the symbols give the type away")
    require(within(job.fitting(draft), job.ceiling), "it is ambiguous")
    return grown_polygon(job, ring)
