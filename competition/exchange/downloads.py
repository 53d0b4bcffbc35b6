"""Responses that a browser saves as a file."""

import re
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext

from competition.exchange import spreadsheets
from competition.refusals import Code, Refused

_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def headers(name: str, suffix: str) -> dict[str, str]:
    """`name` may be any text: what is not a letter or a digit becomes a hyphen."""
    stem = re.sub(r"\W+", "-", name)[:100].strip("-") or "download"
    disposition = content_disposition_header(True, f"{stem}.{suffix}")
    return {"Content-Type": _TYPES[suffix], "Content-Disposition": str(disposition)}


def file(content: bytes, name: str, suffix: str) -> HttpResponse:
    return HttpResponse(content, headers=headers(name, suffix))


def table(
    header: Sequence[str], rows: Iterable[spreadsheets.Row], name: str, suffix: str
) -> HttpResponse:
    if suffix == "xlsx":
        return file(spreadsheets.as_xlsx(header, rows), name, suffix)
    if suffix == "csv":
        # Without the byte-order mark, Excel garbles every name that is not ASCII.
        return file(spreadsheets.as_csv(header, rows).encode("utf-8-sig"), name, suffix)
    raise Refused(Code.MISSING, gettext("A table comes as csv or xlsx."))
