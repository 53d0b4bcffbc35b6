from competition import permissions
from competition.management.commands import demo
from competition.services.judging import queue, signals
from competition.services.judging.names import Names
from tests.support.site import PROJECT


def test_the_demo_gives_a_new_judge_something_of_each_sort_to_try(db):
    contest = demo._install(PROJECT / "fixtures/warm-up", reset=False)
    judge = contest.members.get(user__username="wpc-judge")
    accesses = permissions.access_now(judge)
    assert [access.state for access in accesses.values()] == ["published"]
    assert [(item.entrant.name, *item.grounds) for item in queue.items(judge, queue.Filters())] == [
        ("Solver 3", "dispute", "colours"),
        ("Solver 4", "trial"),
        ("Solver 5", "claim"),
        ("Solver 2", "borderline"),
        ("Solver 4", "dispute"),
        ("Solver 3", "claim"),
        ("Solver 2", "dispute"),
    ]
    raised = signals.of_round(accesses["00"], Names())
    assert [(signal["name"], signal["kind"]) for signal in raised] == [("Solver 5", "pasted")]
