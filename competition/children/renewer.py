"""The child process that makes and proves a puzzle, or a linked group, for slots given as JSON.

The seed is the system's randomness, and never leaves this process.
"""

import json
import secrets
import sys
from collections.abc import Sequence
from typing import Any

import solvers
from competition import children
from competition.children import prover
from solvers.catalog import genre_named
from solvers.generation.worth import generate_worth
from solvers.joints import joint_named
from solvers.joints.rule import Slot


def reply(
    slots: Sequence[Sequence[Any]], joint: str, failures: int, proof_seconds: float
) -> dict[str, Any]:
    """The `sources` and the `solution` by slug, or else the `failure`."""
    seed = secrets.token_hex(32)
    wanted = [Slot(slug, genre_named(genre), *rest) for slug, genre, *rest in slots]
    try:
        if joint:
            made = joint_named(joint).generate(wanted, seed, lambda done, steps: None)
        else:
            made = {s.slug: generate_worth(s.genre.slug, s.points, seed, failures) for s in wanted}
    except solvers.PuzzleError as error:
        return {"failure": str(error)}
    sources = {slug: solvers.dump(grid) for slug, grid in made.items()}
    proof = prover.report(sources, proof_seconds)
    if proof["status"] != solvers.Status.UNIQUE:
        return {"failure": f"It was not proved unique within {proof_seconds:g} seconds."}
    return {"sources": sources, "solution": proof["solutions"][0]}


def main() -> None:
    children.give_way()
    json.dump(reply(**json.load(sys.stdin.buffer)), sys.stdout)


if __name__ == "__main__":
    main()
