"""Where the shapes and the image of an unverified puzzle lie."""

from solvers.clues.artwork import IMAGE, Image, Shapes, shape_in
from solvers.drawing.scene import Picture
from solvers.grids.fields import WIDTH, Fields
from solvers.puzzle import Puzzle
from solvers.shapes import Shape, text

_GAP = 0.9  # between the image and the first field
_TALLEST = 1.4 * WIDTH


def shapes(puzzle: Puzzle, kind: Shapes) -> list[Shape]:
    return [shape for line in puzzle.clues(kind.key).get("", ()) if (shape := shape_in(line))]


def picture(puzzle: Puzzle, fields: Fields) -> tuple[Picture, list[Shape]]:
    """The image, and the labels of the fields."""
    image: Image = puzzle.clues(IMAGE.key)[""]
    scale = min(WIDTH / image.width, _TALLEST / image.height)
    margin = (WIDTH - scale * image.width) / 2
    box = margin, -_GAP - scale * image.height, WIDTH - margin, -_GAP
    labels: list[Shape] = [
        {**text(label, 0.42, at=(WIDTH / 2, fields.corners(cell)[0][1] - 0.36)), "width": WIDTH}
        for cell, label in zip(fields.cells, fields.labels, strict=True)
    ]
    source = f"data:image/png;base64,{image.encoded}"
    return Picture(source=source, box=box, labels=list(fields.labels)), labels
