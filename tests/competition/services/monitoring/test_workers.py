from datetime import timedelta

from django.utils import timezone

from competition.models import Worker
from competition.services.monitoring import workers
from tests.support.event import Event
from tests.support.packages import round_of, shading


def test_a_worker_is_alive_in_its_queues_until_it_leaves_or_falls_silent(db):
    def takers():
        return {name: [w.name for w in queue.workers] for name, queue in workers.queues().items()}

    workers.beat("a", ["grading"])
    workers.beat("b", ["grading", "solving"])
    assert takers() == {"grading": ["a", "b"], "solving": ["b"]}
    Worker.objects.filter(name="b").update(seen_at=timezone.now() - workers.LIFETIME)
    assert takers() == {"grading": ["a"], "solving": []}
    workers.beat("b", ["solving"])
    workers.leave("a")
    assert takers() == {"grading": [], "solving": ["b"]}


def test_a_queue_is_as_old_as_its_first_work_that_is_not_done(install):
    start = timezone.now() - timedelta(minutes=20)
    contest, other = install(round_of(starts_at=start)), install(roster=None)
    assert workers.queues()["solving"].length == 6  # two puzzles and an example each
    event = Event(contest)
    assert [workers.queues(c.pk)["solving"].length for c in (contest, other)] == [1, 3]

    for minutes, grade in [(15, True), (10, False), (1, False)]:
        at = timezone.now() - timedelta(minutes=minutes)
        event.edit("rival", "01", shading("#"), at, grade=grade)
    queue = workers.queues(contest.pk)["grading"]
    assert (queue.length, round(queue.seconds / 60), queue.slow) == (1, 10, True)
    assert workers.queues(other.pk)["grading"].length == 0
    event.grade()
    queue = workers.queues()["grading"]
    assert (queue.length, queue.seconds, queue.slow) == (0, 0, False)
