"""A middle puzzle is made by its genre's own recipe, round a hole that fits nowhere else."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from solvers.answer import Answer
from solvers.catalog.dissections import SHAPE_DIVISION
from solvers.catalog.dissections.recipes import shape_division_round
from solvers.catalog.divisions.centres import ARAF, COMPASS, LOHKOUS, NIKOJI, SPIRAL_GALAXIES
from solvers.catalog.divisions.rectangles import SHIKAKU
from solvers.catalog.divisions.shapes import PENTOMINOUS
from solvers.catalog.divisions.sketches import regions_of
from solvers.clues.cells import open_clues, unclued
from solvers.clues.forms import Clue
from solvers.clues.pieces import Piece
from solvers.errors import PuzzleError
from solvers.generation import Difficulty, Doubt, Draft, Job, Rejected, require
from solvers.generation.draft import solves
from solvers.generation.generator import miss_of, recipe_of
from solvers.generation.repair import Change
from solvers.generation.sampling import rivals, searching
from solvers.joints.carried_regions.holes import placements, spots_of, with_hole
from solvers.joints.rule import Slot
from solvers.puzzle import Puzzle
from solvers.rules.division import Region

_EFFORT = 3000


class Scale(NamedTuple):
    side: int  # at 50 points
    step: int  # the points for one more row and column
    most: int
    places: int  # in which the region fits between the clues, at least
    choices: int  # how many puzzles may be made in search of the wanted difficulty
    attempts: int  # most of which end at once, for leaving the region too few places


SCALES = {
    ARAF: Scale(side=7, step=100, most=9, places=2, choices=8, attempts=1600),
    COMPASS: Scale(side=7, step=100, most=9, places=4, choices=6, attempts=400),
    LOHKOUS: Scale(side=7, step=100, most=9, places=2, choices=6, attempts=250),
    NIKOJI: Scale(side=8, step=125, most=10, places=2, choices=10, attempts=1500),
    PENTOMINOUS: Scale(side=8, step=50, most=10, places=4, choices=3, attempts=200),
    SHAPE_DIVISION: Scale(side=8, step=25, most=11, places=3, choices=1, attempts=200),
    SHIKAKU: Scale(side=9, step=25, most=12, places=3, choices=4, attempts=400),
    SPIRAL_GALAXIES: Scale(side=9, step=80, most=12, places=2, choices=80, attempts=3000),
}


class Middle(NamedTuple):
    draft: Draft  # in which the placed region is black
    hole: Region

    @property
    def puzzle(self) -> Puzzle:
        """As the solver sees it, but still in its plain genre."""
        givens = self.draft.puzzle.givens
        kept = (given for given in givens if given[0] != "cells" or given[1] not in self.hole)
        return replace(self.draft.puzzle, givens=frozenset(kept))


def difficulty_of(points: float) -> Difficulty:
    return Difficulty(1 + (points > 75) + (points > 200))


@dataclass(frozen=True)
class _Holed(Job):
    """Its repairs leave the region some wrong places, which a solver has to rule out."""

    piece: Piece = ()
    places: int = 1
    hole: Region = ()
    black: Region = ()

    @property
    def cells(self) -> Sequence[str]:
        return [c for c in self.grid.cells if c not in self.hole and c not in self.black]

    def roomy(self, draft: Draft) -> Draft:
        places = list(placements(Middle(draft, self.hole).puzzle, self.piece))
        require(len(places) >= self.places, "the region has too few places")
        return draft

    def repaired(self, draft: Draft, change: Change, *, steps: int = 100, count: int = 1) -> Draft:
        def careful(draft: Draft, doubt: Doubt) -> Draft:
            require(doubt.cell not in self.hole)
            changed = change(draft, doubt)
            assert isinstance(changed, Draft)
            return self.roomy(changed)

        return super().repaired(self.roomy(draft), careful, steps=steps, count=count)


def _drafted(job: _Holed, points: float) -> Middle:
    grid, random = job.grid, job.random
    if job.genre == SHAPE_DIVISION:
        area = min(9, 5 + int(points // 50))
        draft, cells = shape_division_round(job, spots_of(job.piece), area, 4)
        job = replace(job, hole=tuple(cells))
        return Middle(job.roomy(draft), job.hole)
    if job.genre == PENTOMINOUS:
        spare = (len(grid.cells) - len(spots_of(job.piece))) % 5
        corners = [grid.table[y][x] for y, x in ((0, 0), (-1, -1), (0, -1), (-1, 0))]
        job = replace(job, black=tuple(corners[:spare]))
    places = list(placements(with_hole(job.blank(), job.black), job.piece))
    require(places, "the region does not fit")
    job = replace(job, hole=random.choice(places))
    patches = [len(cells) for cells in grid.groups(job.cells)]
    require(min(patches) > 3, "the region cuts off a scrap")
    require(job.genre != PENTOMINOUS or not any(n % 5 for n in patches), "a patch is uneven")
    made = job.recipe.make(job)
    assert isinstance(made, Draft)
    return Middle(job.roomy(made), job.hole)


def _further_clues(draft: Draft) -> Iterator[dict[str, Clue]]:
    """In the genres whose recipes leave some out."""
    if draft.puzzle.genre == PENTOMINOUS:
        empty = list(unclued(draft.puzzle))
        full = draft.measured(empty).puzzle.clues("cells")
        yield from ({cell: full[cell]} for cell in empty)
    elif draft.puzzle.genre == COMPASS:
        full = draft.remeasured().puzzle.clues("cells")
        for cell, clue in open_clues(draft.puzzle).items():
            for side in (side for side, number in enumerate(clue.numbers) if number is None):
                numbers = list(clue.numbers)
                numbers[side] = full[cell].numbers[side]
                yield {cell: Clue(numbers=tuple(numbers))}


def _without(middle: Middle, wrong: Region, random: Random) -> Middle:
    """With enough clues that no solution has the region in this wrong place."""

    def telling(clues: Iterable[dict[str, Clue]], rival: Answer) -> Middle:
        for clue in (each for each in clues if each.keys().isdisjoint(wrong)):
            fuller = middle._replace(draft=middle.draft.with_clues(clue))
            if not solves(with_hole(fuller.puzzle, wrong), rival):
                return fuller
        raise Rejected("the region can go elsewhere")

    while True:
        with searching(with_hole(middle.puzzle, wrong), _EFFORT) as search:
            if (rival := search.find()) is None:
                return middle
        clues = list(_further_clues(middle.draft))
        middle = telling(random.sample(clues, len(clues)), rival)


def _finished(job: _Holed, points: float) -> Iterator[tuple[int, Middle]]:
    for _ in range(SCALES[job.genre].attempts):
        with suppress(Rejected):
            middle = _drafted(job, points)
            require(middle.draft.valid and len(regions_of(middle.draft)) > 2)
            # One insight solves a Shape Division, so lookahead cannot rate it.
            miss = 0 if job.genre == SHAPE_DIVISION else miss_of(job, middle.draft)
            require(not rivals(middle.draft), "there is another solution")
            for place in list(placements(middle.puzzle, job.piece)):
                if set(place) != set(middle.hole) and place in placements(middle.puzzle, job.piece):
                    middle = _without(middle, place, job.random)
            replace(job, hole=middle.hole).roomy(middle.draft)
            yield miss, middle


def middle_for(slot: Slot, piece: Piece, random: Random) -> Middle:
    """An unwieldy region gets a larger grid, and fewer wrong places."""
    scale, recipe = SCALES[slot.genre], recipe_of(slot.genre)
    usual = min(scale.most, scale.side + int(max(0, slot.points - 50) // scale.step))
    for spare in range(3):
        side, level = usual + spare, difficulty_of(slot.points)
        places = (scale.places, 2, 1)[spare]
        job = _Holed(slot.genre, recipe, side, side, level, random, piece=piece, places=places)
        found = []
        for miss, middle in islice(_finished(job, slot.points), scale.choices):
            if not miss:
                return middle
            found.append((miss, len(regions_of(middle.draft)), middle))
        if found:
            return min(found, key=lambda each: each[:2])[2]
    raise PuzzleError(f"No {slot.genre.name} was found for {slot.slug}. Try another seed.")
