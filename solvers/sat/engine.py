"""MiniCard, which is MiniSat with a constraint for "at most so many", stopped by the deadline."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from types import TracebackType
from typing import NoReturn, Self

from solvers.alarms import ALARMS
from solvers.deadline import OutOfTime, checkpoint, seconds_left
from solvers.sat.model import Limited, Model

_CONFLICTS_A_SEARCH = 10  # what a round of cuts is charged, so that those end too
_HEAD_START = 0.001  # less than a variable gains from one dead end


class OutOfEffort(Exception):
    """Unlike a time limit, this comes at the same point on every machine."""


def _too_late(*_: object) -> NoReturn:
    raise OutOfTime


def _closed(*_: object) -> NoReturn:
    raise RuntimeError("The solver has been freed.")


class Engine:
    """A solver and the model that feeds it. Inside `with`, the deadline stops them both."""

    def __init__(self, record: list[Sequence[int]] | None = None, *, hasty: bool = False) -> None:
        """Every clause is also added to `record`. For `hasty`, see `Model.skimps`."""
        # Imported late, since grading and drawing need no solver.
        from pysat.solvers import Minicard
        from pysolvers import minicard_add_am, minicard_add_cl, minicard_del

        self._solver, self._free = Minicard(), minicard_del
        self._allowed: int | None = None
        # The binding's own methods take as long again as the calls that they wrap.
        add = partial(minicard_add_cl, self._solver.minicard)
        limit = partial(minicard_add_am, self._solver.minicard)
        self._inlets = add, limit
        for inlet in self._inlets:
            vars(inlet)["owner"] = self._solver  # which frees the solver when it is collected

        if record is None:
            self.model = Model(add, limit, hasty=hasty)
            return

        def add_and_record(clause: Sequence[int]) -> None:
            add(clause)
            record.append(clause[:])

        def limit_and_record(literals: Sequence[int], most: int) -> None:
            limit(literals, most)
            record.append(Limited(literals, most))

        self.model = Model(add_and_record, limit_and_record, hasty=hasty)

    def __enter__(self) -> Self:
        if (seconds := seconds_left()) < math.inf:
            ALARMS.set(self._time_up, seconds)
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        ALARMS.cancel(self._time_up)  # it must not interrupt a solver that has been freed
        self._divert(_closed)
        # The binding's `delete` frees first and forgets later, so Ctrl+C can make it free twice.
        handle, self._solver.minicard = self._solver.minicard, None
        self._free(handle)

    def _time_up(self) -> None:
        self._divert(_too_late)
        self._solver.interrupt()

    def _divert(self, refusal: Callable[..., NoReturn]) -> None:
        """Whoever adds a clause from now on calls this instead, even through a name of their own.

        Asking at each clause whether it may be added would cost as much as adding it.
        """
        for inlet in self._inlets:
            inlet.__setstate__((refusal, (), None, None))  # type: ignore[attr-defined]

    def prefer(self, literals: Sequence[int]) -> None:
        self._solver.set_phases(literals)

    def start_with(self, literals: Sequence[int]) -> None:
        """Try these before anything else, until dead ends suggest another order.

        Left alone, the solver starts with the newest helper, which can undo many preferences.
        """
        self.prefer(literals)
        self._solver.set_activities(dict.fromkeys(map(abs, literals), _HEAD_START))

    @property
    def conflicts(self) -> int:
        """The dead ends that all searches so far have met."""
        return int(self._solver.accum_stats()["conflicts"])

    def allow(self, conflicts: int) -> None:
        """From now on, searches raise OutOfEffort after this many conflicts in all."""
        self._allowed = self.conflicts + conflicts

    def follow(self, literal: int) -> tuple[bool, list[int]]:
        """Whether unit propagation lets a literal stand, and what newly follows from it."""
        stands, implied = self._solver.propagate([literal])
        return stands, implied

    def search(self, assumptions: Sequence[int] = ()) -> list[int] | None:
        """A literal for each variable, in order, or None if the clauses cannot all hold."""
        checkpoint()
        if self._allowed is not None:
            if (left := self._allowed - self.conflicts) <= 0:
                raise OutOfEffort
            self._solver.conf_budget(left)
            self._allowed -= _CONFLICTS_A_SEARCH
        # Only this way of calling it releases the GIL and can be interrupted.
        found = self._solver.solve_limited(assumptions, expect_interrupt=True)
        if found is None:
            raise OutOfTime if self._allowed is None or seconds_left() <= 0 else OutOfEffort
        assignment: list[int] | None = self._solver.get_model() if found else None
        return assignment
