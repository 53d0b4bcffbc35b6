"""Standings as each person may see them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from competition import permissions
from competition.models import Board, Contest, EntrantKind, Freeze, Member, Role, Round
from competition.permissions import State
from competition.refusals import Code, Refused
from competition.scoring import playoffs, tie_breaks, totals
from competition.scoring.categories import categories_of
from competition.scoring.points import NOTHING
from competition.scoring.ranking import Row, rank, ranks_among
from competition.scoring.sheet import RoundScore
from competition.scoring.totals import Programme, Score
from competition.services import courtesy, revisions
from competition.services.results import tallies
from competition.services.results.tallies import Tally

OFFICIAL = "Official"
MANY_PENDING = 100  # boards: with that many, the rows would be out of date however new they were

_PERSON = (
    "individual_id",
    "role",
    "team_id",
    "team__name",
    "country",
    "official",
    "born",
    "first_time",
    "categories",
)


@dataclass(frozen=True)
class Profile:
    """What anyone in the contest may know of an entrant. A birth year is not among it."""

    country: str = ""
    team: str = ""
    official: bool = True
    categories: tuple[str, ...] = ()


@dataclass(frozen=True)
class Standings:
    kind: EntrantKind
    rounds: list[Round]
    rows: list[Row]
    profiles: Mapping[int, Profile]
    # By `OFFICIAL` or a category, then by entrant: the rank there, and whether it is shared.
    ranks: Mapping[str, Mapping[int, tuple[int, bool]]]
    pending: int = 0
    frozen_at: datetime | None = None


def kind_of(contest: Contest, asked: str | None) -> EntrantKind:
    if asked is None:
        for_teams = contest.rounds.filter(entrants=EntrantKind.TEAMS, practice=False).exists()
        return EntrantKind.TEAMS if for_teams else EntrantKind.INDIVIDUALS
    if asked not in EntrantKind.values:
        raise Refused(Code.MALFORMED, "`of` must be teams or individuals.")
    return EntrantKind(asked)


def seen_by(member: Member, of: str | None) -> Standings:
    contest, accesses = member.contest, permissions.access_now(member).values()
    rounds = [access.round for access in accesses if permissions.in_standings(access)]
    if permissions.is_staff(member):
        return over(contest, kind_of(contest, of), rounds, lax=True)
    return _on_show(contest, kind_of(contest, of), rounds)


def for_staff(contest: Contest, of: str | None) -> Standings:
    return over(contest, kind_of(contest, of), list(contest.rounds.filter(practice=False)))


def for_the_hall(contest: Contest, of: str | None) -> Standings:
    """What may be shown where solvers whose clocks are running can see it."""
    rounds = [
        access.round
        for access in permissions.onlooker_at(contest)
        if permissions.in_standings(access)
        and (access.round.gives_feedback or access.state not in (State.OPEN, State.PAUSED))
    ]
    return _on_show(contest, kind_of(contest, of), rounds)


def _on_show(contest: Contest, kind: EntrantKind, rounds: list[Round]) -> Standings:
    if freeze := Freeze.objects.filter(contest=contest).defer("tally").first():
        return _frozen(contest, kind, rounds, freeze)
    return over(contest, kind, rounds, untold(rounds), lax=True)


def untold(rounds: Sequence[Round]) -> tuple[str, ...]:
    """The rounds in which a live score would be a check that costs no try."""
    return tuple(r.slug for r in rounds if r.gives_feedback and r.published_at is None)


def over(
    contest: Contest,
    kind: EntrantKind,
    rounds: list[Round],
    checked_only: tuple[str, ...] = (),
    *,
    lax: bool = False,
) -> Standings:
    """The standings of those rounds as they are now, for a caller who may see them.

    With `lax` they may be some seconds old, while many boards await grading.
    """
    # Counted before the scores are read, so that 0 means that the rows are complete.
    pending = Board.objects.pending().filter(puzzle__round__in=rounds).count()
    tokens = revisions.tokens(contest.pk)
    stamp = [tokens.get(slug) for slug in ("", *(round.slug for round in rounds))]
    ids = tuple(round.pk for round in rounds)

    def rebuild() -> Standings:
        # The caller's settings were read before the tokens, and so may be older than they are.
        fresh = Contest.objects.get(pk=contest.pk)
        shown = list(fresh.rounds.filter(pk__in=ids))
        return build(fresh, kind, shown, tallies.of(fresh, shown, checked_only))

    key = (contest.pk, kind, ids, checked_only)
    standings = revisions.once(key, tuple(stamp), rebuild, lax=lax and pending >= MANY_PENDING)
    return replace(standings, pending=pending)


def _frozen(contest: Contest, kind: EntrantKind, rounds: list[Round], freeze: Freeze) -> Standings:
    def rebuild() -> Standings:
        tally = Tally.from_json(freeze.tally)
        kept = [round for round in rounds if round.slug in tally.rounds]
        return replace(build(contest, kind, kept, tally), frozen_at=freeze.at)

    key = (contest.pk, kind, tuple(round.pk for round in rounds), freeze.at)
    return revisions.once(key, revisions.tokens(contest.pk).get(""), rebuild)


def build(contest: Contest, kind: EntrantKind, rounds: Sequence[Round], tally: Tally) -> Standings:
    """A team's score in an individual round is the sum of its members'."""
    raced = [r.slug for r in rounds if r.gives_places and r.published_at and r.entrants == kind]
    rounds = [round for round in rounds if kind is EntrantKind.TEAMS or not round.for_teams]
    rounds = [round for round in rounds if not round.gives_places]
    counting = [round for round in rounds if not round.tie_break]
    programme = Programme(
        [round.slug for round in counting],
        [round.slug for round in counting if round.for_teams],
        [round.slug for round in rounds if round.tie_break and round.entrants == kind],
        contest.best_rounds,
    )
    nothing = RoundScore()

    def cells(pk: int) -> dict[str, RoundScore]:
        return {round.slug: tally.rounds[round.slug].get(pk, nothing) for round in rounds}

    def unless_disqualified(score: Score) -> Score:
        return score.voided() if ("", score.entrant_id) in tally.disqualified else score

    # With no round on show, an adjustment would be the one score that leaks.
    adjustments = tally.adjustments if rounds else {}
    entrants = courtesy.Rows(contest.entrants.values_list("pk", "kind", "name", "official"))
    people, profiles, rosters = {}, {}, defaultdict(list)
    for pk, its_kind, name, _ in entrants:
        if its_kind == EntrantKind.INDIVIDUALS:
            score = totals.of_person(programme, pk, name, cells(pk), adjustments.get(pk, NOTHING))
            people[pk], profiles[pk] = unless_disqualified(score), Profile()
    for member in contest.members.exclude(individual=None).values_list(*_PERSON, named=True):
        courtesy.give_way()
        profiles[member.individual_id] = _profile(contest, member)
        if member.role == Role.SOLVER:
            rosters[member.team_id].append(member.individual_id)

    scores = list(people.values())
    if kind is EntrantKind.TEAMS:
        scores = []
        for pk, its_kind, name, official in entrants:
            if its_kind == EntrantKind.TEAMS:
                barred = {slug for slug, entrant_id in tally.disqualified if entrant_id == pk}
                members = [people[person].without(barred) for person in rosters[pk]]
                adjustment = adjustments.get(pk, NOTHING)
                score = totals.of_team(programme, pk, name, cells(pk), members, adjustment)
                scores.append(unless_disqualified(score))
                profiles[pk] = _team_profile([profiles[person] for person in rosters[pk]], official)

    rows = rank(scores, programme, tie_breaks.chain(contest.tie_breaks, kind))
    ranks = rank_in_categories(rows, profiles)  # the categories have no playoffs
    for slug in raced:
        placed = tally.rounds[slug]
        rows = playoffs.joined(rows, slug, sorted(placed, key=lambda pk: -placed[pk].points))
    if raced and OFFICIAL in ranks:
        ranks[OFFICIAL] = ranks_among(r for r in rows if r.score.entrant_id in ranks[OFFICIAL])
    return Standings(kind, rounds, rows, profiles, ranks)


def rank_in_categories(
    rows: Sequence[Row], profiles: Mapping[int, Profile]
) -> dict[str, dict[int, tuple[int, bool]]]:
    among = defaultdict(list)
    for row in rows:
        profile = profiles[row.score.entrant_id]
        if not row.score.disqualified:
            for name in (OFFICIAL,) * profile.official + profile.categories:
                among[name].append(row)
    return {name: ranks_among(some) for name, some in among.items()}


def _profile(contest: Contest, member: Any) -> Profile:
    """From a row of `_PERSON`: thousands of models would take far longer to make."""
    derived = categories_of(contest.year, member.born, first_time=member.first_time)
    own = (name for name in member.categories if name != OFFICIAL)
    team = member.team__name or ""
    return Profile(member.country, team, member.official, tuple(dict.fromkeys([*derived, *own])))


def _team_profile(members: Sequence[Profile], official: bool | None) -> Profile:
    """A team has the country and the categories that all its members share."""
    countries = {member.country for member in members}
    first = members[0].categories if members else ()
    return Profile(
        country=countries.pop() if len(countries) == 1 else "",
        official=all(member.official for member in members) if official is None else official,
        categories=tuple(c for c in first if all(c in member.categories for member in members)),
    )
