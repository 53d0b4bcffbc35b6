"""Regions that are given shapes, each the way up that it is shown."""

from collections import Counter
from collections.abc import Iterator

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.clues.pieces import Piece, Pieces
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.covers import lay
from solvers.rules.division import Division, Region
from solvers.rules.regionwise import Clauses, Regionwise
from solvers.rules.wording import counted
from solvers.sat.copies import spot_of
from solvers.sat.unknowns import Unknowns

JIGSAW = Pieces("shapes", "shape", rounded=False)


def piece_of(grid: Grid, region: Region) -> Piece:
    """The region as the bank lists it."""
    spots = {spot_of(grid, cell) for cell in region}
    across, down = (range(min(each), max(each) + 1) for each in zip(*spots, strict=True))
    return tuple("".join(".#"[(x, y) in spots] for x in across) for y in down)


class EachShapeAsShown(Regionwise):
    name = "shapes"
    essential = True
    text = (
        "The regions are the shapes shown, each used exactly once. "
        "A shape may be slid to any place, but not turned or flipped."
    )

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        left, misfits = Counter(JIGSAW.of(puzzle)), 0
        for region in paced(regions.regions):
            piece = piece_of(puzzle.grid, region)
            if left[piece]:
                left[piece] -= 1
                continue
            misfits += 1
            fault = "a shape that is used too often" if piece in left else "none of the shapes"
            yield f"The region at {region[0]} is {fault}.", "", [region]
        if left.total() and not misfits:
            message = f"The regions leave out {counted(left.total(), 'shape')}."
            yield message, puzzle.grid.cells[0], []

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        free = {spot_of(part.grid, cell): cell for cell in unblocked(part)}
        counts = Counter(JIGSAW.of(part))
        if sum("".join(piece).count("#") for piece in JIGSAW.of(part)) != len(free):
            unknowns.model.add([])
            return
        pieces: dict[Region, Piece] = {}
        for piece in counts:
            spots = [(y, x) for y, row in enumerate(piece) for x, s in enumerate(row) if s == "#"]
            for across, top in paced(free):
                left = across - spots[0][1]
                if all(tile := tuple(free.get((left + x, top + y), "") for y, x in spots)):
                    pieces[tile] = piece
        laid: dict[Piece, list[int]] = {piece: [] for piece in counts}
        for cell, tiles in paced(lay(part, pieces, unknowns).items()):
            for tile, chosen in tiles:
                if tile[0] == cell:
                    laid[pieces[tile]].append(chosen)
        for piece, count in counts.items():
            unknowns.model.exactly(count, laid[piece])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """None: the clauses leave no fault."""
        return ()
