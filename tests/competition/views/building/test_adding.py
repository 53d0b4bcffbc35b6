import json
import random
import re
import subprocess

import pytest

import solvers
from competition import children
from competition.models import Commission, Definition, PuzzleUpload
from competition.services.building import commissions, failures, proofs
from tests.support.building import (
    IMPOSSIBLE,
    LINKS,
    TWO_WAYS,
    fields_of,
    link,
    text_of,
    upload,
    zipped,
)
from tests.support.packages import STAIRS, TABLE, nonogram, shading
from tests.support.penpa import Sheet, link_of, sheet_of
from tests.support.pictures import image_file

SUDOKU = solvers.genres()["sudoku"].example
ORDER = {"genre": "nonogram", "rows": 5, "difficulty": "easy", "points": 4}


def grids(builder):
    return [solvers.load(source) for source in builder.listed("definition__source")]


def test_links_are_added_at_once_in_order_and_a_repeat_is_left_out(builder):
    page = builder.add(f"1. Easy one: {LINKS[1]}\t2,5", "", LINKS[0], LINKS[1])
    assert "2 puzzles added. 1 repeat left out." in page.text
    assert builder.listed("title", "points") == [("Easy one", 2.5), ("Puzzle 02", 10)]
    assert grids(builder) == [solvers.load(LINKS[1]), solvers.load(LINKS[0])]


def test_one_bad_line_adds_nothing_and_each_is_named(builder):
    lines = ["", LINKS[0], "https://puzz.link/p?unheard/3/3/", "Hard ones", f"{LINKS[1]} 1,000"]
    page = builder.add(*lines, files=[upload("notes.txt", "Hello"), upload("a.xlsx", "PK")])
    for said in ("text, line 3: ", "line 4: there is no link", "line 5: points", "notes.txt: "):
        assert said in text_of(page)
    assert "a.xlsx: documents are not read" in page.text
    assert (builder.listed("pk"), fields_of(page)["links"]) == ([], "\r\n".join(lines))


def test_the_files_that_can_be_read_are_added_without_being_sent_again(builder):
    files = [upload("a.txt", LINKS[0]), upload("b.txt", "Hello"), upload("c.txt", LINKS[1])]
    page = builder.add(files=files)
    assert ("b.txt: " in text_of(page), builder.listed("pk")) == (True, [])
    onwards = re.search(r'href="([^"]+)">Go on with the 2 that can be read', page.text)[1]
    builder.send(builder.get(onwards), add="")
    assert grids(builder) == [solvers.load(LINKS[0]), solvers.load(LINKS[1])]
    assert "can be read" not in builder.add(files=[upload("b.txt", "Hello")]).text
    assert not PuzzleUpload.objects.exists()


def test_adding_only_the_readable_names_every_line_that_was_left_out(builder):
    links = "\n".join([LINKS[0], *["No link"] * 150])
    said = text_of(builder.post("rounds/01/add/", links=links, partly=""))
    assert re.findall(r"Left out: Pasted text, line (\d+)", said) == [str(n) for n in range(2, 152)]
    assert grids(builder) == [solvers.load(LINKS[0])]


def test_a_stored_failure_is_translated_sentence_by_sentence(monkeypatch):
    german = {failures.GIVEN_UP: "%(number)s Fehlversuche.", failures.SMALLER_SIZE: "Kleiner!"}
    monkeypatch.setattr(failures, "gettext", german.get)
    stored = "6 tries failed. The engine's 100% own words. Try a smaller size."
    assert failures.in_words(stored) == "6 Fehlversuche. The engine's 100% own words. Kleiner!"


def test_more_than_a_round_holds_is_refused_before_any_is_read(builder, monkeypatch):
    monkeypatch.delattr(solvers, "load")
    assert "200 puzzles at most" in builder.add(*LINKS[:1] * 201).text
    files = [upload(f"{n}.txt", LINKS[0]) for n in range(101)]
    assert "Send 100 files at most" in builder.add(files=files).text


def test_files_and_a_zip_of_them_are_added_as_people_count(builder):
    inner = {"x/10.toml": nonogram(*TABLE), "x/9.txt": LINKS[0], "x/.DS_Store": b"\0"}
    stairs = nonogram(*STAIRS).replace("\n", "\r\n").encode("utf-16")
    builder.add(files=[upload("b.zip", zipped(inner)), upload("a.toml", stairs)])
    wanted = [nonogram(*STAIRS), LINKS[0], nonogram(*TABLE)]
    assert grids(builder) == list(map(solvers.load, wanted))
    nested = upload("outer.zip", zipped({"inner.zip": zipped(inner)}))
    assert "inner.zip: unpack this inner zip" in builder.add(files=[nested]).text


