"""Which mode a run tests. `scripts/test` makes one run of each.

With PUZZLEHALL_TEST_MODE=production, the test database is in a throwaway PostgreSQL, and the
fixture `site` is two web processes, two workers and the sweep.
"""

import atexit
import os
import signal
from functools import cache

PRODUCTION = os.environ.get("PUZZLEHALL_TEST_MODE") == "production"
VARIABLES = (
    *("DATABASE_URL", "REDIS_URL"),
    *("PUZZLEHALL_URL", "PUZZLEHALL_PROXIES", "PUZZLEHALL_SECRET_KEY"),
)

PRODUCTION_ONLY = "tests/production/"
# These are long, and about rights and a rulebook, which no mode changes.
EMBEDDED_ONLY = ("tests/competition/access/", "tests/competition/championship/test_event")
ALWAYS_BOTH = (
    "tests/compatibility/test_saved.py::test_its_backup",
    "tests/competition/services/test_concurrency.py",
    "tests/competition/test_deployment.py::test_nul",
)
SAMPLED_BOTH = tuple(f"tests/competition/{p}" for p in ("services", "api", "live", "test_deploy"))
ONE_IN = 6  # and every test with "at_once" in its name


def collects(path):
    """Takes a file's path from the project's root."""
    from tests.support.sampling import FULL

    if PRODUCTION:
        both = ("tests/competition/",) if FULL else SAMPLED_BOTH
        both += tuple(test.partition("::")[0] for test in ALWAYS_BOTH)
        return path.startswith((PRODUCTION_ONLY, *both)) and not path.startswith(EMBEDDED_ONLY)
    return not path.startswith(PRODUCTION_ONLY)


def runs(item):
    from tests.support.sampling import sampled

    if not PRODUCTION:
        return collects(item.nodeid)
    if item.nodeid.startswith((PRODUCTION_ONLY, *ALWAYS_BOTH)):
        return True
    if "own_site" in item.fixturenames or not collects(item.nodeid):  # its own site is embedded
        return False
    if not item.nodeid.startswith("tests/competition/"):
        return False
    uses_servers = not {"site", "db", "_django_db_helper"}.isdisjoint(item.fixturenames)
    return uses_servers and ("at_once" in item.name or sampled(item.nodeid, ONE_IN))


def _until_exit(server):
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # or the servers would outlive it
    atexit.register(server.remove)
    return server.start()


@cache
def postgres():
    from benchmarks.servers import Postgres

    return _until_exit(Postgres(durable=False, max_connections=200))


def new_redis():
    from benchmarks.servers import Redis

    return _until_exit(Redis())
