"""Every genre that the engine knows. A family is a package with its examples beside it."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from types import MappingProxyType

from solvers.catalog import nonograms
from solvers.errors import PuzzleError, quoted
from solvers.puzzle import Genre

_FAMILIES = {"nonograms": nonograms.GENRES}
_GENRES = {genre.slug: genre for family in _FAMILIES.values() for genre in family}


def genres() -> Mapping[str, Genre]:
    """The genres by slug."""
    return MappingProxyType(_GENRES)


def genre_named(slug: object) -> Genre:
    if isinstance(slug, Genre):
        return slug
    if isinstance(slug, str) and slug in _GENRES:
        return _GENRES[slug]
    close = get_close_matches(slug[:100].lower(), _GENRES, n=1) if isinstance(slug, str) else []
    hint = f" Did you mean {close[0]}?" if close else ""
    raise PuzzleError(f"There is no genre {quoted(slug)}.{hint}", key=("genre",))


def example_path(genre: Genre) -> Path:
    family = next(name for name, members in _FAMILIES.items() if genre in members)
    return Path(__file__).parent / family / f"{genre.slug}.toml"
