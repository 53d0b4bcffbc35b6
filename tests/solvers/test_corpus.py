"""Other people's puzzles, which cannot ship with the project. See docs/reference/formats.md."""

import json
import random
from pathlib import Path

import pytest

import solvers
from solvers.formats.pzpr.dialects import every_dialect
from tests.support.sampling import FULL

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "corpus"
PIDS = {name for dialect in every_dialect() for name in dialect.names}
MAY_BE_AMBIGUOUS = {"numlin", "mines"}  # as published, they had a rule that the link drops
EXCEPTIONS = (Path(__file__).parents[1] / "corpus-exceptions.txt").read_text("utf-8")
EXCUSED = {line.split()[0] for line in EXCEPTIONS.splitlines() if line}
CONTEST_CELLS = 400  # a larger board may run out of time; up to this, each must be decided

pytestmark = [
    pytest.mark.skipif(not CORPUS.is_dir(), reason="no corpus beside the checkout"),
    pytest.mark.filterwarnings("ignore::UserWarning"),
]


def sampled(cases, size):
    return cases if FULL or len(cases) <= size else random.Random(1).sample(cases, size)


def rows(name):
    lines = (CORPUS / name).read_text("utf-8").splitlines() if CORPUS.is_dir() else []
    by_genre = {}
    for row in map(json.loads, lines):
        other_rules = row.get("booklet_caveat") or row.get("variant_flags") or row.get("params")
        if row["pid"] in PIDS and row["id"] not in EXCUSED and not other_rules:
            by_genre.setdefault(row["pid"], []).append(pytest.param(row, id=row["id"]))
    return [case for cases in by_genre.values() for case in sampled(cases, 2)]


def files():
    paths = sorted((CORPUS / "nonogram").rglob("*"))
    # XML files are so few that a sample of all files together would often have none.
    return [
        pytest.param(path, id=path.name)
        for suffix in (".non", ".xml")
        for path in sampled([path for path in paths if path.suffix == suffix], 12)
    ]


def solved(puzzle, published):
    """The puzzle's status, once its solutions are seen to agree with the published answer."""
    assert published is None or solvers.check(puzzle, published).correct
    small = len(puzzle.grid.cells) <= CONTEST_CELLS
    result = solvers.solve(puzzle, time_limit=None if small else 20 if FULL else 1)
    assert result.status != "none"
    assert result.status != "unknown" or not small
    assert all(solvers.check(puzzle, solution).correct for solution in result.solutions)
    if result.status == "unique" and published is not None:
        assert solvers.distance(puzzle, published, result.solutions[0]) == 0
    return result.status


@pytest.mark.parametrize("path", files())
def test_a_file_is_solved_by_its_own_goal(path):
    puzzle = solvers.load(path)
    solved(puzzle, solvers.load_marks(path) if b"goal" in path.read_bytes() else None)
    assert solvers.load(solvers.dump(puzzle)) == puzzle


@pytest.mark.parametrize("row", rows("puzzlink.jsonl"))
def test_a_published_link_has_no_answer_but_the_published_one(row):
    puzzle, saved = solvers.load(row["url"]), row["solution_pzprv3"]
    status = solved(puzzle, saved and solvers.load_marks(saved))
    assert status != "multiple" or row["kind"] != "published" or row["pid"] in MAY_BE_AMBIGUOUS


@pytest.mark.parametrize("row", rows("verdicts.jsonl"))
def test_a_board_gets_the_verdict_that_its_own_site_gives(row):
    verdict = solvers.check(solvers.load(row["pzprv3"]), solvers.load_marks(row["pzprv3"]))
    assert verdict.correct == row["correct"]


@pytest.mark.parametrize("row", rows("import-urls.jsonl"))
def test_a_link_is_decoded_as_its_own_site_decodes_it(row):
    def loaded(source):
        try:
            return solvers.load(source)
        except solvers.PuzzleError:
            return None  # some rows are no valid puzzle, in either spelling

    assert loaded(row["url"]) == loaded(row["problem_pzprv3"])


@pytest.mark.parametrize("row", rows("penpa.jsonl"))
def test_a_penpa_link_takes_its_published_answer(row):
    genre = next(dialect.slug for dialect in every_dialect() if row["pid"] in dialect.names)
    saved = row.get("solution_url")
    solved(solvers.load(row["url"], genre), saved and solvers.load_marks(saved, genre))
