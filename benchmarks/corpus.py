"""Times each genre on published puzzles: `python -m benchmarks.corpus FILE`.

The file has a JSON object on each line, with a puzz.link `url` and its `pid`, and perhaps a `width`
and a `height`. Times are CPU time, as median / worst. A solve includes the proof of uniqueness,
and the baseline is that of `benchmarks.engine`.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import solvers
from benchmarks.engine import HEADING, measure, row_of

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "puzzlink.jsonl"
CONTEST_CELLS = 400


def links(path: Path, pids: list[str], cells: int) -> dict[str, list[str]]:
    by_pid: dict[str, list[str]] = {}
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        small = (row.get("width") or 0) * (row.get("height") or 0) <= cells
        if small and (not pids or row["pid"] in pids):
            by_pid.setdefault(row["pid"], []).append(row["url"])
    return by_pid


def spread(urls: list[str], limit: int | None) -> list[str]:
    """Evenly spaced, since a file's first puzzles tend to be its smallest."""
    if limit is None or limit >= len(urls):
        return urls
    return [urls[(2 * index + 1) * len(urls) // (2 * limit)] for index in range(limit)]


def table(by_pid: dict[str, list[str]], limit: int | None, time_limit: float) -> Iterator[str]:
    yield from HEADING
    unread = 0
    for urls in by_pid.values():
        by_genre: dict[str, list[solvers.Puzzle]] = {}
        for url in spread(urls, limit):
            try:
                puzzle = solvers.load(url)
            except solvers.PuzzleError:
                unread += 1
            else:
                by_genre.setdefault(puzzle.genre.slug, []).append(puzzle)
        for slug, puzzles in by_genre.items():
            yield row_of(slug, [measure(puzzle, time_limit) for puzzle in puzzles])
    if unread:
        print(f"Links left out because the engine does not read them: {unread}.", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=CORPUS)
    parser.add_argument("--pid", action="append", default=[], help="only this genre; repeatable")
    parser.add_argument("--limit", type=int, help="the most puzzles of one genre")
    parser.add_argument("--cells", type=int, default=CONTEST_CELLS, help="the largest board")
    parser.add_argument("--time-limit", type=float, default=20, help="seconds for one solve")
    options = parser.parse_args()
    if not options.file.is_file():
        parser.error(f"there is no file {options.file}")
    by_pid = links(options.file, options.pid, options.cells)
    if missing := [pid for pid in options.pid if pid not in by_pid]:
        parser.error(f"the file has no such puzzles of {', '.join(missing)}")
    for line in table(by_pid, options.limit, options.time_limit):
        print(line, flush=True)


if __name__ == "__main__":
    main()
