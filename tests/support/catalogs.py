"""Reads gettext's catalogs, and finds the messages in the source, without gettext's tools."""

import ast
import re
from typing import NamedTuple

from django.utils.translation.template import templatize

from tests.support.site import PROJECT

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


# Where the words that a solver meets come from. Staff's pages may fall back to English.
_FOR_SOLVERS = """
    templates/*.html templates/solve/* templates/rounds/* templates/standings/*
    templates/accounts/* templates/contests/* templates/playoffs/* templates/gallery/*
    templates/people/join.html templates/people/code.html templates/judging/b*
    templates/judging/case.html templates/judging/dispute* templates/judging/messages.html
    templates/judging/replay.html templates/judging/status.html templates/judging/window.html
    templates/judging/keys.html
    competition/exchange/roster_cells.py
    competition/words.py competition/live/*.py competition/permissions/*.py
    competition/services/playing/*.py competition/services/storing/*.py
    competition/services/rates.py competition/services/restorations.py
    competition/services/texts.py competition/services/enrolling/accounts.py
    competition/services/enrolling/registration.py competition/services/enrolling/resets.py
    competition/services/enrolling/throttle.py competition/services/judging/cases.py
    competition/services/judging/disputes.py competition/services/judging/names.py
    competition/services/results/explanation.py competition/services/results/score_sheets.py
    competition/services/results/standings*.py competition/services/running/questions.py
    competition/services/playoffs/drafts.py competition/services/playoffs/races.py
    competition/views/account*.py competition/views/cases.py competition/views/disputes.py
    competition/views/errors.py competition/views/forms.py
    competition/views/gallery.py competition/views/menu.py
    competition/views/own_account.py competition/views/playoffs.py
    competition/views/registration.py competition/views/results.py
    competition/views/rounds.py competition/views/standings.py competition/views/uploads.py
"""
_BUT_FOR_STAFF = """
    templates/accounts/administration.html templates/accounts/backup.html
    templates/accounts/invitation.html templates/contests/scores.html templates/rounds/stages.html
"""


def _files(patterns):
    found = {pattern: list(PROJECT.glob(pattern)) for pattern in patterns.split()}
    assert all(found.values()), [pattern for pattern in found if not found[pattern]]
    return {path for paths in found.values() for path in paths}


def messages_for_solvers():
    """Each with a file that has it."""
    sources = sorted(_files(_FOR_SOLVERS) - _files(_BUT_FOR_STAFF))
    return {message: source.name for source in sources for message in messages_in(source)}
