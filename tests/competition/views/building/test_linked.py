"""Building a round of linked puzzles in the pages."""

import json
from unittest.mock import Mock

import pytest

import solvers
from competition import children
from competition.models import Definition
from competition.services.building import commissions, proofs
from solvers.joints import NAMES, example_of
from solvers.joints.lineups import LINEUPS
from tests.support import twins as toy
from tests.support.building import LINKS, fields_of, text_of, upload
from tests.support.linked import prove_groups
from tests.support.printing import pages
from tests.support.twins import DOWN, PINS_DOWN, WIDE_DOWN, twin

LINKED = "rounds/01/linked/"


@pytest.fixture(autouse=True)
def rule(monkeypatch):
    toy.register(monkeypatch)


def add(builder, *pictures):
    builder.add(files=[upload(f"{n}.toml", twin(each)) for n, each in enumerate(pictures)])


def proved(builder):
    prove_groups(builder.contest)
    return builder.listed("definition__proof")


def preflight(builder, heading):
    failed = builder.get("preflight/").context["failed"]
    return [each.text for check, found in failed for each, _ in found if heading in check.failed]


def test_a_group_is_proved_again_whenever_a_member_comes_goes_or_changes(builder):
    add(builder, DOWN)
    assert proved(builder) == ["incomplete"]
    assert "Puzzle 01 needs a twin." in text_of(builder.get(LINKED))
    assert preflight(builder, "Linked") == ["Twins, of 01. Puzzle 01 needs a twin."]
    add(builder, WIDE_DOWN)
    assert proved(builder) == ["multiple"] * 2
    assert builder.get(LINKED).text.count('aria-label="Nonogram"') == 4
    add(builder, PINS_DOWN)
    assert proved(builder) == ["unique"] * 3
    assert preflight(builder, "Linked") == []
    builder.post("/contests/spring-cup/rounds/01/puzzles/02/versions/", source=twin((".#", "##")))
    assert proved(builder) == ["none"] * 3
    builder.post("rounds/01/", delete=builder.listed("pk")[1])
    assert proved(builder) == ["unique"] * 2
    builder.send(f"rounds/01/puzzles/{builder.listed('pk')[1]}/", group="b")
    assert proved(builder) == ["incomplete"] * 2
    assert Definition.objects.exclude(link="").count() == 2


def test_an_incomplete_group_is_not_exported_and_groups_are_fixed_by_the_start(builder):
    add(builder, DOWN)
    refused = builder.client.get("/contests/spring-cup/package.zip")
    assert (refused.status_code, "needs a twin" in refused.text) == (409, True)
    builder.run("open")
    page = builder.send(f"rounds/01/puzzles/{builder.listed('pk')[0]}/", group="b")
    assert "its groups are fixed" in text_of(page)


def test_a_longer_try_is_for_the_whole_group_and_a_copy_of_the_contest_has_its_own(builder):
    add(builder, DOWN, PINS_DOWN)
    Definition.objects.update(proof="unknown")
    builder.create("copy", title="Again", source="spring-cup", with_puzzles="on")
    assert "Try for 600 seconds" in text_of(builder.get(LINKED))
    builder.post(LINKED, longer=builder.listed("pk")[1])
    assert builder.listed("definition__proof", "definition__proof_seconds") == [("", 600)] * 2
    assert proved(builder) == ["unique"] * 2
    assert Definition.objects.exclude(link="").filter(proof="unknown").count() == 2


def test_a_proof_that_a_change_to_the_group_overtook_is_dropped(builder, monkeypatch):
    add(builder, DOWN, WIDE_DOWN)
    Definition.objects.filter(link="").update(proof="unique")

    def overtaken(sources, *_):
        add(builder, PINS_DOWN)
        return dict.fromkeys(sources, proofs.Proof("multiple"))

    monkeypatch.setattr(proofs, "prove_together", overtaken)
    proofs.prove_next()
    assert builder.listed("definition__proof") == [""] * 3


def test_a_generated_group_joins_the_round_beside_another_of_its_rule(builder, monkeypatch):
    sources = [solvers.dump(grid) for grid, _ in example_of("one-loop").values()]
    monkeypatch.setattr(children, "run", lambda *_, **__: json.dumps({"sources": sources}))
    for _ in range(2):
        page = builder.post(LINKED + "generate/?joint=one-loop", lineup="masyu 12.5\n" * 4)
        assert "Generating a group of 4 linked puzzles" in text_of(page)
        Definition.objects.update(proof="unique")
        commissions.make_next()
    assert builder.listed("group", "points") == [("", 12.5)] * 4 + [("2", 12.5)] * 4
    assert builder.listed("definition__proof")[4:] == [""] * 4


