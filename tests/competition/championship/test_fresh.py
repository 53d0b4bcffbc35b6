"""A fresh championship, from a template that is cut down to a few slots."""

import io
import json
import shutil
import subprocess
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import tomli_w
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.utils import timezone

import solvers
from competition import children, tasks
from competition.celery import app
from competition.children import renewer
from competition.exchange import championship
from competition.models import Contest, Puzzle, Renewal
from competition.services.building import exposure, groups, preflight, proofs, puzzles, renewing
from solvers.joints import solve_linked
from tests.support.building import LINKS, Builder, text_of
from tests.support.event import Event
from tests.support.scenario import FOLDER, MANIFEST, ROUNDS

SLOTS = {"11": ["07", "28"], "14": ["05"]}  # a Tapa, a Shikaku and an Old Maid
TAPA = "Round 11: Little Happiness, 07 Tapa"


def cut_down(folder, slots):
    rounds = [
        ROUNDS[slug] | {"puzzles": [p for p in ROUNDS[slug]["puzzles"] if p["slug"] in kept]}
        for slug, kept in slots.items()
    ]
    (folder / "puzzles").mkdir(exist_ok=True)
    for source in (puzzle["source"] for round in rounds for puzzle in round["puzzles"]):
        shutil.copy(FOLDER / source, folder / source)
    (folder / "contest.toml").write_text(tomli_w.dumps(MANIFEST | {"rounds": rounds}), "utf-8")


@pytest.fixture
def template(db, tmp_path, monkeypatch):
    cut_down(tmp_path, SLOTS)
    monkeypatch.setattr(championship, "FOLDER", tmp_path)
    monkeypatch.setattr(app, "send_task", lambda *_, **__: None)
    return tmp_path


@pytest.fixture
def builder(template):
    person = Builder()
    assert "0 of 3 puzzles are fresh" in text_of(person.create("whole-championship"))
    return person


def instead(monkeypatch, meanwhile=lambda asked, until: None):
    """The child's work is done in this process, unless `meanwhile` gives its reply."""

    def run(module, *, given, seconds, until):
        asked = json.loads(given)
        return json.dumps(meanwhile(asked, until) or renewer.reply(**asked))

    monkeypatch.setattr(children, "run", run)


def work():
    while renewing.make_next():
        pass


def public():
    return [p.slug for p in Puzzle.objects.order_by("pk") if exposure.is_shipped(p.definition)]


def slots():
    kept = ("round__slug", "slug", "title", "points", "position", "section", "definition__genre")
    return list(Puzzle.objects.order_by("pk").values_list(*kept))


def test_the_worker_replaces_each_puzzle_in_a_child_and_leaves_the_casual_ones(builder):
    before = slots()
    tasks.generate()
    assert "1 of 3 puzzles is fresh 1 still to generate." in text_of(builder.get("fresh/"))
    tasks.generate()
    assert (slots(), public(), Renewal.objects.count()) == (before, ["05"], 0)
    for puzzle in Puzzle.objects.all():
        result = solvers.solve(puzzle.definition.load())
        assert puzzle.definition.proof == result.status == "unique"
        assert result.solutions == (puzzle.definition.solution_marks(),)
    page = text_of(builder.get("fresh/"))
    assert "Yours to replace Round 14: Brain Power, 05 Old Maid" in page
    assert "Generate fresh puzzles" not in page
    assert "05 Old Maid: It comes with Puzzlehall" in text_of(builder.get("preflight/"))
    assert "1 comes with Puzzlehall" in text_of(builder.get(""))


def test_two_championships_have_different_puzzles(builder, monkeypatch):
    instead(monkeypatch)
    builder.create("whole-championship")
    work()
    fresh = Puzzle.objects.filter(round__slug="11").values_list("definition__source", flat=True)
    assert len(set(fresh)) == 4


def test_the_preflight_sums_up_many_public_puzzles(builder, monkeypatch):
    monkeypatch.setattr(preflight, "_LISTED", 2)
    page = builder.get("preflight/").text
    assert 'setup/fresh/">3 puzzles come with Puzzlehall' in page
    assert exposure.SHIPPED not in page


def test_a_slot_that_fails_is_tried_again_and_then_announced(builder, monkeypatch):
    shipped, tried = solvers.load(FOLDER / "puzzles/11-07.toml"), []

    def failing(asked, until):
        if asked["slots"][0][1] != "tapa":
            return None
        tried.append(asked["failures"])
        if asked["failures"] == 0:
            raise subprocess.TimeoutExpired("child", 120)
        if asked["failures"] == 1:
            return {"sources": {"07": solvers.dump(shipped)}, "solution": {"07": []}}
        return {"failure": "No luck."}

    instead(monkeypatch, failing)
    work()
    assert (tried, public()) == ([0, 1, 2, 3, 4, 5], ["07", "05"])
    assert f"still public {TAPA}: 6 tries failed. No luck." in text_of(builder.get("fresh/"))
    assert f"{TAPA}: It comes with Puzzlehall" in text_of(builder.get("preflight/"))
    instead(monkeypatch)
    builder.post("fresh/", generate=1)
    work()
    assert public() == ["05"]


