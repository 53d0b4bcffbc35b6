"""The site's figures for Prometheus. Every web process gives the same ones."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from django.db.models import Count, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from competition import permissions
from competition.models import Board, Contest, Presence, User
from competition.refusals import Code, Refused
from competition.services.monitoring import health, traffic


class Figures(Collector):
    """Those of the whole site, and those of the contests that a person helps to run."""

    def __init__(self, user: User) -> None:
        own = [m.contest_id for m in user.memberships.all() if permissions.is_staff(m)]
        if not (own or user.administrator):
            raise Refused(Code.FORBIDDEN, gettext("Metrics are for administrators and for staff."))
        self.contests = Contest.objects.order_by("slug")
        if not user.administrator:
            self.contests = self.contests.filter(pk__in=own)

    def collect(self) -> Iterable[Metric]:
        return [*_parts(), *_requests(), *_contests(self.contests)]


def _family(
    name: str, about: str, label: str, values: Mapping[str, float]
) -> CounterMetricFamily | GaugeMetricFamily:
    kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
    family = kind(f"puzzlehall_{name}", about, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


def _parts() -> Iterator[Metric]:
    found = health.check()
    passes = {name: said == health.OK for name, said in found.checks.items()}
    yield _family("check_ok", "Whether a health check passes", "check", passes)
    queues = found.queues.items()
    lengths = {name: queue.length for name, queue in queues}
    yield _family("queue_length", "Boards to grade, or puzzles to verify", "queue", lengths)
    ages = {name: queue.seconds for name, queue in queues}
    yield _family("queue_age_seconds", "How long the oldest has waited", "queue", ages)
    workers = {name: len(queue.workers) for name, queue in queues}
    yield _family("workers", "Workers that are alive", "queue", workers)


def _requests() -> Iterator[Metric]:
    totals = traffic.totals()
    statuses = {f"{first}xx": totals[f"status {first}"] for first in range(2, 6)}
    yield _family("requests_total", "Requests for pages and REST", "status", statuses)
    bounds = [*map(str, traffic.BOUNDS), "+Inf"]
    within = accumulate(totals[f"bucket {index}"] for index in range(len(bounds)))
    yield HistogramMetricFamily(
        "puzzlehall_request_seconds",
        "From a request's arrival to its reply",
        buckets=list(zip(bounds, within, strict=True)),
        sum_value=totals["microseconds"] / 1e6,
    )


def _contests(contests: QuerySet[Contest]) -> Iterator[Metric]:
    slugs = list(contests.values_list("slug", flat=True))
    present = Presence.objects.filter(expires_at__gt=timezone.now())
    people = dict(
        present.values_list("member__contest__slug").annotate(Count("member", distinct=True))
    )
    edits = dict(Board.objects.values_list("puzzle__round__contest__slug").annotate(Sum("seq")))
    for name, about, found in (
        ("people_connected", "People with a socket open", people),
        ("edits_total", "Edits stored", edits),
    ):
        yield _family(name, about, "contest", {slug: found.get(slug, 0) for slug in slugs})
