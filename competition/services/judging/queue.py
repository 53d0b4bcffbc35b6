"""The judge's queue: the cases that call for one, filtered and in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy

from competition import permissions
from competition.models import (
    Entrant,
    Member,
    Puzzle,
    Round,
)
from competition.refusals import Code, Refused
from competition.services.judging import cases, looks
from competition.services.judging.cases import Case
from competition.services.judging.docket import Docket, Ground
from competition.services.judging.names import Names

PAGE = 200


class Status(TextChoices):
    OPEN = "open", gettext_lazy("Waiting")
    SETTLED = "settled", gettext_lazy("Settled")
    ALL = "all", gettext_lazy("All")


@dataclass(frozen=True)
class Filters:
    """Blank lets everything through."""

    status: str = Status.OPEN
    ground: str = ""
    round: str = ""
    puzzle: str = ""

    @classmethod
    def read(cls, query: Mapping[str, Any]) -> "Filters":
        given = {name: query[name] for name in cls.__annotations__ if query.get(name)}
        for name, choices in (("status", Status.values), ("ground", Ground.values)):
            if name in given and given[name] not in choices:
                raise Refused(Code.MALFORMED, f"`{name}` is one of {', '.join(choices)}.")
        return cls(**given)


@dataclass(frozen=True)
class Item:
    round: Round
    entrant: Entrant
    puzzle: Puzzle | None
    grounds: list[Ground]
    waiting: bool
    opened_by: Sequence[str]  # the other judges who have it open

    def as_json(self, names: Names) -> dict[str, Any]:
        return {
            "round": self.round.slug,
            "entrant": self.entrant.pk,
            "name": names.entrant(self.entrant),
            "puzzle": self.puzzle.slug if self.puzzle else None,
            "subject": cases.subject(self.round, self.puzzle),
            "grounds": self.grounds,
            "status": Status.OPEN if self.waiting else Status.SETTLED,
            "opened_by": self.opened_by,
        }


def _place(round: Round, puzzle: Puzzle | None, entrant: Entrant) -> tuple[int, ...]:
    """A puzzle's boards come together, so that a judge learns it once, and bonuses last."""
    return round.position, puzzle is None, puzzle.position if puzzle else 0, entrant.pk


def items(member: Member, filters: Filters) -> list[Item]:
    permissions.require_staff(member)
    rounds = {
        round.pk: round
        for round in member.contest.rounds.filter(practice=False)
        if filters.round in ("", round.slug)
        and not (filters.status == Status.OPEN and round.finalized_at)
    }
    docket, open_elsewhere = Docket(list(rounds.values())), looks.of_others(member)
    entrants = {entrant.pk: entrant for entrant in member.contest.entrants.all()}
    found = []
    for key, grounds in docket.grounds.items():
        puzzle, waiting = docket.puzzles.get(key[2] or 0), docket.waiting(key)
        if (
            filters.status in (Status.ALL, Status.OPEN if waiting else Status.SETTLED)
            and filters.ground in ("", *grounds)
            and filters.puzzle in ("", puzzle and puzzle.slug)
        ):
            about = (rounds[key[0]], entrants[key[1]], puzzle)
            found.append(Item(*about, docket.grounds_of(key), waiting, open_elsewhere.get(key, ())))
    return sorted(found, key=lambda item: _place(item.round, item.puzzle, item.entrant))


def beside(found: Sequence[Item], case: Case, *, back: bool = False) -> Item | None:
    """The item after a case, or before it, going round. Those that others have open come last."""
    here = _place(case.access.round, case.puzzle, case.entrant)
    places = [(_place(item.round, item.puzzle, item.entrant), item) for item in found]
    onward = [item for place, item in places if place > here]
    onward += [item for place, item in places if place < here]
    return first_free(onward[::-1] if back else onward)


def first_free(found: Sequence[Item]) -> Item | None:
    return min(found, key=lambda item: bool(item.opened_by), default=None)
