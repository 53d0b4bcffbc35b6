"""Turning a template and its data into a PDF, without taking the cores from a live round."""

import hashlib
import json
import logging
import os
import re
import subprocess
import threading
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from django.conf import settings
from django.db import connection

from competition import children, folders
from competition.refusals import Code, Refused

MAX_SECONDS = 120
WAIT_SECONDS = 30  # for the PDF before this one
KEPT_BYTES = 32 * 1024**2
MAX_NAMED = 12

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")

logger = logging.getLogger(__name__)
_press = threading.Lock()
_kept: dict[bytes, bytes] = {}  # by content, since a whole hall asks for the same booklet


def pdf(template: str, data: Mapping[str, object]) -> bytes:
    given = json.dumps(_printable(data), ensure_ascii=False).encode()
    path = folders.SHIPPED / "templates" / "print" / f"{template}.typ"
    only = os.environ.get("PUZZLEHALL_FONTS")
    fonts = Path(only).resolve() if only else settings.DATA_FOLDER / "fonts"
    arguments = (str(path), str(fonts), "no" if only else "yes")
    key = hashlib.sha256(repr(arguments).encode() + given).digest()
    made = _kept.get(key) or _in_turn(key, arguments, given)
    if not made.startswith(b"%PDF"):
        raise Refused(Code.CONFLICT, _advice(json.loads(made), anywhere=not only))
    return made


def _printable(value: object) -> object:
    match value:
        case str():
            return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", value))
        case dict():
            return {key: _printable(inner) for key, inner in value.items()}
        case list():
            return list(map(_printable, value))
    return value


def _in_turn(key: bytes, arguments: tuple[str, ...], given: bytes) -> bytes:
    if not connection.in_atomic_block:
        connection.close()  # those who wait here must not drain the pool
    if not _press.acquire(timeout=WAIT_SECONDS):
        raise Refused(Code.RETRY, "Another PDF is being made. Try again in a minute.")
    try:
        made = _kept.get(key) or children.run(
            "competition.children.typesetter", *arguments, given=given, seconds=MAX_SECONDS
        )
        if made.startswith(b"%PDF"):  # a missing font may be there next time
            _kept[key] = made
        while sum(map(len, _kept.values())) > KEPT_BYTES:
            del _kept[next(iter(_kept))]
        return made
    except subprocess.SubprocessError as error:
        logger.warning("A PDF failed: %s %s", error, getattr(error, "stderr", ""))
        raise Refused(
            Code.RETRY,
            f"The PDF could not be made within {MAX_SECONDS} seconds and "
            f"{children.MEMORY_BYTES // 1024**3} GB. Try a part of it at a time.",
        ) from error
    finally:
        _press.release()


def _advice(missing: list[str], *, anywhere: bool) -> str:
    shown = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing[:MAX_NAMED])
    more = f" and {len(missing) - MAX_NAMED} more" if len(missing) > MAX_NAMED else ""
    fonts = " and ".join(dict.fromkeys(map(_font_for, missing)))
    where = (
        "Install it there, or put its file in the folder fonts of the data folder."
        if anywhere
        else "Put its file in the folder that PUZZLEHALL_FONTS names."
    )
    return f"No font on the server can print {shown}{more}. It needs {fonts}. {where}"


def _font_for(letter: str) -> str:
    name = unicodedata.name(letter, "")
    if name.startswith(_EAST_ASIAN):
        return "Noto Sans CJK (the package fonts-noto-cjk)"
    if unicodedata.category(letter) == "So":
        return "Noto Emoji or Noto Sans Symbols"
    if name and unicodedata.category(letter)[0] in "LM":
        return f"Noto Sans {name.split()[0].title()}".removesuffix(" Latin")
    return "a font that has those characters"
