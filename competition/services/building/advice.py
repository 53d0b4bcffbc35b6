"""Solving an organizer's draft while they edit it."""

import threading
from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext

import solvers
from competition import children
from competition.children import forks
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from solvers.editing import advising

SECONDS = 8.0  # for one question
GRACE_SECONDS = 10
AT_ONCE = 2  # in one web process

_seats = threading.BoundedSemaphore(AT_ONCE)


def ask(
    access: Access, puzzle: solvers.Puzzle, question: str, outdated: Callable[[], bool]
) -> advising.Advice:
    access.require(May.RUN)
    if question not in advising.QUESTIONS:
        raise Refused(
            Code.MALFORMED,
            gettext("The question is one of: %(questions)s.")
            % {"questions": ", ".join(advising.QUESTIONS)},
        )
    if not _seats.acquire(timeout=SECONDS):
        raise Refused(
            Code.RETRY, gettext("The server is solving other drafts. Try again in a moment.")
        )
    try:
        work = partial(advising.advise, puzzle, question, SECONDS)
        return forks.call(work, SECONDS + GRACE_SECONDS, outdated)
    except children.Interrupted:
        raise Refused(Code.CONFLICT, gettext("The question was withdrawn.")) from None
    except children.Gone:
        return advising.Advice(
            gettext("This draft could not be solved here. It is proved once it is saved.")
        )
    finally:
        _seats.release()
