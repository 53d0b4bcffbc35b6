"""The one exception by which the site says no, to pages, REST and sockets alike."""

from enum import StrEnum

from django.utils.translation import gettext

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
    """A thread that serves many people refuses in English, and `translated` is for the asker.

    So there, a reason's placeholders are left open, and `values` fills them.
    """

    def __init__(self, code: Code, reason: Text, values: dict[str, object] | None = None) -> None:
        self.code, self._text, self._values = code, str(reason), values
        self.reason = self._text % values if values else self._text
        super().__init__(self.reason)

    def __reduce__(self) -> tuple[object, ...]:
        return Refused, (self.code, self._text, self._values)

    def translated(self) -> str:
        text = gettext(self._text)
        return text % self._values if self._values else text

    @property
    def status(self) -> int:
        return _HTTP_STATUS.get(self.code, 409)
