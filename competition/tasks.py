"""Celery tasks. Each is safe to run twice."""

from django.contrib.sessions.backends.db import SessionStore

import solvers.preloaded  # noqa: F401  (no task is to wait for an import)
from competition.celery import app
from competition.services.building import commissions, proofs, renewing
from competition.services.judging import rejudges
from competition.services.verdicts import graders, grading


@app.task(name="grade")
def grade(board_ids: list[int]) -> None:
    graders.grade(board_ids)


@app.task(name="prove")
def prove() -> None:
    proofs.prove_next()


@app.task(name="generate")
def generate() -> None:
    commissions.make_next()
    if renewing.make_next():
        renewing.queue_pending()


@app.task(name="rejudge")
def rejudge(rejudge_id: int) -> None:
    rejudges.prepare(rejudge_id)


@app.task(name="sweep")
def sweep() -> None:
    """Queue whatever awaits a worker: boards that changed, and work whose message was lost."""
    grading.queue_pending()
    proofs.queue_pending()
    commissions.queue_pending()
    renewing.queue_pending()
    rejudges.queue_pending()


@app.task(name="clear-sessions")
def clear_sessions() -> None:
    """Django never deletes those that have expired."""
    SessionStore.clear_expired()
