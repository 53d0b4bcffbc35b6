"""A busy web process has a child store its edits, which leaves its interpreter to the sockets."""

import threading
from time import monotonic

from competition import children
from competition.children.servants import Servant
from competition.refusals import Refused
from competition.services import notices
from competition.services.storing.submissions import Ack, Submission

MANY = 12  # edits in a batch, which make a child worth its start
RESTART_SECONDS = 10
START_SECONDS = 120
BATCH_SECONDS = 10  # after which the child counts as hung, and the caller takes the batch back

Stored = tuple[list[Ack | Refused], list[notices.Notice]]


class Scribe:
    """For one thread. No edit waits for the child to start."""

    def __init__(self) -> None:
        self._child: Servant | None = None
        self._start_at = 0.0

    def store(self, submissions: list[Submission]) -> Stored | None:
        """None leaves the batch to the caller. Storing it twice does no harm: edits have keys."""
        if self._child:
            try:
                stored: Stored | None = self._child.ask(submissions, BATCH_SECONDS)
            except children.Gone:
                self._child, self._start_at = None, monotonic() + RESTART_SECONDS
            else:
                return stored
        elif len(submissions) >= MANY and monotonic() >= self._start_at:
            self._start_at = float("inf")
            threading.Thread(target=self._start, name="scribe", daemon=True).start()
        return None

    def _start(self) -> None:
        try:
            child = Servant("competition.children.scribe")
            child.ask([], START_SECONDS)
            self._child = child
        except (children.Gone, OSError):
            self._start_at = monotonic() + RESTART_SECONDS
