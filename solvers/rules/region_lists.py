"""Regions that each hold all the characters of a list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from solvers.answer import Answer
from solvers.clues.lists import CHARACTER_LIST
from solvers.deadline import checkpoint
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.characters import given_characters
from solvers.puzzle import Puzzle
from solvers.rules.covers import lay
from solvers.rules.division import Region
from solvers.rules.owners import owner_cuts, tie_owners
from solvers.rules.regionwise import Clauses, EachRegion
from solvers.rules.wording import listed
from solvers.sat.areas import rim_of
from solvers.sat.unknowns import Unknowns

_LISTED = 8  # cells; if a region can be no larger, all that there can be are listed

_characters = given_characters()


class WholeList(EachRegion):
    name = "whole-list"
    text = (
        "Each region holds every character exactly as often as the list does, in any order, and "
        "no other. It may have any number of empty cells too."
    )

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        clues = puzzle.clues("cells")
        has = Counter(str(clues[cell]) for cell in region if cell in clues)
        needs = Counter(map(str, CHARACTER_LIST.of(puzzle)))
        if spare := has - needs:
            return f"has too many of {listed(list(spare))}"
        return f"lacks {listed(list(needs - has))}" if needs - has else ""

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each region is owned by the first of its cells with the list's rarest character."""
        grid, model, written = part.grid, unknowns.model, _characters(part)
        needs, has = Counter(CHARACTER_LIST.of(part)), Counter(written.values())
        count = len(written) // needs.total()
        if not count or has != Counter({entry: times * count for entry, times in needs.items()}):
            model.add([])
            return
        holding = {entry: [c for c in written if written[c] == entry] for entry in needs}
        rarest = min(needs, key=needs.__getitem__)
        heads, most = holding[rarest], needs.total() + len(grid.cells) - len(written)
        if most <= _LISTED:
            lay(part, _tiles(grid, heads, written, needs), unknowns)
            return
        owners: dict[str, dict[str, int]] = {cell: {} for cell in grid.cells}
        for at, head in enumerate(heads):
            others = set(grid.cells).difference(heads[: at + 1] if needs[rarest] > 1 else heads)
            owning = owners[head][head] = model.variable()
            for cell in grid.links.distances([head], others, most - 1):
                if cell in others:
                    owners[cell][head] = model.variable()
                    model.add([-owners[cell][head], owning])
            for entry, cells in holding.items():
                held = [owners[cell][head] for cell in cells if head in owners[cell]]
                model.between(needs[entry], needs[entry], held, when=owning)
        tie_owners(grid, owners, unknowns)
        unknowns.helpers[WholeList] = owners

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        if WholeList in unknowns.helpers:
            yield from owner_cuts(part, unknowns.helpers[WholeList], unknowns, answer)
        yield from super().cuts(part, unknowns, answer)


def _tiles(
    grid: Grid, heads: Iterable[str], written: Mapping[str, Value], needs: Counter[Value]
) -> Iterator[Region]:
    """The groups round these cells that have just the characters that are needed."""
    queue: list[Region] = [(head,) for head in heads]
    seen: set[frozenset[str]] = set()
    for tile in queue:
        checkpoint()
        lacking = needs - Counter(written[cell] for cell in tile if cell in written)
        if not lacking:
            yield tile
        for cell in rim_of(grid.neighbours, tile):
            fits = cell not in written or written[cell] in lacking
            if fits and (key := frozenset((*tile, cell))) not in seen:
                seen.add(key)
                queue.append((*tile, cell))