def test_puzzles_are_picked_from_a_package_with_their_details(builder):
    builder.add(f"Kept {LINKS[0]} 3", LINKS[1])
    package = builder.get("/contests/spring-cup/package.zip").content
    builder.create(title="Other")
    page = builder.add(files=[upload("cup.zip", package)])
    builder.send(page, add="", **{"leave-1": "on"})
    assert builder.listed("title", "points") == [("Kept", 3)]
    assert builder.send(page, add="").status_code == 404


def test_a_penpa_link_is_added_only_after_its_genre_and_its_unused_elements_were_seen(builder):
    odd = sheet_of(SUDOKU).put("symbol", [2, "star", 1], (0.5, 0.5)).link()
    page = builder.add(odd, link_of(solvers.genres()["akari"].example))
    assert "Choose a genre that fits" in builder.send(page, add="").text
    page = builder.send(page, add="", genre="sudoku", **{"genre-1": "akari"})
    assert "Look at the new previews first" in page.text
    assert builder.listed("pk") == []
    unused, none = (row.reading.remarks for row in page.context["rows"])
    assert any("r1c1" in remark for remark in unused), unused
    assert all(remark in text_of(page) for remark in unused + none)
    builder.send(page, add="")
    assert [grid.genre.slug for grid in grids(builder)] == ["sudoku", "akari"]
    assert grids(builder)[0].givens == SUDOKU.givens
    assert not PuzzleUpload.objects.exists()


def test_a_picture_is_unverified_and_its_key_can_be_typed_and_corrected(builder):
    def picture():
        return upload("photo.jpg", image_file("JPEG", (60, 40), comment=b"Secret place"))

    assert "Type the answer key" in builder.send("rounds/01/picture/", picture=picture()).text
    page = builder.send(builder.add(files=[picture()]), add="")
    puzzle = builder.round.puzzles.get()
    assert ("Unverified" in page.text, puzzle.definition.marked_by_judge) == (True, True)
    path = f"rounds/01/puzzles/{puzzle.pk}/"
    builder.send(path, marking="key", key="Row 1: 12 | 21\r\nRow 2: 3")
    builder.run("open")
    builder.send(path, title="Only a title")
    assert "Give a reason" in builder.send(path, key="Row 1: 12\r\nRow 2: 4").text
    builder.send(path, key="Row 1: 12\r\nRow 2: 4", reason="A slip.")
    assert builder.listed("version", "definition__solution") == [
        (2, [["text", "answer1", "12"], ["text", "answer2", "4"]])
    ]


def prove_puzzles():
    """In real children, and without the examples."""
    Definition.objects.filter(puzzles=None).update(proof="unique")
    while Definition.objects.filter(proof="").exists():
        proofs.prove_next()


def test_verification_shows_its_progress_and_draws_two_solutions_with_their_difference(builder):
    page = builder.add(TWO_WAYS, IMPOSSIBLE)
    assert "0 of 2 done" in page.text
    prove_puzzles()
    page = builder.get("rounds/01/")
    assert [word in page.text for word in ("Several solutions", "No solution")] == [True, True]
    assert 'id="puzzles" data-live' not in page.text
    page = builder.get(f"rounds/01/puzzles/{builder.listed('pk')[0]}/")
    assert sorted(page.context["differing"]) == ["r1c1", "r1c2", "r2c1", "r2c2"]
    assert len(set(page.context["solutions"])) == 2


def test_an_undecided_puzzle_gets_two_longer_tries(builder, monkeypatch):
    limits = []

    def too_slow(module, limit, **options):
        limits.append(float(limit))
        raise subprocess.TimeoutExpired(module, options["seconds"])

    monkeypatch.setattr(children, "run", too_slow)
    builder.add(LINKS[0])
    for _ in range(3):
        prove_puzzles()
        page = builder.post("rounds/01/", longer=builder.listed("pk")[0])
    assert limits == [10, 60, 300]
    assert ("Not decided" in page.text, "cannot be given a longer try" in page.text) == (True, True)


def test_a_child_generates_a_puzzle_of_the_size_that_was_asked_for(builder):
    assert "2 still to generate" in builder.send("rounds/01/generate/", **ORDER, count=2).text
    for _ in range(2):
        Definition.objects.update(proof="unique")
        commissions.make_next()
    one, other = grids(builder)
    assert (one.grid.rows, one.grid.columns, solvers.solve(one).status) == (5, 5, "unique")
    assert (one != other, builder.listed("points")) == (True, [4, 4])
    assert not Commission.objects.exists()


def test_a_size_that_cannot_be_generated_is_refused_at_once(builder):
    page = builder.send("rounds/01/generate/", genre="sudoku", rows=7)
    assert ("size cannot be" in page.text, Commission.objects.count()) == (True, 0)


