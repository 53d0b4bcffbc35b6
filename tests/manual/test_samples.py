"""Every fenced block of the manual is used as a reader would use it. See also test_commands.py."""

import tomllib
from importlib import import_module

import pytest

import solvers
from competition.exchange import packages, rosters, score_files
from competition.models import Contest
from tests.manual.pages import block_with, blocks
from tests.support.packages import write_package
from tests.support.paper import paper_round
from tests.support.site import PROJECT

KINDS = {  # by a block's language, and how it begins or what it holds
    "shell": lambda block: block.language == "sh",
    "program": lambda block: block.language == "python" and "import solvers" in block.text,
    "genre": lambda block: block.language == "python" and " = Genre(" in block.text,
    "puzzle": lambda block: (
        block.language in ("text", "xml") or block.text.startswith("format = 1\ngenre =")
    ),
    "excerpt": lambda block: block.language == "toml" and block.text.startswith("[[rounds]]"),
    # test_commands.py makes its contest of the next two, and asks its site for the two after them.
    "package": lambda block: block == block_with('slug = "spring-cup"', "packages.md"),
    "roster": lambda block: block == block_with("username,name", "packages.md"),
    "health": lambda block: block == block_with("queue_seconds", "monitoring.md"),
    "scraping": lambda block: block == block_with("job_name", "monitoring.md"),
    "scores": lambda block: block == block_with("username,01", "packages.md"),
}
BLOCKS = blocks()


def each(kind):
    return pytest.mark.parametrize("block", list(filter(KINDS[kind], BLOCKS)), ids=str)


def test_every_block_is_of_one_kind_that_is_tested():
    assert [str(b) for b in BLOCKS if sum(fits(b) for fits in KINDS.values()) != 1] == []
    assert [kind for kind, fits in KINDS.items() if not any(map(fits, BLOCKS))] == []


@each("program")
def test_a_program_runs_and_what_its_comments_say_is_so(block):
    lines = (line.partition("  # ") for line in block.text.splitlines())
    exec("\n".join(code + f"\nassert {claim}" * bool(claim) for code, _, claim in lines), {})


@each("genre")
def test_a_declaration_makes_the_genre_of_the_catalog(block):
    declared = {}
    exec(block.text, dict(vars(import_module("solvers.catalog.loops.plain"))), declared)
    (genre,) = declared.values()
    assert genre.rules_text == solvers.genres()[genre.slug].rules_text


@each("puzzle")
def test_a_puzzle_loads_and_has_one_solution_unless_it_is_linked(block):
    puzzle = solvers.load(block.text)
    assert solvers.load(solvers.dump(puzzle)) == puzzle
    assert puzzle.genre.joint or solvers.solve(puzzle).status == "unique"


def is_within(part, whole):
    if isinstance(part, dict):
        return all(key in whole and is_within(value, whole[key]) for key, value in part.items())
    if isinstance(part, list) and isinstance(part[0], dict):
        return all(any(is_within(item, other) for other in whole) for item in part)
    return part == whole


@each("excerpt")
def test_an_excerpt_is_from_the_championships_package(block):
    shipped = (PROJECT / "fixtures/championship/contest.toml").read_text("utf-8")
    assert is_within(tomllib.loads(block.text), tomllib.loads(shipped))


@each("scores")
def test_the_score_file_scores_the_rosters_solvers(block, db, tmp_path):
    packages.import_package(write_package(tmp_path, paper_round("01"), paper_round("02")))
    contest = Contest.objects.get()
    (roster := tmp_path / "roster.csv").write_text(block_with("username,name", "packages.md").text)
    rosters.import_roster(contest, roster)
    score_files.import_scores(contest, block.text.encode(), "scores.csv", actor=None)
    _, rows = score_files.table(contest, "individuals")
    assert [row[-2:] for row in rows] == [[120, 87.5], [None, 140]]
