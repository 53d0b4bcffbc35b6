"""An organizer's changes to a genre. Any that could give a wrong verdict or proof is refused."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Any

from solvers.answer import State
from solvers.combining.answers import kind_of, leans_on_its_rules
from solvers.combining.named import Rules, addable_rules, general_rules, named_rules
from solvers.combining.pairing import combined
from solvers.combining.parts import Borrowed
from solvers.combining.retiling import moved, require_fit
from solvers.errors import PuzzleError, blaming, quoted
from solvers.grids.square import SquareGrid
from solvers.puzzle import ADD, DROP, WITH, Genre, Variant
from solvers.rules.cohesion import DiagonallyConnected
from solvers.rules.connection import Connected
from solvers.rules.contact import Apart, Paired
from solvers.rules.region_pieces import PieceInEachRegion
from solvers.rules.rule import Rule
from solvers.rules.tours import VisitsEachRegion

# Rules that leave room for a cell or two at most, if they are about the same cells.
_CLASHES = (
    *((Apart, other) for other in (Connected, Paired, PieceInEachRegion)),
    *((Paired, other) for other in (Connected, PieceInEachRegion)),
)


def varied(
    genres: Sequence[Genre],
    options: Collection[str],
    add: Collection[str],
    drop: Collection[str],
    grid: str = "",
) -> Genre:
    if strays := [name for name in options if not any(name in each.options for each in genres)]:
        genres[0].with_options(strays)
    from_squares = all(each.tiling is SquareGrid for each in genres)
    if grid:
        genres = [moved(g.with_options(n for n in options if n in g.options), grid) for g in genres]
    with blaming(WITH):
        whole = combined(genres, options)
    named, addable = named_rules(whole), addable_rules(whole)
    _require_known(whole, add, drop)
    dropped = tuple(name for name in named if name in drop)
    added = tuple(name for name in addable if name in add)
    kept = _without(whole, dropped)
    rules = (*kept, *(addable[name] for name in added))
    _refuse_clashes(rules, genres, ADD if added else WITH)
    have = {layer.name for layer in whole.derived}
    needed = (layer for layer in general_rules(whole)[1] if added and layer.name not in have)
    name = whole.name
    if grid:
        name = f"{name if from_squares else name.partition(' (')[0]} ({whole.tiling.title()})"
    made = replace(
        whole,
        name=f"{name} (Variant)" if added or dropped else name,
        rules=rules,
        derived=(*whole.derived, *needed),
        options={},
        variant=Variant(tuple(each.slug for each in genres[1:]), added, dropped, grid),
    )
    if grid:
        require_fit(made, whole.name, from_squares=from_squares)
    return made


def _require_known(genre: Genre, add: Iterable[str], drop: Iterable[str]) -> None:
    named, addable = named_rules(genre), addable_rules(genre)
    for name in add:
        if name in named:
            raise PuzzleError(f"{genre.name} already has the rule {name}.", key=(ADD,))
        if name not in addable:
            offer = f"It can be given: {', '.join(addable)}." if addable else "It takes none."
            cause = (
                f"{genre.name}, which has {kind_of(genre).name}, cannot be given "
                f"the rule {quoted(name)}. {offer}"
            )
            raise PuzzleError(cause, key=(ADD,))
    for name in drop:
        if name not in named:
            offer = f"Its rules: {', '.join(named)}." if named else "None of its rules has a name."
            raise PuzzleError(f"{genre.name} has no rule {quoted(name)}. {offer}", key=(DROP,))


def _without(genre: Genre, names: Collection[str]) -> Rules:
    if not names:
        return genre.rules
    named = named_rules(genre)
    gone = {rule: name for name in names for rule in named[name]}
    kept = tuple(rule for rule in genre.rules if rule not in gone)
    for rule, name in gone.items():
        if reason := _reason_to_keep(genre, rule, kept):
            raise PuzzleError(f"The rule {name} cannot be dropped: {reason}.", key=(DROP,))
    return tuple(
        rule
        for rule in kept
        if not (rule.plain.implied and any(_relies_on(rule, other) for other in gone))
    )


def _related(one: Rule[Any], other: Rule[Any]) -> bool:
    if isinstance(one, Borrowed) and isinstance(other, Borrowed):
        return not set(one.owners).isdisjoint(other.owners)
    return True


def _relies_on(rule: Rule[Any], other: Rule[Any]) -> bool:
    needs = rule.plain.needs
    return _related(rule, other) and (needs is None or isinstance(other.plain, needs))


def _reason_to_keep(genre: Genre, rule: Rule[Any], kept: Rules) -> str | None:
    owners = [part.genre for part in rule.owners] if isinstance(rule, Borrowed) else []
    if not any(part.independent for part in genre.parts):
        owners.append(genre)  # a hybrid of the catalog has an answer of its own
    for owner in owners:
        if rule.plain.essential:
            return f"it is part of what an answer of {owner.name} is"
        if rule.plain.needs is None:
            return f"the solver of {owner.name} relies on it"
        if leans_on_its_rules(owner):
            return f"the way in which an answer of {owner.name} is written relies on it"
    names = {each: name for name, rules in named_rules(genre).items() for each in rules}
    for other in kept:
        if other.text == rule.text and _related(rule, other):
            return f"it is one sentence with {names[other]}, so drop both or neither"
        if _relies_on(other, rule) and not other.plain.implied:
            reliant = f"the rule {names[other]}" if other in names else "the solver"
            return f"{reliant} relies on it"
    return None


def _refuse_clashes(rules: Rules, genres: Sequence[Genre], key: str) -> None:
    for one, other in permutations(rules, 2):
        together = any(one in each.rules and other in each.rules for each in genres)
        if not together and _clash(one.plain, other.plain):
            cause = f"These rules contradict each other: “{one.text}” and “{other.text}”"
            raise PuzzleError(f"{cause} Drop one of them.", key=(key,))


def _clash(one: Rule[Any], other: Rule[Any]) -> bool:
    if isinstance(one, VisitsEachRegion) and isinstance(other, VisitsEachRegion):
        return one.count < other.count and not other.or_fewer
    states = [getattr(rule, "state", None) for rule in (one, other)]
    cells = {(each.layer, each.values) if isinstance(each, State) else None for each in states}
    if len(cells) > 1:
        return False
    if isinstance(one, Apart) and isinstance(other, DiagonallyConnected):
        return one.diagonally
    return any(isinstance(one, first) and isinstance(other, second) for first, second in _CLASHES)
