"""Every template compiles, and all its words can be translated."""

import re
from html.parser import HTMLParser

import pytest
from django.template.loader import get_template

from tests.support.site import PROJECT

TEMPLATES = sorted((PROJECT / "templates").rglob("*.html"))
SPOKEN = {"alt", "aria-label", "data-confirm", "label", "placeholder", "title"}
NAMES = re.compile(r"\b(Puzzlehall|CSV|XLSX|TOML|UTC)\b")
NOT_TEXT = re.compile(
    r"\{% blocktranslate.*?endblocktranslate %\}|\{% comment.*?endcomment %\}"
    r"|\{% block (?:width|body_class) %\}.*?\{% endblock %\}"  # these are classes
    r"|<(code|kbd)\b.*?</\1>|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}",
    re.DOTALL,
)
WORDS_BY_FILTER = re.compile(r'\|(?:pluralize|(?:default|yesno):"[^"]*(?:[A-Z]|\w \w)[^"]*")')


def unmarked(source):
    shown = []

    class Reader(HTMLParser):
        def handle_data(self, data):
            shown.append(data.strip())

        def handle_starttag(self, tag, attrs):
            shown.extend(value or "" for name, value in attrs if name in SPOKEN)

    reader = Reader()
    reader.feed(NOT_TEXT.sub(" ", source))
    reader.close()
    words = [text for text in shown if re.search("[A-Za-z]", NAMES.sub("", text))]
    return words + WORDS_BY_FILTER.findall(source)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('<p class="bad" title="{% translate "A" %}">{% translate "B" %} <kbd>J</kbd></p>', []),
        ("<p>{% if late %}Too late{% endif %}</p>", ["Too late"]),
        ('<a aria-label="Back">{{ name|default:"Home" }}</a>', ["Back", '|default:"Home"']),
        ("{{ n }} {{ n|pluralize }}", ["|pluralize"]),
    ],
)
def test_unmarked_words_are_found(source, found):
    assert unmarked(source) == found


def test_no_template_has_unmarked_words():
    found = {str(path): unmarked(path.read_text("utf-8")) for path in TEMPLATES}
    assert {path: words for path, words in found.items() if words} == {}


def test_every_template_compiles():
    names = [path.relative_to(PROJECT / "templates").as_posix() for path in TEMPLATES]
    assert len([get_template(name) for name in names]) > 100


def test_every_button_that_destroys_something_asks_first():
    destroys = re.compile(
        r'class="danger"|name="(delete|remove|drop|decline|revoke|withdraw|invitation|replace)"'
    )
    silent = [
        path.name
        for path in TEMPLATES
        for tag in re.findall(r"<button\b[^<>]*>", path.read_text("utf-8"))
        if destroys.search(tag) and "data-confirm" not in tag and 'type="button"' not in tag
    ]
    # The first has the contest's name typed, and the second only unsets a start.
    assert silent == ["delete_contest.html", "steps.html"]
