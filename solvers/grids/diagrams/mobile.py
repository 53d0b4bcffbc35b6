"""Rods that hang from one another, or float above, with hooks for weights."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from solvers.grids.diagrams.diagram import Diagram, Site, fault, limit, matched, place
from solvers.shapes import Point, Shape, circle, regular, stroke, text

_UNIT = 1.35  # of distance along a rod
_STOREY = 2.1
_DROP = 0.9  # from a rod to the middle of a diamond
_REACH = 0.62  # of a diamond
_MOST_RODS = 12
_MOST_HOOKS = 16
_LONGEST_STRING = 4  # in storeys
_MOST_TRIES = 3000

Peg = tuple[int, int]  # a distance from the top fulcrum, and a storey


@dataclass(frozen=True)
class Rod:
    name: str
    floats: bool  # it is drawn above what it is tied to
    hooks: tuple[tuple[int, str], ...]  # each a distance, and a place or the name of a rod


class Mobile(Diagram):
    """`rods` has a line for each, the top one first: `A -2:? -1:B 3:4`. `B^` floats."""

    keys = ("rods",)

    @cached_property
    def _parsed(self) -> tuple[dict[str, Rod], dict[str, int]]:
        rods, weights = dict[str, Rod](), dict[str, int]()
        limit("rods", len(lines := self.lines("rods")), 1, _MOST_RODS, "rods")
        for row, (first, *words) in enumerate(lines):
            head = matched("rods", first, r"([a-z])(\^?)", "a rod's name, such as A or B^")
            name, hooks = head[1].upper(), dict[int, str]()
            for column, word in enumerate(words):
                pattern = r"(-?[1-9]):(?:(\?)|([a-z])|(-?[0-9]{1,2}))"
                hook = matched("rods", word, pattern, "a hook such as -2:?, 1:B or 3:4")
                hooks[int(hook[1])] = hook[3].upper() if hook[3] else place(row, column)
                if hook[4]:
                    weights[place(row, column)] = int(hook[4])
            if name in rods:
                raise fault("rods", f"has the rod {name} twice")
            if len(words) < 2 or list(hooks) != sorted(hooks) or len(hooks) < len(words):
                raise fault("rods", f"needs two or more hooks on {name}, from left to right")
            rods[name] = Rod(name, bool(head[2]), tuple(hooks.items()))
        return rods, weights

    @property
    def given(self) -> dict[str, int]:
        return self._parsed[1]

    @cached_property
    def rods(self) -> dict[str, Rod]:
        """Each after the one that it is tied to."""
        rods = self._parsed[0]
        order = [next(iter(rods))]
        for name in order:
            for tied in (load for _, load in rods[name].hooks if load.isupper()):
                if tied not in rods or tied in order:
                    raise fault(
                        "rods", f"ties {tied} to {name}, but it has no line or is tied twice"
                    )
                order.append(tied)
        if loose := [name for name in rods if name not in order]:
            raise fault("rods", f"ties {loose[0]} to nothing")
        return {name: rods[name] for name in order}

    def under(self, load: str) -> tuple[str, ...]:
        """The places whose weights a hook or a rod bears."""
        if load not in self.rods:
            return (load,)
        return tuple(cell for _, each in self.rods[load].hooks for cell in self.under(each))

    @cached_property
    def _fulcrums(self) -> dict[str, Peg]:
        """Strings are made as long as it takes for nothing to cross."""
        top = next(iter(self.rods.values()))
        taken = self._span(top, (0, 0)) | {(0, 1 if top.floats else -1)}
        for fulcrums in islice(self._hung({top.name: (0, 0)}, taken), _MOST_TRIES):
            if len(fulcrums) == len(self.rods):
                return fulcrums
        raise fault("rods", "cannot be drawn, since a string would cross a rod")

    def _hung(self, fulcrums: dict[str, Peg], taken: set[Peg]) -> Iterator[dict[str, Peg]]:
        yield fulcrums
        for name, (x, storey) in fulcrums.items():
            for distance, load in self.rods[name].hooks:
                if (rod := self.rods.get(load)) and load not in fulcrums:
                    string = set[Peg]()
                    for length in range(1, _LONGEST_STRING + 1):
                        at = x + distance, storey + (-length if rod.floats else length)
                        if taken.isdisjoint(needed := string | self._span(rod, at)):
                            yield from self._hung({**fulcrums, load: at}, taken | needed)
                        string.add(at)
                    return

    @staticmethod
    def _span(rod: Rod, fulcrum: Peg) -> set[Peg]:
        left, right = min(0, rod.hooks[0][0]), max(0, rod.hooks[-1][0])
        return {(fulcrum[0] + distance, fulcrum[1]) for distance in range(left, right + 1)}

    def lay_out(self) -> dict[str, Site]:
        sites = {}
        for name, rod in self._parsed[0].items():
            x, storey = self._fulcrums[name]
            for distance, load in rod.hooks:
                if load not in self.rods:
                    centre = _point((x + distance, storey), _DROP)
                    sites[load] = Site(centre, regular(centre, _REACH, 4, -90))
        limit("rods", len(sites), 2, _MOST_HOOKS, "hooks for weights")
        return sites

    def draw(self) -> Iterator[Shape]:
        top = next(iter(self.rods.values()))
        x, y = anchor = _point((0, 0), 0.7 if top.floats else -0.55)
        yield stroke((0, 0), anchor, width=0.04)
        yield stroke((x - 0.3, y), (x + 0.3, y), width=0.1)
        for name, (across, storey) in self._fulcrums.items():
            pegs = sorted(self._span(self.rods[name], (across, storey)))
            yield stroke(_point(pegs[0]), _point(pegs[-1]), width=0.09)
            yield from (stroke(_point(peg, -0.13), _point(peg, 0.13), width=0.04) for peg in pegs)
            yield circle(0.16, "ink", at=_point((across, storey)))
            for distance, load in self.rods[name].hooks:
                peg = across + distance, storey
                tied = self._fulcrums.get(load)
                end = _point(tied) if tied else _point(peg, _DROP - _REACH)
                yield stroke(_point(peg), end, width=0.04)
        for cell, weight in self.given.items():
            yield text(str(weight), 0.55, at=self.centre(cell))

    def describe(self, cell: str) -> str:
        holders = {load: (d, rod) for rod in self.rods.values() for d, load in rod.hooks}
        words, load = [f"weight {self.given[cell]}"] if cell in self.given else [], cell
        while load in holders:
            distance, rod = holders[load]
            side, kind = (
                "left" if distance < 0 else "right",
                "floating rod" if rod.floats else "rod",
            )
            words.append(f"{abs(distance)} {side} on {kind} {rod.name}")
            load = rod.name
        return ", ".join(words)


def _point(peg: Peg, lower: float = 0) -> Point:
    return round(peg[0] * _UNIT, 3), round(peg[1] * _STOREY + lower, 3)
