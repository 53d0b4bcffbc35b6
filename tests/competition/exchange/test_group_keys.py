"""Linked puzzles in packages, with the real joint rules."""

import pytest

from competition.exchange import package_writer, packages
from competition.exchange.faults import BadFile
from competition.services.building import contests, groups
from solvers import Marks
from solvers.joints import NAMES
from tests.support.judging import Court
from tests.support.linked import answers, linked_round
from tests.support.packages import round_of, write_package


def faults(tmp_path, round):
    folder = write_package(tmp_path, round)
    with pytest.raises(BadFile) as caught:
        packages.read(folder)
    lines = (folder / "contest.toml").read_text().splitlines()
    return [(lines[fault.line - 1].strip(), fault.message) for fault in caught.value.faults]


def test_an_incomplete_group_is_refused_at_a_puzzle_of_it(tmp_path):
    round = linked_round("one-loop")
    del round["puzzles"][0]
    [(line, message)] = faults(tmp_path, round)
    assert "01-2.toml" in line or "01-3.toml" in line or "01-4.toml" in line
    assert message.startswith("the linked puzzles 2, 3, 4 are no whole group of ")


def test_a_group_is_not_blamed_for_a_member_that_cannot_be_read(tmp_path):
    round = linked_round("one-loop")
    round["puzzles"][1]["source"] += "\n[nonsense]"
    with pytest.raises(BadFile) as caught:
        packages.read(write_package(tmp_path, round))
    assert [fault.file for fault in caught.value.faults] == ["01-2.toml"]


def test_a_group_name_needs_a_linked_puzzle_and_a_playoff_takes_none(tmp_path):
    plain = round_of()
    plain["puzzles"][0]["group"] = "a"
    assert "has no `joint`" in faults(tmp_path, plain)[0][1]
    playoff = linked_round("one-loop", entrants="individuals", playoff={"seeds": [1, 2]})
    assert [said for _, said in faults(tmp_path, playoff)] == [
        "a playoff cannot have linked puzzles"
    ]


@pytest.mark.parametrize("joint", ["one-loop", "polyhedron"])
def test_puzzles_that_are_solved_side_by_side_must_share_a_stage(tmp_path, joint):
    round = linked_round(joint, stages=[{"slug": "a"}, {"slug": "b"}])
    for puzzle, stage in zip(round["puzzles"], "aaba", strict=True):
        puzzle["stage"] = stage
    [(line, message)] = faults(tmp_path, round)
    assert '"b"' in line
    assert "must share a stage" in message


def test_named_groups_are_proved_apart_in_children_and_survive_an_export(db, tmp_path):
    round = linked_round("one-loop")
    twice = [each | {"slug": f"b{each['slug']}", "group": "b"} for each in round["puzzles"]]
    round["puzzles"] += twice
    contest, _ = packages.import_package(write_package(tmp_path, round), time_limit=60)
    first, second = groups.of(contest.rounds.get())
    assert first.definition.link != second.definition.link
    for group in (first, second):
        found = [(p.definition.proof, p.definition.solution_marks()) for p in group.puzzles]
        assert found == [("unique", Marks(marks)) for marks in answers("one-loop").values()]
    (tmp_path / "out.zip").write_bytes(exported := package_writer.package_of(contest))
    again = contests.install(packages.read(tmp_path / "out.zip").plan, {}, replace=True)
    assert [group.key.name for group in groups.of(again.rounds.get())] == ["", "b"]
    assert package_writer.package_of(again) == exported


@pytest.mark.parametrize("joint", NAMES)
def test_each_rules_example_is_proved_played_and_judged(install, joint):
    court = Court(install(linked_round(joint)))
    right = answers(joint)
    assert {puzzle.definition.proof for puzzle in court.round.puzzles.all()} == {"unique"}
    for slug, marks in right.items():
        court.write("teammate1", slug, marks)
        court.write("rival", slug, [mark for mark in marks if mark[2]][1:])
        board = court.get("judge", court.case("rival", slug))["board"]
        assert not board["correct"]
        assert not all(part["right"] for part in board["parts"])
    totals = court.totals()
    assert totals["Otters"] < totals["Herons"] == 100 * len(right)
    assert court.page("judge", court.case("rival").removesuffix("bonus/")).status_code == 200
