"""Clues for one grid of a knot whose loop is laid: all that fit, mended, and then thinned."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from solvers.generation import Draft, Job, Rejected, require
from solvers.generation.sampling import find_near, searching
from solvers.grids.square import SquareGrid
from solvers.joints.one_loop.generation.deduction import Deducer, News, Pairs
from solvers.joints.one_loop.generation.shaking import Shaker
from solvers.joints.one_loop.generation.styles import Style, TurnsBeyond
from solvers.joints.one_loop.threads import THREADS, beyond, cell_of
from solvers.notation.lines import LINES, LINKED
from solvers.rules.derived import TURNING
from solvers.sat.engine import Engine

_SHAKES_A_CELL = 250
_MENDS = 200  # changes that are tried, of which
_PATIENCE = 60  # so many in a row may bring nothing
_PROPOSALS = 60  # for one change that keeps to the rules
_FIRST_BATCH = 8


class Setting(NamedTuple):
    draft: Draft
    told: list[str]  # awaited ends that follow from its clues with no news
    density: float  # clues for each cell
    fine: bool  # it is sparse, and if circles can look into a finished grid, one does
    by_the_loop: bool  # other lines would fit, were there no need for a single loop


@dataclass(frozen=True)
class Setter:
    job: Job
    style: Style
    ears: Pairs
    news: News
    turns: TurnsBeyond  # at every end, known to solvers or not
    watched: Sequence[str]  # the cells whose turns a circle may ask about, over a thread
    awaited: Sequence[str]  # the ends towards grids that are finished earlier, the best first

    def set(self, blank: Draft) -> Setting:
        job, style = self.job, self.style
        shaker = Shaker(SquareGrid(job.rows, job.columns), style.taste, self.watched, job.random)
        lines = shaker.shaken(blank.answer[LINES], _SHAKES_A_CELL * len(job.grid.cells))
        draft = self._mended(
            self._clued(style.laid(job, blank.with_answer({LINES: lines}))), shaker
        )
        with Engine() as engine:
            unsure = Deducer(draft, self.ears, engine).deduce(self.awaited)
        most = (2 * len(self.awaited) + 3) // 5
        told = [end for end in self.awaited if end not in unsure][:most]
        draft = self._thinned(draft, told)
        require(self._has_rival(draft, alone=True), "the grid needs no other")
        density = len(draft.puzzle.clues(style.key)) / len(job.grid.cells)
        circled = any(cell_of(end) in draft.puzzle.clues("cells") for end in self.news.turns)
        fine = density <= style.densest and (circled or not self.news.turns)
        return Setting(draft, told, density, fine, self._has_rival(draft, alone=False))

    def _has_rival(self, draft: Draft, *, alone: bool) -> bool:
        """Whether other lines fit the clues: `alone`, or else with all the same at the ends."""
        with searching(draft.puzzle) as search:
            holds, add = search.unknowns.holds, search.engine.model.add
            add(search.other_than(draft.answer))
            for one, other in (*self.ears, *(ear[::-1] for ear in self.ears)):
                add([-holds(LINKED, one), holds(LINKED, other)])
            facts = [
                *((LINKED, end, draft.answer[LINES][end]) for end in draft.puzzle.clues(THREADS)),
                *((TURNING, beyond(end), turning) for end, turning in self.turns.items()),
                *((TURNING, cell, TURNING.holds(draft.whole, cell)) for cell in self.watched),
            ]
            for state, place, true in () if alone else facts:
                add([holds(state, place) if true else -holds(state, place)])
            return find_near(search, draft.answer) is not None

    def _clued(self, draft: Draft) -> Draft:
        draft = self.style.clued(self.job, draft, self.turns)
        require(draft.valid, "the lines break a rule")
        return draft

    def _stuck(self, draft: Draft) -> list[str]:
        """Unlike the edges that stay open, hints grow fewer with a gain in any part of the grid."""
        with Engine() as engine:
            deducer = Deducer(draft, self.ears, engine)
            deducer.hear(self.news)
            return deducer.hints()

    def _follows(self, draft: Draft, told: Sequence[str]) -> bool:
        with Engine() as engine:
            deducer = Deducer(draft, self.ears, engine)
            if deducer.deduce(told):
                return False
            deducer.hear(self.news)
            return not deducer.deduce()

    def _mended(self, draft: Draft, shaker: Shaker) -> Draft:
        stuck, idle = self._stuck(draft), 0
        for _ in range(_MENDS):
            if not stuck or idle > _PATIENCE:
                break
            trial = self._changed(draft, stuck, shaker)
            left = self._stuck(trial)
            idle = 0 if len(left) < len(stuck) else idle + 1
            if len(left) <= len(stuck):
                draft, stuck = trial, left
        require(not stuck, "deduction gets stuck")
        return draft

    def _changed(self, draft: Draft, stuck: Sequence[str], shaker: Shaker) -> Draft:
        job, change = self.job, self.style.change
        for edge in job.random.choices(stuck, k=_PROPOSALS):
            cell = job.grid.beside[edge][0]
            cell = job.random.choice([cell, *job.grid.neighbours[cell]])
            with suppress(Rejected):
                if change and job.random.random() < 0.45:
                    trial = change(job, draft, cell)
                else:
                    trial = draft.with_answer({LINES: shaker.shaken(draft.answer[LINES], 40, cell)})
                if trial != draft:
                    return self._clued(trial)
        raise Rejected("nothing can be changed")

    def _thinned(self, draft: Draft, told: Sequence[str]) -> Draft:
        """Early on nearly every clue can go, so several are tried at once."""
        key, weaker = self.style.key, self.style.weaker

        def acceptable(trial: Draft) -> bool:
            return trial.valid and self._follows(trial, told)

        waiting = self.job.some(draft.puzzle.clues(key), 1)
        # Circles that look over a thread are the likeliest to stay.
        waiting.sort(key=set(map(cell_of, self.news.turns)).__contains__)
        batch = min(_FIRST_BATCH, len(waiting) // 12)
        while waiting:
            if batch > 1:
                trial = draft
                for place in waiting[:batch]:
                    trial = next(weaker(trial, key, place))
                if acceptable(trial):
                    draft, waiting = trial, waiting[batch:]
                else:
                    batch //= 2
            else:
                draft = next(filter(acceptable, weaker(draft, key, waiting.pop(0))), draft)
        return draft
