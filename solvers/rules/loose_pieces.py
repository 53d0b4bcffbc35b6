"""Pieces that are turned copies of each other, and may hang together by corners alone."""

from collections.abc import Iterator

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.deadline import paced
from solvers.grids.graph import groups_of
from solvers.marks import Value
from solvers.notation.compass import king_moves
from solvers.notation.loose_pieces import PIECE_COUNT, PIECES
from solvers.puzzle import Puzzle
from solvers.rules.congruence import by_shape
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import listed
from solvers.sat.areas import restricted
from solvers.sat.copies import TURNS, Shape, cut_evenly
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


class TurnedCopies(WholeBoard):
    needs = ()
    essential = True
    text = (
        "The number in a circle says how many pieces there are. The cells of a piece hang "
        "together, along edges or at corners, and two pieces may cross at a corner. "
        "All pieces have the same shape; they may be turned, but not flipped."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, cells, pieces = part.grid, tuple(unblocked(part)), dict[Value, list[str]]()
        for cell in cells:
            pieces.setdefault(answer[PIECES][cell], []).append(cell)
        if list(pieces) != list(range(1, (count := PIECE_COUNT.of(part)) + 1)):
            found = len(pieces) if len(pieces) != count else "them numbered out of turn"
            message = f"The shape needs {count} pieces, but has {found}."
            yield Violation("region-count", message, cells or grid.cells)
        for piece in paced(pieces.values()):
            if len(list(groups_of(piece, grid.touching))) > 1:
                message = f"The cells of the piece at {listed(piece)} do not hang together."
                yield Violation("diagonally-connected", message, tuple(piece))
        usual, *others = by_shape(grid, list(map(tuple, pieces.values())), flips=False) or [[]]
        for odd in (piece for alike in others for piece in alike):
            message = f"No turn makes the piece at {odd[0]} look like that at {usual[0][0]}."
            yield Violation("congruent", message, odd + usual[0])

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        model, cells, count = unknowns.model, list(unblocked(part)), PIECE_COUNT.of(part)
        numbers = {c: [unknowns.equals(PIECES, c, n + 1) for n in range(count)] for c in cells}
        begun = [FALSE] * count
        for own in paced(numbers.values()):
            model.add(own)
            for before, literal in zip(begun, own[1:], strict=False):
                model.add([before, -literal])
            begun = [model.any_of(pair) for pair in zip(begun, own, strict=True)]
        for piece in zip(*numbers.values(), strict=True):
            model.exactly(len(cells) // count, piece)
        apart: dict[tuple[str, str], int] = {}
        for one, other in paced(king_moves(part.grid).ends.values()):
            if one in numbers and other in numbers:
                literal = apart[one, other] = apart[other, one] = model.variable()
                for here, there in zip(numbers[one], numbers[other], strict=True):
                    model.add([literal, -here, there])
                    model.add([literal, here, -there])
                    model.add([-literal, -here, -there])
        cut_evenly(
            model, Shape(part.grid, restricted(cells, part.grid.touching), apart), count, TURNS
        )
