"""An entrant's boards beside their verdicts, their points and the solutions."""

from dataclasses import dataclass, replace

import solvers
from competition.models import Board, Definition, Entrant, Puzzle, Ruling, Verdict
from competition.permissions import Access, May
from competition.scoring.clock import Phase
from competition.scoring.marking import Line, Outcome
from competition.scoring.sheet import Sheet
from competition.services.playing import versions
from competition.services.results.scores import Records
from competition.services.storing import boards
from competition.services.verdicts import grading, rescues, shares
from solvers.joints.rule import Share
from solvers.notation import difference


@dataclass(frozen=True)
class Review:
    puzzle: Puzzle
    version: int  # the one that gave the verdict, or else that of a claim
    definition: Definition  # of that version
    position: boards.Position
    verdict: solvers.Verdict
    differing: list[str]  # the places where a wrong board differs from the solution
    distance: int | None
    finding: rescues.Finding | None
    line: Line  # of the score sheet
    ruling: Ruling | None
    under_way: bool  # the entrant can still solve, so what is missing is no mistake yet
    shares: tuple[Share, ...]  # of a linked puzzle

    @property
    def flagged(self) -> list[str]:
        return [place for violation in self.verdict.violations for place in violation.places]


class Booklet:
    """One entrant's work in one round. Boards that await grading are graded for the occasion."""

    def __init__(self, access: Access, entrant: Entrant) -> None:
        access.require(May.CHECK)
        access.require(May.SEE_SOLUTIONS)
        self._round, self._entrant = access.round, entrant
        self._records = Records([access.round], [entrant.pk])
        self._work = self._records.work[access.round.pk, entrant.pk]
        self.clock = self._records.timetable.clock(access.round, entrant.pk)
        phase = self.clock.read(access.at).phase
        self.under_way = phase in (Phase.RUNNING, Phase.PAUSED) and not access.round.cancelled_at
        own = {"attempt__round": access.round, "attempt__entrant": entrant}
        rows = Board.objects.filter(**own, is_copy=False, seq__gt=0)
        self._boards = {
            board.puzzle_id: board
            for board in rows.select_related("puzzle__round", "puzzle__definition")
        }
        stored = Verdict.objects.current().filter(board__in=self._boards.values())
        self._verdicts = {verdict.board_id: verdict for verdict in stored}
        for board in self._boards.values():
            if board.seq > board.graded_seq or board.graded_edition < board.puzzle.edition:
                verdict = grading.verdict_on(board, boards.replay(board).marks)
                self._verdicts[board.pk], work = verdict, self._work[board.puzzle_id]
                work.parts, work.distance = verdict.parts, verdict.distance
        self.sheet = self._records.sheet(access.round, entrant.pk)
        latest = {ruling.puzzle_id: ruling for ruling in Ruling.objects.with_lapse().filter(**own)}
        self._rulings = {
            pk: ruling
            for pk, ruling in latest.items()
            if ruling.outcome and not ruling.lapsed  # type: ignore[attr-defined]
        }

    def seq(self, puzzle: Puzzle | None) -> int:
        return self._boards[puzzle.pk].seq if puzzle and puzzle.pk in self._boards else 0

    def ruling(self, puzzle: Puzzle | None) -> Ruling | None:
        """The one that holds."""
        return self._rulings.get(puzzle.pk if puzzle else None)

    def supposing(self, puzzle: Puzzle, outcome: Outcome) -> Sheet:
        """The sheet as it would be after such a ruling."""
        work = self._work[puzzle.pk]
        self._work[puzzle.pk] = replace(work, ruling=outcome)
        sheet = self._records.sheet(self._round, self._entrant.pk)
        self._work[puzzle.pk] = work
        return sheet

    def review(self, puzzle: Puzzle) -> Review:
        board, work = self._boards.get(puzzle.pk), self._work[puzzle.pk]
        position = boards.replay(board) if board else boards.Position(0, solvers.Marks([]))
        given = self._verdicts.get(board.pk) if board else None
        version = given.version if given else work.claimed_version or puzzle.version
        definition, filled = versions.definitions(puzzle)[version], self._round.require_filled
        grid, solution = definition.load(), definition.solution_marks()
        position = replace(position, marks=versions.fitting(puzzle, grid, position.marks))
        marks, parts = position.marks, tuple[Share, ...]()
        if definition.link:
            marker = self._marker(puzzle, definition)
            marking, verdict = marker.mark(marks), marker.check(marks)
            differing, parts = list(marking.wrong), marking.shares
            finding = rescues.find_linked(definition, marks, marking, marker.mark)
        else:
            verdict = solvers.check(grid, marks, require_filled=filled)
            wrong = solution is not None and not verdict.correct
            differing = list(difference(grid, marks, solution)) if wrong and solution else []
            finding = rescues.find(definition, marks, verdict, require_filled=filled)
        return Review(
            puzzle,
            version,
            definition,
            position,
            verdict,
            differing,
            work.distance,
            finding,
            self.sheet.lines[puzzle.slug],
            self.ruling(puzzle),
            self.under_way,
            parts,
        )

    def would_be_right(self, review: Review, marks: solvers.Marks) -> bool:
        if review.definition.link:
            return self._marker(review.puzzle, review.definition).is_right(marks)
        return solvers.check(review.definition.load(), marks, self._round.require_filled).correct

    def _marker(self, puzzle: Puzzle, definition: Definition) -> shares.Marker:
        return shares.Marker(
            definition,
            require_filled=self._round.require_filled,
            others=lambda: shares.beside_puzzle(self._entrant, puzzle),
        )
