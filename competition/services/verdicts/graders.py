"""Where boards are graded. A process that serves sockets hands large lots to a child.

Checking holds the interpreter's lock, and every edit of the hall would wait for it.
"""

import logging
import queue
from collections.abc import Sequence

from competition import children
from competition.children.servants import Servant
from competition.services import notices
from competition.services.verdicts import grading

CHILDREN = 2
LOT_SECONDS = 120  # what a child has stored by then stays
FEW = 25  # boards, which are not worth a child's start

logger = logging.getLogger(__name__)
# The last one used comes first, so the second starts only when there is work for two.
_idle: queue.LifoQueue[Servant | None] = queue.LifoQueue()
for _ in range(CHILDREN):
    _idle.put(None)


def grade(board_ids: Sequence[int]) -> None:
    if len(board_ids) <= FEW or not notices.serves_sockets():
        grading.grade(board_ids)
        return
    child = _idle.get()
    try:
        if child is None or not child.alive:
            child = Servant("competition.children.grader")
        child.ask(board_ids, LOT_SECONDS)
    except children.Gone:
        logger.warning("A grader ended, or hung. Its boards stay pending.")
    finally:
        _idle.put(child)
