import pytest

from competition.models import Attempt, Handover
from tests.support.judging import Court
from tests.support.packages import ROSTER, nonogram, round_of, shading

PICTURE = ("#....", "##...", "###..", "####.", "#####")
BLACK = [mark for mark in shading(*PICTURE) if mark[2]]
WHITE = [mark for mark in shading(*PICTURE) if not mark[2]]
MISTAKEN = [*BLACK, *([layer, place, 1] for layer, place, _ in WHITE[:3])]
SOLVERS = [f"s{number}" for number in range(5)]


@pytest.fixture
def court(install):
    round = round_of(
        puzzles=[(nonogram(*PICTURE), 10)] * 2, entrants="individuals", require_filled=False
    )
    roster = ROSTER + "".join(f"{name},{name},,solver\n" for name in SOLVERS)
    return Court(install(round, roster=roster))


def raised(court):
    signals = court.get("judge", "rounds/01/signals/")["signals"]
    return [(signal["name"], signal["kind"], signal["puzzle"]) for signal in signals]


def test_honest_play_raises_no_signal(court):
    court.step("pause", 600)
    court.step("resume", 700)
    # Mark by mark; then cleared by accident, and restored.
    court.write("s0", "01", BLACK, pace=2)
    court.write("s0", "01", [[layer, place, None] for layer, place, _ in BLACK], at=100)
    court.write("s0", "01", BLACK, at=101)
    # A whole answer in a trial, which is then accepted.
    trial = f"trial.{court.member('s1').user_id}.shade"
    court.write("s1", "01", [[trial, *mark[1:]] for mark in BLACK], pace=2)
    court.write("s1", "01", BLACK + [[trial, mark[1], None] for mark in BLACK], at=100)
    # Everything shaded at once, and the white cells carved out.
    court.write("s2", "01", [[layer, place, 1] for layer, place, _ in BLACK + WHITE])
    court.write("s2", "01", WHITE, at=70, pace=2)
    # Two puzzles solved during a disconnection with no pause in it, and delivered together.
    court.write("s3", "01", BLACK, at=200, pace=0.001)
    court.write("s3", "02", BLACK, at=200.1, pace=0.001)
    # The fastest drag that a screen can report, just after the pause.
    court.write("s4", "01", BLACK, at=701, pace=1 / 60)
    for username in ("s0", "s1"):
        court.write(username, "02", BLACK[:5], at=300, pace=2)  # stuck at the same place
    for username in ("s2", "s4"):
        court.write(username, "02", MISTAKEN[:-2], at=800, pace=2)  # the same slip
    Handover.objects.create(
        attempt=Attempt.objects.first(), browser="a", agent="One", at=court.at(0)
    )
    assert raised(court) == []


def test_an_answer_pasted_whole_is_signalled_and_keeps_its_points(court):
    court.write("s0", "01", BLACK + WHITE, at=300)
    assert raised(court) == [("s0", "pasted", "01")]
    assert "Pasted whole" in court.page("judge", court.case("s0", "01")).text
    assert "Pasted whole" not in court.publish().page("s0", court.case("s0", "01")).text
    assert court.totals()["s0"] == 10


def test_a_solve_is_too_quick_for_its_size_or_beside_the_others(court):
    court.write("s0", "01", BLACK, at=0.5, pace=0.2)
    court.write("s1", "01", BLACK, at=10, pace=1)
    assert raised(court) == [("s0", "quick", "01")]
    for username in SOLVERS[2:]:
        court.write(username, "01", BLACK, at=250, pace=1)
    assert raised(court) == [("s0", "quick", "01"), ("s1", "quick", "01")]
    [signal] = court.get("judge", court.case("s1", "01"))["judging"]["signals"]
    assert signal["text"] == "It took 24 s, where the median is 264 s."


def test_the_same_wrong_answer_is_signalled_whatever_its_notes(court):
    court.write("s0", "01", MISTAKEN, pace=2)
    court.write("s1", "01", MISTAKEN + WHITE[3:], pace=2)
    court.write(
        "s2", "01", [*BLACK, *([layer, place, 1] for layer, place, _ in WHITE[-3:])], pace=2
    )
    assert raised(court) == [("s0", "same", "01"), ("s1", "same", "01")]
    [signal] = court.get("judge", court.case("s0", "01"))["judging"]["signals"]
    assert signal["others"] == ["s1"]
    court.page("judge", "queue/names/", {"names": "hidden"})
    page = court.page("judge", "rounds/01/signals/").text
    assert (page.count("Same wrong answer"), ">s1<" in page) == (2, False)


def test_work_delivered_at_once_from_across_a_pause_is_signalled(court):
    court.step("pause", 100)
    court.step("resume", 400)
    court.write("s0", "01", BLACK[:2], pace=2)
    court.write("s0", "01", BLACK[2:], at=430, pace=0.002)
    assert raised(court) == [("s0", "offline", None)]


def test_each_browser_after_the_first_is_a_handover(court):
    court.write("s0", "01", BLACK[:1])
    for at, agent in enumerate(["One", "Two", "One"]):
        Handover.objects.create(
            attempt=Attempt.objects.get(), browser=agent, agent=agent, at=court.at(at)
        )
    assert raised(court) == [("s0", "handover", None)] * 2
    assert "“Two”, from “One”" in court.page("judge", court.case("s0", "01")).text
