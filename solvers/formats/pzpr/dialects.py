"""How each genre is laid out in a link and in a file."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from warnings import warn

from solvers.catalog import genre_named
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import margins
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.sheet import Sheet
from solvers.puzzle import Genre


class VariantWarning(UserWarning):
    """The source says that its rules are not the usual ones, and does not say how."""


@dataclass(frozen=True)
class Dialect:
    """Each section reads on from where the last one stopped, and adds to the draft."""

    slug: str
    names: tuple[str, ...]  # on that site, aliases included
    link: tuple[Callable[[Body, Draft], None], ...]
    file: tuple[Callable[[Sheet, Draft], None], ...]
    flags: str = ""  # the letters that a link may have before its size

    def genre(self, asked: Genre | None, variant: bool) -> Genre:
        """The site's genre, unless the source is marked as a variant and the caller says which."""
        usual = genre_named(self.slug)
        if asked is None and variant:
            warn(
                f"This puzzle is marked as a variant, but is read with the usual rules of "
                f"{usual.name}. Name its genre if it has another.",
                VariantWarning,
                stacklevel=1,
            )
        if asked is None or asked == usual:
            return usual
        if variant and (asked.clues, asked.tiling) == (usual.clues, usual.tiling):
            return asked
        raise PuzzleError(f"This is a {usual.slug}, not the {asked.slug} that was asked for.")


DIALECTS = (
    Dialect(
        "nonogram",
        names=("nonogram",),
        link=(margins.lists, margins.equal_totals),
        file=(margins.lists_and_shading,),
    ),
)

_BY_NAME = {name: dialect for dialect in DIALECTS for name in dialect.names}


def dialect_named(name: str, line: int | None = None) -> Dialect:
    if name.lower() in _BY_NAME:
        return _BY_NAME[name.lower()]
    close = get_close_matches(name[:100].lower(), _BY_NAME, n=1, cutoff=0.8)
    known = ", ".join(dialect.names[0] for dialect in DIALECTS)
    advice = f"Did you mean {close[0]}?" if close else f"Those that can: {known}."
    raise PuzzleError(f"The puzz.link genre {quoted(name)} cannot be read. {advice}", line)
