"""What is wrong with a file, and where."""

from dataclasses import dataclass
from pathlib import Path

from django.utils.translation import gettext

from competition.refusals import Code, Refused

MAX_SHOWN = 100


def at_line(file: str, line: int) -> str:
    return gettext("%(file)s, line %(line)s") % {"file": file, "line": line}


@dataclass(frozen=True)
class Fault:
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = self.file if self.line is None else at_line(self.file, self.line)
        return f"{place}: {self.message}"


class BadFile(Refused):
    """Every fault that was found, so that one round of mending is enough."""

    def __init__(self, *faults: Fault) -> None:
        lines = [str(fault) for fault in faults[:MAX_SHOWN]]
        if len(faults) > MAX_SHOWN:
            lines.append(gettext("and %(count)s more faults") % {"count": len(faults) - MAX_SHOWN})
        super().__init__(Code.MALFORMED, "\n".join(lines))
        self.faults = faults


def too_large(name: str, limit: int) -> BadFile:
    return BadFile(
        Fault(
            name,
            None,
            gettext("the file is over the limit of %(limit)s MB") % {"limit": limit // 1024**2},
        )
    )


def read_bytes(path: Path, limit: int, name: str | None = None) -> bytes:
    name = name or str(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(
            Fault(
                name, None, gettext("cannot be read: %(strerror)s") % {"strerror": error.strerror}
            )
        ) from error
    if len(data) > limit:
        raise too_large(name, limit)
    return data
