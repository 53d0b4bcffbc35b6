"""Making a knot: weave the threads, lay one loop, and give each grid just enough clues.

The grids have an order in which they can be solved. First each tells, from its own clues alone,
whether some of its threads towards earlier grids are used. Then each is finished in turn, from
what it was told and what the finished grids show. Clues are set in the reverse of that order,
since a grid must know what it will be told.
"""

import logging
from collections.abc import Mapping, Sequence
from random import Random

from solvers.errors import PuzzleError
from solvers.generation import Difficulty, Draft, Job, Rejected, require
from solvers.generation.generator import recipe_of
from solvers.joints import joined
from solvers.joints.one_loop.adapting import looks_over_threads
from solvers.joints.one_loop.generation.deduction import News
from solvers.joints.one_loop.generation.knot import Knot
from solvers.joints.one_loop.generation.setting import Setter, Setting
from solvers.joints.one_loop.generation.styles import STYLES
from solvers.joints.one_loop.threads import End, cell_of
from solvers.joints.rule import Linked, Progress, Slot
from solvers.puzzle import Genre
from solvers.rules.derived import TURNING

_MOST_GRIDS = 8  # one loop through more is too seldom found
_FEW_GRIDS, _FEW_POINTS = 5, 200  # so few, of less on average, are small
_KNOTS = 5000  # that are begun; most of those that fail do so at once
_ATTEMPTS = 12  # at one grid's clues
_CHOICES = 2
_LEEWAY = 0.04  # the further density that is accepted for each other merit

logger = logging.getLogger("solvers.generation")


def generate(slots: Sequence[Slot], seed: str, progress: Progress) -> Linked:
    if not 2 <= len(slots) <= _MOST_GRIDS:
        raise PuzzleError(f"A generated knot has 2 to {_MOST_GRIDS} puzzles, not {len(slots)}.")
    for slot in slots:
        if slot.genre not in STYLES:
            raise PuzzleError(
                f"Puzzle {slot.slug} cannot be generated with threads. These genres can, with no "
                f"options or changes: {', '.join(genre.slug for genre in STYLES)}."
            )
    points = sum(slot.points for slot in slots) / len(slots)
    side = 6 if len(slots) <= _FEW_GRIDS and points < _FEW_POINTS else 10
    return knotted({slot.slug: slot.genre for slot in slots}, side, seed, progress)


def knotted(genres: Mapping[str, Genre], side: int, seed: str, progress: Progress) -> Linked:
    random = Random(ascii(("one-loop", seed)))
    adapted = {slug: joined(genre, "one-loop") for slug, genre in genres.items()}
    lateness = {slug: STYLES[genre].lateness for slug, genre in genres.items()}
    for _ in range(_KNOTS):
        try:
            knot = Knot(adapted, lateness, side, random)
            _give_clues(knot, genres, random, progress)
        except Rejected as reason:
            logger.debug("A knot is given up: %s", reason)
        else:
            return {slug: knot.drafts[slug].puzzle for slug in genres}
    raise PuzzleError("No knot of these genres was found. Try another seed.")


def _give_clues(
    knot: Knot, genres: Mapping[str, Genre], random: Random, progress: Progress
) -> None:
    told: set[End] = set()
    loop_matters = False  # whether the knot would have other solutions with several loops
    for done, slug in enumerate(reversed(knot.order)):
        progress(done, len(genres))
        side, recipe = knot.grid.rows, recipe_of(genres[slug])
        job = Job(knot.drafts[slug].puzzle.genre, recipe, side, side, Difficulty.MEDIUM, random)
        setter = _setter(knot, slug, genres[slug], job, told)
        require(setter.news.ends, "a grid would be told nothing")
        setting = _best(setter, knot.drafts[slug])
        knot.drafts[slug] = setting.draft
        loop_matters |= setting.by_the_loop
        told.update(knot.far[End(slug, end)] for end in setting.told)
    require(loop_matters, "it does not matter that there is only one loop")
    progress(len(genres), len(genres))


def _setter(knot: Knot, slug: str, genre: Genre, job: Job, told: set[End]) -> Setter:
    ends, earlier = knot.ends(slug), knot.earlier(slug)
    used = {end: far for end, far in ends.items() if far in knot.used}
    looking = {s for s, draft in knot.drafts.items() if looks_over_threads(draft.puzzle.genre)}
    turns = {
        end: TURNING.holds(knot.drafts[far.slug].whole, cell_of(far.place)) and end in used
        for end, far in ends.items()
        if slug in looking
    }
    news = News(
        [end for end, far in ends.items() if far.slug in earlier or End(slug, end) in told],
        knot.joins(slug),
        {end: turns[end] for end, far in used.items() if turns and far.slug in earlier},
    )
    watched = [cell_of(end) for end, far in used.items() if far.slug in looking]
    awaited = job.some((end for end, far in ends.items() if far.slug in earlier), 1)
    # A grid with few earlier neighbours depends on being told.
    awaited.sort(key=lambda end: _heard(knot, ends[end].slug, told))
    return Setter(job, STYLES[genre], knot.ears(slug), news, turns, watched, awaited)


def _heard(knot: Knot, slug: str, told: set[End]) -> int:
    ends, earlier = knot.ends(slug).items(), knot.earlier(slug)
    return sum(far.slug in earlier or End(slug, end) in told for end, far in ends)


def _best(setter: Setter, blank: Draft) -> Setting:
    """The sparsest of a few, or of a few more if none is fine."""
    found: list[Setting] = []
    for _ in range(_ATTEMPTS):
        try:
            found.append(setter.set(blank))
        except Rejected as reason:
            logger.debug("A %s is given up: %s", blank.puzzle.genre.slug, reason)
        if len(found) >= _CHOICES * (1 if any(each.fine for each in found) else 3):
            break
    require(found, "a grid finds no clues")
    return min(found, key=lambda each: each.density - _LEEWAY * (each.fine + each.by_the_loop))
