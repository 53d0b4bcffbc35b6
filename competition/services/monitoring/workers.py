"""Which workers are alive, and how much work awaits them. Both are read from the database."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, F, Min, OuterRef, Subquery
from django.utils import timezone

from competition.models import Board, Definition, Edit, Worker

GRADING, SOLVING = "grading", "solving"
BEAT_SECONDS = 5
LIFETIME = timedelta(seconds=4 * BEAT_SECONDS)  # a killed worker's row lapses after this
# A worker that is alive may yet have stopped taking tasks, which only its queue's age shows.
SLOW_SECONDS = {GRADING: 30, SOLVING: 600}


@dataclass(frozen=True)
class Queue:
    name: str
    workers: list[Worker]  # those alive that take from it
    length: int  # boards to grade, or puzzles to verify
    seconds: float  # how long the oldest has waited

    @property
    def slow(self) -> bool:
        return self.seconds > SLOW_SECONDS[self.name]


def beat(name: str, queues: Collection[str]) -> None:
    now = timezone.now()
    Worker.objects.bulk_create(
        [Worker(name=name, queues=sorted(queues), seen_at=now)],
        update_conflicts=True,
        update_fields=["queues", "seen_at"],
        unique_fields=["name"],
    )


def leave(name: str) -> None:
    """Forget this worker, and any that died without a word."""
    lapsed = Worker.objects.filter(seen_at__lte=timezone.now() - LIFETIME)
    (lapsed | Worker.objects.filter(name=name)).delete()


def alive() -> list[Worker]:
    return list(Worker.objects.filter(seen_at__gt=timezone.now() - LIFETIME))


def serve(queue: str) -> bool:
    return any(queue in worker.queues for worker in alive())


def queues(contest_id: int | None = None) -> dict[str, Queue]:
    """Both queues by name: the whole site's, or one contest's part of each."""
    boards, unproved = Board.objects.pending(), Definition.objects.filter(proof="")
    if contest_id is not None:
        boards = boards.filter(puzzle__round__contest_id=contest_id)
        unproved = unproved.filter(contest_id=contest_id)
    # A board that waits only because its puzzle changed has no such edit, and so no age.
    ungraded = Edit.objects.filter(board=OuterRef("pk"), seq=OuterRef("graded_seq") + 1)
    waiting = {
        GRADING: boards.annotate(since=Subquery(ungraded.values("arrived_at"))),
        SOLVING: unproved.annotate(since=F("added_at")),
    }
    working, found = alive(), {}
    for name, rows in waiting.items():
        sums = rows.aggregate(length=Count("pk"), oldest=Min("since"))
        takers = [worker for worker in working if name in worker.queues]
        found[name] = Queue(name, takers, sums["length"], _seconds_since(sums["oldest"]))
    return found


def _seconds_since(moment: datetime | None) -> float:
    return max(0.0, round((timezone.now() - moment).total_seconds(), 1)) if moment else 0.0