def test_a_long_generation_renews_its_claim_and_ends_once_it_is_stopped(builder, monkeypatch):
    def child(*_, until, **__):
        claim = builder.round.commissions.values_list("working_until", flat=True)
        first = claim.get()
        monkeypatch.setattr(
            commissions, "LEASE", commissions.LEASE * 3
        )  # as if it were running out
        assert not until()
        assert claim.get() > first
        builder.post(LINKED, stop=1)
        assert until()
        raise children.Interrupted

    monkeypatch.setattr(children, "run", run := Mock(side_effect=child))
    builder.post(LINKED + "generate/?joint=one-loop", lineup="masyu 5")
    commissions.make_next()
    assert (run.call_count, builder.listed("slug")) == (1, [])


def test_the_page_shows_how_far_the_child_has_got(builder, monkeypatch):
    def child(*_, on_progress, **__):
        on_progress(40)
        assert "40% done" in text_of(builder.get(LINKED))
        raise children.Interrupted

    monkeypatch.setattr(children, "run", run := Mock(side_effect=child))
    builder.post(LINKED + "generate/?joint=one-loop", lineup="masyu 5")
    commissions.make_next()
    assert run.call_count == 1
    assert "waiting for its turn" in (said := text_of(builder.get(LINKED)))
    assert "No worker is running" in said


def test_the_grids_of_one_loop_cannot_be_parted_by_stages(builder):
    builder.contest.rounds.update(feedback=None)
    parted = "must share a stage"
    page = builder.post(LINKED + "generate/?joint=one-loop", lineup="masyu 5 a\nmasyu 5 b")
    assert f"{parted}, but line 2 is not with line 1." in text_of(page)
    *first, last = (upload("1.toml", solvers.dump(g)) for g, _ in example_of("one-loop").values())
    builder.add(LINKS[0], files=first)
    stages = "rounds/01/stages/"
    assert parted in text_of(builder.post(stages, divide=1, size=2))
    assert builder.round.stages is None
    single = builder.round.puzzles.get(definition__joint="").slug
    linked = " ".join(slug for slug in builder.listed("slug") if slug != single)
    builder.send(stages, **{"0-puzzles": linked, "1-puzzles": single})
    assert (len(builder.round.stages), preflight(builder, "Stages")) == (2, [])
    builder.add(files=[last])
    assert any(parted in text for text in preflight(builder, "Stages"))
    assert parted in builder.client.get("/contests/spring-cup/package.zip").text


def test_a_lineup_is_refused_by_the_form_or_by_the_rule_in_the_child(builder):
    page = LINKED + "generate/?joint=polyhedron"
    for lineup, said in [("\nslicy 5\nslicy", "Line 2: Give a genre"), ("masyu 5", "hexagons")]:
        assert said in text_of(builder.post(page, lineup=lineup))
    builder.post(page, lineup="slicy 5")
    commissions.make_next()
    assert "was added. A tetrahedron has 4 faces" in text_of(builder.get(LINKED))


def test_a_child_generates_a_group_that_is_then_proved_unique(builder):
    builder.post(LINKED + "generate/?joint=symmetries", lineup="aquarium 40\nAquarium 40")
    commissions.make_next()
    assert builder.listed("definition__joint") == ["symmetries"] * 2
    assert proved(builder) == ["unique"] * 2


@pytest.mark.parametrize("joint", NAMES)
def test_the_usual_lineup_of_each_rule_is_accepted(builder, joint):
    page = f"{LINKED}generate/?joint={joint}"
    builder.post(page, **fields_of(builder.get(page)))
    assert builder.round.commissions.get().lineup == [*map(list, LINEUPS[joint])]


def test_instructions_give_the_rule_once_with_its_example_unless_that_is_scored(builder):
    files = [upload("1.toml", solvers.dump(grid)) for grid, _ in example_of("polyhedron").values()]
    builder.add(files=files)
    path = "/contests/spring-cup/rounds/01/instructions"
    assert "Linked puzzles: Polyhedron" in (said := text_of(builder.get(path + "/")))
    assert "Example 1 of 4" not in said
    assert len(preflight(builder, "public")) == 4
    builder.send("rounds/01/settings/", kind="practice")
    assert "Example 4 of 4" in text_of(builder.get(path + "/"))
    printed = " ".join(pages(builder.get(path + ".pdf").content))
    assert (printed.count("but not flipped"), printed.count("Its part of the solution")) == (1, 4)
