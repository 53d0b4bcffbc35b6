"""Times our engine."""

import random
import subprocess
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import solvers.preloaded
from benchmarks.engine.workers.serving import FAILED, SKIPPED, VERDICTS, Message, clock, serve
from solvers.advice.trials import Change, changed, clues_of
from solvers.joints import solve_linked
from solvers.notation.reading import marks_of
from solvers.solving import answers

CHECKS = 5  # of each board whose growth is measured; the fastest counts


def solved(puzzle: solvers.Puzzle) -> tuple[Message, solvers.Marks | None]:
    """What `solvers.solve` does, with a look at the clock after the first solution."""
    started = clock()
    with closing(answers(puzzle)) as search:
        solutions = (marks_of(puzzle, answer) for answer in search)
        first = next(solutions, None)
        first_ms = clock() - started
        count = 0 if first is None else 1 if next(solutions, None) is None else 2
    return {"status": VERDICTS[count], "first": first_ms, "ms": clock() - started}, first


def check_ms(puzzle: solvers.Puzzle, marks: solvers.Marks) -> float:
    fresh = replace(puzzle)  # without what an earlier solve or check has cached on it
    started = clock()
    verdict = solvers.check(fresh, marks)
    taken = clock() - started
    if not verdict.correct:
        raise ValueError(f"the solution is rejected: {verdict.violations[0].message}")
    return taken


def board(request: Message) -> Message:
    source = Path(request["path"]) if "path" in request else request["source"]
    started = clock()
    puzzle = solvers.load(source, request.get("genre"))
    load = clock() - started
    reply, first = solved(puzzle)
    return {**reply, "load": load} | ({} if first is None else {"check": check_ms(puzzle, first)})


def thinned(puzzle: solvers.Puzzle, seed: str) -> solvers.Puzzle:
    """Without a third of its clues, or as many of those as a file can do without."""
    clues = clues_of(puzzle)
    chosen = random.Random(seed).sample(clues, round(len(clues) / 3))
    removals: list[Change] = [(key, place, None) for key, place, _ in chosen]
    if (whole := changed(puzzle, removals)) is not None:
        return whole
    for removal in removals:
        puzzle = changed(puzzle, [removal]) or puzzle
    return puzzle


def draft(request: Message) -> Message:
    puzzle = solvers.load(request["source"], request.get("genre"))
    if (fewer := thinned(puzzle, request["seed"])) == puzzle:
        return {"status": SKIPPED, "why": "it has no clues to remove"}
    return solved(fewer)[0]


def growth(request: Message) -> Message:
    sides = []
    for source, solution in request["boards"]:
        puzzle, marks = solvers.load(source), solvers.load_marks(solution)
        sides.append((len(puzzle.grid.cells), min(check_ms(puzzle, marks) for _ in range(CHECKS))))
    (few, short), (many, long) = sides
    return {"status": "checked", "ms": long, "growth": long / short * 10 * few / many}


def linked(request: Message) -> Message:
    puzzles = {Path(path).stem: solvers.load(Path(path)) for path in request["paths"]}
    started = clock()
    status = solve_linked(puzzles, None).status
    if status not in VERDICTS:
        return {"status": FAILED, "why": "it ran out of memory"}
    return {"status": status, "ms": clock() - started}


def commit() -> str:
    with suppress(OSError, subprocess.CalledProcessError):
        command = ["git", "describe", "--always", "--dirty"]
        return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).strip()
    return "of no known commit"


if __name__ == "__main__":
    # Start-up is a measure of its own, so the catalog and the SAT solver are loaded beforehand.
    solvers.solve(solvers.genres()["slitherlink"].example)
    JOBS = {job.__name__: job for job in (board, draft, growth, linked)}
    serve(commit(), lambda request: JOBS[request["job"]](request))
