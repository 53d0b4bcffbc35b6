"""Every genre that the engine knows. A family is a package with its examples beside it.

A family is loaded when one of its genres is first asked for. The example's file tells which it is.
"""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from solvers.errors import PuzzleError, blaming, quoted
from solvers.joints import joined
from solvers.puzzle import GRID, WITH, Genre, Variant

FAMILIES = (
    "nonograms",
    "areas",
    "dynasty",
    "oblongs",
    "streams",
    "rooms",
    "stones",
    "shadings",
    "snakes",
    "placements",
    "objects",
    "loops",
    "paths",
    "courses",
    "circuits",
    "trails",
    "moves",
    "figures",
    "statues",
    "divisions",
    "partitions",
    "dissections",
    "splitters",
    "numbers",
    "equations",
    "hexagons",
    "squares",
    "pointers",
    "wordgrids",
    "surfaces",
    "words",
    "elastics",
    "codes",
    "reckoning",
    "observation",
    "mosaics",
)
_FOLDER = Path(__file__).parent


@cache
def members(family: str) -> Mapping[str, Genre]:
    """A family's genres by slug."""
    return {genre.slug: genre for genre in import_module(f"{__name__}.{family}").GENRES}


@cache
def _homes() -> Mapping[str, str]:
    """The family of each slug."""
    return {file.stem: name for name in FAMILIES for file in (_FOLDER / name).glob("*.toml")}


def family_of(genre: Genre) -> str:
    return _homes()[genre.slug]


class _Genres(Mapping[str, Genre]):
    def __getitem__(self, slug: str) -> Genre:
        return members(_homes()[slug])[slug]

    def __iter__(self) -> Iterator[str]:
        return (slug for family in FAMILIES for slug in members(family))

    def __len__(self) -> int:
        return sum(len(members(family)) for family in FAMILIES)

    def __repr__(self) -> str:
        return repr(dict(self))


_GENRES = _Genres()


def genres() -> Mapping[str, Genre]:
    """The genres by slug."""
    return _GENRES


def genre_named(
    slug: object, options: Iterable[str] = (), variant: Variant | None = None, joint: str = ""
) -> Genre:
    if isinstance(slug, Genre):
        return slug
    if joint:
        return joined(genre_named(slug, options, variant), joint)
    if variant and variant.grid == genre_named(slug).tiling.name:
        variant = variant._replace(grid="")
    if variant and any(variant):
        return _varied(genre_named(slug), tuple(options), variant)
    name = slug.strip().lower() if isinstance(slug, str) else ""
    if genre := _GENRES.get(name) or members("unverified").get(name):
        return genre.with_options(options)
    close = get_close_matches(slug[:100].lower(), _GENRES, n=1) if isinstance(slug, str) else []
    hint = f" Did you mean {close[0]}?" if close else ""
    raise PuzzleError(f"There is no genre {quoted(slug)}.{hint}", key=("genre",))


@lru_cache(maxsize=256)
def _varied(genre: Genre, options: tuple[str, ...], variant: Variant) -> Genre:
    from solvers.combining.variants import varied  # which loads every rule that can be added

    with blaming(WITH):
        others = [genre_named(slug) for slug in variant.combined]
    try:
        return varied([genre, *others], options, variant.added, variant.dropped, variant.grid)
    except PuzzleError as error:
        if error.key == (GRID,) and (own := f"{genre.slug}-{variant.grid}") in _GENRES:
            raise PuzzleError(f"{error.cause} Use the genre {own}.", key=error.key) from None
        raise


def example_path(genre: Genre) -> Path:
    if not genre.verified:
        raise PuzzleError(f"A {genre.slug} has no example, since its rules are unknown.")
    return _FOLDER / family_of(genre) / f"{genre.slug}.toml"
