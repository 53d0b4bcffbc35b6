"""Locks are taken in this order: contest, a round's clock, its row, attempts.

SQLite needs none of them, since it lets one transaction write at a time.
"""

from collections.abc import Collection, Iterable
from typing import Any

from django.db import connection
from django.db.models import QuerySet

from competition.models import Attempt, Contest, Round
from competition.models.prepared import Among, Argument, Prepared, columns_of, insert

Key = tuple[int, int]  # a round and an entrant

_CLOCKS = 1  # the first half of the advisory locks' keys


def contest(pk: int) -> Contest:
    """Changes to its settings, its people and its list of rounds take turns."""
    return Contest.objects.select_for_update(no_key=True).get(pk=pk)


def rounds(which: QuerySet[Round]) -> None:
    """A round's row covers its puzzles and their definitions. This holds up no edit."""
    rows = Round.objects.filter(pk__in=which.values("pk")).order_by("pk")
    list(rows.select_for_update(no_key=True).values_list("pk"))


def _advise(function: str, round_ids: Iterable[int]) -> None:
    # Not a row's lock: sharers of that may overlap for ever, while these wait in line.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            for round_id in sorted(round_ids):
                cursor.execute(f"SELECT {function}(%s, %s)", [_CLOCKS, round_id])


def hold_clocks(round_ids: Iterable[int]) -> None:
    """Until this transaction ends, no one can pause or close those rounds."""
    _advise("pg_advisory_xact_lock_shared", round_ids)


def take_clock(round_id: int) -> None:
    """Wait for the edits that are being stored, and make the next ones wait. Then read the time."""
    _advise("pg_advisory_xact_lock", [round_id])


def _attempts(rounds: Argument, entrants: Argument) -> QuerySet[Attempt]:
    return Attempt.objects.filter(Among("round", rounds), Among("entrant", entrants))


@Prepared
def _ids(rounds: Argument, entrants: Argument) -> QuerySet[Attempt, Any]:
    return _attempts(rounds, entrants).values_list("round_id", "entrant_id", "pk")


@Prepared
def _locked(rounds: Argument, entrants: Argument) -> QuerySet[Attempt, Any]:
    rows = _attempts(rounds, entrants).order_by("round_id", "entrant_id")
    return rows.select_for_update(no_key=True).values_list(*columns_of(Attempt))


def _sides(keys: Collection[Key]) -> tuple[set[int], set[int]]:
    return {round_id for round_id, _ in keys}, {entrant_id for _, entrant_id in keys}


def attempt_ids(keys: Collection[Key]) -> dict[Key, int]:
    """Any attempt that is missing is made."""
    found = {(round_id, entrant_id): pk for round_id, entrant_id, pk in _ids(*_sides(keys))}
    if missing := sorted(set(keys).difference(found)):
        insert(Attempt, "round entrant browser", [(*key, "") for key in missing], if_new=True)
        return attempt_ids(keys)
    return found


def attempts(keys: Collection[Key]) -> dict[Key, Attempt]:
    """An attempt's lock covers its boards and its own clock.

    Locks are taken in the order of the keys, so that two processes cannot wait for each other.
    """
    attempt_ids(keys)
    rows = (Attempt(*row) for row in _locked(*_sides(keys)))
    return {(row.round_id, row.entrant_id): row for row in rows}
