"""Reads gettext's catalogs, and finds the messages in the source, without gettext's tools."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from django.utils.translation.template import templatize

PROJECT = Path(__file__).parents[2]
LOCALES = PROJECT / "competition/locale"


class Message(NamedTuple):
    context: str
    text: str


class Entry(NamedTuple):
    message: Message
    plural: str
    translations: list[str]


def entries(catalog):
    """Those of a .po file that are translated, its header apart."""
    found = []
    for block in catalog.read_text("utf-8").split("\n\n"):
        fields = {
            name: "".join(map(ast.literal_eval, lines.strip().split("\n")))
            for name, lines in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.MULTILINE)
        }
        translations = [text for name, text in fields.items() if name.startswith("msgstr")]
        if fields.get("msgid") and any(translations):
            message = Message(fields.get("msgctxt", ""), fields["msgid"])
            found.append(Entry(message, fields.get("msgid_plural", ""), translations))
    return found


_STRING = r"""u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf"(?:n?(p?)gettext|_)\({_STRING}(?:, {_STRING})?")
_MARKERS = re.compile(r"_|n?p?gettext(_lazy|_noop)?")


def messages_in(source):
    """The marked messages of a template or of a Python file."""
    text = source.read_text("utf-8")
    if source.suffix == ".html":
        for in_context, first, second in _CALL.findall(templatize(text)):
            strings = (first, second) if in_context else ("''", first)
            yield Message(*map(ast.literal_eval, strings))
        return
    for call in ast.walk(ast.parse(text)):
        if isinstance(call, ast.Call) and _MARKERS.fullmatch(name := getattr(call.func, "id", "")):
            strings = [each.value for each in call.args if isinstance(each, ast.Constant)]
            if strings:
                yield Message(*strings[:2]) if "pgettext" in name else Message("", strings[0])
