"""The steps from an empty contest to its start, and which of them are done."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from competition.models import Contest, Role, Round
from competition.services.building import preflight


@dataclass(frozen=True)
class Milestone:
    label: str
    note: str
    address: str
    done: bool


def of(contest: Contest, rounds: Sequence[Round]) -> list[Milestone]:
    def address(route: str, *more: str) -> str:
        return reverse(route, args=[contest.slug, *more])

    filled = set(contest.rounds.filter(puzzles__isnull=False).values_list("pk", flat=True))
    empty = [round for round in rounds if round.pk not in filled and not round.paper]
    solvers = contest.members.filter(role=Role.SOLVER, user__erased=False)
    count, shut_out = solvers.count(), preflight.without_way_in(solvers).count()

    if not rounds:
        puzzles = gettext("Add a round first"), "#preset"
    elif empty:
        note = gettext("%(round)s has none") % {"round": empty[0].title}
        puzzles = note, address("round-setup", empty[0].slug)
    else:
        puzzles = gettext("Done"), address("round-setup", rounds[0].slug)
    if count:
        note = ngettext("%(count)s solver", "%(count)s solvers", count) % {"count": count}
        people = note, address("people")
    else:
        people = gettext("From a class list"), address("roster")
    if shut_out:
        slips = gettext("%(count)s without one") % {"count": shut_out}
    else:
        slips = gettext("Done") if count else gettext("To print or send")
    return [
        Milestone(gettext("Add puzzles"), *puzzles, done=bool(rounds) and not empty),
        Milestone(gettext("Add people"), *people, done=bool(count)),
        Milestone(gettext("Make slips"), slips, address("people"), bool(count) and not shut_out),
        Milestone(
            gettext("Check and start"), gettext("The preflight"), address("preflight"), False
        ),
    ]
