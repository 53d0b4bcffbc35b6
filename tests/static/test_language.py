"""The scripts' catalog is in step with their source, and has all that a solver meets."""

import json
import re

import solvers
from competition.views.scripts import catalog_of, catalog_urls
from solvers.drawing import scene_of
from tests.static.node import SCRIPTS, answer_of_script
from tests.support.catalogs import LOCALES, entries

CHINESE = LOCALES / "zh_Hans/LC_MESSAGES/djangojs.po"
FOR_STAFF = ("editor/", "judging/", "pages/building/", "pages/scores/")
CALL = re.compile(r'(?<![.\w])(?<!function )n?gettext(?:_noop)?\(\s*("(?:[^"\\]|\\.)*")?')
PLACEHOLDER = re.compile(r"%\(\w+\)s")


def messages(but=()):
    for path in SCRIPTS.rglob("*.js"):
        name = path.relative_to(SCRIPTS).as_posix()
        for literal in () if name.startswith(but) else CALL.findall(path.read_text("utf-8")):
            assert literal or name == "language.js", f"{name} has a message that is no literal"
            if literal:
                yield json.loads(literal)


def in_chinese(calls):
    """What `language.js` gives for each [function, *arguments], under the catalog as it is sent."""
    job = {"catalog": catalog_of("zh-hans").decode(), "calls": calls}
    return answer_of_script("translate.js", job)


def test_each_message_that_a_solver_meets_has_chinese_and_none_is_left_over():
    """After changing one, run `scripts/messages djangojs`, translate it, and run that again."""
    translated = {entry.message.text for entry in entries(CHINESE)}
    assert set(messages(but=FOR_STAFF)) - translated == set()
    assert translated - set(messages()) == set()


def test_what_is_sent_has_each_translation_with_the_placeholders_of_its_message():
    listed = entries(CHINESE)
    values = {name[2:-2]: name for e in listed for name in PLACEHOLDER.findall(e.message.text)}
    calls = [
        ["ngettext", e.message.text, e.plural, 2, values]
        if e.plural
        else ["gettext", e.message.text, values]
        for e in listed
    ]
    for entry, said in zip(listed, in_chinese(calls), strict=True):
        assert [said] == entry.translations
        assert set(PLACEHOLDER.findall(said)) == set(PLACEHOLDER.findall(entry.message.text))


def test_the_tools_and_marks_of_every_genre_have_chinese_names():
    """A new name goes into static/js/terms.js."""
    names = set()
    for genre in solvers.genres().values():
        scene = scene_of(genre.example)
        choices = [choice for tool in scene["tools"] for choice in tool["choices"]]
        names |= {each["name"] for each in (*scene["tools"], *choices, *scene["drawing"]["looks"])}
    said = in_chinese([["term", name] for name in sorted(names)])
    assert [name for name in said if re.search("[a-z]{2}", name)] == []


def test_a_phrase_of_the_engine_is_translated_part_by_part():
    phrases = {
        "row 12 from the left: 3, circle 4": "第 12 行左起: 3, 圆圈 4",
        "black cell 3 down, white circle at its top-left": "黑格 3 向下, 左上方有白圈",
        "APPLE, unheard of 3, %(number)s": "APPLE, unheard of 3, %(number)s",
    }
    assert in_chinese([["term", phrase] for phrase in phrases]) == list(phrases.values())


def test_a_name_that_looks_like_a_placeholder_stays_as_it_is():
    call = ["gettext", "%(name)s: %(title)s (away)", {"name": "%(title)s", "title": "$&"}]
    assert in_chinese([call]) == ["%(title)s\uff1a$&\uff08离开\uff09"]


def test_an_english_page_loads_no_catalog():
    assert list(catalog_urls()) == ["zh-hans"]


def test_a_round_of_ordinary_puzzles_is_sent_its_own_messages_and_not_those_of_linked_ones():
    rare = ("course/", "gallery/", "joints/", "pages/")
    sent = catalog_of("zh-hans", plain=True).decode()
    needed = set(messages(but=FOR_STAFF + rare))
    assert [text for text in needed if f"{json.dumps(text)}:" not in sent] == []
    assert "Follow the thread" in set(messages()) - needed
    assert "Follow the thread" not in sent
