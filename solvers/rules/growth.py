"""Deduction about regions of known area, where neighbouring regions differ in area."""

from collections.abc import Mapping

from solvers.candidates import Contradiction, Narrowed
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERS
from solvers.rules.division import JOINED, PARTED


class Growth:
    """Cells of equal area that lie side by side are in one region: they make up a patch."""

    def __init__(self, grid: Grid, given: Mapping[str, int], masks: Mapping[str, int]) -> None:
        """Raises Contradiction if a patch is too large."""
        self._grid, self._masks = grid, masks
        self.areas: dict[str, int] = {}
        self._patches: dict[str, list[str]] = {}  # by cell
        queue = list(given.items())
        for cell, area in queue:
            if cell not in self.areas:
                checkpoint()
                self._put(cell, area)
                queue += [(to, area) for e, to in grid.links.at[cell].items() if masks[e] == JOINED]
            elif self.areas[cell] != area:
                raise Contradiction

    def patches(self) -> list[list[str]]:
        return [patch for cell, patch in self._patches.items() if cell == patch[0]]

    def _put(self, cell: str, area: int) -> None:
        areas, patches, patch = self.areas, self._patches, [cell]
        areas[cell], patches[cell] = area, patch
        for other in self._grid.neighbours[cell]:
            if areas.get(other) == area and (theirs := patches[other]) is not patch:
                patch, smaller = (patch, theirs) if len(patch) > len(theirs) else (theirs, patch)
                patch += smaller
                for each in smaller:
                    patches[each] = patch
        if len(patch) > area:
            raise Contradiction

    def exits(self, patch: list[str]) -> list[str]:
        """The cells that a patch can take next, without its becoming too large."""
        areas, patches, masks = self.areas, self._patches, self._masks
        area, at, near = areas[patch[0]], self._grid.links.at, self._grid.neighbours
        beside = {
            to: None
            for cell in patch
            for edge, to in at[cell].items()
            if to not in areas and masks[edge] != PARTED
        }
        found = []
        for cell in beside:
            met, total = [patch], len(patch) + 1
            for other in near[cell]:
                if areas.get(other) == area and patches[other] not in met:
                    met.append(patches[other])
                    total += len(patches[other])
            if total <= area:
                found.append(cell)
        return found

    def _has_room(self, patch: list[str], exits: list[str], without: str) -> bool:
        areas, near = self.areas, self._grid.neighbours
        area, seen = areas[patch[0]], {*patch, *exits}
        reached, wanted = [cell for cell in exits if cell != without], area - len(patch)
        for cell in reached:
            if len(reached) >= wanted:
                return True
            for other in near[cell]:
                if other not in seen and areas.get(other, area) == area:
                    seen.add(other)
                    reached.append(other)
        return False

    def _needed(self, patch: list[str]) -> list[str]:
        """The exits without which a patch has too little room."""
        checkpoint()
        if not (exits := self.exits(patch)):
            raise Contradiction
        if len(exits) > self.areas[patch[0]] - len(patch):
            return []
        return [cell for cell in exits if not self._has_room(patch, exits, cell)]

    def grow(self) -> None:
        areas, patches, near = self.areas, self._patches, self._grid.neighbours
        # Those that something has been put beside are the likeliest to be forced.
        known = -1
        while known != len(areas):
            known, waiting = len(areas), {patch[0]: None for patch in self.patches()}
            while waiting:
                first, _ = waiting.popitem()
                if len(patch := patches[first]) < areas[first]:
                    for cell in self._needed(patch):
                        self._put(cell, areas[first])
                        waiting.update({patches[o][0]: None for o in near[cell] if o in areas})

    def settled_edges(self) -> Narrowed:
        areas, patches, news = self.areas, self._patches, []
        whole = {cell for cell, patch in patches.items() if len(patch) == areas[cell]}
        for edge, (one, other) in paced(self._grid.links.ends.items()):
            if one in areas and other in areas:
                news.append((BORDERS, edge, JOINED if areas[one] == areas[other] else PARTED))
            elif one in whole or other in whole:
                news.append((BORDERS, edge, PARTED))
        return news
