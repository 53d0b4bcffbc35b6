"""The catalogs of every language, for pages and for scripts."""

import gettext
import re

import pytest

from competition import words
from competition.models import Dispute, EntrantKind, Role
from competition.permissions import State
from competition.scoring import categories
from competition.scoring.bonus import Mistake
from competition.scoring.races import Doing
from competition.scoring.tie_breaks import CRITERIA
from tests.support.catalogs import LOCALES, Message, entries, messages_for_solvers, messages_in

CHINESE = LOCALES / "zh_Hans/LC_MESSAGES/django.po"
each_catalog = pytest.mark.parametrize(
    "catalog", sorted(LOCALES.rglob("*.po")), ids=lambda path: f"{path.parts[-3]}-{path.stem}"
)


def skeleton(text):
    """What a translation must keep. A translation is trusted, so a stray quote would end a tag."""
    return sorted(re.findall(r'%\(\w+\)s|%%|\{\w+\}|</?\w[^<>]*>|&\w+;|[<>"]', text))


def test_every_message_that_a_solver_meets_is_in_chinese():
    translated = {entry.message for entry in entries(CHINESE)}
    needed = messages_for_solvers()
    assert len(needed) > 500
    assert {message: file for message, file in needed.items() if message not in translated} == {}


def test_every_value_that_is_shown_as_a_word_is_listed():
    values = {
        "round": State,
        "dispute": Dispute.Status,
        "entrants": EntrantKind,
        "role": Role,
        "mistake": Mistake,
        "player": Doing,
        "tie-break": [criterion.label for criterion in CRITERIA.values()],
        "category": [categories.UNDER_18, categories.OVER_50, categories.FIRST_TIME],
    }
    shown = {Message(kind, str(value)) for kind in values for value in values[kind]}
    assert shown <= set(messages_in(LOCALES.parent / "words.py"))
    assert words.word("A school's own category", "category") == "A school's own category"


@each_catalog
def test_a_translation_keeps_the_placeholders_and_the_markup(catalog):
    differing = [
        (entry.message.text, translation)
        for entry in entries(catalog)
        for translation in entry.translations
        if skeleton(translation)
        not in map(skeleton, filter(None, [entry.message.text, entry.plural]))
    ]
    assert differing == []


@each_catalog
def test_the_compiled_catalog_is_that_of_its_source(catalog):
    expected = {}
    for (context, text), plural, translations in entries(catalog):
        key = f"{context}\x04{text}" if context else text
        for form, translation in enumerate(translations):
            expected[(key, form) if plural else key] = translation
    with catalog.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    del compiled[""]  # the header
    assert compiled == expected, "Run scripts/messages."
