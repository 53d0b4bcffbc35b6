"""Rules about loose pieces, which are named in the answer and may lie turned any way."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.grids.diagrams.diagram import of
from solvers.grids.diagrams.jigsaw import Jigsaw
from solvers.grids.diagrams.mosaics import Mosaic, turns
from solvers.grids.diagrams.seams import Seams
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

Ways = Mapping[str, Mapping[Value, list[str]]]  # by place and piece: how its sides may lie there
Assembly = tuple[Seams, Ways]


@dataclass(frozen=True)
class SidesFit(Worded, Rule[Assembly]):
    wording: str
    assembly: Callable[[Puzzle], Assembly]

    needs = ()

    def parts(self, puzzle: Puzzle) -> list[Assembly]:
        return [self.assembly(puzzle)]

    def check(self, part: Assembly, answer: Answer) -> Iterator[Violation]:
        (seams, ways), values = part, answer[CELLS]
        placed = {cell: ways[cell][values[cell]] for cell in ways if values[cell] in ways[cell]}
        if stuck := seams.fitted(placed)[1]:
            message = f"However the pieces are turned, the one at {stuck} does not fit."
            yield Violation("fit", message, (stuck,))

    def encode(self, part: Assembly, unknowns: Unknowns) -> None:
        (seams, ways), model = part, unknowns.model
        shows = {
            side: {kind: model.variable() for kind in seams.mates}
            for side in (*seams.facing, *seams.fixed)
        }
        for side, kinds in shows.items():
            model.exactly(1, list(kinds.values()))
            if side in seams.fixed:
                model.add([kinds[seams.fixed[side]]])
            else:
                for kind, literal in kinds.items():
                    model.add([-literal, shows[seams.facing[side]][seams.mates[kind]]])
        for cell, pieces in ways.items():
            for piece, options in pieces.items():
                lying = (
                    model.all_of(
                        shows[cell, n][k] for n, k in enumerate(sides) if (cell, n) in shows
                    )
                    for sides in options
                )
                model.add([-unknowns.equals(CELLS, cell, piece), *lying])


@dataclass(frozen=True)
class NoPieceTwice(Rule[tuple[str, ...]]):
    text = "No piece is used twice, and some may be left over."
    needs = ()

    def parts(self, puzzle: Puzzle) -> list[tuple[str, ...]]:
        return [puzzle.grid.cells]

    def check(self, part: tuple[str, ...], answer: Answer) -> Iterator[Violation]:
        for piece in dict.fromkeys(answer[CELLS].values()):
            cells = tuple(cell for cell in part if answer[CELLS][cell] == piece)
            if piece != VACANT and cells[1:]:
                yield Violation("repeat", f"The piece {piece} is at {listed(cells)}.", cells)

    def encode(self, part: tuple[str, ...], unknowns: Unknowns) -> None:
        for literals in zip(*(unknowns.at(CELLS, cell) for cell in part), strict=True):
            unknowns.model.at_most(1, literals)


Slot = tuple[Jigsaw, str, Mosaic]


@dataclass(frozen=True)
class PiecesShowPicture(Rule[Slot]):
    text = "Together the pieces show the whole picture. Each may be turned, but not mirrored."
    essential = True
    needs = ()

    def parts(self, puzzle: Puzzle) -> list[Slot]:
        jigsaw = of(puzzle.grid, Jigsaw)
        return [(jigsaw, cell, wanted) for cell, wanted in jigsaw.wanted.items()]

    def check(self, part: Slot, answer: Answer) -> Iterator[Violation]:
        jigsaw, cell, wanted = part
        piece = jigsaw.pieces.get(label := str(answer[CELLS][cell]))
        if piece and wanted not in turns(piece.picture):
            message = f"The piece {label} does not show what belongs at {cell}."
            yield Violation("picture", message, (cell,))

    def encode(self, part: Slot, unknowns: Unknowns) -> None:
        jigsaw, cell, wanted = part
        labels = (label for label, piece in jigsaw.pieces.items() if piece.picture in turns(wanted))
        unknowns.model.add([unknowns.equals(CELLS, cell, label) for label in labels])
