"""How log records are written. No form lets a secret through, even from a traceback."""

import json
import logging
import os
import re
from datetime import UTC, datetime
from urllib.parse import unquote, urlsplit

from django.conf import settings

HIDDEN = "[hidden]"
SHORTEST_PASSWORD = 6  # hiding a shorter one wherever its letters occur would garble the log

_SECRETS = re.compile(
    r"(?:(?<=/enter/)|(?<=/reset/)|(?<=/invitation/))(?!<str:)"
    r"[^\s/\"']+(?: +\w+)*"  # even mistyped, or with a slip's gaps
    r"|(?<=://)[^\s/@]*:[^\s/]*(?=@)"  # a user and password in a URL
    r"|\b[a-z0-9]{32,}\b"  # links, tokens, session keys and their digests
)


def _configured() -> list[str]:
    urls = (os.environ.get(n, "") for n in ("DATABASE_URL", "REDIS_URL", "PUZZLEHALL_SMTP_URL"))
    passwords = [unquote(urlsplit(url).password or "") for url in urls]
    return [str(settings.SECRET_KEY), *(p for p in passwords if len(p) >= SHORTEST_PASSWORD)]


def without_secrets(text: str) -> str:
    for secret in _configured():
        text = text.replace(secret, HIDDEN)
    return _SECRETS.sub(HIDDEN, text)


class Plain(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class Structured(logging.Formatter):
    """One JSON object a line. `extra={"fields": {…}}` adds to it, and must hold no secret."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": without_secrets(record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = without_secrets(self.formatException(record.exc_info))
        return json.dumps(line)
