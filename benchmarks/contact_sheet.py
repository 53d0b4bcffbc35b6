"""Writes one HTML page of every genre's example and a generated puzzle, blank and solved."""

import argparse
import sys
from collections.abc import Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

import solvers
from benchmarks.generating import timed
from solvers.catalog import FAMILIES, members

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Contact sheet</title>
<style>
body { font: 14px sans-serif; margin: 16px; }
section { break-inside: avoid; border-top: 1px solid #ccc; }
h2, p { margin: 6px 0; }
small, figcaption { color: #555; font-weight: normal; }
div { display: grid; grid-template-columns: 3fr 3fr 4fr 4fr; gap: 12px; margin-bottom: 12px; }
figure { margin: 0; min-width: 0; }
img { width: 100%; max-height: 440px; object-fit: contain; object-position: left top; }
strong { color: #b00020; }
</style>
"""


def figures(puzzle: solvers.Puzzle, caption: str) -> str:
    result = solvers.solve(puzzle, time_limit=60)
    if result.status != solvers.Status.UNIQUE:
        raise solvers.PuzzleError(f"{caption}: its status is {result.status}.")
    # As images, the drawings cannot clash over styles or ids.
    return "".join(
        f'<figure><img alt="" src="data:image/svg+xml,{quote(solvers.render(puzzle, marks))}">'
        f"<figcaption>{escape(words)}</figcaption></figure>"
        for marks, words in ((None, caption), (result.solutions[0], "Solved"))
    )


def section(genre: solvers.Genre, seed: int, difficulty: str) -> tuple[str, bool]:
    """A genre's part of the page, and whether it is complete."""
    parts, complete = [], True
    try:
        parts.append(figures(genre.example, "Example"))
        if genre.casual:
            parts.append("<small>It has no generator.</small>")
        else:
            puzzle, took = timed(lambda: solvers.generate(genre.slug, seed, None, difficulty))
            parts.append(figures(puzzle, f"Generated in {took / 1000:.1f} s: {difficulty}"))
    except solvers.PuzzleError as error:
        parts.append(f"<strong>{escape(str(error))}</strong>")
        complete = False
    return (
        f'<section id="{genre.slug}"><h2>{escape(genre.name)} <small>{genre.slug}</small></h2>'
        f"<p>{escape(genre.rules_text)}</p><div>{''.join(parts)}</div></section>\n"
    ), complete


def main(arguments: Sequence[str] | None = None) -> int:
    genres = solvers.genres()
    parser = argparse.ArgumentParser(prog="scripts/contact-sheet", description=__doc__)
    parser.add_argument("output", type=Path, help="the HTML file to write")
    parser.add_argument(
        "--genre", action="append", choices=genres, metavar="SLUG", help="only this; repeatable"
    )
    parser.add_argument(
        "--family", action="append", choices=FAMILIES, default=[], help="only this; repeatable"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--difficulty", choices=("easy", "medium", "hard"), default="medium")
    options = parser.parse_args(arguments)
    slugs = [*(options.genre or ()), *(slug for name in options.family for slug in members(name))]
    failed = []
    with options.output.open("w", encoding="utf-8") as page:
        page.write(_HEAD)
        for slug in dict.fromkeys(slugs or genres):
            html, complete = section(genres[slug], options.seed, options.difficulty)
            print(html, file=page, flush=True)
            print(slug if complete else f"{slug}: failed", file=sys.stderr)
            if not complete:
                failed.append(slug)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
