"""The championship that comes with Puzzlehall, ready to install with no work for the worker."""

import tomllib
from pathlib import Path

import solvers
from competition import folders
from competition.exchange import packages
from competition.services.building.contests import Proofs
from competition.services.building.plans import ContestPlan
from competition.services.building.proofs import Proof
from solvers.catalog import example_path

FOLDER = folders.SHIPPED / "fixtures" / "championship"


def read() -> tuple[ContestPlan, Proofs]:
    """With the solutions that its files hold. The test suite proves each of them the only one."""
    plan = packages.read(FOLDER).plan
    files: dict[solvers.Puzzle | tuple[str, str], Path] = {}
    listed = tomllib.loads((FOLDER / "contest.toml").read_text("utf-8"))["rounds"]
    for round, keys in zip(plan.rounds, listed, strict=True):
        for puzzle, entry in zip(round.puzzles, keys["puzzles"], strict=True):
            linked = puzzle.puzzle.genre.joint
            files[(round.slug, puzzle.slug) if linked else puzzle.puzzle] = FOLDER / entry["source"]
        for example in (section.example for section in round.sections):
            if example:
                files[example] = example_path(example.genre)
    solutions = {key: list(solvers.load_marks(path)) for key, path in files.items()}
    return plan, {key: Proof(solvers.Status.UNIQUE, marks) for key, marks in solutions.items()}
