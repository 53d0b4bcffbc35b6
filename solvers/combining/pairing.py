"""An organizer's hybrid: the whole rules of each genre, applied to its own clues."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from solvers.clues.characters import CROSSED, KNOWN_NUMBER
from solvers.clues.forms import BLOCK, LETTER, Form
from solvers.combining.answers import LOOP, PLAIN_DERIVED, GivensAgree, joint_layer, kind_of
from solvers.combining.hybrids import hybrid
from solvers.combining.parts import BLOCKED, BorrowedLayer, Part
from solvers.combining.tags import FRAMES, TAGS, Frame, Tagged
from solvers.errors import PuzzleError
from solvers.puzzle import Genre, Puzzle
from solvers.rules.derived import Gaps
from solvers.rules.wording import listed

_GIVENS = (BLOCK, CROSSED, KNOWN_NUMBER, LETTER)  # facts about a cell, which need no tag

KeyedForms = list[tuple[str, Form]]


def may_combine(one: Genre, other: Genre) -> bool:
    """At first sight; `combined` may yet find a reason against."""
    return _obstacle(one, other) is None


def _obstacle(one: Genre, other: Genre) -> str | None:
    for genre in (one, other):
        if genre.parts or not genre.verified:
            why = "is already a hybrid" if genre.parts else "has no rules that the engine knows"
            return f"{genre.name} {why}, so it cannot be combined with another genre."
    if one.slug == other.slug:
        return f"{one.name} is named twice."
    if one.tiling is not other.tiling:
        return f"{one.name} and {other.name} are on different kinds of grid."
    if (ours := kind_of(one)) != (theirs := kind_of(other)):
        if ours.name == theirs.name:
            return f"{one.name} and {other.name} have different kinds of answer."
        return (
            f"{one.name} and {other.name} have different kinds of answer: "
            f"the one has {ours.name}, and the other {theirs.name}."
        )
    for layer, twin in product(one.derived, other.derived):
        alike = all(map(_only_blocks, (one, other))) if type(layer) is Gaps else True
        if layer.name == twin.name and not (type(layer) in PLAIN_DERIVED and alike):
            return f"{one.name} and {other.name} would each read the answer in their own way."
    return None


def combined(genres: Sequence[Genre], options: Collection[str] = ()) -> Genre:
    """Each option goes to the genres that have it."""
    genres = [each.with_options(n for n in options if n in each.options) for each in genres]
    if not genres[1:]:
        return genres[0]
    if len(genres) > len(TAGS):
        raise PuzzleError(f"A hybrid has {len(TAGS)} genres at most.")
    for pair in combinations(genres, 2):
        if obstacle := _obstacle(*pair):
            raise PuzzleError(obstacle)
    parts = _with_blocks(list(_styled(genres)))
    wording = (
        f"One answer obeys the rules of {listed([genre.name for genre in genres])} together. "
        "Each genre reads only its own clues, and takes a cell with another's for an empty one"
        + (", unless it is blocked." if any(part.blocks for part in parts) else ".")
    )
    answer = (joint_layer(parts, wording),)
    made = hybrid(genres[0].slug, *parts, answer=answer, shared=(GivensAgree(tuple(parts)),))
    derived = {layer.name: BorrowedLayer(layer, p) for p in parts for layer in p.genre.derived}
    chosen = dict.fromkeys(name for genre in genres for name in genre.chosen)
    return replace(made, derived=tuple(derived.values()), chosen=tuple(chosen))


def _forms(genre: Genre) -> KeyedForms:
    return [(key, own) for key, pairs in Part(genre).forms.items() for own, _ in pairs]


def _styled(genres: Sequence[Genre]) -> Iterator[Part]:
    """A genre's clues get a frame only if they could be taken for an earlier one's."""
    drawn = " ".join(form.glyph.name for genre in genres for _, form in _forms(genre))
    frames = iter(sorted(FRAMES, key=lambda f: f.name in drawn.replace("square", "box")))
    untagged, bare = _forms(genres[0]), _forms(genres[0])
    found: list[tuple[dict[Form, Form | None], Frame | None]] = [({}, None)]
    for genre, tag in zip(genres[1:], TAGS[1:], strict=False):
        givens = [each for each in _forms(genre) if _is_given(*each, untagged)]
        own = [each for each in _forms(genre) if each not in givens]
        frame = next(frames) if any(_look_alike(*pair) for pair in product(own, bare)) else None
        untagged, bare = untagged + givens, bare + givens + ([] if frame else own)
        found.append(({form: Tagged.of(form, tag, frame) for _, form in own}, frame))
    framing = any(frame for _, frame in found)
    for genre, (styles, frame) in zip(genres, found, strict=True):
        plain = "clues with no frame" if framing and _forms(genre) else ""
        called = f"clues in {frame.plural}" if frame else plain
        yield Part(genre, styles, called, independent=True)


def _is_given(key: str, form: Form, taken: KeyedForms) -> bool:
    rivals = (rival for place, rival in taken if place == key and rival != form)
    return (
        key == "cells"
        and form in _GIVENS
        and not any(rival.read(form.sample) or form.read(rival.sample) for rival in rivals)
    )


def _look_alike(one: tuple[str, Form], other: tuple[str, Form]) -> bool:
    (key, form), (other_key, rival) = one, other
    near = key == other_key or "dots" in (key, other_key)
    return near and bool((form.most and rival.most) or form.glyph.name == rival.glyph.name)


def _with_blocks(parts: Sequence[Part]) -> list[Part]:
    """A genre that has blocked cells takes another's for its own."""
    blocks = [
        form
        for part in parts
        for own, form in part.forms.get("cells", ())
        if _blocks(part.genre, own)
    ]

    def foreign(part: Part) -> tuple[Form, ...]:
        pairs = part.forms.get("cells", ())
        if not any(own.fits(BLOCKED) for own, _ in pairs):
            return ()
        return tuple(form for form in blocks if form not in (each for _, each in pairs))

    return [replace(part, blocks=foreign(part)) for part in parts]


def _only_blocks(genre: Genre) -> bool:
    """Two such genres agree on which cells have no clue."""
    forms = [form for key, form in _forms(genre) if key == "cells"]
    return any(form.fits(BLOCKED) for form in forms) and all(_blocks(genre, f) for f in forms)


def _blocks(genre: Genre, form: Form) -> bool:
    if kind_of(genre).name != LOOP:
        return form.symbol == BLOCK.symbol and form.glyph.fill == BLOCK.glyph.fill
    grid = genre.tiling.read({"rows": 3, "columns": 3})
    cell = grid.cells[len(grid.cells) // 2]
    given = "cells", cell, form.read(form.sample)
    fixed = genre.answer[0].fixed(Puzzle(genre, grid, frozenset([given])))
    return all(fixed.get(edge) == 0 for edge in grid.links.at[cell])
