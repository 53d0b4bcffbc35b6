"""The child process that proves one puzzle, or one group of linked puzzles.

It reads their files from standard input as JSON, by slug, and prints JSON; or a list of such,
and prints a list. Building clauses holds the interpreter's lock and can take any amount of memory,
so it must not happen in a process that serves solvers.
"""

import json
import sys
from collections.abc import Mapping
from typing import Any

import solvers
from competition import children
from solvers.joints import solve_linked


def report(sources: Mapping[str, str], time_limit: float) -> dict[str, Any]:
    """The status, and up to two solutions, each with marks by slug."""
    grids = {slug: solvers.load(source) for slug, source in sources.items()}
    if any(grid.genre.joint for grid in grids.values()):
        linked = solve_linked(grids, time_limit)
        status, solutions = linked.status, list(linked.solutions)
    else:
        [(slug, grid)] = grids.items()
        alone = solvers.solve(grid, time_limit)
        status, solutions = alone.status, [{slug: marks} for marks in alone.solutions]
    listed = [{slug: list(each[slug]) for slug in grids} for each in solutions]
    return {"status": status, "solutions": listed}


def main() -> None:
    children.give_way()
    asked, limit = json.load(sys.stdin.buffer), float(sys.argv[1])
    several = isinstance(asked, list)
    json.dump([report(a, limit) for a in asked] if several else report(asked, limit), sys.stdout)


if __name__ == "__main__":
    main()
