"""A real server process with its worker, and the ways in that an operator has."""

import hashlib
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import cache
from pathlib import Path

import django
import httpx
from filelock import FileLock

from tests.support.client import PATIENCE, Client

PROJECT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(PROJECT / "manage.py")]
LOGGED_ERROR = r"Traceback|\bERROR\b"
DATABASE = "data/puzzlehall.sqlite3"


def eventually(condition, seconds=PATIENCE):
    """Waits for `condition()` to give something true, and gives that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still {result!r} after {seconds} s"
        time.sleep(0.05)
    return result


@cache
def migrated_database():
    """An SQLite file with empty tables. It is made once, and kept while the migrations stay."""
    sources = sorted(PROJECT.glob("competition/migrations/*.py"))
    key = repr([django.VERSION, *((path.name, path.read_bytes()) for path in sources)])
    kept = PROJECT / f".cache/tables/{hashlib.sha256(key.encode()).hexdigest()[:16]}.sqlite3"
    kept.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(kept.with_name("lock")):
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
                site = Site(folder, empty=True)
                site.run("migrate", "--skip-checks")
                site.query("PRAGMA wal_checkpoint(TRUNCATE)")
                (site.folder / DATABASE).replace(kept)
    return kept.read_bytes()


class Site:
    """One data folder. `url` is that of its server, which keeps its port over restarts.

    Unless it is `empty`, its first command finds the tables already made, which saves seconds.
    """

    def __init__(self, folder, command=MANAGE, *, empty=False):
        self.folder, self.command, self.empty = Path(folder), command, empty
        self.folder.mkdir(parents=True, exist_ok=True)
        self.env = {**os.environ, "PUZZLEHALL_DATA": str(self.folder / "data")}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        self.process, self.port, self.log = None, 0, None
        self._operator = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def url_for(self, username):
        return self.url

    def _make_tables(self):
        database = self.folder / DATABASE
        if not (self.empty or database.parent.exists() or self.env.get("DATABASE_URL")):
            database.parent.mkdir(mode=0o700)
            database.write_bytes(migrated_database())

    def run(self, *arguments, check=True):
        self._make_tables()
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert not check or done.returncode == 0, done.stderr
        return done

    def launch(self, *options, command="serve"):
        self._make_tables()
        self.log = self.folder / f"server-{time.monotonic_ns()}.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self.command, command, "--port", str(self.port), *options],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def start(self, *options, command="serve"):
        """Launches the server, and waits until it is ready."""
        self.launch(*options, command=command)

        def announced():
            assert self.process.poll() is None, self.output()
            return re.search(r"is at http://[^:]+:(\d+)\D", self.output())

        self.port = int(eventually(announced, 90)[1])
        assert httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).status_code == 200
        return self

    def query(self, sql):
        """Runs a statement on the embedded database, behind the server's back."""
        with (
            closing(sqlite3.connect(self.folder / DATABASE, timeout=PATIENCE)) as database,
            database,
        ):
            return database.execute(sql).fetchall()

    def output(self):
        return self.log.read_text("utf-8")

    def stop(self, how=signal.SIGTERM):
        """Fails if the server logged an error."""
        if self._operator:
            self._operator.kill()  # it is idle, and holds nothing
            self._operator.communicate()
            self._operator = None
        if self.process:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)
            self.process = None
            assert not re.search(LOGGED_ERROR, self.output()), self.output()

    def add_contest(self, package, roster):
        """Imports a package folder and the text of a roster."""
        self._make_tables()
        self._operator = self._operator or subprocess.Popen(
            [sys.executable, "-m", "tests.support.set_up_contest"],
            env=self.env,
            cwd=PROJECT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        order = json.dumps({"package": str(package), "roster": roster})
        print(order, file=self._operator.stdin, flush=True)
        reply = json.loads(self._operator.stdout.readline() or '{"error": "The process ended."}')
        assert "error" not in reply, reply["error"]
        return Contest(self, **reply)


class Contest:
    """A contest on a running site."""

    def __init__(self, site, slug, links, tokens):
        self.site, self.slug, self._links, self._tokens = site, slug, links, tokens

    def url(self, path=""):
        """Of a page, such as "rounds/01/" or "standings/"."""
        return f"{self.site.url}/contests/{self.slug}/{path}"

    def link(self, username):
        """A sign-in link, which leads to the contest's page."""
        return f"{self.site.url}/enter/{self._links[username]}"

    def client(self, username):
        """REST and the socket, by token."""
        return Client(self.site.url_for(username), self.slug, self._tokens[username])
