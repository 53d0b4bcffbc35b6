import gc
import os
import sys
from concurrent.futures import Future
from pathlib import Path

import pytest
from django.db import connection

# Many containers set this, and then each process that a test starts compiles the project anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest.register_assert_rewrite("tests.support")

from competition.services.storing import committer  # noqa: E402
from tests import modes  # noqa: E402
from tests.support.packages import ROSTER, write_package  # noqa: E402
from tests.support.site import Site, migrated_database  # noqa: E402

# Long files go first, so that no core is left alone with one at the end.
LONGEST_FIRST = (
    "tests/solvers/generation/test_every_genre",
    "tests/browser/test_genres",
    "tests/competition/championship/",
    "tests/competition/access/",
    "tests/competition/management/",
    "tests/competition/test_durability",
    "tests/solvers/test_genres",
    "tests/solvers/test_corpus",
    "tests/browser/",
    "tests/static/",
    "tests/competition/",
    "tests/manual/",
    "tests/solvers/joints/",
    "",
)


def pytest_report_header():
    return f"mode: {'production' if modes.PRODUCTION else 'embedded'}"


def pytest_ignore_collect(collection_path, config):
    if collection_path.match("test_*.py") and collection_path.is_relative_to(config.rootpath):
        return not modes.collects(collection_path.relative_to(config.rootpath).as_posix()) or None
    return None


def pytest_collection_modifyitems(items):
    def rank(item):
        return next(n for n, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start))

    items[:] = sorted(filter(modes.runs, items), key=rank)


def pytest_collection_finish():
    gc.collect()
    gc.freeze()  # or each collection would walk through every test and module
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """In embedded mode the test database starts as a copy, since migrating takes seconds."""
    if not modes.PRODUCTION:
        Path(connection.settings_dict["TEST"]["NAME"]).write_bytes(migrated_database())
    return not modes.PRODUCTION


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running server that tests share, each with contests of its own."""
    if modes.PRODUCTION:
        from tests.support.cluster import Cluster

        running = Cluster(tmp_path_factory.mktemp("site")).start()
    else:
        running = Site(tmp_path_factory.mktemp("site")).start()
    yield running
    running.stop()


@pytest.fixture
def own_site(tmp_path):
    """A site with no data and no server yet, for a test that starts or kills one."""
    site = Site(tmp_path / "site")
    yield site
    site.stop()


@pytest.fixture
def empty_site(own_site):
    """The same with no data folder, for a test of the very first command."""
    own_site.empty = True
    return own_site


@pytest.fixture
def new_contest(site, tmp_path):
    """`new_contest(round_of(…), …)` imports those rounds, and the people of `ROSTER`."""

    def add(*rounds, roster=ROSTER, **settings):
        return site.add_contest(write_package(tmp_path, *rounds, **settings), roster)

    return add


@pytest.fixture
def inline_edits(db, monkeypatch):
    """Lets Django's test client post edits: the committer's thread cannot see a test's rows."""

    def submit(submission):
        future = Future()
        future.set_result(*committer.commit([submission]))
        return future

    monkeypatch.setattr(committer, "submit", submit)
