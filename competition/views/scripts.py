"""A page's script as it is sent: its modules, less their comments, and their translations."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

_IMPORT = re.compile(r'^(?:import|export) (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)

CATALOGS = "catalogs/"  # under STATIC_URL


@cache
def modules_of(entry: str) -> frozenset[str]:
    """The paths under static/ of a module and all that it imports at once."""
    found, waiting = set(), [entry]
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            names = _IMPORT.findall(Path(settings.STATIC_ROOT, path).read_text("utf-8"))
            waiting += [posixpath.normpath(f"{path}/../{name}") for name in names]
    return frozenset(found)


def without_comments(script: bytes) -> bytes:
    """Types and comments are a large part of the weight. Each line keeps its number."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


@cache
def catalog_of(language: str) -> bytes:
    request = HttpRequest()
    request.method = "GET"
    view = JavaScriptCatalog.as_view(packages=["competition"])
    with translation.override(language):
        return view(request).getvalue()


@cache
def catalog_urls() -> dict[str, str]:
    """By language. English needs none. The version is in each, so it can be cached for good."""
    versions = {
        language: hashlib.sha256(catalog_of(language)).hexdigest()[:10]
        for language, _ in settings.LANGUAGES
        if language != "en"
    }
    return {code: f"{settings.STATIC_URL}{CATALOGS}{code}.{v}.js" for code, v in versions.items()}
