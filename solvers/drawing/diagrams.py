"""What a diagram changes in a drawing that was laid out as a grid's."""

from collections.abc import Iterator

from solvers.drawing.scene import Drawing, Lane
from solvers.grids.diagrams.diagram import Diagram
from solvers.shapes import Box

_BEYOND = 0.35  # from the paper to a coordinate


def rulers_of(diagram: Diagram, frame: Box) -> Iterator[Lane]:
    """They list no cells, since the highlight of a lane would cover the lines that it passes."""
    rows, columns = diagram.rulers()
    for number, y in rows.items():
        at, label = (round(frame[0] - _BEYOND, 3), y), f"row {number}"
        yield Lane(side="left", name=str(number), centre=at, label=label, cells=[], clues=[])
    for number, x in columns.items():
        at, label = (x, round(frame[1] - _BEYOND, 3)), f"column {number}"
        yield Lane(side="top", name=str(number), centre=at, label=label, cells=[], clues=[])


def put_diagram(diagram: Diagram, drawing: Drawing) -> None:
    drawing["backdrop"], drawing["blank"] = diagram.paper, "none"
    drawing["rows"] = [list(row) for row in diagram.table]
    for cell in drawing["cells"]:
        if words := diagram.describe(cell["place"]):
            cell["given"] = ", ".join(filter(None, [cell.get("given"), words]))
