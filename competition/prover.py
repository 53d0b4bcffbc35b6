"""The child process that proves one puzzle: TOML on standard input, JSON on standard output.

Building clauses holds the interpreter's lock and can take any amount of memory, so it must not
happen in a process that serves solvers.
"""

import contextlib
import json
import os
import sys

import solvers

MEMORY_BYTES = 4 * 1024**3


def _give_way() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with contextlib.suppress(ValueError, OSError):  # macOS refuses; so does a lower limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def main() -> None:
    _give_way()
    puzzle = solvers.load(sys.stdin.buffer.read().decode())
    result = solvers.solve(puzzle, time_limit=float(sys.argv[1]))
    solution = list(result.solutions[0]) if result.solutions else None
    json.dump({"status": result.status, "solution": solution}, sys.stdout)


if __name__ == "__main__":
    main()
