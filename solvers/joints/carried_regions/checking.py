"""The rules applied to the boards of a group, with no search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from solvers import checking
from solvers.answer import Answer
from solvers.catalog.dissections import SHAPE_JIGSAW
from solvers.clues.pieces import Piece
from solvers.joints.carried_regions.holes import inner_edges, with_hole
from solvers.joints.carried_regions.members import PLACED, barred, chain_of, grey_cells
from solvers.joints.readings import best_answer
from solvers.joints.rule import Boards, Linked
from solvers.marks import Marks
from solvers.notation.lines import BORDERS
from solvers.notation.reading import answer_of
from solvers.puzzle import Genre, Puzzle
from solvers.rules.division import Region, WholeBorders, division
from solvers.rules.jigsaw import JIGSAW, piece_of
from solvers.rules.rule import Rule, Violation
from solvers.sat.unknowns import Unknowns

_PLACING = (
    "One region is special: it is the one from the first puzzle whose letter is named below the "
    "grid. Place it wholly inside the grid, not turned or flipped, on no clue, grey cell or black "
    "cell, and draw it like any other. It is then a hole, which may cut the grid apart: "
    "the other rules neither apply to it nor count it."
)
_CARRYING = (
    "The region of each grey cell is carried on to the last puzzle; "
    "a region with two grey cells is carried twice."
)


@dataclass(frozen=True)
class AroundPlaced(Rule[Puzzle]):
    """Some region is a hole, and the rest obeys the genre. Alone, a puzzle knows no `piece`."""

    genre: Genre
    piece: Piece | None = None

    @property
    def text(self) -> str:
        own = (rule.text for rule in self.genre.rules)
        return " ".join(filter(None, [_PLACING, *own, _CARRYING]))

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        closed, regions = barred(part), division(part, answer).regions
        empty = (region for region in regions if closed.isdisjoint(region))
        holes = [each for each in empty if self.piece in (None, piece_of(part.grid, each))]
        if holes:
            yield from min((list(_around(part, answer, hole)) for hole in holes), key=len)
            return
        message = f"No region without clues and grey cells can be region {PLACED.of(part)}."
        yield Violation("placed-region", message, part.grid.cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Little can be said without the piece. The group is solved one placement at a time."""
        WholeBorders().encode(part, unknowns)


def _around(puzzle: Puzzle, answer: Answer, hole: Region) -> Iterator[Violation]:
    inner = inner_edges(puzzle.grid, hole)
    if strays := tuple(edge for edge in inner if answer[BORDERS][edge]):
        message = f"The placed region at {hole[0]} has a border inside it."
        yield Violation("stray-border", message, strays)
    walled = {**answer[BORDERS], **dict.fromkeys(inner, 1)}
    yield from checking.violations(with_hole(puzzle, hole), {BORDERS: walled})


def lettered(puzzle: Puzzle, answer: Answer) -> dict[str, Piece]:
    """What the first puzzle gives."""
    home, letters = division(puzzle, answer).of, puzzle.clues("cells").items()
    return {clue.symbol: piece_of(puzzle.grid, home[cell]) for cell, clue in letters}


def carried(puzzle: Puzzle, answer: Answer) -> list[Piece]:
    """What a middle puzzle gives."""
    home = division(puzzle, answer).of
    return [piece_of(puzzle.grid, home[cell]) for cell in grey_cells(puzzle)]


def with_pieces(puzzle: Puzzle, pieces: Iterable[Piece]) -> Puzzle:
    """The last puzzle as an ordinary one."""
    return Puzzle(SHAPE_JIGSAW, puzzle.grid, puzzle.givens | {JIGSAW.given(tuple(sorted(pieces)))})


def violations(puzzles: Linked, boards: Boards) -> Iterator[tuple[str, Violation]]:
    chain, pieces = chain_of(puzzles), list[Piece]()
    marks = {slug: boards.get(slug, Marks()) for slug in puzzles}
    known = {chain.first: puzzles[chain.first]}
    given = lettered(known[chain.first], answer_of(known[chain.first], marks[chain.first]))
    for slug in chain.middle:
        puzzle = puzzles[slug]
        rule = AroundPlaced(puzzle.genre, given[PLACED.of(puzzle)])
        known[slug] = replace(puzzle, genre=replace(puzzle.genre, rules=(rule,)))
        pieces += carried(puzzle, best_answer(known[slug], marks[slug]))
    known[chain.last] = with_pieces(puzzles[chain.last], pieces)
    for slug, puzzle in known.items():
        yield from ((slug, found) for found in checking.check(puzzle, marks[slug]).violations)
