"""Writes the manual's list of genres from the catalog. `scripts/genres` runs it."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import solvers
from solvers.formats.pzpr.dialects import every_dialect
from solvers.generation.generator import recipe_of

PAGE = Path(__file__).parents[2] / "docs/reference/genres.md"

HEAD = """\
<!-- scripts/genres writes this page from the catalog. Do not edit it. -->

# Genres

There are {count}. Of these, {generated} have a generator and {linked} are read from puzz.link.
The rules are those of the 2024 World Puzzle Championship, in our own words. A running site shows
each genre at `/genres/`, with its rules, an example to play, and that example as a file.

[Puzzle formats](formats.md#keys) explains the keys, clues and [options](formats.md#options).
Every grid also takes `rows` and `columns`, but a cube or a pyramid takes `rows` alone. Size is the
generator's default side, with its range. Without a grid it counts circles, words and so on.

| Genre | `genre` | On puzz.link | Keys and clues | Options | Size |
|---|---|---|---|---|---|
"""

# The page about formats explains these once.
USUAL = {"#": "black cell", "w": "white circle", "b": "black circle", "o": "circle"}


def _code(words):
    return " ".join(f"`{word}`" for word in words)


def _spellings(form):
    bare = [replace(form, most=0).sample] if form.symbol and form.most > form.least == 0 else []
    return tuple(dict.fromkeys([*bare, *form.sample.split(" or ")]))


def _clues(kind):
    """Where one spelling stands for many, such as for several arrows together, it has no name."""
    names = defaultdict(list)
    for form in getattr(kind, "forms", ()):
        usual = USUAL.get(form.symbol) == form.glyph.name or not form.symbol
        names[_spellings(form)].append("" if usual else form.glyph.name)
    return ", ".join(
        f"{_code(words)} {name * (not others)}".strip() for words, (name, *others) in names.items()
    )


def _keys(genre):
    tiling = genre.tiling
    keys = [f"`{key}`" for key in tiling.keys if key not in ("rows", "columns")]
    keys += (f"`{kind.key}`: {_clues(kind)}".removesuffix(": ") for kind in genre.clues)
    grid = {"square": "", "": "No grid. "}.get(tiling.name, f"On the grid `{tiling.name}`. ")
    return grid + "; ".join(keys)


def _size(genre):
    if genre.casual:
        return "No generator"
    recipe = recipe_of(genre)
    sizes = list(recipe.sizes)
    unbroken = len(sizes) > 1 and sizes == list(range(sizes[0], sizes[-1] + 1))
    spelled = f"{sizes[0]} to {sizes[-1]}" if unbroken else ", ".join(map(str, sizes))
    return f"{recipe.size} ({spelled})" if sizes[1:] else spelled


def text():
    genres, names = solvers.genres(), defaultdict(list)
    for dialect in every_dialect():
        names[dialect.slug] += dialect.names
    page = HEAD.format(
        count=len(genres),
        generated=sum(not genre.casual for genre in genres.values()),
        linked=len(names),
    )
    for genre in sorted(genres.values(), key=lambda genre: genre.name.casefold()):
        linked = ", ".join(names.get(genre.slug, ()))
        row = (
            genre.name,
            f"`{genre.slug}`",
            linked,
            _keys(genre),
            _code(genre.options),
            _size(genre),
        )
        page += "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |\n"
    return page


if __name__ == "__main__":
    PAGE.write_text(text(), "utf-8")
