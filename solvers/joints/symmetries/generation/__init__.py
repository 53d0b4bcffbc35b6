"""Generating a round.

The puzzles are set in an order in which they can be solved: each is unique, and deducible, among
the types that the earlier ones leave. No clue is spent on the types that are taken, so a puzzle
tends to have solutions of those too. They are its decoys.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice
from random import Random

from solvers.errors import PuzzleError
from solvers.generation import Difficulty, Draft, Job, Rejected, require
from solvers.generation.generator import recipe_of
from solvers.generation.lookahead import GUESSING, within
from solvers.generation.sampling import rivals
from solvers.joints import joined
from solvers.joints.rule import Linked, Progress, Slot
from solvers.joints.symmetries.cages import Cage, with_types
from solvers.joints.symmetries.generation import black_cells, crossword, divisions, polygons, rooms
from solvers.joints.symmetries.generation.job import CagedJob
from solvers.joints.symmetries.matching import matchings
from solvers.joints.symmetries.motions import TYPES
from solvers.puzzle import Puzzle

logger = logging.getLogger("solvers.generation")

_POINTS = (60, 75)  # from which a puzzle is medium, and hard
_CEILINGS = (4, 10, 20)  # the depths to which clues are thinned
_DEEPEST = GUESSING - 1  # no puzzle needs a guess within a guess
_ATTEMPTS = 300  # at one puzzle
_STREAK = 8  # attempts in a row at one type
_PATIENCE = 4  # times the usual choices, for a puzzle that must have a decoy
_ROUNDS = 5


class _Merit(IntEnum):
    SOUND = 0
    NEEDS_CAGE = 1  # without it, there are other solutions
    DECOY = 2


@dataclass(frozen=True)
class Setter:
    make: Callable[[CagedJob], Draft]
    sizes: Sequence[tuple[int, int]]  # the sides of the grid and the cage, by difficulty
    turn: int  # the fewer types suit a genre, the earlier it chooses; at 0, decoys are unlikely
    choices: int  # finished puzzles that may be made in search of a better one
    types: Sequence[str] = tuple(TYPES)


# Rectangles and straight lines that are symmetric about a diagonal make no puzzle.
_UPRIGHT = ("horizontal", "vertical", "two-fold", "four-fold", "both-orthogonals")

SETTERS = {
    "scrabble": Setter(crossword.scrabble, [(9, 5), (11, 5), (11, 5)], 0, 2, _UPRIGHT[:3]),
    "four-winds": Setter(black_cells.four_winds, [(8, 4), (9, 5), (10, 6)], 0, 8, _UPRIGHT),
    "angle-loop": Setter(polygons.angle_loop, [(6, 4), (7, 3), (8, 4)], 0, 4),
    "regional-yajilin": Setter(rooms.regional_yajilin, [(8, 4), (8, 4), (10, 4)], 1, 5),
    "tatamibari": Setter(divisions.tatamibari, [(7, 3), (8, 4), (9, 5)], 1, 8, _UPRIGHT),
    "shakashaka": Setter(black_cells.shakashaka, [(8, 4), (10, 6), (10, 6)], 2, 6),
    "slash-pack": Setter(divisions.slash_pack, [(8, 4), (8, 4), (9, 5)], 2, 8),
    "stostone": Setter(rooms.stostone, [(6, 4), (8, 4), (8, 4)], 2, 16),
    "aquarium": Setter(rooms.aquarium, [(6, 4), (8, 4), (10, 6)], 2, 20),
}


def generate(slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
    _require_fit(slots)
    random = Random(ascii(("symmetries", seed)))
    for _ in range(_ROUNDS):
        try:
            made = dict(_round(slots, random, progress))
        except Rejected as cause:
            logger.debug("symmetries: %s", cause)
        else:
            return {slot.slug: made[slot.slug] for slot in slots}
    raise PuzzleError("No such puzzles with cages were found. Try another seed.")


def _require_fit(slots: Sequence[Slot]) -> None:
    for slot in slots:
        if slot.genre.slug not in SETTERS or slot.genre.variant or slot.genre.chosen:
            raise PuzzleError(
                f"The puzzle {slot.slug} cannot be generated with a cage. These genres can, "
                f"without options or variants: {', '.join(SETTERS)}."
            )
    if not 2 <= len(slots) <= len(TYPES):
        raise PuzzleError(f"2 to {len(TYPES)} puzzles with cages are generated, not {len(slots)}.")
    if not any(SETTERS[slot.genre.slug].turn for slot in slots):
        luring = ", ".join(slug for slug, setter in SETTERS.items() if setter.turn)
        raise PuzzleError(f"For the matching to be needed, one genre must be among {luring}.")
    if not _can_share(slots, list(TYPES)):
        raise PuzzleError(
            "These genres cannot each have a type of their own. A generated scrabble has one of "
            "three types, and a tatamibari or four-winds one of those or of two more."
        )


def _can_share(slots: Sequence[Slot], free: Sequence[str]) -> bool:
    choices = [[name for name in SETTERS[s.genre.slug].types if name in free] for s in slots]
    return next(matchings(choices), None) is not None


def _round(
    slots: Sequence[Slot], random: Random, progress: Progress
) -> Iterator[tuple[str, Puzzle]]:
    order = sorted(random.sample(slots, len(slots)), key=lambda s: SETTERS[s.genre.slug].turn)
    free = list(TYPES)
    luring = [slot for slot in order[1:] if SETTERS[slot.genre.slug].turn]
    owed = (len(luring) + 1) // 2  # puzzles with a decoy
    for done, slot in enumerate(order):
        progress(done, len(order))
        # A type with few motions makes the likeliest decoy, and one with many is likeliest to have
        # one. So the first kind tends to be taken first, unless this puzzle must have a decoy.
        urgent = owed > 0 and slot in luring[-owed:]
        weights = {name: len(TYPES[name].motions) * random.uniform(0.2, 1) for name in free}
        kinds = [
            name
            for name in sorted(free, key=weights.__getitem__, reverse=urgent)
            if name in SETTERS[slot.genre.slug].types
            and _can_share(order[done + 1 :], [other for other in free if other != name])
        ]
        wanted = _Merit.DECOY if slot in luring else _Merit.NEEDS_CAGE
        choices = SETTERS[slot.genre.slug].choices * (_PATIENCE if urgent else 1)
        found = []
        for each in islice(_finished(slot, kinds, free, random), choices):
            found.append(each)
            if each[0] >= wanted:
                break
        require(found, f"no {slot.genre.slug} was found")
        merit, kind, puzzle = max(found, key=lambda each: each[0])
        free.remove(kind)
        owed -= merit == _Merit.DECOY
        yield slot.slug, puzzle
    require(owed <= 0, "too few puzzles have a decoy")
    progress(len(order), len(order))


def job_for(slot: Slot, kind: str, free: Sequence[str], random: Random) -> CagedJob:
    level = sum(slot.points >= least for least in _POINTS)
    side, cage = SETTERS[slot.genre.slug].sizes[level]
    recipe = replace(recipe_of(slot.genre), ceilings=_CEILINGS, deepest=_DEEPEST)
    request = recipe, side, side, Difficulty(level + 1), random
    return CagedJob(
        joined(slot.genre, "symmetries"),
        *request,
        plain=Job(slot.genre, *request),
        cage=Cage((side - cage) // 2, (side - cage) // 2, cage),
        kind=kind,
        free=tuple(free),
    )


def _finished(
    slot: Slot, kinds: Sequence[str], free: Sequence[str], random: Random
) -> Iterator[tuple[_Merit, str, Puzzle]]:
    """The types take turns, since some suit a genre much better than others."""
    for number in range(_ATTEMPTS):
        job = job_for(slot, kinds[number // _STREAK % len(kinds)], free, random)
        try:
            draft = attempt(job)
            merit = _merit(job, draft)
        except Rejected as cause:
            logger.debug("%s as %s, attempt %d: %s", slot.genre.slug, job.kind, number + 1, cause)
        else:
            yield merit, job.kind, with_types(draft.puzzle, None)


def attempt(job: CagedJob) -> Draft:
    draft = job.fitting(SETTERS[job.genre.slug].make(job))
    require(not job.tells(draft), "the clues give the type away")
    require(draft.valid and within(draft, _DEEPEST), "it needs guessing")
    return draft


def _merit(job: CagedJob, draft: Draft) -> _Merit:
    taken = [name for name in TYPES if name not in job.free]
    if taken and rivals(Draft(with_types(draft.puzzle, taken), draft.answer)):
        return _Merit.DECOY
    uncaged = Draft(replace(draft.puzzle, genre=job.plain.genre), draft.answer)
    return _Merit.NEEDS_CAGE if rivals(uncaged) else _Merit.SOUND
