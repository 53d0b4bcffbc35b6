"""MiniSat, stopped by the deadline."""

import threading
from collections.abc import Sequence
from functools import partial
from types import TracebackType
from typing import Self

from solvers.deadline import OutOfTime, checkpoint, seconds_left
from solvers.sat.model import Model

_CONFLICTS_A_SEARCH = 10  # what a round of cuts is charged, so that those end too


class OutOfEffort(Exception):
    """Unlike a time limit, this comes at the same point on every machine."""


class Engine:
    """A solver and the model that feeds it. Inside `with`, the deadline interrupts a search."""

    def __init__(self, record: list[Sequence[int]] | None = None) -> None:
        """Every clause is also added to `record`."""
        # Imported late, since grading and drawing need no solver.
        from pysat.solvers import Minisat22
        from pysolvers import minisat22_add_cl

        self._solver = Minisat22()
        self._alarm: threading.Timer | None = None
        self._allowed: int | None = None
        # The binding's own method takes as long again as the call that it wraps.
        add = partial(minisat22_add_cl, self._solver.minisat)
        vars(add)["owner"] = self._solver  # which frees the solver when it is collected

        def add_and_record(clause: Sequence[int]) -> None:
            assert record is not None
            add(clause)
            record.append(clause[:])

        self.model = Model(add if record is None else add_and_record)

    def __enter__(self) -> Self:
        if (seconds := seconds_left()) < threading.TIMEOUT_MAX:
            self._alarm = threading.Timer(seconds, self._solver.interrupt)
            self._alarm.daemon = True
            self._alarm.start()
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm.join()  # it must not interrupt a solver that has been freed
        self.model.close()
        self._solver.delete()

    def prefer(self, literals: Sequence[int]) -> None:
        self._solver.set_phases(literals)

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
        return list(self._solver.get_model()) if found else None
