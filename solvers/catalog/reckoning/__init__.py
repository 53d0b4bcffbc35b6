"""Puzzles of arithmetic on a dartboard, an abacus and a mobile."""

from collections.abc import Mapping

from solvers.clues.banks import Amount
from solvers.clues.reckonings import Weights
from solvers.grids.diagrams.abacus import Abacus
from solvers.grids.diagrams.dartboard import Dartboard
from solvers.grids.diagrams.diagram import of
from solvers.grids.diagrams.mobile import Mobile
from solvers.marks import Value
from solvers.notation.beads import moved_beads
from solvers.notation.characters import characters
from solvers.notation.picks import picks
from solvers.puzzle import Genre, Puzzle
from solvers.rules.beads import BeadsMoved, EquationsHold
from solvers.rules.darts import PickedCount, PickedSum
from solvers.rules.filling import EachOnce
from solvers.rules.mobiles import RodsBalance, RodsHangOrFloat
from solvers.rules.reach import Group

THROWS = Amount("darts", "Darts: {}", range(1, 21))
TOTAL = Amount("total", "Total: {}", range(10_000))
WEIGHTS = Weights(singly=True)


def _attached(puzzle: Puzzle) -> Mapping[str, Value]:
    return of(puzzle.grid, Mobile).given


def _mobile(puzzle: Puzzle) -> list[Group]:
    return [Group("the mobile", puzzle.grid.cells)]


DARTS = Genre(
    "darts",
    "Darts",
    tiling=Dartboard,
    answer=(picks("Pick some numbers on the dartboard by ringing them."),),
    clues=(THROWS, TOTAL),
    rules=(
        PickedCount("Each dart picks one number, and no two hit the same place.", THROWS.of),
        PickedSum(TOTAL.of),
    ),
)
ABACUS_BEADS = Genre(
    "abacus-beads",
    "Abacus Beads",
    tiling=Abacus,
    answer=(
        moved_beads(
            "Move some beads, and write below every column the digit that it then shows; or else "
            "mark, with the Choice tool, each place that a bead leaves or comes to. A column "
            "has room for one bead above the bar, worth 5, and for four below it, worth 1 each."
        ),
    ),
    clues=(),
    rules=(BeadsMoved(), EquationsHold()),
)
BALANCE = Genre(
    "balance",
    "Balance",
    tiling=Mobile,
    answer=(
        characters(
            "Write one of the boxed weights in each empty diamond. A negative one is a balloon.",
            WEIGHTS.of,
            given=_attached,
        ),
    ),
    clues=(WEIGHTS,),
    rules=(
        EachOnce(
            "Each weight is on the mobile as often as it is listed, counting any that are given.",
            _mobile,
            WEIGHTS.of,
        ),
        RodsBalance(),
        RodsHangOrFloat(),
    ),
)

GENRES = (DARTS, ABACUS_BEADS, BALANCE)
