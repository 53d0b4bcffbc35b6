"""An entrant's score sheet, which explains every point."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Q
from django.utils.translation import gettext, gettext_lazy

from competition import permissions
from competition.models import Decision, Entrant, EntrantKind, Member, Puzzle, Round, Ruling
from competition.permissions import May
from competition.refusals import Code, Refused
from competition.scoring.marking import Basis, Line
from competition.scoring.sheet import RoundScore, Sheet
from competition.scoring.totals import Score
from competition.services.results import explanation, standings
from competition.services.results.scores import Records


@dataclass(frozen=True)
class Item:
    """Something that adds to a round's score."""

    kind: str  # puzzle, bonus, paper, member, or a kind of decision
    title: str
    points: Decimal
    explanation: str
    puzzle: str | None = None
    worth: Decimal | None = None


@dataclass(frozen=True)
class RoundSheet:
    round: Round
    score: RoundScore
    counted: bool
    items: list[Item]  # their points add up to the score


@dataclass(frozen=True)
class ScoreSheet:
    entrant: Entrant
    total: Decimal
    rounds: list[RoundSheet]
    items: list[Item]  # that belong to no round


def of(member: Member, entrant_id: int) -> ScoreSheet:
    """Over the rounds whose results this person may see, whatever the standings show."""
    entrant = permissions.followed_by(member).filter(pk=entrant_id).first()
    if entrant is None:
        raise Refused(Code.FORBIDDEN, gettext("You may not see that entrant's score sheet."))
    accesses = permissions.access_now(member).values()
    rounds = [a.round for a in accesses if May.SEE_STANDINGS in a.may and not a.round.practice]
    table = standings.over(member.contest, EntrantKind(entrant.kind), rounds)
    [score] = [row.score for row in table.rows if row.score.entrant_id == entrant.pk]
    writer = _Writer(entrant, score, table.rounds)
    sheets = [
        RoundSheet(
            round, score.rounds[round.slug], round.slug in score.counted, writer.items(round)
        )
        for round in table.rounds
    ]
    return ScoreSheet(entrant, score.total, sheets, writer.rest() if sheets else [])


class _Writer:
    def __init__(self, entrant: Entrant, score: Score, rounds: list[Round]) -> None:
        self.entrant, self.score = entrant, score
        self.records = Records(rounds, [entrant.pk])
        self.puzzles = {puzzle.pk: puzzle for puzzle in Puzzle.objects.filter(round__in=rounds)}
        rulings = Ruling.objects.filter(attempt__entrant=entrant)
        self.reasons: dict[tuple[int, int | None], str] = {
            (round_id, puzzle_id): reason
            for round_id, puzzle_id, reason in rulings.values_list(
                "attempt__round", "puzzle", "reason"
            )
        }
        concerned = [entrant.pk, *(member.entrant_id for member in score.members)]
        decisions = Decision.objects.standing().filter(
            Q(entrant__in=concerned) | Q(entrant=None), contest_id=entrant.contest_id
        )
        self.decisions: defaultdict[int | None, list[Decision]] = defaultdict(list)
        for decision in decisions.select_related("entrant"):
            self.decisions[decision.round_id].append(decision)

    def items(self, round: Round) -> list[Item]:
        own = [d for d in self.decisions[round.pk] if d.entrant_id in (None, self.entrant.pk)]
        voiding = (Decision.Kind.CANCEL_ROUND, Decision.Kind.DISQUALIFICATION)
        if self.score.disqualified or any(decision.kind in voiding for decision in own):
            return [self._decided(decision) for decision in own if decision.kind in voiding]
        if round.entrants != self.entrant.kind:
            return [self._member(member, round) for member in self.score.members]
        sheet = self.records.sheet(round, self.entrant.pk)
        items = [
            self._puzzle(self.puzzles[pk], sheet.lines[slug])
            for pk, (slug, _) in self.records.stakes[round.pk].items()
            if slug in sheet.lines
        ]
        items += self._beside_puzzles(round, sheet)
        return items + [self._decided(decision) for decision in own if decision.entrant_id]

    def rest(self) -> list[Item]:
        decisions = self.decisions[None]
        barred = {d.entrant_id for d in decisions if d.kind == Decision.Kind.DISQUALIFICATION}
        return [
            self._decided(decision)
            for decision in decisions
            if decision.kind == Decision.Kind.DISQUALIFICATION or decision.entrant_id not in barred
        ]

    def _puzzle(self, puzzle: Puzzle, line: Line) -> Item:
        said = [explanation.of_line(line)]
        if line.basis is Basis.RULING:
            said.append(self.reasons[puzzle.round_id, puzzle.pk])
        said += [d.reason for d in self.decisions[puzzle.round_id] if d.puzzle_id == puzzle.pk]
        return Item("puzzle", puzzle.title, line.points, " ".join(said), puzzle.slug, puzzle.points)

    def _beside_puzzles(self, round: Round, sheet: Sheet) -> list[Item]:
        ruled = self.reasons.get((round.pk, None), "")
        if round.paper:
            return [Item("paper", gettext("Marked on paper"), sheet.on_paper, ruled)]
        said = explanation.of_bonus(sheet)
        if sheet.ruled_bonus is not None:
            said = f"{said} {ruled}"
        return [Item("bonus", gettext("Time bonus"), sheet.score.bonus, said)] if said else []

    def _member(self, member: Score, round: Round) -> Item:
        if member.disqualified or round.slug not in member.counted:
            why = (
                gettext("Disqualified.")
                if member.disqualified
                else gettext("Not one of their rounds that count.")
            )
            return Item("member", member.name, Decimal(0), why)
        return Item("member", member.name, member.rounds[round.slug].total, "")

    def _decided(self, decision: Decision) -> Item:
        title = str(_TITLES[Decision.Kind(decision.kind)])
        if decision.entrant and decision.entrant != self.entrant:
            title = f"{title}: {decision.entrant.name}"
        return Item(decision.kind, title, decision.points, decision.reason)


_TITLES = {
    Decision.Kind.CANCEL_ROUND: gettext_lazy("Round cancelled"),
    Decision.Kind.PENALTY: gettext_lazy("Penalty"),
    Decision.Kind.ADJUSTMENT: gettext_lazy("Adjustment"),
    Decision.Kind.DISQUALIFICATION: gettext_lazy("Disqualified"),
}
