"""Filters that every template has."""

import math
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

import solvers
from competition import words
from competition.models import Definition, Puzzle
from competition.scoring.points import as_number
from competition.services.building import failures
from competition.services.judging.reviews import Review
from competition.services.playing import briefings
from competition.services.playing.joint_briefings import Example
from competition.views.scripts import catalog_urls
from solvers.drawing import svg_of

register = template.Library()
register.filter(words.word)
register.filter(words.phrase)
register.filter(words.plural_number)
register.filter("failure", failures.in_words)


@register.filter
def points(value: Decimal) -> int | float:
    return as_number(value)


@register.filter
def clock(seconds: float) -> str:
    minutes, second = divmod(math.ceil(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


@register.filter
def countdown(seconds: float, state: str = "open") -> SafeString:
    """A time left, which a script counts down if its round's state is "open"."""
    if state != "open":
        return format_html("<time>{}</time>", clock(seconds))
    return format_html('<time data-counts-from="{}">{}</time>', f"{seconds:f}", clock(seconds))


@register.filter
def summands(values: list[Decimal]) -> str:
    return " + ".join(str(as_number(value)) for value in values)


@register.filter
def zoned(moment: datetime, to: str = "minutes") -> SafeString:
    """A moment with its zone, to "minutes" or "seconds": UTC, until a script gives the device's."""
    moment = moment.astimezone(UTC)
    time = moment.strftime("%H:%M:%S" if to == "seconds" else "%H:%M")
    return format_html(
        '<time datetime="{0}" title="{1}" data-zoned="{2}">{1}</time>',
        moment.isoformat(timespec="seconds"),
        f"{moment.day} {moment:%b %Y}, {time} UTC",
        to,
    )


@register.filter
def numbered(puzzle: Puzzle) -> str:
    return puzzle.numbered


@register.filter
def paragraphs(text: str) -> SafeString:
    return format_html_join("", "<p>{}</p>", ((part,) for part in briefings.paragraphs(text)))


@register.filter
def english_paragraphs(text: str) -> SafeString:
    """The engine's words, which are English on a page of any language."""
    parts = briefings.paragraphs(text)
    return format_html_join("", '<p lang="en">{}</p>', ((part,) for part in parts))


@lru_cache(maxsize=256)
def picture(puzzle: solvers.Puzzle, marks: solvers.Marks | None) -> SafeString:
    return mark_safe(svg_of(puzzle, marks))  # the engine escapes all text


@register.filter
def unsolved(definition: Definition) -> SafeString:
    return picture(definition.load(), None)


@register.filter
def solved(definition: Definition) -> SafeString:
    return picture(definition.load(), definition.solution_marks())


@register.filter
def example(shown: Example, what: str) -> SafeString:
    """One puzzle of a joint rule's example, as "puzzle" or as "solution"."""
    return picture(shown.puzzle, shown.solution if what == "solution" else None)


@register.filter
def marked(review: Review) -> SafeString:
    """A board with the places of its broken rules, and those that differ from the solution."""
    puzzle, marks = review.definition.load(), review.position.marks
    if not review.position.seq:
        return picture(puzzle, None)
    if review.under_way:
        return mark_safe(svg_of(puzzle, marks))
    shares = [(each.cells, each.right) for each in review.shares if len(review.shares) > 1]
    drawn = svg_of(puzzle, marks, flagged=review.flagged, differing=review.differing, shares=shares)
    return mark_safe(drawn)


@register.filter
def in_words(value: object) -> str:
    """A detail of an audit entry."""
    if isinstance(value, dict):
        value = [f"{key}: {in_words(each)}" for key, each in value.items()]
    return ", ".join(map(in_words, value)) if isinstance(value, list) else str(value)


@register.filter
def spaced(name: str) -> str:
    """The name of an audit entry's action or detail: `team.code_renewed` is "team code renewed"."""
    return name.replace(".", " ").replace("_", " ")


@register.filter
def script_catalog(language: str, plain: bool = False) -> str:
    """The address of the scripts' translations, if the language has any."""
    return catalog_urls(plain).get(language, "")
