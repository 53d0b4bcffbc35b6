"""The fewest cells that touch each of some edges, which is how mistakes in lines are counted."""

from collections.abc import Iterable, Sequence


def fewest_cells(edges: Iterable[Sequence[str]]) -> list[str]:
    """Each edge is given as the one or two cells beside it.

    This is exact where the cells can be coloured like a chessboard. Elsewhere a cell of each odd
    ring is taken first, which may take more than the fewest.
    """
    edges = list(edges)
    taken = dict.fromkeys(cells[0] for cells in edges if len(cells) == 1)
    while True:
        near: dict[str, list[str]] = {}
        for one, other in (cells for cells in edges if taken.keys().isdisjoint(cells)):
            near.setdefault(one, []).append(other)
            near.setdefault(other, []).append(one)
        dark, clash = _two_colours(near)
        if clash is None:
            return [*taken, *_cover(near, dark)]
        taken[clash] = None


def _two_colours(near: dict[str, list[str]]) -> tuple[list[str], str | None]:
    colours: dict[str, bool] = {}
    for first in near:
        queue = [] if first in colours else [first]
        colours.setdefault(first, True)
        for cell in queue:
            for other in near[cell]:
                if other not in colours:
                    colours[other] = not colours[cell]
                    queue.append(other)
                elif colours[other] == colours[cell]:
                    return [], max(cell, other, key=lambda each: len(near[each]))
    return [cell for cell, dark in colours.items() if dark], None


def _cover(near: dict[str, list[str]], dark: list[str]) -> list[str]:
    """König's construction, from a largest matching."""
    mate: dict[str, str] = {}

    def reach(starts: list[str]) -> tuple[dict[str, str], str | None]:
        """Light cells on alternating paths, each with the cell before it; and a free one."""
        before: dict[str, str] = {}
        for cell in starts:
            for light in near[cell]:
                if light not in before:
                    before[light] = cell
                    if light not in mate:
                        return before, light
                    starts.append(mate[light])
        return before, None

    for start in dark:
        before, light = reach([start])
        while light is not None:
            cell = before[light]
            mate[light], mate[cell], light = cell, light, mate.get(cell)
    reached, _ = reach([cell for cell in dark if cell not in mate])
    return [*reached, *(cell for cell in dark if cell in mate and mate[cell] not in reached)]
