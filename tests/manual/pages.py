"""The manual as a Markdown parser reads it."""

import re
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.support.site import PROJECT

PAGES = [
    "README.md",
    *sorted(path.relative_to(PROJECT).as_posix() for path in PROJECT.glob("docs/**/*.md")),
]


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


@cache
def _tokens(page):
    return MarkdownIt().enable("table").parse((PROJECT / page).read_text("utf-8"))


def _inline(page, *types):
    return [each for token in _tokens(page) for each in token.children or () if each.type in types]


def blocks():
    return [
        Block(page, token.map[0] + 1, token.info, token.content)
        for page in PAGES
        for token in _tokens(page)
        if token.type in ("fence", "code_block")
    ]


def block_with(text, page):
    (found,) = (b for b in blocks() if b.page.endswith(f"/{page}") and text in b.text)
    return found


def spans(page=None):
    """What stands between backticks, on one page or on all."""
    pages = [page] if page else PAGES
    return [token.content for each in pages for token in _inline(each, "code_inline")]


def links(page):
    return [t.attrs.get("href") or t.attrs["src"] for t in _inline(page, "link_open", "image")]


def anchors(page):
    """As GitHub makes them of headings."""
    tokens = _tokens(page)
    titles = (tokens[n + 1].content for n, t in enumerate(tokens) if t.type == "heading_open")
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
