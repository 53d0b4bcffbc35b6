"""A puzz.link link: `genre/[v:/][flags/]columns/rows/body`, or a saved position."""

import re
from urllib.parse import unquote
from warnings import warn

from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft, extent
from solvers.formats.pzpr import file
from solvers.formats.pzpr.address import POSITION, query_of
from solvers.formats.pzpr.body import CUT_SHORT, Body
from solvers.formats.pzpr.dialects import dialect_named
from solvers.grids.square import SquareGrid
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle

_PARTS = re.compile(
    r"""(?P<name>[^/]++)
    (?>(?P<variant>/v(?::|%3[Aa])[^/]*+)?)
    (?>(?:/(?P<flags>[A-Za-z]++)(?=/))?)
    /(?P<columns>[^/]++)/(?P<rows>[^/]++)
    (?:/(?P<body>.*))?""",
    re.VERBOSE,
)


class CutWarning(UserWarning):
    """Some programs leave out the blanks at the end of a link, so this may be whole."""


def read(text: str, genre: Genre | None = None) -> Puzzle:
    return _draft(text, genre).puzzle()


def read_marks(text: str, genre: Genre | None = None) -> Marks:
    return _draft(text, genre).marks("this link holds only clues, unlike a saved pzprv3 file")


def _draft(text: str, asked: Genre | None) -> Draft:
    query = query_of(text)
    if POSITION.match(query):
        return _position(query, asked)
    if not (parts := _PARTS.fullmatch(query)):
        raise PuzzleError(f"This link was cut short: it ends before its size. {CUT_SHORT}")
    dialect = dialect_named(re.sub("_(edit|play)$", "", parts["name"]))
    for flag in parts["flags"] or "":
        if flag not in dialect.flags:
            raise PuzzleError(
                f"This link has the flag {quoted(flag)} before its size. That may change the "
                f"rules, and is unknown for {dialect.names[0]}."
            )
    grid = SquareGrid(extent(parts["rows"], "rows"), extent(parts["columns"], "columns"))
    draft = Draft(dialect.genre(asked, variant=bool(parts["variant"])), grid)
    for flag in parts["flags"] or "":
        if dialect.flags[flag]:
            draft.choose(dialect.flags[flag])
    body = Body((parts["body"] or "").removesuffix("/"), parts["flags"] or "")
    for section in dialect.link:
        section(body, draft)
    body.finish()
    if body.ran_out and not body.absent:
        warn(
            "This link ends before its last cell. If it was cut short, clues are missing.",
            CutWarning,
            stacklevel=1,
        )
    return draft


def _position(query: str, asked: Genre | None) -> Draft:
    try:
        draft = file.draft_of(unquote(query).replace("\n", "").replace("/", "\n"), asked)
        draft.puzzle()
    except PuzzleError as error:
        # What the file's reader counts as lines stands between the slashes of a link.
        place = f" (Part {error.line} of the link, counting by slashes.)" if error.line else ""
        raise PuzzleError(error.cause + place) from None
    return draft
