"""A loop with a direction."""

from dataclasses import replace

from solvers.clues.cells import showing
from solvers.clues.courses import GATES, START
from solvers.clues.forms import BLOCK, NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.notation.directed import directed_lines, with_arrowheads
from solvers.notation.lines import lines
from solvers.puzzle import Genre
from solvers.rules.crossings import OneLine, Unbranched
from solvers.rules.derived import VISITED, Visits
from solvers.rules.directions import KeepsDirection, Undirected
from solvers.rules.gates import GateOrder, ThroughGates
from solvers.rules.strands import Ways

_DRAW = "Draw one loop through the centres of some white cells, from the circle and back to it."
_POST = Form(glyph=BLOCK.glyph).numbered()
_DIRECTED = KeepsDirection("Show its direction with at least one arrowhead.")

black = showing(BLOCK, NUMBER)


def any_direction(genre: Genre) -> Genre:
    return replace(
        genre,
        answer=(with_arrowheads(lines(_DRAW, avoiding=black, way=False)),),
        derived=tuple(each for each in genre.derived if not isinstance(each, Undirected)),
        rules=tuple(rule for rule in genre.rules if rule != _DIRECTED),
    )


SLALOM = Genre(
    "slalom",
    "Slalom",
    answer=(directed_lines(_DRAW, avoiding=black),),
    derived=(Undirected(), Ways(), Visits()),
    clues=(
        in_cells(
            replace(_POST, pointing=True),
            _POST,
            BLOCK,
            START,
            *GATES.values(),
            text="The number in the circle only tells you how many gates there are.",
        ),
    ),
    rules=(
        _DIRECTED,
        Unbranched("It does not branch or cross itself."),
        OneLine(""),  # as the first sentence says
        ThroughGates("It goes straight across each dashed gate, exactly once.", VISITED),
        GateOrder(
            "A number on a gate, or in a black cell at its end, is that gate's turn along the "
            "loop, counted from the circle. An arrow shows which gate is meant."
        ),
    ),
    options={"any-direction": any_direction},
)
