"""How far each entrant has come in a round, for staff. Boards are read for one page of them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Count, TextChoices
from django.utils.translation import gettext_lazy

from competition.models import Member, Puzzle, Role, Round, Verdict
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.scoring.clock import Reading, Step
from competition.scoring.marking import Basis, Line
from competition.scoring.sheet import RoundScore
from competition.services import courtesy
from competition.services.results.scores import Records
from competition.services.running import extensions, presence

ENTRANTS_A_PAGE = 50


class Show(TextChoices):
    ALL = "all", gettext_lazy("Everyone")
    ONLINE = "online", gettext_lazy("Someone online")
    AWAY = "away", gettext_lazy("Someone away")
    FINISHED = "finished", gettext_lazy("Finished")
    EXTENDED = "extended", gettext_lazy("With extra time")


class Person(NamedTuple):
    name: str
    username: str
    online: bool


@dataclass(frozen=True)
class BoardProgress:
    puzzle: Puzzle
    line: Line  # as on the score sheet
    blanks: int | None = None  # none: no edit has been graded
    flagged: bool = False

    @property
    def percent_filled(self) -> int:
        cells = self.puzzle.definition.cells
        return 0 if self.blanks is None else 100 * max(0, cells - self.blanks) // max(1, cells)

    @property
    def state(self) -> str:
        basis = self.line.basis
        if basis in (Basis.CANCELLED, Basis.UNTOUCHED):
            return basis.value
        if self.line.solved:
            return "right"
        if basis is not Basis.VERDICT:
            return "ruled" if basis is Basis.RULING else "claimed"
        if self.flagged or self.puzzle.definition.marked_by_judge:
            return "doubtful"
        return "wrong" if self.blanks == 0 else "begun"


@dataclass(frozen=True)
class EntrantProgress:
    id: int
    name: str
    people: list[Person]
    reading: Reading  # of their clock
    extra_seconds: float  # given to them alone
    finished: bool
    score: RoundScore
    boards: list[BoardProgress]

    @property
    def seconds_left(self) -> float | None:
        return None if self.reading.left is None else self.reading.left.total_seconds()


@dataclass(frozen=True)
class Progress:
    puzzles: list[tuple[Puzzle, int]]  # with the number of boards that are right
    page: Page[tuple[int, str]]
    entrants: list[EntrantProgress]  # those of the page
    entered: int
    finished: int
    people: int
    online: int


def _people(round: Round) -> defaultdict[int, list[Person]]:
    online, people = presence.connected(round.contest_id), defaultdict(list)
    solvers = Member.objects.filter(contest_id=round.contest_id, role=Role.SOLVER)
    rows = solvers.order_by("user__name", "pk").values_list(
        "pk", "team_id" if round.for_teams else "individual_id", "user__name", "user__username"
    )
    for pk, entrant_id, name, username in courtesy.Rows(rows):
        if entrant_id is not None:
            people[entrant_id].append(Person(name, username, pk in online))
    return people


def of_round(access: Access, words: str = "", show: str = "", page: int | str = 1) -> Progress:
    """`words` are sought in the names of entrants and of their people."""
    access.require(May.SEE_PROGRESS)
    if show and show not in Show.values:
        raise Refused(Code.MALFORMED, f"`show` is one of {', '.join(Show.values)}.")
    round, sought = access.round, words.casefold().split()[:10]
    people, entrants = _people(round), list(access.entrants().values_list("pk", "name"))
    owners = round.attempts.values_list("entrant_id", flat=True)
    finished = set(owners.exclude(finished_at=None))
    shown: Collection[int] | None = None
    if show in (Show.ONLINE, Show.AWAY):
        wanted = show == Show.ONLINE
        shown = {pk for pk, team in people.items() if any(p.online == wanted for p in team)}
    elif show == Show.FINISHED:
        shown = finished
    elif show == Show.EXTENDED:
        shown = set(owners.filter(steps__step=Step.EXTEND))

    def matches(pk: int, name: str) -> bool:
        names = " ".join([name, *(f"{p.name} {p.username}" for p in people[pk])]).casefold()
        return all(word in names for word in sought)

    found = [row for row in entrants if shown is None or row[0] in shown]
    found = [row for row in found if matches(*row)] if sought else found
    paged = Paginator(found, ENTRANTS_A_PAGE).get_page(page)
    puzzles = [] if round.paper else list(access.puzzles())
    right = Verdict.objects.current().filter(board__puzzle__in=puzzles, distance=0)
    counts = dict(right.values_list("board__puzzle_id").annotate(Count("pk")))
    return Progress(
        [(puzzle, counts.get(puzzle.pk, 0)) for puzzle in puzzles],
        paged,
        _rows(access, puzzles, dict(paged.object_list), people),
        len(entrants),
        len(finished),
        sum(map(len, people.values())),
        sum(person.online for team in people.values() for person in team),
    )


def _rows(
    access: Access, puzzles: list[Puzzle], names: dict[int, str], people: dict[int, list[Person]]
) -> list[EntrantProgress]:
    records = Records([access.round], list(names))
    round = records.timetable.rounds[access.round.slug]
    verdicts = Verdict.objects.current().filter(
        board__attempt__round=round, board__attempt__entrant__in=list(names)
    )
    graded = {
        (entrant_id, pk): (blanks, bool(rescue))
        for entrant_id, pk, blanks, rescue in verdicts.values_list(
            "board__attempt__entrant_id", "board__puzzle_id", "blanks", "rescue"
        )
    }
    rows = courtesy.Rows[EntrantProgress]()
    for pk, name in courtesy.Rows(names.items()):
        sheet, clock = records.sheet(round, pk), records.timetable.clock(round, pk)
        boards = [
            BoardProgress(
                puzzle, sheet.lines[puzzle.slug], *graded.get((pk, puzzle.pk), (None, False))
            )
            for puzzle in puzzles
        ]
        finished = records.timetable.finished_at(round, pk) is not None
        own = clock.read(access.at), extensions.given(clock, Step.EXTEND), finished
        rows.append(EntrantProgress(pk, name, people[pk], *own, sheet.score, boards))
    return rows
