"""Areas whose size is given in some other way than by one number in each."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.banks import Amount
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.connection import areas_of
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.sizes import Islands
from solvers.rules.wording import counted, listed
from solvers.sat.spread import Spread
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True, kw_only=True)
class EqualIslands(Worded, Islands):
    """The clues have no numbers: one below the grid is the size of every area."""

    size: Amount
    wording: str

    def _clues(self, puzzle: Puzzle) -> dict[str, Clue]:
        return dict.fromkeys(self.seeds(puzzle), Clue(numbers=(self.size.of(puzzle),)))


@dataclass(frozen=True)
class IslandsBetween(WholeBoard):
    """Each area has two numbers, and a size between them. The layer must put them in the state."""

    state: State

    naming = "islands-between"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"Each area of {self.state.name} cells holds exactly two numbers. It has more cells "
            "than the one and fewer than the other. A ? stands for any number but 0."
        )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = part.clues("cells")
        for area in areas_of(part.grid, self.state, answer):
            held = [clues[cell] for cell in area if cell in clues]
            name = f"The {self.state.name} area at {area[0]}"
            known = [clue.number for clue in held if clue.number is not None]
            if len(held) != 2:
                message = f"{name} needs two numbers, but has {len(held) or 'none'}."
                yield Violation("two-clues", message, tuple(area))
            elif len(area) in known or (known[1:] and not min(known) < len(area) < max(known)):
                message = (
                    f"{name} has {counted(len(area), 'cell')}, "
                    f"which is not between {listed(list(map(str, held)))}."
                )
                yield Violation("area-size", message, tuple(area))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """An area belongs to its larger number. A ? counts as larger than any."""
        model, near = unknowns.model, part.grid.neighbours
        inside = {cell: unknowns.holds(self.state, cell) for cell in paced(near)}
        numbers = {cell: clue.number for cell, clue in part.clues("cells").items()}
        owners: dict[str, list[int]] = {cell: [] for cell in near}
        for seed, limit in numbers.items():
            most = len(near) if limit is None else min(limit - 1, len(near))
            barred = {c: 0 for c, n in numbers.items() if not _may_own(seed, limit, c, n)}
            owning = model.variable()
            members = Spread(model, near, inside.__getitem__, seed, barred.get, owning).up_to(most)
            size = model.tally(list(members.values()), most + 1)
            model.add([-size[most + 1]])
            partners = [cell for cell in members if cell in numbers and cell != seed]
            model.between(1, 1, [members[cell] for cell in partners], when=owning)
            for cell in partners:
                if (number := numbers[cell]) is not None and limit is not None:
                    model.add([-members[cell], size[min(number, most) + 1]])
                elif number is not None and number <= most:
                    model.add([-members[cell], -size[number], size[number + 1]])
            for cell, member in members.items():
                owners[cell].append(member)
        for cell, members_here in paced(owners.items()):
            model.add([-inside[cell], *members_here])
            model.at_most(1, members_here)


def _may_own(seed: str, limit: int | None, cell: str, number: int | None) -> bool:
    if number is None:
        return limit is None and seed < cell
    return limit is None or number + 1 < limit
