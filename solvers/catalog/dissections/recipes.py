"""Copies of a random piece are pushed together, and the grid is cut down to the heap.

One insight, the piece, solves such a puzzle, so lookahead cannot rate it: larger pieces are harder.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import prod
from random import Random

from solvers.catalog import dissections
from solvers.catalog.divisions.sketches import divided
from solvers.clues.badges import AREA
from solvers.generation import Draft, Job, Recipe, random_regions, require
from solvers.generation.lookahead import GUESSING
from solvers.notation.loose_pieces import PIECE_COUNT, PIECES, numbering
from solvers.puzzle import Given
from solvers.rules.congruence import COUNT, COUNTS
from solvers.rules.jigsaw import JIGSAW, piece_of
from solvers.sat.copies import TURNS, TURNS_AND_FLIPS, Spot, Turn

Heap = list[list[Spot]]

_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_SPLIT_AREAS = ((5, 6), (6, 7), (6, 8))  # of a split shape's pieces, by difficulty
_HEAPS = 25  # of which the snuggest is taken


def _around(spots: Iterable[Spot], steps: Sequence[Spot] = _SIDES) -> list[Spot]:
    return [(x + u, y + v) for x, y in spots for u, v in steps]


def _piece(random: Random, area: int, steps: Sequence[Spot] = _SIDES) -> list[Spot]:
    piece = [(0, 0)]
    while len(piece) < area:
        piece.append(random.choice([spot for spot in _around(piece, steps) if spot not in piece]))
    return piece


def _extent(spots: Iterable[Spot]) -> tuple[range, range]:
    across, down = (range(min(each), max(each) + 1) for each in zip(*spots, strict=True))
    return across, down


def _piled(
    job: Job, heap: Heap, piece: list[Spot], count: int, turns: Sequence[Turn], care: int = 120
) -> Heap:
    """With so many copies more, or as many as fit. Each is the snuggest of `care` tries."""
    heap, start = list(heap), len(heap)
    poses = [[(a * x + b * y, c * x + d * y) for x, y in piece] for a, b, c, d in turns]
    for _ in range(count):
        taken = {spot for each in heap for spot in each}
        contacts = Counter(_around(taken))
        hosts = [spot for each in heap[start:] or heap for spot in each]
        rim = [spot for spot in _around(hosts) if spot not in taken] or [(0, 0)]
        tries = []
        for _ in range(care):
            pose, (x, y) = job.random.choice(poses), job.random.choice(rim)
            left, top = job.random.choice(pose)
            if taken.isdisjoint(copy := [(u + x - left, v + y - top) for u, v in pose]):
                tries.append(copy)
        for copy in sorted(tries, key=lambda copy: -sum(map(contacts.__getitem__, copy))):
            across, down = _extent([*taken, *copy])
            if len(across) <= job.columns and len(down) <= job.rows:
                heap.append(copy)
                break
    return heap if _lopsided([spot for each in heap[start:] for spot in each]) else []


def _lopsided(spots: list[Spot]) -> bool:
    """A symmetric heap can be cut up in a second way, too."""
    poses = set()
    for a, b, c, d in TURNS_AND_FLIPS:
        pose = sorted((a * x + b * y, c * x + d * y) for x, y in spots)
        poses.add(tuple((x - pose[0][0], y - pose[0][1]) for x, y in pose))
    return len(poses) == len(TURNS_AND_FLIPS)


def _snuggest(job: Job, heaps: Iterable[Heap], count: int) -> tuple[Job, list[list[str]]]:
    """The job for a grid that just holds it, and its pieces there."""

    def slack(heap: Heap) -> int:
        spots = {spot for piece in heap for spot in piece}
        return sum(spot not in spots for spot in _around(spots))

    whole = [heap for heap in heaps if len(heap) == count]
    require(whole, "the pieces do not fit the grid")
    heap = min(whole, key=slack)
    across, down = _extent(spot for piece in heap for spot in piece)
    job = replace(job, rows=len(down), columns=len(across))
    table = job.grid.table
    return job, [[table[y - down[0]][x - across[0]] for x, y in piece] for piece in heap]


def _crooked(job: Job, area: int, care: int = 2) -> list[Spot]:
    """Plain pieces pack best, but are seen at a glance."""
    pieces = (_piece(job.random, area) for _ in range(care))
    return max(pieces, key=lambda piece: prod(map(len, _extent(piece))))


def _shown(draft: Draft, givens: Iterable[Given]) -> Draft:
    return replace(draft.with_givens([*draft.puzzle.givens, *givens]), steered=True)


def shape_division(job: Job) -> Draft:
    room = round(0.55 * job.rows * job.columns)
    area = min(room // 3, 3 + 2 * job.difficulty + job.random.randint(0, 2))
    count = room // area
    heaps = (_piled(job, [], _crooked(job, area), count, TURNS_AND_FLIPS) for _ in range(_HEAPS))
    job, pieces = _snuggest(job, heaps, count)
    return _shown(divided(job, pieces), [COUNT.given(count), AREA.given(area)])


def shape_division_round(
    job: Job, core: list[Spot], area: int, count: int
) -> tuple[Draft, list[str]]:
    """With the pieces heaped round a core, whose cells are black and are also returned."""
    pieces = (_crooked(job, area) for _ in range(_HEAPS))
    heaps = (_piled(job, [core], piece, count, TURNS_AND_FLIPS) for piece in pieces)
    job, (hole, *rest) = _snuggest(job, heaps, count + 1)
    return _shown(divided(job, rest), [COUNT.given(count), AREA.given(area)]), hole


def shape_division_splitter(job: Job) -> Draft:
    """A proof takes several times as long for every five cells more, so the shape stays small.

    It is also ragged and has five pieces: a smooth one, or one of six, nearly always has another
    solution.
    """
    counts, areas = (2, 3), job.random.sample(_SPLIT_AREAS[job.difficulty - 1], 2)

    def heap() -> Heap:
        first = _piled(job, [], _crooked(job, areas[0], 5), counts[0], TURNS_AND_FLIPS, 40)
        return _piled(job, first, _crooked(job, areas[1], 5), counts[1], TURNS_AND_FLIPS, 40)

    cropped, pieces = _snuggest(job, (heap() for _ in range(6)), sum(counts))
    return _shown(divided(cropped, pieces), [COUNTS.given(counts)])


def diagonal_dissection(job: Job) -> Draft:
    room = round(0.5 * job.rows * job.columns)
    count = min(8, max(3, room // (4 + 2 * job.difficulty)))

    def heap() -> Heap:
        """Of a piece that has too few inner edges to be in one patch, or if it is large in two."""
        while True:
            piece = _piece(job.random, room // count, (*_SIDES, *_CORNERS))
            edges = sum(spot in piece for spot in _around(piece)) // 2
            if edges <= len(piece) - 2 - (len(piece) > 5):
                return _piled(job, [], piece, count, TURNS)

    cropped, pieces = _snuggest(job, (heap() for _ in range(_HEAPS)), count)
    draft = divided(cropped, pieces).with_answer({PIECES: numbering(cropped.grid, pieces)})
    return _shown(draft, [PIECE_COUNT.given(count)])


def shape_jigsaw(job: Job) -> Draft:
    sizes = [n for n in range(4, 10) if len(job.grid.cells) // 18 <= n <= len(job.grid.cells) // 5]
    regions = random_regions(job.grid, job.random, sizes)
    bank = sorted(piece_of(job.grid, tuple(region)) for region in regions)
    return divided(job, regions).with_givens([JIGSAW.given(tuple(bank))])


RECIPES = {
    dissections.DIAGONAL_DISSECTION: Recipe(diagonal_dissection, size=9, sizes=range(5, 11)),
    dissections.SHAPE_DIVISION: Recipe(shape_division, sizes=range(5, 13)),
    dissections.SHAPE_DIVISION_SPLITTER: Recipe(
        shape_division_splitter, size=9, sizes=range(9, 11)
    ),
    dissections.SHAPE_JIGSAW: Recipe(shape_jigsaw, ceilings=(10, GUESSING, GUESSING + 100)),
}
