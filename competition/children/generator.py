"""The child process that generates one puzzle or one group, and prints it or its failure as JSON.

It takes the system's randomness, so there is no seed that anyone could guess or find.
"""

import json
import secrets
import sys

import solvers
from competition import children
from solvers.joints import joint_named
from solvers.joints.lineups import slots_of


def _one(genre: str, rows: str, columns: str, difficulty: str) -> list[solvers.Puzzle]:
    return [solvers.generate(genre, size=(int(rows), int(columns)), difficulty=difficulty)]


def _group(joint: str) -> list[solvers.Puzzle]:
    """Its lineup is on standard input."""
    slots = slots_of(json.load(sys.stdin.buffer))
    made = joint_named(joint).generate(slots, secrets.token_hex(16), children.tell_progress)
    return [made[slot.slug] for slot in slots]


def main() -> None:
    children.give_way()
    try:
        puzzles = _one(*sys.argv[1:]) if sys.argv[2:] else _group(sys.argv[1])
    except solvers.PuzzleError as error:
        json.dump({"failure": str(error)}, sys.stdout)
    else:
        json.dump({"sources": list(map(solvers.dump, puzzles))}, sys.stdout)


if __name__ == "__main__":
    main()
