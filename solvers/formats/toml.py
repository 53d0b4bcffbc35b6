"""Our own puzzle file. The grid, each kind of clue and each layer read their own keys."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import tomli_w

from solvers.catalog import genre_named
from solvers.clues.banks import Bank
from solvers.errors import Key, PuzzleError, blaming, quoted
from solvers.formats.toml_syntax import line_of, parse
from solvers.joints import JOINT, joint_named
from solvers.marks import Marks
from solvers.notation.keyed import Drawn, stored_answer
from solvers.notation.reading import answer_of, marks_of
from solvers.puzzle import ADD, DROP, GRID, WITH, Genre, Given, Puzzle, Variant

FORMAT = 1
MOST_NAMES = 50  # in one list of options, genres or rules

_CHANGES = (WITH, ADD, DROP, GRID)  # in the order of a `Variant`'s fields


def read(text: str, genre: Genre | None = None) -> Puzzle:
    return _read(text, genre)[0]


def read_marks(text: str, genre: Genre | None = None) -> Marks:
    puzzle, solution = _read(text, genre)
    if solution is None and (solution := stored_answer(puzzle)) is None:
        raise PuzzleError("This file has no saved answer: it lacks a [solution] table.")
    return solution


def dump(puzzle: Puzzle, solution: Marks | None = None) -> str:
    """The puzzle as a file's text, which `load` reads back to an equal puzzle."""
    document: dict[str, object] = {"format": FORMAT, "genre": puzzle.genre.slug}
    if puzzle.genre.joint:
        document[JOINT] = puzzle.genre.joint
    changes = zip(_CHANGES, puzzle.genre.variant or (), strict=False)
    document |= {key: value for key, value in changes if value} | puzzle.grid.write()
    if puzzle.genre.chosen:
        document["options"] = list(puzzle.genre.chosen)
    for kind in puzzle.genre.clues:
        # A draft may still lack a bank, which has no empty form.
        if (clues := puzzle.clues(kind.key)) or (kind.required and not isinstance(kind, Bank)):
            document[kind.key] = kind.write(puzzle.grid, clues)
    if solution is not None:
        answer = answer_of(puzzle, solution)
        layers = puzzle.genre.answer
        document["solution"] = {
            each.name: each.format(puzzle, answer[each.name]) for each in layers
        }
    if not puzzle.genre.verified:
        return tomli_w.dumps(document)  # anyone's words would not survive what follows
    # As a setter would type it: a list on one line, and in a picture a backslash as itself.
    text = tomli_w.dumps(document, multiline_strings=True)
    text = re.sub(r"= \[\n((?:    .*,\n)+)\]", _on_one_line, text)
    return re.sub(r'"""\n(.*?)"""', _literal, text, flags=re.S)


def _on_one_line(entries: re.Match[str]) -> str:
    return f"= [{' '.join(map(str.strip, entries[1].splitlines())).removesuffix(',')}]"


def _literal(picture: re.Match[str]) -> str:
    return "'''\n" + picture[1].replace("\\\\", "\\") + "'''"


def puzzle_of(document: Mapping[str, Any], genre: Genre) -> Puzzle:
    """The puzzle that these keys of a file describe. Other formats can translate into them."""
    if not genre.variant and not genre.joint:
        genre = genre.with_options(_names(document, "options"))
    grid = genre.tiling.read(document)
    givens: set[Given] = set()
    for kind in genre.clues:
        if kind.required and kind.key not in document:
            raise PuzzleError(f"A puzzle of {genre.name} needs `{kind.key}`, which is missing.")
        if kind.key in document:
            clues = kind.read(grid, document[kind.key])
            givens.update((kind.key, place, clue) for place, clue in clues.items())
    puzzle = Puzzle(genre, grid, frozenset(givens))
    if isinstance(layer := genre.answer[0], Drawn):
        layer.require_enterable(puzzle)
    return puzzle


def _read(text: str, asked: Genre | None) -> tuple[Puzzle, Marks | None]:
    document = parse(text)
    try:
        _require_format(document)
        genre = _changed(_genre_of(document, asked), document)
        clue_keys = [kind.key for kind in genre.clues]
        general = ["format", "genre", "options", JOINT, *_CHANGES]
        _refuse_others(document, [*general, *genre.tiling.keys, *clue_keys, "solution"])
        puzzle = puzzle_of(document, genre)
        return puzzle, _solution(puzzle, document["solution"]) if "solution" in document else None
    except PuzzleError as error:
        raise PuzzleError(error.cause, line_of(text, error.key)) from None


def _require_format(document: Mapping[str, Any]) -> None:
    if "format" not in document:
        raise PuzzleError(f"A puzzle file starts with the line `format = {FORMAT}`.")
    if type(document["format"]) is not int or document["format"] != FORMAT:
        cause = f"This release reads format {FORMAT}, not {quoted(document['format'])}."
        raise PuzzleError(cause, key=("format",))


def _genre_of(document: Mapping[str, Any], asked: Genre | None) -> Genre:
    if "genre" not in document:
        if asked is None:
            raise PuzzleError('The genre is missing: add a line such as `genre = "nonogram"`.')
        return asked
    genre = genre_named(document["genre"])
    if asked not in (None, genre):
        raise PuzzleError(f"This is a {genre.slug}, not the genre asked for.", key=("genre",))
    return genre


def _names(document: Mapping[str, Any], key: str) -> tuple[str, ...]:
    names = document.get(key, [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise PuzzleError(f"`{key}` must be a list of names in quotes.", key=(key,))
    if len(names) > MOST_NAMES:
        raise PuzzleError(f"`{key}` may have {MOST_NAMES} names at most.", key=(key,))
    return tuple(names)


def _changed(genre: Genre, document: Mapping[str, Any]) -> Genre:
    if not isinstance(grid := document.get(GRID, ""), str):
        raise PuzzleError(f'`{GRID}` must be a name in quotes, such as "hexagonal".', key=(GRID,))
    variant = Variant(_names(document, WITH), _names(document, ADD), _names(document, DROP), grid)
    joint = joint_named(document[JOINT]).name if JOINT in document else ""
    if not any(variant) and not joint:
        return genre
    return genre_named(genre.slug, _names(document, "options"), variant, joint)


def _refuse_others(table: Iterable[str], known: list[str], within: Key = ()) -> None:
    # A misspelt key would otherwise drop its clues in silence.
    for key in table:
        if key not in known:
            cause = f"The key {quoted(key)} is unknown here. The keys: {', '.join(known)}."
            raise PuzzleError(cause, key=(*within, key))


def _solution(puzzle: Puzzle, table: object) -> Marks:
    if not isinstance(table, dict):
        raise PuzzleError("`solution` must be a table: write [solution].", key=("solution",))
    _refuse_others(table, [layer.name for layer in puzzle.genre.answer], ("solution",))
    answer = {}
    for layer in puzzle.genre.answer:
        key = ("solution", layer.name)
        if not isinstance(text := table.get(layer.name), str):
            raise PuzzleError(f"The solution needs `{layer.name}`, as lines of text.", key=key)
        with blaming(*key):
            answer[layer.name] = layer.parse(puzzle, text)
    return marks_of(puzzle, answer)
