from competition.services.verdicts import graders
from tests.support.packages import STAIRS, nonogram, round_of, shading


def test_a_large_lot_is_graded_at_once_after_the_close(new_contest):
    """In embedded mode, so many boards go to a child process."""
    count = graders.FEW + 5
    contest = new_contest(round_of(puzzles=[(nonogram(*STAIRS), 1)] * count))
    organizer = contest.client("organizer")
    organizer.post("rounds/01/open/")
    with contest.client("rival").socket() as socket:
        for number in range(1, count + 1):
            socket.edit("01", f"{number:02}", shading(*STAIRS)[number == 1 :])
        for _ in range(count):
            socket.expect("ack")
    organizer.post("rounds/01/close/")
    assert organizer.totals() == {"Otters": count - 1, "Herons": 0}
