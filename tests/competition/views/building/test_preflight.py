import pytest

import solvers
from competition.models import Definition, Registration, Worker
from competition.services.monitoring import workers
from tests.support.building import LINKS, upload
from tests.support.pictures import image_file
from tests.support.site import PROJECT


@pytest.fixture
def ready(builder):
    builder.add(LINKS[0])
    builder.post("/contests/spring-cup/people/new/", name="Pupil", role="solver")
    builder.post("/contests/spring-cup/people/links/")
    Definition.objects.update(proof="unique")
    workers.beat("one", ["grading", "solving"])
    assert findings(builder) == []
    return builder


def findings(builder):
    failed = builder.get("preflight/").context["failed"]
    return [f"{each.subject}: {each.text}" for _, found in failed for each, _ in found]


def test_a_new_contest_lacks_puzzles_people_and_here_a_worker(builder):
    assert [text[:32] for text in findings(builder)] == [
        "Round 1: It has no puzzles.",
        ": No solver is entered.",
        ": No board is graded until whoev",
        ": No puzzle is verified or gener",
    ]


def test_a_worker_counts_only_for_its_queues(ready):
    Worker.objects.update(queues=["solving"])
    assert [text[:20] for text in findings(ready)] == [": No board is graded"]


def test_each_puzzle_that_is_not_proved_unique_is_listed_until_its_round_is_over(ready):
    ready.add(*LINKS[1:5])
    for pk, proof in zip(
        ready.listed("definition")[1:], ["multiple", "none", "unknown"], strict=False
    ):
        Definition.objects.filter(pk=pk).update(proof=proof)
    ready.send("rounds/01/picture/", picture=upload("p.png", image_file(size=(9, 9))), key="1")
    assert findings(ready) == [
        "Round 1, Puzzle 02: It has several solutions.",
        "Round 1, Puzzle 03: It has no solution.",
        "Round 1, Puzzle 04: It was not decided in time.",
        "Round 1, Puzzle 05: It has not been verified yet.",
        "Round 1, Puzzle 06: It is unverified: only its stored answer counts.",
    ]
    ready.run("open"), ready.run("close")
    assert findings(ready) == []


def test_shipped_puzzles_and_published_ones_are_public(ready):
    demo = (PROJECT / "fixtures/nonogram-round/puzzles/01.toml").read_text("utf-8")
    example = solvers.dump(solvers.genres()["akari"].example)
    ready.add(files=[upload("1.toml", demo), upload("2.toml", example)])
    Definition.objects.update(proof="unique")
    shipped = "It comes with Puzzlehall, so its answer is public."
    assert findings(ready) == [f"Round 1, Puzzle {n}: {shipped}" for n in ("02", "03")]
    for step in ("open", "close", "publish"):
        ready.run(step)
    ready.create("copy", title="Again", source="spring-cup", with_puzzles="on")
    assert "Round 1, Puzzle 01: Its solution was published in Spring Cup." in findings(ready)


def test_a_puzzle_that_is_also_practised_is_public(ready):
    ready.post("", preset="class")
    ready.send("rounds/02/settings/", kind="practice")
    ready.add(LINKS[0], round="02")
    Definition.objects.update(proof="unique")
    assert findings(ready) == ["Round 1, Puzzle 01: It is also Puzzle 01 of Round 2."]


def test_empty_teams_and_people_with_no_team_or_no_link_are_named(ready):
    ready.post("/contests/spring-cup/teams/", name="Voles")
    ready.post("/contests/spring-cup/people/new/", name="Late", role="solver")
    ready.send("rounds/01/settings/", entrants="teams")
    assert findings(ready) == [
        ": No sign-in link has been made for Late.",
        "Voles: This team is empty.",
        ": Without a team, Late, Pupil cannot play the team rounds.",
    ]


def test_rounds_overlap_only_if_one_starts_before_the_other_ends(ready):
    ready.post("", preset="class")
    ready.add(LINKS[1], round="02")
    Definition.objects.update(proof="unique")
    ready.send("rounds/01/settings/", start="at", starts_at="2031-07-01T10:00")
    for minute, found in ((40, []), (25, ["Round 2: It overlaps Round 1 by 15 minutes."])):
        ready.send("rounds/02/settings/", start="at", starts_at=f"2031-07-01T10:{minute}")
        assert findings(ready) == found


def test_open_registration_matters_only_with_a_window(ready):
    Registration.objects.update_or_create(contest=ready.contest, defaults={"is_open": True})
    assert findings(ready) == []
    ready.send("rounds/01/settings/", has_window="on", window=2)
    assert [text[:36] for text in findings(ready)] == ["Round 1: Anyone could register twice"]
