"""Settings that come from the environment, each checked so that a mistake is told at the start."""

import importlib.util
import os
import sqlite3
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

SHORTEST_KEY = 50
POOL_SIZE = 16
OLDEST_SQLITE = (3, 33)  # for UPDATE … FROM. Django is content with 3.31


def _address(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    """A refusal does not quote the value, which may hold a password."""
    if not (value := os.environ.get(name, "").strip()):
        return None
    try:
        parts = urlsplit(value)
        if parts.scheme in schemes and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must read like {example}")


def site_url() -> str:
    """The origin as a browser writes it, or nothing."""
    example = "https://puzzles.example.org, with no path"
    parts = _address("PUZZLEHALL_URL", ("http", "https"), example)
    if parts is None:
        return ""
    if not parts.hostname or parts.path.strip("/") or parts.query or "@" in parts.netloc:
        raise ImproperlyConfigured(f"PUZZLEHALL_URL must read like {example}")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"


def proxies(default: int) -> int:
    value = os.environ.get("PUZZLEHALL_PROXIES") or str(default)
    if value not in list("0123456789"):
        raise ImproperlyConfigured("PUZZLEHALL_PROXIES must be a number of proxies, from 0 to 9")
    return int(value)


def secret_key() -> str:
    key = os.environ.get("PUZZLEHALL_SECRET_KEY", "")
    if key and (len(key) < SHORTEST_KEY or len(set(key)) < 5):
        raise ImproperlyConfigured(
            f"PUZZLEHALL_SECRET_KEY must be at least {SHORTEST_KEY} random characters"
        )
    return key


def servers() -> tuple[str, str]:
    """The URLs of PostgreSQL and Redis, or neither."""
    example = "postgres://user:password@host:5432/name"
    database = _address("DATABASE_URL", ("postgres", "postgresql"), example)
    redis = _address("REDIS_URL", ("redis", "rediss"), "redis://:password@host:6379/0")
    if not (database or redis):
        return "", ""
    if not (database and redis):
        raise ImproperlyConfigured("set both DATABASE_URL and REDIS_URL, or neither")
    if not all(map(importlib.util.find_spec, ("psycopg_pool", "channels_redis"))):
        raise ImproperlyConfigured(
            "DATABASE_URL and REDIS_URL need the extra `production`: pip install '.[production]'"
        )
    return os.environ["DATABASE_URL"].strip(), os.environ["REDIS_URL"].strip()


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise ImproperlyConfigured(
            f"SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later is needed, and this Python has "
            f"{sqlite3.sqlite_version}. Use a newer Python, or production mode."
        )


def postgres(url: str) -> dict[str, Any]:
    """Options in the URL, such as `?sslmode=require`, are kept."""
    from psycopg import IsolationLevel

    given = dj_database_url.parse(url, engine="competition.postgres")
    options = {
        # Rows are read again once a lock is held. Unasked, Django takes the server's own default.
        "isolation_level": IsolationLevel.READ_COMMITTED,
        "connect_timeout": 5,
        # A server that vanishes without closing its connections is given up in about 20 s.
        "keepalives_idle": 5,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 20_000,
        # Giving up on a reconnection soon lets the next request try again, with no long back-off.
        "pool": {"min_size": 1, "max_size": POOL_SIZE, "timeout": 10, "reconnect_timeout": 3},
    }
    return {**given, "OPTIONS": options | given.get("OPTIONS", {})}
