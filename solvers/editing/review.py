"""From a puzzle to its draft, and from a draft to a puzzle or to what it still lacks."""

from dataclasses import dataclass

from solvers.clues.regions import InnerBorders, Regions, bordered
from solvers.editing.draft import ON, OPTIONS, SETTINGS, SLOTS, Draft, Problem
from solvers.editing.parts import Setting, parts_of
from solvers.errors import PuzzleError
from solvers.grids.diagrams.diagram import Diagram
from solvers.joints import JOINT
from solvers.puzzle import ADD, DROP, GRID, WITH, Given, Puzzle, Variant


@dataclass(frozen=True)
class Review:
    puzzle: Puzzle | None  # of the clues that make sense; None while there is no grid or genre
    problems: list[Problem]  # with none, the puzzle is all that the draft says

    @property
    def drawable(self) -> Puzzle | None:
        """Only a puzzle that lacks nothing that its genre requires has a picture."""
        puzzle = self.puzzle
        whole = puzzle and all(puzzle.clues(k.key) for k in puzzle.genre.clues if k.required)
        return puzzle if whole else None


def draft_of(puzzle: Puzzle) -> Draft:
    """Refuses a puzzle that the editor cannot hold."""
    settings = {"genre": puzzle.genre.slug, **puzzle.grid.write()}
    others, added, dropped, grid = puzzle.genre.variant or Variant()
    settings |= {GRID: grid} if grid else {}
    settings |= {JOINT: puzzle.genre.joint} if puzzle.genre.joint else {}
    changes = {
        WITH: dict(zip(SLOTS, others, strict=False)),
        ADD: dict.fromkeys(added, ON),
        DROP: dict.fromkeys(dropped, ON),
    }
    draft = Draft.read(
        {
            SETTINGS: {key: str(value) for key, value in settings.items()},
            OPTIONS: dict.fromkeys(puzzle.genre.chosen, ON),
            **{layer: words for layer, words in changes.items() if words},
        }
    )
    if draft.grid != puzzle.grid:
        raise PuzzleError("The editor cannot lay out this grid.")
    draft = draft.changed(mark for part in parts_of(puzzle.genre) for mark in part.marks(puzzle))
    if puzzle.clues(InnerBorders.key) and (held := review(draft).puzzle):
        _require_same_outlines(puzzle, held)
    return draft


def _require_same_outlines(puzzle: Puzzle, held: Puzzle) -> None:
    """A draft has only borders, so its regions are whatever those enclose."""
    before, after, kept = puzzle.clues(Regions.key).get, held.clues(Regions.key).get, bordered(held)
    for edge, (one, other) in bordered(puzzle).items():
        if edge not in kept or (before(one) == before(other) and after(one) != after(other)):
            raise PuzzleError(
                f"The border at {edge} cuts a region in two or lies outside them all, which the "
                "editor cannot hold. Change the puzzle's file instead."
            )


def review(draft: Draft) -> Review:
    if draft.refusal:
        return Review(None, [Problem(draft.refusal)])
    try:
        genre, grid = draft.genre, draft.grid
    except PuzzleError as error:
        return Review(None, [Problem(error.cause)])
    kinds, parts = {kind.key: kind for kind in genre.clues}, parts_of(genre)
    givens: set[Given] = set()
    problems: list[Problem] = []
    for part in parts:
        for key, written in part.keys(draft, problems).items():
            try:
                givens.update((key, *clue) for clue in kinds[key].read(grid, written).items())
            except PuzzleError as error:
                problems.append(Problem(error.cause, part.blamed(draft, error.key)))
    puzzle = Puzzle(genre, grid, frozenset(givens))
    # A bank may be all that a puzzle gives, but a size of box or one region of every cell is not.
    shown = (part for part in parts if not isinstance(part, Setting) or part.kind.required)
    # A linked puzzle may get all that it needs from the others.
    clueless = genre.joint or (isinstance(grid, Diagram) and not genre.clues)
    if not problems and not clueless and not any(any(part.marks(puzzle)) for part in shown):
        problems.append(Problem("There are no clues yet."))
    return Review(puzzle, problems)
