"""The site administrator's download of a backup."""

import asyncio
import os
from collections.abc import AsyncIterator
from typing import IO

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils import timezone

from competition.exchange import downloads
from competition.exchange.backups import site
from competition.models import User
from competition.permissions.accounts import require_administrator
from competition.views.base import signed_in
from competition.views.forms import form_page

CHUNK = 1024**2


@form_page
@signed_in
def backup(request: HttpRequest, user: User) -> HttpResponse:
    require_administrator(user)
    if request.method != "POST":
        return render(request, "accounts/backup.html")
    headers = downloads.headers(f"puzzlehall backup {timezone.now():%Y-%m-%d %H%M}", "zip")
    file = site.taken_by(user)
    # Else it would be gzipped chunk by chunk, and browsers read only the first such chunk.
    headers |= {"Content-Encoding": "identity", "Content-Length": str(file.seek(0, os.SEEK_END))}
    return StreamingHttpResponse(_chunks(file), headers=headers)  # type: ignore[return-value]


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django's own `FileResponse` would read the whole file into memory first."""
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, CHUNK):
            yield chunk
