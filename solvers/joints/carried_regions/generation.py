"""A fresh group. The grey cells are chosen last, for pieces that make a good jigsaw."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from string import ascii_uppercase

from solvers.catalog.dissections import SHAPE_JIGSAW
from solvers.catalog.divisions.sketches import regions_of
from solvers.catalog.partitions import COUNTRIES
from solvers.clues.forms import BLOCK, Clue
from solvers.clues.pieces import Piece
from solvers.errors import PuzzleError
from solvers.generation import Rejected
from solvers.grids.square import SquareGrid
from solvers.joints import joined
from solvers.joints.carried_regions.checking import lettered
from solvers.joints.carried_regions.first_recipe import REGIONS, first_for
from solvers.joints.carried_regions.heaping import Laid, box_of, density, heaped
from solvers.joints.carried_regions.holes import placements
from solvers.joints.carried_regions.members import GREY, GREY_CELL, NAME, PLACED, barred, ordered
from solvers.joints.carried_regions.middle_recipe import SCALES, Middle, middle_for
from solvers.joints.rule import Linked, Progress, Slot
from solvers.puzzle import Puzzle
from solvers.rules.division import Region
from solvers.rules.jigsaw import piece_of

_GREY_CELLS = 2  # in each middle puzzle
_ATTEMPTS = 30
_HEAPS = 5  # of which the densest is taken


def letters_of(slots: Sequence[Slot]) -> dict[str, str]:
    """The puzzles of one stage place the same region. It has the stage's name, if that can be."""
    stages = list(dict.fromkeys(slot.stage for slot in slots))
    names = [stage.upper() for stage in stages]
    if len(stages) > min(REGIONS, len(set(names).intersection(ascii_uppercase))):
        names = list(ascii_uppercase)
    return {slot.slug: names[stages.index(slot.stage) % REGIONS] for slot in slots}


def _offered(middle: Middle) -> list[Region]:
    """Small regions make dull pieces."""
    regions = sorted(regions_of(middle.draft), key=len, reverse=True)
    return [region for rank, region in enumerate(regions) if rank < 3 or len(region) > 4]


def _densest(offers: Mapping[str, Sequence[Piece]], random: Random) -> list[Laid]:
    heaps: list[list[Laid]] = []
    for attempt in range(1, _ATTEMPTS + 1):
        with suppress(Rejected):
            heaps.append(heaped(offers, _GREY_CELLS, random))
        if heaps and attempt >= _HEAPS:
            return max(heaps, key=density)
    raise PuzzleError(f"No {SHAPE_JIGSAW.name} was found. Try another seed.")


def _last(heap: Sequence[Laid]) -> Puzzle:
    grid = SquareGrid(*box_of(heap))
    white = {grid.table[y][x] for piece in heap for x, y in piece.spots}
    black = (("cells", cell, Clue(BLOCK.symbol)) for cell in grid.cells if cell not in white)
    return Puzzle(joined(SHAPE_JIGSAW, NAME), grid, frozenset(black))


def _greyed(middle: Middle, letter: str, regions: Sequence[Region], random: Random) -> Puzzle:
    """A grey cell takes as few places from the region as it can, and then keeps off clues."""
    puzzle = middle.puzzle
    places, clued = list(placements(puzzle, piece_of(puzzle.grid, middle.hole))), barred(puzzle)

    def harm(cell: str) -> tuple[int, bool, float]:
        return sum(cell in place for place in places), cell in clued, random.random()

    grey = [(GREY.key, min(region, key=harm), Clue(GREY_CELL.symbol)) for region in regions]
    givens = puzzle.givens.union(grey, [PLACED.given(letter)])
    return Puzzle(joined(puzzle.genre, NAME), puzzle.grid, givens)


def generate(slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
    by_slug = {slot.slug: slot for slot in slots}
    chain = ordered({slot.slug: slot.genre for slot in slots})
    for slug in chain.middle:
        if by_slug[slug].genre not in SCALES:
            raise PuzzleError(
                f"{slug} cannot be generated round a placed region. "
                f"These genres can: {', '.join(genre.slug for genre in SCALES)}."
            )

    def random(slug: str) -> Random:
        return Random(ascii((NAME, seed, slug)))

    letters = letters_of([by_slug[slug] for slug in chain.middle])
    first = first_for(by_slug[chain.first], list(letters.values()), random(chain.first))
    given, middles = lettered(first.puzzle, first.answer), dict[str, Middle]()
    progress(1, len(slots))
    for slug in chain.middle:
        middles[slug] = middle_for(by_slug[slug], given[letters[slug]], random(slug))
        progress(1 + len(middles), len(slots))
    regions = {slug: _offered(middle) for slug, middle in middles.items()}
    offers = {s: [piece_of(middles[s].draft.grid, r) for r in each] for s, each in regions.items()}
    heap = _densest(offers, choosing := random(chain.last))
    made = {
        chain.first: Puzzle(joined(COUNTRIES, NAME), first.grid, first.puzzle.givens),
        chain.last: _last(heap),
    }
    for slug, middle in middles.items():
        used = [regions[slug][piece.offer] for piece in heap if piece.slug == slug]
        made[slug] = _greyed(middle, letters[slug], used, choosing)
    progress(len(slots), len(slots))
    return {slug: made[slug] for slug in by_slug}
