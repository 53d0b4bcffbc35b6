"""Links and files that wait for an organizer's look, and adding them all or not at all."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

import solvers
from competition.models import PuzzleUpload
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services.building import puzzles
from competition.services.running import rounds


@transaction.atomic
def keep(access: Access, offers: list[dict[str, Any]]) -> PuzzleUpload:
    """An organizer has one for each round: this takes the place of any other."""
    access.require(May.RUN)
    rounds.lock(access.round, "given another puzzle", *puzzles.states_for_adding(access.round))
    access.round.puzzle_uploads.filter(member=access.member).delete()
    return access.round.puzzle_uploads.create(member=access.member, offers=offers)


def find(access: Access, pk: int) -> PuzzleUpload:
    access.require(May.RUN)
    upload = access.round.puzzle_uploads.filter(member=access.member, pk=pk).first()
    if upload is None:
        raise Refused(
            Code.MISSING, gettext("These puzzles have been added, discarded or replaced.")
        )
    return upload


def discard(upload: PuzzleUpload) -> bool:
    return bool(PuzzleUpload.objects.filter(pk=upload.pk).delete()[0])


def add_all(
    access: Access, grids: Sequence[puzzles.Addition], upload: PuzzleUpload | None = None
) -> int:
    """Gives how many were new to the round."""
    access.require(May.RUN)
    fresh: dict[str, puzzles.Addition] = {}
    for addition in grids:  # before the lock, which a live round's edits may be waiting for
        fresh.setdefault(solvers.dump(addition[0]), addition)
    with transaction.atomic():
        states = puzzles.states_for_adding(access.round)
        round, _ = rounds.lock(access.round, "given another puzzle", *states)
        if upload and not discard(upload):
            raise Refused(Code.CONFLICT, gettext("These puzzles have been added already."))
        for source in round.puzzles.values_list("definition__source", flat=True):
            fresh.pop(source, None)
        return len(puzzles.add_many(access, list(fresh.values()))) if fresh else 0
