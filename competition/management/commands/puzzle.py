import sys
import warnings
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

import solvers
from competition.management import base
from competition.services import proofs
from solvers.formats.text import decode
from solvers.limits import MAX_SOURCE
from solvers.notation.reading import answer_of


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
        for reader in (solve, check, render, convert):
            reader.add_argument("source", help="a file, a link, or - for standard input")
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
        generate.add_argument("genre", help="such as nonogram or nonogram-mirrors")
        generate.add_argument("--seed", type=int, help="default: a secret one")
        generate.add_argument("--size", type=_size, help="such as 10, or 10x15 for rows by columns")
        generate.add_argument("--difficulty", choices=["easy", "medium", "hard"])

    def handle(self, action: str, **options: Any) -> None:
        with warnings.catch_warnings():
            warnings.showwarning = lambda said, *_, **__: self.stderr.write(f"Warning: {said}")
            text = getattr(self, f"_{action}")(**options)
        if output := options.get("output"):
            try:
                output.write_text(text, "utf-8")
            except OSError as error:
                raise CommandError(f"cannot write {output}: {error.strerror}") from error
        else:
            self.stdout.write(text)

    def _solve(self, source: str, genre: str | None, time_limit: float, **_: Any) -> str:
        puzzle = solvers.load(_source(source), genre)
        result = solvers.solve(puzzle, time_limit=time_limit)
        solutions = "\n\n".join(_as_text(puzzle, solution) for solution in result.solutions)
        return f"{result.status}\n{solutions}"

    def _check(
        self, source: str, answer: str | None, genre: str | None, require_filled: bool, **_: Any
    ) -> str:
        read = _source(source)
        marks = solvers.load_marks(_source(answer) if answer else read, genre)
        verdict = solvers.check(solvers.load(read, genre), marks, require_filled=require_filled)
        if not verdict.correct:
            self.stdout.write("wrong")
            for violation in verdict.violations:
                places = " ".join(violation.places)
                self.stdout.write(f"{violation.rule}: {violation.message} [{places}]")
            sys.exit(1)
        return "correct"

    def _generate(
        self, genre: str, seed: int | None, size: Any, difficulty: str | None, **_: Any
    ) -> str:
        return solvers.dump(solvers.generate(genre, seed=seed, size=size, difficulty=difficulty))

    def _render(
        self, source: str, genre: str | None, solution: bool, time_limit: float, **_: Any
    ) -> str:
        puzzle = solvers.load(_source(source), genre)
        if not solution:
            return solvers.render(puzzle)
        result = solvers.solve(puzzle, time_limit=time_limit)
        if not result.solutions:
            raise CommandError(f"there is no solution to draw: the status is {result.status}")
        return solvers.render(puzzle, result.solutions[0])

    def _convert(self, source: str, genre: str | None, **_: Any) -> str:
        return solvers.dump(solvers.load(_source(source), genre))


def _as_text(puzzle: solvers.Puzzle, solution: solvers.Marks) -> str:
    """Row by row, as the [solution] of a puzzle file has it."""
    answer = answer_of(puzzle, solution)
    layers = (layer.format(puzzle, answer[layer.name]) for layer in puzzle.genre.answer)
    return "\n".join(layers).rstrip("\n")


def _size(text: str) -> int | tuple[int, int]:
    rows, _, columns = text.lower().partition("x")
    return (int(rows), int(columns)) if columns else int(rows)


def _source(argument: str) -> str | Path:
    if argument == "-":
        return decode(sys.stdin.buffer.read(MAX_SOURCE + 1), "standard input")
    is_link = "://" in argument or ("?" in argument and "/" in argument.partition("?")[2])
    return argument if is_link or "\n" in argument else Path(argument)
