"""A page's script as it is sent: its modules, minified, and their translations."""

import gzip
import hashlib
import json
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any

import rjsmin
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.i18n import JavaScriptCatalog

_IMPORT = re.compile(r'^(?:import|export) (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)
_ESCAPED = re.compile(r"(?<!\\)\\u([3-9f][0-9a-f]{3})")  # Chinese, which is shorter as itself

# Folders of scripts that a round of ordinary puzzles never runs.
_RARE = ("course", "editor", "gallery", "joints", "judging", "pages")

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


def minified(script: bytes) -> bytes:
    """Less comments and spaces. rJSmin cannot read a template literal inside another."""
    return bytes(rjsmin.jsmin(script))


def send(script: bytes, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Compressed here, since GZipMiddleware would pad each module as if it held a secret."""
    response.content = minified(script)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content = gzip.compress(response.content, mtime=0)
        response["Content-Encoding"] = "gzip"
    response["Content-Length"] = len(response.content)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


class _PlainCatalog(JavaScriptCatalog):
    """Only the messages that a round of ordinary puzzles can show."""

    def get_catalog(self) -> dict[str, Any]:
        root = Path(settings.STATIC_ROOT, "js")
        paths = [p for p in root.rglob("*.js") if p.relative_to(root).parts[0] not in _RARE]
        source = "".join(path.read_text("utf-8") for path in paths)
        messages = super().get_catalog().items()
        return {
            key: text for key, text in messages if json.dumps(key, ensure_ascii=False) in source
        }


@cache
def catalog_of(language: str, plain: bool = False) -> bytes:
    request = HttpRequest()
    request.method = "GET"
    view = (_PlainCatalog if plain else JavaScriptCatalog).as_view(packages=["competition"])
    with translation.override(language):
        script = view(request).getvalue().decode()
    return _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), script).encode()


@cache
def catalog_urls(plain: bool = False) -> dict[str, str]:
    """By language. English needs none. The version is in each, so it can be cached for good."""
    versions = {
        language: hashlib.sha256(catalog_of(language, plain)).hexdigest()[:10]
        for language, _ in settings.LANGUAGES
        if language != "en"
    }
    return {code: f"{settings.STATIC_URL}{CATALOGS}{code}.{v}.js" for code, v in versions.items()}


def catalog_at(url: str) -> bytes | None:
    for plain in (False, True):
        for language, own in catalog_urls(plain).items():
            if url == own:
                return catalog_of(language, plain)
    return None
