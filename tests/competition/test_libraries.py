"""Where a library's default is not what the code needs."""

import contextlib
import json
import os
import sqlite3
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from competition import environment, threads
from competition.models import Board
from competition.services.verdicts import grading
from tests.support.event import START, Event, minute
from tests.support.packages import STAIRS, round_of, shading
from tests.support.site import PROJECT

BROKER = """
import json, os, sys
from competition.celery import app

broker = app.connection_for_write()
print(json.dumps([broker.port, broker.ssl, os.getcwd() in sys.path]))
"""


def test_celery_checks_certificates_and_heeds_neither_a_stray_variable_nor_the_folder(tmp_path):
    """Nothing is connected to."""
    variables = {
        "PYTHONPATH": str(PROJECT),
        "DJANGO_SETTINGS_MODULE": "competition.settings",
        "DATABASE_URL": "postgres://127.0.0.1:1/hall",
        "REDIS_URL": "rediss://127.0.0.1:2/0",
        "CELERY_BROKER_URL": "redis://127.0.0.1:3/0",
    }
    command = [sys.executable, "-P", "-c", BROKER]
    said = subprocess.check_output(command, cwd=tmp_path, env=os.environ | variables)
    assert json.loads(said) == [2, {"ssl_cert_reqs": "required"}, False]


def test_an_sqlite_that_could_store_no_edit_is_refused_at_the_start(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(ImproperlyConfigured, match=r"SQLite 3\.33 or later"):
        environment.require_sqlite()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the limit is SQLite's")
def test_more_boards_are_graded_than_a_query_takes_parameters(install):
    event = Event(install(round_of(starts_at=START)))
    event.edit("teammate1", "01", shading(*STAIRS), minute(1), grade=False)
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
    try:
        grading.grade([*range(-1000, 0), Board.objects.get().pk])
    finally:
        connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)
    assert event.totals() == {"Herons": 10, "Otters": 0}


def test_two_threads_each_catch_their_own_warning():
    both_inside = threading.Barrier(2)

    def read(remark):
        with threads.caught_warnings() as said:
            with contextlib.suppress(threading.BrokenBarrierError):
                both_inside.wait(0.1)
            warnings.warn(remark, stacklevel=1)
        return [str(each.message) for each in said]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(read, "ab")) == [["a"], ["b"]]
