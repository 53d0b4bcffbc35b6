"""The preflight of stages and playoffs."""

from django.utils import timezone

from competition.services.building import preflight
from tests.support.stages import FOUR, PLAYERS, PRELIMINARY, marathon, playoff, playoffs, reunion


def findings(contest, heading):
    checks = preflight.checks(contest.members.get(user__username="organizer"))
    [check] = [each for each in checks if heading in each.passed]
    return [f"{each.subject}: {each.text}" for each in check.findings]


def test_an_empty_stage_a_stray_puzzle_and_too_few_seats_are_named(install):
    contest = install(marathon(2, 1), reunion(), roster=FOUR)
    assert findings(contest, "stage") == []
    sets, areas = contest.rounds.all()
    sets.puzzles.filter(slug="01").update(stage="")
    areas.stages = [stage for stage in areas.stages if stage["slug"] not in ("S", "P", "C")]
    areas.save()
    areas.puzzles.filter(stage__in="SPC").delete()
    assert findings(contest, "stage") == [
        "Round D: Set 1 has no puzzle.",
        "Round D: No stage was chosen for 01, and so it is Set 2.",
        "Round C: A team of 4 has only 2 seats in Area W.",
    ]


def test_a_playoff_needs_a_pool_official_players_and_its_feeder(install):
    contest = install(PRELIMINARY, *playoffs(), roster=PLAYERS)
    assert findings(contest, "playoff") == []
    contest.members.filter(user__username__in=["p1", "p2"]).update(official=False)
    contest.rounds.get(slug="Z").puzzles.filter(slug="Z1").delete()
    contest.rounds.filter(slug="Y").update(cancelled_at=timezone.now())
    assert findings(contest, "playoff") == [
        "Round X: It needs 10 official players, and the contest has 9.",
        "Round Z: Its pool has 7 puzzles, and needs 8: each player picks one and discards one.",
        "Round Z: It awaits the winner of Round Y, which is cancelled.",
    ]


def test_a_playoff_needs_a_round_that_ranks_its_players(install):
    contest = install(playoff("Z", seeds=[1, 2]), roster=PLAYERS)
    assert findings(contest, "playoff") == [
        "Round Z: No individual round gives the ranks from which its players are chosen."
    ]
