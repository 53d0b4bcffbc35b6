import sys
import warnings
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

import solvers
from competition.management import base, batches
from competition.management.sources import as_text, groups_of, solved, source_of, within
from competition.services.building import proofs
from solvers.catalog import genre_named
from solvers.generation.generator import sides_of

MOST_PUZZLES = 10_000


class Command(base.Command):
    help = "Solve, check, generate, draw or convert a puzzle."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        solve = actions.add_parser("solve", help="print the status and the solution")
        check = actions.add_parser("check", help="check a saved answer; exits with 1 if wrong")
        generate = actions.add_parser("generate", help="make a puzzle with one solution")
        render = actions.add_parser("render", help="draw a puzzle as SVG")
        convert = actions.add_parser("convert", help="write a puzzle as Puzzlehall TOML")
        solve.add_argument(
            "sources", nargs="+", metavar="source", help="a file, a folder, a link, or -"
        )
        for reader in (check, render, convert):
            reader.add_argument("source", help="a file, a link, or - for standard input")
        for batch in (solve, generate):
            batch.add_argument(
                "--jobs", type=_count, default=batches.cores(), help="default: one for each core"
            )
        for reader in (solve, check, render, convert):
            reader.add_argument("--genre", help="for a source that does not name its own")
        for writer in (generate, render, convert):
            writer.add_argument("-o", "--output", type=Path, help="default: standard output")
        for solver in (solve, render):
            solver.add_argument(
                "--time-limit",
                type=base.seconds,
                default=proofs.TIME_LIMIT,
                help="seconds for solving (default: %(default)g)",
            )
        check.add_argument("answer", nargs="?", help="where the answer is saved (default: source)")
        check.add_argument("--require-filled", action="store_true", help="a blank cell is wrong")
        render.add_argument("--solution", action="store_true", help="draw a solution too")
        generate.add_argument("genres", nargs="+", metavar="genre", help="such as nonogram")
        generate.add_argument("--count", type=_count, default=1, help="puzzles of each genre")
        generate.add_argument("--seed", type=int, help="default: a secret one")
        generate.add_argument("--size", type=_size, help="such as 10, or 10x15 for rows by columns")
        generate.add_argument("--difficulty", choices=["easy", "medium", "hard"])

    def handle(self, action: str, **options: Any) -> None:
        with warnings.catch_warnings():
            warnings.showwarning = lambda said, *_, **__: self.stderr.write(f"Warning: {said}")
            text = getattr(self, f"_{action}")(**options)
        if text and (output := options.get("output")):
            with _writing(output):
                output.write_text(text, "utf-8")
        elif text:
            self.stdout.write(text)

    def _solve(
        self, sources: list[str], genre: str | None, time_limit: float, jobs: int, **_: Any
    ) -> str:
        names = [name for source in sources for name in within(source)]
        if names == sources[:1] == sources:
            puzzle = solvers.load(source_of(names[0]), genre)
            if puzzle.genre.joint:
                raise CommandError("this puzzle is linked: name every file of its group")
            result = solvers.solve(puzzle, time_limit=time_limit)
            solutions = "\n\n".join(as_text(puzzle, solution) for solution in result.solutions)
            return f"{result.status}\n{solutions}"
        groups, faults = groups_of(names, genre)
        works = [partial(solved, group, time_limit) for group in groups]
        for index, text in sorted(batches.run(works, jobs, self.stderr)):
            if isinstance(text, solvers.PuzzleError):
                faults.append(f"{', '.join(groups[index])}: {text}")
            else:
                self.stdout.write(text)
        if faults:
            raise CommandError("\n".join(faults))
        return ""

    def _check(
        self, source: str, answer: str | None, genre: str | None, require_filled: bool, **_: Any
    ) -> str:
        read = source_of(source)
        marks = solvers.load_marks(source_of(answer) if answer else read, genre)
        verdict = solvers.check(solvers.load(read, genre), marks, require_filled=require_filled)
        if not verdict.correct:
            self.stdout.write("wrong")
            for violation in verdict.violations:
                places = " ".join(violation.places)
                self.stdout.write(f"{violation.rule}: {violation.message} [{places}]")
            sys.exit(1)
        return "correct"

    def _generate(
        self,
        genres: list[str],
        count: int,
        seed: int | None,
        size: Any,
        difficulty: str | None,
        output: Path | None,
        jobs: int,
        **_: Any,
    ) -> str:
        if len(genres) * count == 1:
            return solvers.dump(solvers.generate(genres[0], seed, size, difficulty))
        if output is None:
            raise CommandError("several puzzles need a folder: name one with --output")
        chosen = list(dict.fromkeys(map(genre_named, genres)))
        for genre in chosen:
            sides_of(genre, size)
        wanted = [(genre.slug, n) for genre in chosen for n in range(count)]
        works = [
            partial(solvers.generate, slug, None if seed is None else seed + n, size, difficulty)
            for slug, n in wanted
        ]
        paths, faults = [output / f"{slug}-{n + 1}.toml" for slug, n in wanted], []
        if taken := next((path for path in paths if path.exists()), None):
            raise CommandError(f"{taken} is there already: name another folder")
        with _writing(output):
            output.mkdir(parents=True, exist_ok=True)
        for index, made in batches.run(works, jobs, self.stderr):
            if isinstance(made, solvers.PuzzleError):
                faults.append(f"{paths[index].name}: {made}")
                continue
            with _writing(paths[index]):
                paths[index].write_text(solvers.dump(made), "utf-8")
            self.stdout.write(str(paths[index]))
        if faults:
            raise CommandError("\n".join(faults))
        return ""

    def _render(
        self, source: str, genre: str | None, solution: bool, time_limit: float, **_: Any
    ) -> str:
        puzzle = solvers.load(source_of(source), genre)
        if not solution:
            return solvers.render(puzzle)
        result = solvers.solve(puzzle, time_limit=time_limit)
        if not result.solutions:
            raise CommandError(f"there is no solution to draw: the status is {result.status}")
        return solvers.render(puzzle, result.solutions[0])

    def _convert(self, source: str, genre: str | None, **_: Any) -> str:
        return solvers.dump(solvers.load(source_of(source), genre))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_PUZZLES):
        raise ArgumentTypeError(f"must be a whole number from 1 to {MOST_PUZZLES:,}")
    return int(text)


def _size(text: str) -> int | tuple[int, int]:
    rows, _, columns = text.lower().partition("x")
    return (int(rows), int(columns)) if columns else int(rows)
