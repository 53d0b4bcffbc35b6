"""Literals that spell a word which an automaton accepts. Unit propagation draws all conclusions."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter
from typing import TypeVar

from solvers.deadline import paced
from solvers.sat.model import FALSE, Model

S = TypeVar("S", bound=Hashable)
V = TypeVar("V", bound=Hashable)


def accepts(
    model: Model,
    literals: Sequence[int],
    start: S,
    step: Callable[[S, bool], Iterable[S]],
    final: Callable[[S], bool],
) -> None:
    """`step` gives the states that may follow one, if the next literal has that value."""
    spells(model, [((-each, False), (each, True)) for each in literals], start, step, final)


def spells(
    model: Model,
    letters: Sequence[Sequence[tuple[int, V]]],
    start: S,
    step: Callable[[S, V], Iterable[S]],
    final: Callable[[S], bool],
) -> None:
    """Each letter is some literals, of which exactly one is true, each with its value."""
    moves = cache(lambda state, value: [(to, value) for to in step(state, value)])
    # A node is a state with the value that led to it, so that a move needs no variable.
    layers: list[tuple[list[tuple[S, V | None]], dict[S, list[tuple[S, V | None]]]]] = []
    nodes: list[tuple[S, V | None]] = [(start, None)]
    for letter in letters:
        values = [value for literal, value in letter if literal != FALSE]
        states = dict.fromkeys(map(itemgetter(0), nodes))
        ways = {state: [to for v in values for to in moves(state, v)] for state in paced(states)}
        layers.append((nodes, ways))
        nodes = list(dict.fromkeys(chain.from_iterable(ways.values())))
    add, variable = model.add, model.variable
    later = {node: variable() for node in nodes if final(node[0])}
    for letter, (nodes, ways) in zip(reversed(letters), reversed(layers), strict=True):
        onward = {state: [*filter(None, map(later.get, to))] for state, to in paced(ways.items())}
        live = {node: variable() for node in nodes if onward[node[0]]}
        sources = {passed: [-passed] for passed in later.values()}
        for (state, _), passed in live.items():
            add([-passed, *onward[state]])
            for to in onward[state]:
                sources[to].append(passed)
        supports: dict[V | None, list[int]] = {value: [-literal] for literal, value in letter}
        for (_, taken), passed in later.items():
            add(sources[passed])
            add((-passed, -supports[taken][0]))
            supports[taken].append(passed)
        for clause in reversed(supports.values()):
            add(clause)
        later = live
    add(list(later.values()))
