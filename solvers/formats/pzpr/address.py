"""The part of a pasted link that holds the puzzle. A link is never followed."""

import re
from urllib.parse import unquote

from solvers.errors import PuzzleError
from solvers.formats.pzpr.body import CUT_SHORT
from solvers.formats.text import plain

POSITION = re.compile(r"(v(:|%3A)[^/]*+/)?pzprv3[.0-9]*+/", re.I)

_ENTITY = re.compile(r"&(?=#?\w{1,10};)(?>(amp;)*)(#?\w{1,10};)?")
_OPTIONS = re.compile(r"(?>(?:[\w-]++=[^&/]*+&)*)")
_SIZE = re.compile(r"/[0-9]++/[0-9]++/")
_ENCODED_QUERY = re.compile(r"(/|%2F)p(\.html)?%3F", re.I)


def query_of(link: str) -> str:
    """`genre/columns/rows/body` and the like, however mail and chat have wrapped it."""
    link = unescaped(plain(link)).strip().strip("<>\"'`")
    if typed := _typed_position(link):
        return typed
    if sum("?" in word and bool(_SIZE.search(word)) for word in link.split()) > 1:
        raise PuzzleError("There are several links here. Give one at a time.")
    link = _outside_penpa("".join(link.split())).partition("#")[0]
    _refuse_other_sites(link)
    if "?" not in link and "%3f" in link.lower():
        link = unquote(link)
    if "?" not in link and ("//" in link or re.match(r"(?!pzprv3)[^/.:]*+\.", link)):
        raise _no_puzzle()
    query = _after_question_mark(link)
    # Anywhere else a % is left alone, since old links have it as the prefix of a number.
    if "/" not in query or _ENCODED_QUERY.search(query):
        query = _after_question_mark(unquote(query))
    query = _OPTIONS.sub("", query, count=1).partition("&")[0].removesuffix("=")
    if not re.match(r"[\w-]++(/|$)|v(:|%3A)|pzprv3", query, re.I):
        raise _no_puzzle()
    if "\N{HORIZONTAL ELLIPSIS}" in query:
        raise PuzzleError(f"This link was cut short for display. {CUT_SHORT}")
    return query


def unescaped(link: str) -> str:
    if "&" not in link:
        return link
    # Imported late: its table of entities is slow to load.
    from html import unescape

    # On the whole link it would also make a sign of the `&reg` in `&region=`.
    return _ENTITY.sub(lambda match: unescape("&" + (match[2] or "")), link)


def _typed_position(link: str) -> str | None:
    """A saved position that was never percent-encoded, in which spaces and # are data."""
    query = _OPTIONS.sub("", link.partition("?")[2] or link, count=1)
    return query if POSITION.match(query) and " " in query and "%20" not in query else None


def _outside_penpa(link: str) -> str:
    puzzle = re.search(r"(?:^|[?#&])p=", link)
    if puzzle is None or not re.search(r"(^|[?#&])m=|penpa", link):
        return link
    return link[puzzle.end() :] if link.startswith("http", puzzle.end()) else link


def _refuse_other_sites(link: str) -> None:
    if re.search(r"\.html\?(problem|pzpr)=", link):
        raise PuzzleError(
            "This is a Kanpen link, which cannot be read. Load it in the editor on puzz.link, "
            "and export a puzz.link address from there."
        )
    if re.search(r"sudokupad\.|crackingthecryptic\.", link.partition("?")[0], re.I):
        raise PuzzleError(
            "This is a SudokuPad link, which cannot be read. Give a puzz.link address or a file."
        )


def _after_question_mark(link: str) -> str:
    # The last one unwraps a link within a link, unless it only brings tracking parameters.
    queries = link.split("?")[1:] or [link]
    return next((query for query in reversed(queries) if "/" in query), queries[-1])


def _no_puzzle() -> PuzzleError:
    return PuzzleError(
        "This address holds no puzzle: it is a short link, a web page, or was cut short. Links "
        "are never followed, so open it in a browser and paste the long address that it leads to."
    )
