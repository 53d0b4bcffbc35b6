"""Scored puzzles whose answers a solver can already find."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from django.db.models import Q
from django.utils.translation import gettext, gettext_noop

import solvers
from competition import folders
from competition.models import Definition, Member, Puzzle, Role
from competition.services.playing import joint_briefings

SHIPPED = gettext_noop("It comes with Puzzlehall, so its answer is public.")


@cache
def _files() -> list[str]:
    return [path.read_text("utf-8") for path in folders.SHIPPED.glob("fixtures/*/*/*.toml")]


@cache
def _shipped(genre: str) -> frozenset[str]:
    """The sources of the genre's example, and of its puzzles in the demo contests."""
    found = [solvers.load(text) for text in _files() if f'"{genre}"' in text]
    known = solvers.genres().get(genre)
    return frozenset(map(solvers.dump, [*found, known.example] if known else found))


def is_shipped(definition: Definition) -> bool:
    examples = joint_briefings.examples(definition.joint) if definition.joint else ()
    return definition.source in _shipped(definition.genre).union(e.source for e in examples)


def of(member: Member, puzzles: Iterable[Puzzle]) -> Iterator[tuple[Puzzle, str]]:
    """Each such puzzle, with where it is out. Only the member's own contests are searched."""
    own = member.user.memberships.filter(role=Role.ORGANIZER).values("contest")
    here = Q(round__contest_id=member.contest_id)
    published = Q(round__contest__in=own, round__published_at__isnull=False)
    sources = member.contest.definitions.values("source")
    uses = Puzzle.objects.filter(here | published, definition__source__in=sources).order_by("pk")
    twins = defaultdict(list)
    for use in uses.select_related("round__contest", "definition"):
        twins[use.definition.source].append(use)
    for puzzle in puzzles:
        definition = puzzle.definition
        if is_shipped(definition):
            yield puzzle, gettext(SHIPPED)
        elif twin := next((use for use in twins[definition.source] if use != puzzle), None):
            if twin.round.contest_id == member.contest_id:
                yield (
                    puzzle,
                    gettext("It is also %(numbered)s of %(round)s.")
                    % {"numbered": twin.numbered, "round": twin.round.title},
                )
            else:
                yield (
                    puzzle,
                    gettext("Its solution was published in %(contest)s.")
                    % {"contest": twin.round.contest.title},
                )
