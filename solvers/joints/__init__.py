"""Linked puzzles: several grids under one joint rule. See docs/reference/linked.md."""

import math
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from itertools import islice
from pathlib import Path

from solvers.deadline import OutOfTime, limited_to
from solvers.errors import PuzzleError, blaming, quoted
from solvers.joints.rule import Boards, Joint, Linked
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle
from solvers.solving import STATUS_BY_COUNT, Status

JOINT = "joint"  # the key of a puzzle file

# Each is a package here with a `RULE`, imported when a puzzle first names it.
NAMES = ("symmetries", "one-loop", "polyhedron", "carried-regions")


@dataclass(frozen=True)
class JointResult:
    status: Status
    solutions: tuple[Boards, ...]


def joint_named(name: object) -> Joint:
    name = name.strip().lower() if isinstance(name, str) else name
    if name not in NAMES:
        cause = f"There is no joint rule {quoted(name)}. The joint rules: {', '.join(NAMES)}."
        raise PuzzleError(cause, key=(JOINT,))
    rule: Joint = import_module(f"{__name__}.{str(name).replace('-', '_')}").RULE
    return rule


@lru_cache(maxsize=256)
def joined(genre: Genre, name: str) -> Genre:
    """The genre as a puzzle under that joint rule has it."""
    if not genre.verified:
        cause = f"A {genre.slug} cannot be linked, since the engine does not know its rules."
        raise PuzzleError(cause, key=(JOINT,))
    with blaming(JOINT):
        return replace(joint_named(name).adapt(genre), joint=name, options={})


def joint_of(puzzles: Linked) -> Joint:
    """The rule of a group, which must be whole."""
    names = {puzzle.genre.joint for puzzle in puzzles.values()}
    if len(names) != 1 or "" in names:
        raise PuzzleError(f"Linked puzzles must all have the same `{JOINT}`.")
    rule = joint_named(names.pop())
    rule.require_whole(puzzles)
    return rule


def example_of(name: str) -> dict[str, tuple[Puzzle, Marks]]:
    """A rule's tiny group, with each puzzle's part of the solution."""
    from solvers.formats.dispatch import load, load_marks  # reading a file needs this module

    folder = Path(__file__).parent / joint_named(name).name.replace("-", "_") / "example"
    return {path.stem: (load(path), load_marks(path)) for path in sorted(folder.glob("*.toml"))}


def solve_linked(puzzles: Linked, time_limit: float | None = 60) -> JointResult:
    """Find up to two solutions of a whole group."""
    rule, found = joint_of(puzzles), list[Boards]()
    try:
        with (
            limited_to(math.inf if time_limit is None else time_limit),
            closing(rule.solutions(puzzles)) as search,
        ):
            found.extend(islice(search, 2))
    except (OutOfTime, MemoryError):
        return JointResult(Status.UNKNOWN, tuple(found))
    return JointResult(STATUS_BY_COUNT[len(found)], tuple(found))