def test_stopping_ends_the_child_keeps_what_is_fresh_and_can_be_undone(builder, monkeypatch):
    def stop(asked, until):
        assert f"Now: {TAPA[:-7]}28 Shikaku." in text_of(builder.get("fresh/"))
        assert not until()
        builder.post("fresh/", stop=1)
        assert until()

    instead(monkeypatch)
    renewing.make_next()
    instead(monkeypatch, stop)
    work()
    assert public() == ["28", "05"]
    assert "2 still come with Puzzlehall" in text_of(builder.get("fresh/"))
    builder.post("fresh/", generate=1)
    assert [row.puzzle.slug for row in Renewal.objects.all()] == ["28"]


def test_a_claim_lasts_while_its_child_works_and_lapses_when_the_worker_dies(builder, monkeypatch):
    clock = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: clock[0])

    def die(asked, until):
        for _ in range(10):
            clock[0] += timedelta(seconds=20)
            assert not until()
        raise SystemExit

    instead(monkeypatch, die)
    with pytest.raises(SystemExit):
        work()
    instead(monkeypatch)
    assert (proofs.child_at_work(), renewing.make_next()) == (True, False)
    clock[0] += renewing.LEASE
    work()
    assert public() == ["05"]


def test_an_unforeseen_error_costs_a_try_and_an_outage_none(builder, monkeypatch):
    instead(monkeypatch, Mock(side_effect=OperationalError))
    with pytest.raises(OperationalError):
        work()
    assert Renewal.objects.update(working_until=None) == Renewal.objects.filter(failures=0).count()
    instead(monkeypatch, lambda asked, until: {"sources": {"07": "no puzzle"}})
    work()
    assert set(Renewal.objects.values_list("failures", flat=True)) == {renewing.TRIES}
    assert "6 tries failed. The generator failed." in text_of(builder.get("fresh/"))


def test_it_gives_way_to_a_new_puzzle_at_no_cost_of_tries(builder, monkeypatch):
    def interrupted(asked, until):
        builder.add(LINKS[0], round="14")
        assert until()
        raise children.Interrupted

    instead(monkeypatch, interrupted)
    work()
    assert set(Renewal.objects.values_list("failures", "working_until")) == {(0, None)}


def test_a_puzzle_that_the_organizer_has_put_in_meanwhile_stays(builder, monkeypatch):
    access, own = Event(builder.contest).access("teacher", "11"), solvers.load(LINKS[0])

    def replace(asked, until):
        puzzles.replace(access, "07", own)
        builder.contest.definitions.update(proof="unique")

    instead(monkeypatch, replace)
    work()
    assert (Puzzle.objects.get(slug="07").definition.load(), public()) == (own, ["05"])


def test_no_puzzle_changes_under_a_round_that_has_begun(builder, monkeypatch):
    instead(monkeypatch, lambda asked, until: builder.run("open", "11"))
    work()
    assert (public(), Renewal.objects.count()) == (["07", "28", "05"], 0)
    assert f"{TAPA}: Its round has begun." in text_of(builder.get("fresh/"))


def test_a_linked_round_is_made_and_proved_as_one(template, monkeypatch):
    instead(monkeypatch)
    monkeypatch.setattr(renewer, "secrets", SimpleNamespace(token_hex=lambda _: "known"))
    cut_down(template, {"B": [puzzle["slug"] for puzzle in ROUNDS["B"]["puzzles"]]})
    builder = Builder()
    builder.create("whole-championship")
    before = slots()
    assert (renewing.make_next(), Renewal.objects.count()) == (True, 0)
    [group] = groups.of(builder.contest.rounds.get())
    definitions = {puzzle.slug: puzzle.definition for puzzle in group.puzzles}
    assert (slots(), public()) == (before, [])
    assert len({definition.link for definition in definitions.values()}) == 1
    assert {definition.proof for definition in definitions.values()} == {"unique"}
    stored = {slug: definition.solution_marks() for slug, definition in definitions.items()}
    assert solve_linked(group.grids, None).solutions == (stored,)


def test_the_command_shows_progress_and_goes_on_after_a_failure(template, monkeypatch):
    def run():
        call_command("generate_championship", "cup", "--title=Our Cup", stdout=out, stderr=out)

    out = io.StringIO()
    instead(monkeypatch, lambda asked, _: asked["slots"][0][1] == "tapa" and {"failure": "No."})
    with pytest.raises(CommandError, match="tries again"):
        run()
    assert f"Still public: {TAPA}. 6 tries failed. No." in out.getvalue()
    out = io.StringIO()
    instead(monkeypatch)
    run()
    assert out.getvalue().splitlines() == [
        "1 of 3 are fresh; 1 to come.",
        "2 of 3 are fresh; 0 to come.",
        "Still public: Round 14: Brain Power, 05 Old Maid. "
        "Puzzles of observation have no generator.",
    ]
    assert (Contest.objects.get().title, public()) == ("Our Cup", ["05"])


def test_the_command_refuses_a_bad_slug(template):
    with pytest.raises(CommandError, match="a slug has"):
        call_command("generate_championship", "our cup")
    assert not Contest.objects.exists()
