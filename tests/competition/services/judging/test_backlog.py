"""What stands between a published round and its being made final."""

import solvers
from competition.services.building import puzzles
from competition.services.judging import backlog, rejudges
from tests.support.judging import Court
from tests.support.packages import nonogram


def correct(court, slug, *picture):
    grid = solvers.load(nonogram(*picture))
    puzzles.replace(court.access("organizer"), slug, grid, reason="A misprint.")


def rejudge(court, slug, step=rejudges.apply):
    access = court.access("judge")
    pk = rejudges.begin(access, slug and access.puzzle(slug), "As corrected.").pk
    rejudges.prepare(pk)
    step(access, pk)


def awaiting(court):
    return sorted(each.puzzle.slug for each in backlog.of(court.access("judge")).corrections)


def test_a_correction_after_publication_awaits_a_later_rejudge_that_covers_it(install):
    court = Court(install())
    correct(court, "01", "##.", "##.", "###")
    assert backlog.of(court.access("judge")) is None
    court.publish()
    assert awaiting(court) == []
    assert backlog.of(court.access("teammate1")) is None

    rejudge(court, None)
    correct(court, "01", "###", "##.", "###")
    correct(court, "02", "####", "##.#")
    rejudge(court, None, rejudges.discard)
    assert awaiting(court) == ["01", "02"]
    rejudge(court, "02")
    assert awaiting(court) == ["01"]
    rejudge(court, None)
    assert awaiting(court) == []
