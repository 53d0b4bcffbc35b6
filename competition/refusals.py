"""The one exception by which the site says no, to pages, REST and sockets alike."""

from enum import StrEnum

from competition.words import Text


class Code(StrEnum):
    MALFORMED = "malformed"
    FORBIDDEN = "forbidden"
    MISSING = "missing"
    WAITING = "waiting"
    PAUSED = "paused"
    LATE = "late"
    CONFLICT = "conflict"
    ELSEWHERE = "elsewhere"
    RATE = "rate"
    RETRY = "retry"


_HTTP_STATUS = {
    Code.MALFORMED: 400,
    Code.FORBIDDEN: 403,
    Code.MISSING: 404,
    Code.RATE: 429,
    Code.RETRY: 503,
}


class Refused(Exception):
    def __init__(self, code: Code, reason: Text) -> None:
        self.code = code
        self.reason = str(reason)
        super().__init__(self.reason)

    def __reduce__(self) -> tuple[object, ...]:
        return Refused, (self.code, self.reason)

    @property
    def status(self) -> int:
        return _HTTP_STATUS.get(self.code, 409)
