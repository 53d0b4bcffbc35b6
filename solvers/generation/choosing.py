"""Choosing a division's clues with one solver, in which each clue can be switched off.

Thinning encodes the puzzle anew for every clue that it tries, which is too slow where the rules
alone take many clauses.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from solvers.combining.parts import Borrowed
from solvers.generation.draft import Draft, require
from solvers.generation.job import Job
from solvers.generation.lookahead import Lookahead
from solvers.generation.sampling import find_near, searching
from solvers.puzzle import Puzzle
from solvers.rules.regionwise import RegionClues
from solvers.sat.engine import Engine, OutOfEffort
from solvers.sat.unknowns import Unknowns

T = TypeVar("T")

_EFFORT = 100  # conflicts, after which a clue is taken to be needed
_COMPARED = 8  # clues, of which the most telling is given back


def chosen(job: Job, items: Sequence[T], build: Callable[[list[T]], Draft]) -> Draft:
    """Built from few of the items, each of which adds clues for rules that are `RegionClues`.

    They are dropped in turn if the puzzle stays unique, and then given back where deduction of
    the wanted depth gets stuck.
    """
    bare, clauses = build([]), list[Sequence[int]]()
    require(build(list(items)).valid, "the answer does not solve the draft")
    with Engine() as engine, searching(bare.puzzle, job.recipe.effort, clauses) as search:
        model, lookahead = search.engine.model, Lookahead.beside(search, bare, engine)
        switches, cells = dict[int, T](), dict[int, set[str]]()
        for item in items:
            switch, puzzle = model.variable(), build([item]).puzzle
            places = {place for _, place, _ in puzzle.givens - bare.puzzle.givens}
            for clause in _demands(puzzle, places, search.unknowns):
                model.add([-switch, *clause])
            switches[switch] = item
            cells[switch] = {cell for place in places for cell in job.grid.cells_at(place)}

        def unique(kept: list[int]) -> bool:
            return find_near(search, bare.answer, [lookahead.asking, *kept]) is None

        kept = list(switches)
        require(unique(kept), "even all the clues allow another solution")
        for switch in switches:
            search.engine.allow(_EFFORT)
            with suppress(OutOfEffort):
                if unique(fewer := [each for each in kept if each != switch]):
                    kept = fewer

        engine.model.replay([*clauses, *([switch] for switch in kept)])
        while lookahead.suppose(job.ceiling) or lookahead.open:
            stuck = {cell for place in lookahead.open.values() for cell in job.grid.cells_at(place)}
            spare = [switch for switch in switches if switch not in kept]
            require(spare, "even all the clues leave guessing")
            near = [switch for switch in spare if cells[switch] & stuck] or spare
            tried = job.random.sample(near, min(len(near), _COMPARED))
            kept.append(max(tried, key=lambda s: len(lookahead.entries & {*engine.follow(s)[1]})))
            engine.model.add([kept[-1]])
    return replace(build([switches[switch] for switch in kept]), steered=True)


def _demands(puzzle: Puzzle, places: set[str], unknowns: Unknowns) -> Iterator[list[int]]:
    for rule in puzzle.genre.rules:
        if isinstance(plain := rule.plain, RegionClues):
            owners = rule.owners if isinstance(rule, Borrowed) else ()
            for view in [owner.view(puzzle) for owner in owners] or [puzzle]:
                for place, clue in plain.own(view):
                    if place in places:
                        yield from plain.demands(view, place, clue, unknowns)
