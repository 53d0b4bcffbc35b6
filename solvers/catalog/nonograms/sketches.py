"""Random answers that make pleasant puzzles, and small changes to those that will not solve."""

from abc import ABC, abstractmethod
from random import Random

from solvers.answer import Answer
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.entries import CELLS, MIRRORS


class Sketcher(ABC):
    @abstractmethod
    def sketch(self, grid: Grid, random: Random) -> Answer: ...

    @abstractmethod
    def retouch(self, grid: Grid, answer: Answer, place: str, random: Random) -> None:
        """Change the answer at a place where deduction got stuck, if the rules let it."""

    def pleasant(self, grid: Grid, answer: Answer) -> bool:
        """Neither colour is rare, and few lines are all of one colour."""
        white = {cell for cell, value in answer[CELLS].items() if value == 0}
        lines = [lane.cells for lane in grid.lanes if lane.forwards]
        dull = sum(white.isdisjoint(line) or white.issuperset(line) for line in lines)
        return 0.3 <= len(white) / len(grid.cells) <= 0.6 and dull <= max(2, len(lines) / 8)


def _patches(grid: Grid, random: Random, share: float, smoothness: float) -> dict[str, Value]:
    """This share of the cells black: noise, blurred (or sharpened) and cut at a height."""
    noise = {cell: random.random() for cell in grid.cells}

    def height(cell: str) -> float:
        others = grid.neighbours[cell]
        return noise[cell] + smoothness * sum(noise[other] for other in others) / len(others)

    black = set(sorted(grid.cells, key=height)[: round(share * len(grid.cells))])
    return {cell: int(cell in black) for cell in grid.cells}


class Patches(Sketcher):
    def sketch(self, grid: Grid, random: Random) -> Answer:
        return {CELLS: _patches(grid, random, 0.55, 3)}

    def retouch(self, grid: Grid, answer: Answer, place: str, random: Random) -> None:
        answer[CELLS][place] = int(not answer[CELLS][place])


class SmallAmounts(Sketcher):
    """Scattered and small: within a clump of black cells, amounts can be shifted unnoticed."""

    def sketch(self, grid: Grid, random: Random) -> Answer:
        cells = _patches(grid, random, 0.58, -1.5)
        amounts = (1, 1, 1, 1, 2, 2, 3, 3, 4, 5)
        return {CELLS: {cell: black and random.choice(amounts) for cell, black in cells.items()}}

    def retouch(self, grid: Grid, answer: Answer, place: str, random: Random) -> None:
        cells = answer[CELLS]
        if sum(bool(cells[other]) for other in grid.neighbours[place]) > 2:
            cells[place] = 0
        else:
            cells[place] = random.choice([n for n in (0, 1, 1, 2, 3) if n != cells[place]])

    def pleasant(self, grid: Grid, answer: Answer) -> bool:
        black = [value for value in answer[CELLS].values() if value]
        return super().pleasant(grid, answer) and black.count(1) <= 0.7 * len(black)


class TwoAreas(Sketcher):
    """A black area that winds its way through a white one without cutting it."""

    def sketch(self, grid: Grid, random: Random) -> Answer:
        answer: Answer = {CELLS: dict.fromkeys(grid.cells, 0)}
        cells = answer[CELLS]
        # Each colour holds one stretch of the rim, or else the rim would be four dull lines.
        rim = [grid.edges[edge][0] for edge in grid.outlines[0]]
        start = random.randrange(len(rim))
        stretch = (rim * 2)[start : start + round(len(rim) * random.uniform(0.35, 0.6))]
        cells.update(dict.fromkeys(stretch, 1))
        for _ in range(len(cells) // 2 - len(set(stretch))):
            touching = {
                cell: sum(cells[other] == 1 for other in grid.neighbours[cell])
                for cell in grid.cells
                if not cells[cell]
            }
            # Mostly cells that touch the area just once, so that it grows arms, not a lump.
            frontier = [cell for cell, count in touching.items() if count]
            frontier.sort(key=lambda cell: random.random() * touching[cell] ** 3)
            for cell in frontier:
                self.retouch(grid, answer, cell, random)
                if cells[cell]:
                    break
        return answer

    def retouch(self, grid: Grid, answer: Answer, place: str, random: Random) -> None:
        cells = answer[CELLS]
        before = cells[place]
        if all(cells[other] == before for other in grid.neighbours[place]):
            return
        rest = (cell for cell, value in cells.items() if value == before and cell != place)
        if len(list(grid.groups(rest))) == 1:
            cells[place] = int(not before)


class PatchesWithMirrors(Sketcher):
    def sketch(self, grid: Grid, random: Random) -> Answer:
        cells = _patches(grid, random, 0.58, 2)
        free = dict.fromkeys(grid.cells)
        while free:
            cell = random.choice(list(free))
            cells[cell] = random.choice(MIRRORS)
            crossed = {other for lane in grid.lanes if cell in lane.cells for other in lane.cells}
            free = {other: None for other in free if other not in crossed}
        return {CELLS: cells}

    def retouch(self, grid: Grid, answer: Answer, place: str, random: Random) -> None:
        pair = MIRRORS if answer[CELLS][place] in MIRRORS else (0, 1)
        answer[CELLS][place] = pair[answer[CELLS][place] == pair[0]]

    def pleasant(self, grid: Grid, answer: Answer) -> bool:
        values = list(answer[CELLS].values())
        share = values.count(0) / (values.count(0) + values.count(1))
        return 0.3 <= share <= 0.6 and all(mirror in values for mirror in MIRRORS)
