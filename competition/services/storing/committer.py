"""Group commit: one thread a process stores all the edits that have queued up, together."""

import asyncio
import logging
import queue
import sqlite3
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import NamedTuple

from django.db import InterfaceError, OperationalError, connection, transaction
from django.utils.translation import gettext

from competition import threads
from competition.refusals import Code, Refused
from competition.services import courtesy, notices
from competition.services.storing import edits, scribes, watch
from competition.services.storing.submissions import Ack, Submission

BATCH_SECONDS = 0.03
REST_SECONDS = 0.005  # after a batch, at the least: others need the database's lock too
MAX_WAITING = 20_000  # some seconds of work
CHECKPOINT_SECONDS = 30
CHECKPOINT_EDITS = 1000  # or sooner, after that many: a short log is folded in quickly

Answer = Ack | Refused
Reply = Callable[[Answer], None]


class _Waiting(NamedTuple):
    submission: Submission
    reply: Reply
    loop: asyncio.AbstractEventLoop | None  # on which to call it


logger = logging.getLogger(__name__)
_queue: queue.SimpleQueue[_Waiting | threading.Event] = queue.SimpleQueue()
_started = threading.Lock()
_watch = watch.Watch()


def start(*, watching: bool = False) -> None:
    """In a web process it also keeps watch for outages."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_run, args=[watching], name="committer", daemon=True).start()


def submit(submission: Submission) -> Future[Answer]:
    """Queue an edit. An `Ack` is given only once the edit is on disk."""
    threads.lend_connection()
    future: Future[Answer] = Future()
    future.set_running_or_notify_cancel()  # an edit that arrived counts, even if its sender goes
    submit_from(None, submission, future.set_result)
    return future


def submit_from(
    loop: asyncio.AbstractEventLoop | None, submission: Submission, reply: Reply
) -> None:
    """The same for an event loop, which is woken once for all its answers in a batch."""
    start()
    if _queue.qsize() >= MAX_WAITING:
        reply(
            Refused(Code.RETRY, gettext("The server is too busy to store the edit. Send it again."))
        )
    else:
        _queue.put(_Waiting(submission, reply, loop))


def catch_up() -> None:
    """Wait until the edits that have come to this process are stored."""
    threads.lend_connection()
    if _started.locked():
        reached = threading.Event()
        _queue.put(reached)
        reached.wait()


def _run(watching: bool) -> None:
    checkpoint_due, pulse_due, unfolded = time.monotonic(), 0.0, 0
    scribe = scribes.Scribe()
    while True:
        if watching and time.monotonic() >= pulse_due:
            _watch.pulse()
            pulse_due = time.monotonic() + watch.PULSE_SECONDS
        if time.monotonic() >= checkpoint_due or unfolded >= CHECKPOINT_EDITS:
            _checkpoint()
            checkpoint_due, unfolded = time.monotonic() + CHECKPOINT_SECONDS, 0
        try:
            taken = [_queue.get(timeout=watch.PULSE_SECONDS if watching else CHECKPOINT_SECONDS)]
        except queue.Empty:
            continue
        began = time.monotonic()
        # The batch has no cap: under load, larger batches are what makes each edit cheaper.
        taken += [_queue.get_nowait() for _ in range(_queue.qsize())]
        if batch := [each for each in taken if isinstance(each, _Waiting)]:
            submissions = [each.submission for each in batch]
            answers, caused = scribe.store(submissions) or _commit_here(submissions)
            _answer(batch, answers)
            notices.publish(caused)
            unfolded += len(batch)
            courtesy.note_batch([each.submission.member_id for each in batch])
        for each in taken:
            if isinstance(each, threading.Event):
                each.set()
        time.sleep(max(REST_SECONDS, began + BATCH_SECONDS - time.monotonic()))


def _commit_here(submissions: list[Submission]) -> scribes.Stored:
    with notices.collected() as caused:
        return commit(submissions), caused


def _answer(batch: list[_Waiting], answers: list[Answer]) -> None:
    by_loop = defaultdict(list)
    for waiting, answer in zip(batch, answers, strict=True):
        by_loop[waiting.loop].append((waiting.reply, answer))
    for loop, replies in by_loop.items():
        if loop is None:
            _reply(replies)
        elif not loop.is_closed():
            loop.call_soon_threadsafe(_reply, replies)


def _reply(replies: list[tuple[Reply, Answer]]) -> None:
    for reply, answer in replies:
        reply(answer)


def _store(submissions: list[Submission]) -> list[Answer]:
    """A connection may have died while idle, which is no reason to refuse an edit."""
    held = connection.connection
    try:
        return edits.store(submissions)
    except (OperationalError, InterfaceError):
        if not getattr(held, "closed", False):
            raise
    connection.close()
    return edits.store(submissions)


def commit(submissions: list[Submission]) -> list[Answer]:
    """Store a batch, whatever goes wrong: each submission gets an answer."""
    try:
        return _store(submissions)
    except (OperationalError, InterfaceError):
        logger.exception("The database refused %d edits", len(submissions))
        connection.close()  # the next batch opens a new one
        _watch.edits_refused()
    except Exception:
        if len(submissions) > 1:
            # Find the edit at fault, so that it fails alone.
            half = len(submissions) // 2
            return commit(submissions[:half]) + commit(submissions[half:])
        logger.exception("An edit could not be stored")
    return [Refused(Code.RETRY, gettext("The edit could not be stored. Send it again."))] * len(
        submissions
    )


def _checkpoint() -> None:
    """Fold SQLite's write-ahead log into the database.

    Older SQLite can lose a write that races with a checkpoint, so automatic ones are off, and this
    holds the writers' lock meanwhile. It waits for no reader.
    """
    if connection.vendor != "sqlite":
        return
    try:
        path = connection.settings_dict["NAME"]
        with transaction.atomic(), closing(sqlite3.connect(path)) as beside:
            beside.execute("PRAGMA fullfsync=ON")
            beside.execute("PRAGMA wal_checkpoint(PASSIVE)")
    except (OperationalError, sqlite3.Error):
        logger.exception("The checkpoint failed, and will be tried again")
