"""The fields that make a hybrid or a variant of the draft's genre, or link it to others."""

from collections.abc import Iterator
from contextlib import suppress

from solvers.catalog import genre_named, genres
from solvers.combining.named import addable_rules, named_rules
from solvers.combining.pairing import may_combine
from solvers.editing.draft import SETTINGS, SLOTS, Draft
from solvers.editing.form import Input, blank_input
from solvers.errors import PuzzleError
from solvers.grids.tilings import TILINGS
from solvers.joints import JOINT, NAMES, joint_named
from solvers.puzzle import ADD, DROP, GRID, WITH, Variant

_ORDINALS = ("Second", "Third", "Fourth")


def _grid_inputs(draft: Draft) -> Iterator[Input]:
    """It offers the grids that the rules fit, and the chosen one even while it is refused."""
    genre, own = draft.genre, draft.genres[0].tiling
    variant, chosen = genre.variant or Variant(), draft.on(SETTINGS).get(GRID)
    choices = [("", own.title())]
    for name, tiling in TILINGS.items():
        with suppress(PuzzleError):
            if name != chosen:
                genre_named(genre.slug, genre.chosen, variant._replace(grid=name))
            choices += [(name, tiling.title())] * (tiling is not own)
    if choices[1:]:
        yield {**blank_input(SETTINGS, GRID, "choice"), "choices": choices, "group": "Another grid"}


def joint_inputs(draft: Draft) -> Iterator[Input]:
    """It offers the rules that the genre fits, and the chosen one even while it is refused."""
    genre, chosen = draft.genre, draft.on(SETTINGS).get(JOINT)
    choices = [("", "None")]
    for name in NAMES:
        with suppress(PuzzleError):
            if name != chosen:
                genre_named(genre.slug, genre.chosen, genre.variant, name)
            choices.append((name, joint_named(name).title))
    if choices[1:]:
        yield {**blank_input(SETTINGS, JOINT, "choice", "Joint rule"), "choices": choices}


def variant_inputs(draft: Draft) -> Iterator[Input]:
    yield from _grid_inputs(draft)
    first, whole = draft.genres[0], draft.unchanged
    others = sorted((g for g in genres().values() if may_combine(first, g)), key=lambda g: g.name)
    chosen = draft.on(WITH)
    for index, (slot, ordinal) in enumerate(zip(SLOTS, _ORDINALS, strict=True)):
        if slot in chosen or (others and (not index or SLOTS[index - 1] in chosen)):
            yield {
                **blank_input(WITH, slot, "choice", f"{ordinal} genre"),
                "choices": [("", "None"), *((genre.slug, genre.name) for genre in others)],
                "note": f"Type {slot}: before each of its clues." if slot in chosen else "",
                "group": "Combine with",
            }
    sentences = {
        (DROP, "Drop a rule"): {name: rules[0].text for name, rules in named_rules(whole).items()},
        (ADD, "Add a rule"): {name: rule.text for name, rule in addable_rules(whole).items()},
    }
    for (layer, group), texts in sentences.items():
        for name, text in texts.items():
            yield {**blank_input(layer, name, "switch", text), "note": name, "group": group}