@pytest.mark.parametrize("meanwhile", ["stop", "open", "timeout"])
def test_a_puzzle_that_comes_too_late_is_not_added_and_no_proof_runs_beside_it(
    builder, monkeypatch, meanwhile
):
    def child(module, *arguments, **options):
        assert module == "competition.children.generator"
        builder.add(LINKS[0])
        proofs.prove_next()
        if meanwhile == "timeout":
            raise subprocess.TimeoutExpired(module, options["seconds"])
        builder.run("open") if meanwhile == "open" else builder.post("rounds/01/", stop=1)
        return json.dumps({"sources": [nonogram(*STAIRS)]})

    monkeypatch.setattr(children, "run", child)
    builder.send("rounds/01/generate/", **ORDER)
    commissions.make_next()
    assert grids(builder) == [solvers.load(LINKS[0])]
    assert ("No nonogram of 5" in builder.get("rounds/01/").text) == (meanwhile != "stop")


def test_an_unforeseen_error_ends_an_order_or_a_proof_and_holds_up_no_other(builder, monkeypatch):
    monkeypatch.setattr(children, "run", lambda *_, **__: b"no JSON")
    builder.send("rounds/01/generate/", **ORDER)
    commissions.make_next()
    assert builder.round.commissions.filter(failure=failures.UNFORESEEN).count() == 1
    builder.add(LINKS[0])
    for _ in builder.contest.definitions.filter(proof=""):
        proofs.prove_next()
    assert builder.round.puzzles.get().definition.proof == "unknown"


def test_a_generator_gives_way_to_a_new_puzzle_and_its_order_stands(builder, monkeypatch):
    def child(module, *arguments, until, **options):
        assert not until()
        builder.add(LINKS[0])
        assert until()
        raise children.Interrupted

    monkeypatch.setattr(children, "run", child)
    builder.send("rounds/01/generate/", **ORDER)
    commissions.make_next()
    assert set(builder.round.commissions.values_list("failure", "working_until")) == {("", None)}


def test_the_preview_of_a_drawing_shows_the_answer_that_would_count(builder):
    scribbled = Sheet(2, 2).put("surface", 1, (0.5, 0.5), answer=True).link()
    page = builder.send(builder.add(scribbled), **{"genre-0": "drawing"})
    drawing = solvers.load(scribbled, "drawing")
    assert solvers.render(drawing, solvers.Marks([("shade", "r1c1", 1)])) in page.text
    assert "The link has no rules" in page.text
    with_rules = builder.add(Sheet(2, 2).link(rules="Shade one."))
    page = builder.send(with_rules, **{"genre-0": "drawing"})
    assert "a judge marks it" in page.text
    assert "The link has no rules" not in page.text


@pytest.mark.parametrize("begun", [False, True])
def test_a_drawings_scribbled_answer_is_dropped_and_a_judge_marks_it(builder, begun):
    scribbled = Sheet(2, 2).put("surface", 1, (0.5, 0.5), answer=True).link()
    builder.send(builder.send(builder.add(scribbled), **{"genre-0": "drawing"}), add="")
    [pk] = builder.listed("pk")
    assert "Drop the stored answer" in builder.get(f"rounds/01/puzzles/{pk}/").text
    if begun:
        builder.run("open")
    builder.post("rounds/01/", **{"drop-answer": pk})
    puzzle = builder.round.puzzles.get()
    assert (puzzle.definition.marked_by_judge, puzzle.version) == (True, 1 + begun)
    assert "Drop the stored answer" not in builder.get(f"rounds/01/puzzles/{pk}/").text
    assert "Only a drawing" in builder.post("rounds/01/", **{"drop-answer": pk}).text


def test_the_solvers_view_checks_marks_by_the_rounds_rules_and_stores_none(builder):
    builder.add(link(*STAIRS))
    url = builder.url(f"rounds/01/puzzles/{builder.listed('pk')[0]}/check/")
    black = {"marks": [mark for mark in shading(*STAIRS) if mark[2]]}
    assert builder.client.post(url, black, "application/json").json()["correct"]
    builder.send("rounds/01/settings/", require_filled="on")
    assert not builder.client.post(url, black, "application/json").json()["correct"]
    assert not builder.round.attempts.exists()


def test_a_link_of_50_kb_is_added(builder):
    noise = random.Random(1).randbytes(45_000).hex()  # which does not compress
    sheet = sheet_of(SUDOKU)
    sheet.problem["command_undo"] = {"__a": [noise]}
    long = sheet.link()
    assert len(long) > 50_000
    builder.send(builder.send(builder.add(long), **{"genre-0": "sudoku"}), add="")
    assert [puzzle.givens for puzzle in grids(builder)] == [SUDOKU.givens]
