"""How networks are generated. A size is the number of circles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, combinations, pairwise, product
from math import ceil, sqrt
from random import Random
from string import ascii_lowercase
from typing import TypeVar

from solvers.answer import Answer
from solvers.catalog.elastics import ELASTIC_SUMS, ELASTIC_WORDS, NUMBERS, SUMS
from solvers.catalog.words.recipes import VOCABULARY
from solvers.clues.lists import WORDS
from solvers.errors import PuzzleError
from solvers.generation import Draft, Job, Recipe, Rejected, require
from solvers.generation.cluing import with_entries
from solvers.generation.lookahead import GUESSING
from solvers.generation.paring import pared
from solvers.grids.diagrams.diagram import place
from solvers.grids.diagrams.networks import Network, Spot, in_the_way
from solvers.notation.entries import CELLS
from solvers.puzzle import Given, Puzzle

Node = TypeVar("Node", int, str)

_BLOCKED = 30  # what a line through a circle costs, where a line's length is the rest
_CROSSING = 5
_MOST_LINES = 5  # at one circle
_MOVES = 250  # for each circle
_CEILINGS = (25, GUESSING, GUESSING + 20)


def _cross(one: tuple[Spot, Spot], other: tuple[Spot, Spot]) -> bool:
    for ((y, x), (to_y, to_x)), ((a, b), (c, d)) in ((one, other), (other, one)):
        down, across = to_y - y, to_x - x
        if (down * (b - x) - across * (a - y)) * (down * (d - x) - across * (c - y)) >= 0:
            return False
    return True


def _cost(spots: Mapping[Node, Spot], links: Sequence[tuple[Node, Node]]) -> float:
    taken, cost = set(spots.values()), 0.0
    for one, other in links:
        (y, x), (to_y, to_x) = spots[one], spots[other]
        cost += (to_y - y) ** 2 + (to_x - x) ** 2
        cost += _BLOCKED * sum((y + a, x + b) in taken for a, b in in_the_way(to_y - y, to_x - x))
    lines = [(spots[one], spots[other]) for one, other in links]
    return cost + _CROSSING * sum(_cross(*pair) for pair in combinations(lines, 2))


def _arranged(random: Random, links: Sequence[tuple[Node, Node]]) -> dict[Node, Spot]:
    """With short lines, by annealing."""
    nodes = sorted({node for link in links for node in link})
    room = [(y, x) for y, x in product(range(ceil(sqrt(2 * len(nodes)))), repeat=2)]
    spots = dict(zip(nodes, random.sample(room, len(nodes)), strict=True))
    cost, moves = _cost(spots, links), _MOVES * len(nodes)
    for left in range(moves, 0, -1):
        node, to = random.choice(nodes), random.choice(room)
        moved = {each: spots[node] if at == to else at for each, at in spots.items()} | {node: to}
        if (new := _cost(moved, links)) <= cost + random.expovariate(moves / (8 * left)):
            spots, cost = moved, new
    top, left = (min(each) for each in zip(*spots.values(), strict=True))
    return {node: (y - top, x - left) for node, (y, x) in spots.items()}


def _network(job: Job, links: Sequence[tuple[Node, Node]], givens: list[Given]) -> Draft:
    """Each node is what its circle holds in the answer."""
    spots = _arranged(job.random, links)
    # In reading order, since a label may say nothing of the answer.
    labels = dict(zip(sorted(spots.values()), ascii_lowercase, strict=False))
    rows, columns = (range(max(each) + 1) for each in zip(*labels, strict=True))
    lines = (" ".join(labels.get((y, x), ".") for x in columns) for y in rows)
    joined = sorted("-".join(sorted(labels[spots[node]] for node in link)) for link in links)
    try:
        grid = Network.read({"circles": "\n".join(lines), "links": " ".join(joined)})
    except PuzzleError as error:
        raise Rejected(error.cause) from None
    require(len(list(grid.graph.pieces(grid.graph.ends))) == 1, "the network is in pieces")
    answer: Answer = {CELLS: {place(*spot): node for node, spot in spots.items()}}
    return Draft(Puzzle(job.genre, grid, frozenset(givens)), answer)


def elastic_words(job: Job) -> Draft:
    count, words, links = job.rows, list[str](), set[tuple[str, str]]()
    for word in job.random.sample(VOCABULARY, len(VOCABULARY)):
        more = links | {(min(pair), max(pair)) for pair in pairwise(word)}
        fits = len(set(word).union(*words)) <= count and len(links) + 1 < len(more) <= 1.7 * count
        fits = fits and max(Counter(chain(*more)).values()) <= _MOST_LINES
        if fits and len(word) > 3 and all(one != other for one, other in more):
            words, links = [*words, word], more
    letters = sorted(set("".join(words)))
    require(len(letters) == count and len(links) >= 1.4 * count, "the words are too few")
    roomy = [letter for letter in letters if sum(letter in link for link in links) < _MOST_LINES]
    unused = [pair for pair in combinations(roomy, 2) if pair not in links]
    require(unused[1:], "no line can be left unused")
    drawn = sorted([*links, *job.random.sample(unused, min(job.difficulty, 2))])
    draft = job.thinned(with_entries(_network(job, drawn, [WORDS.given(tuple(sorted(words)))])))
    require(len(draft.puzzle.clues("cells")) <= count // 4, "it takes too many givens")
    return draft


def elastic_sums(job: Job) -> Draft:
    count = job.rows
    numbers = range(1, count + 1)
    ring = job.random.sample(numbers, count)
    links = {(min(pair), max(pair)) for pair in pairwise([*ring, ring[0]])}
    while len(links) < 1.5 * count:
        one, other = sorted(job.random.sample(numbers, 2))
        links.add((one, other))
    totals = [(n, sum(sum(link) - n for link in links if n in link)) for n in numbers]
    bare = _network(job, sorted(links), [NUMBERS.given(tuple(numbers))])

    def build(kept: list[tuple[int, int]]) -> Draft:
        require(len(kept) >= count * (1 - job.difficulty / 8), "few totals leave only guessing")
        return bare.with_givens([*bare.puzzle.givens, SUMS.given(tuple(sorted(kept)))])

    bare = job.thinned(with_entries(build(totals))).without(SUMS.key)
    require(len(bare.puzzle.clues("cells")) <= count // 4, "it takes too many givens")
    return replace(pared(job, job.random.sample(totals, count), build), steered=True)


RECIPES = {
    ELASTIC_WORDS: Recipe(
        elastic_words, size=11, sizes=range(6, 15), square=True, ceilings=_CEILINGS, choices=1
    ),
    ELASTIC_SUMS: Recipe(elastic_sums, size=9, sizes=range(6, 13), square=True, ceilings=_CEILINGS),
}
