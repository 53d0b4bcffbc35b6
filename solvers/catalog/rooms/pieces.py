"""The pieces of a random LITS."""

from collections.abc import Sequence

from solvers.generation import Job
from solvers.generation.packing import Tile
from solvers.grids.figures import Silhouette, figure_of, groups_within, silhouette
from solvers.notation.shading import SHADED
from solvers.rules.contact import NoFullVertex


def snug_pieces(job: Job, part: Sequence[str]) -> list[Tile]:
    """Laid against each other in these cells until no more fit."""
    grid, shapes, pieces = job.grid, dict[str, Silhouette](), list[Tile]()
    inner = list(NoFullVertex(SHADED).clusters(job.blank()))
    blocks = {cell: [block for block in inner if cell in block] for cell in part}

    def fits(cells: Tile) -> bool:
        met = {
            shapes[other] for cell in cells for other in grid.neighbours[cell] if other in shapes
        }
        return (
            bool(met or not shapes)
            and not any(all(o in shapes or o in cells for o in b) for c in cells for b in blocks[c])
            and silhouette(figure_of(grid, cells)) not in met
        )

    def exposure(cells: Tile) -> float:
        """Snug pieces leave few wide gaps, in which a region could hide another piece."""
        beside = {other for cell in cells for other in grid.touching[cell] if other in blocks}
        return len(beside - shapes.keys()) + job.random.uniform(0, 3)

    waiting = list(groups_within(grid, part, 4))
    while piece := next(filter(fits, sorted(waiting, key=exposure)), None):
        pieces.append(piece)
        shapes |= dict.fromkeys(piece, silhouette(figure_of(grid, piece)))
        waiting = [each for each in waiting if shapes.keys().isdisjoint(each)]
    return pieces
