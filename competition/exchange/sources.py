"""One puzzle, as an organizer pastes or uploads it."""

import solvers
from competition.exchange import pictures
from competition.refusals import Code, Refused
from competition.threads import caught_warnings
from solvers.formats.text import decode


def read(source: str | bytes, genre: str = "", name: str = "") -> tuple[solvers.Puzzle, list[str]]:
    """The puzzle of a link or a file, and what its reader remarked, such as elements unused."""
    with caught_warnings() as said:
        text = source if isinstance(source, str) else decode(source, name)
        puzzle = pictures.cleaned(solvers.load(text, genre or None))
    return puzzle, [str(each.message) for each in said if issubclass(each.category, UserWarning)]


def correction(
    source: str | bytes, name: str, of: solvers.Puzzle
) -> tuple[solvers.Puzzle, list[str]]:
    """A source that names no genre, as a Penpa+ link, has that of the puzzle that it corrects."""
    try:
        return read(source, name=name)
    except solvers.PuzzleError as error:
        if of.genre.variant:  # under its first genre's rules, it would be another puzzle
            raise Refused(Code.MALFORMED, str(error)) from error
        try:
            return read(source, of.genre.slug, name)
        except solvers.PuzzleError:
            raise Refused(Code.MALFORMED, str(error)) from error
