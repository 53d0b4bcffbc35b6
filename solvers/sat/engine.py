"""MiniSat, stopped by the deadline."""

import threading
from collections.abc import Sequence
from types import TracebackType
from typing import Self

from solvers.deadline import OutOfTime, checkpoint, seconds_left
from solvers.sat.model import Model


class Engine:
    """A solver and the model that feeds it. Inside `with`, the deadline interrupts a search."""

    def __init__(self) -> None:
        # Imported late, since grading and drawing need no solver.
        from pysat.solvers import Minisat22

        self._solver = Minisat22()
        self._alarm: threading.Timer | None = None
        self.model = Model(self._solver.add_clause)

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
        self._solver.delete()

    def prefer(self, literals: Sequence[int]) -> None:
        self._solver.set_phases(literals)

    def search(self, assumptions: Sequence[int] = ()) -> list[int] | None:
        """A literal for each variable, in order, or None if the clauses cannot all hold."""
        checkpoint()
        # Only this way of calling it releases the GIL and can be interrupted.
        found = self._solver.solve_limited(assumptions, expect_interrupt=True)
        if found is None:
            raise OutOfTime
        return list(self._solver.get_model()) if found else None
