"""Times a mark on a 50x50 board in Chromium, beside a bare SVG of as many squares."""

import argparse
import csv
import io
import json
import os
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import tomli_w
from playwright.sync_api import Page, sync_playwright

from benchmarks.load import sites

SIDE = 50
_STAIRS = [str(length) for length in range(1, SIDE + 1)]
_RUNS = [" ".join("2" * (13 if line % 4 < 2 else 12)) for line in range(SIDE)]
# The file, the keys that fill the board first, and the two keys that take turns to make a mark.
BOARDS: dict[str, tuple[dict[str, object], list[str], list[str]]] = {
    "Nonogram, every cell filled": (
        {"genre": "nonogram", "outside": {"left": _STAIRS, "top": _STAIRS[::-1]}},
        ["Control+a", "0"],
        ["1", "0"],
    ),
    "Nonogram of 1,252 clues, the cursor moving": (
        {"genre": "nonogram", "outside": {"left": _RUNS, "top": _RUNS}},
        ["Control+a", "0", "Control+Home", "1", "p"],
        ["ArrowRight", "ArrowDown"],
    ),
    "Slitherlink, every cell shaded": (
        {"genre": "slitherlink"},
        ["h", "Control+a", "1", "h", "p"],
        ["ArrowRight", "ArrowDown"],
    ),
}

BARE = f"""<svg id="bare" viewBox="0 0 {SIDE} {SIDE}" width="600" stroke="grey" stroke-width=".04">
{"".join(f'<path d="M{n % SIDE} {n // SIDE}h1v1h-1z" fill="white"/>' for n in range(SIDE**2))}
</svg><script>onkeydown = ({{key}}) => document.querySelector("path")
  .setAttribute("fill", key === "1" ? "black" : "white")</script>"""

# Stamps the trace at each key, and again once the next frame is painted.
METER = """() => {
  let changed = false;
  const all = {subtree: true, childList: true, attributeFilter: ["fill", "data-fill"]};
  const watcher = new MutationObserver(() => { changed = true; });
  for (const part of document.querySelectorAll("#bare, .cells, .edges")) watcher.observe(part, all);
  addEventListener("keydown", () => {
    console.timeStamp("key");
    changed = false;
    window.drawn = new Promise((done) => requestAnimationFrame(() => {
      const [inTime, channel] = [changed, new MessageChannel()];
      channel.port1.onmessage = () => { console.timeStamp("painted"); done(inTime); };
      channel.port2.postMessage(0);
    }));
  }, true);
}"""


def measure(page: Page, keys: list[str], marks: int) -> list[str]:
    """The median and p95 of the main thread's CPU time between the stamps, in ms."""
    browser = page.context.browser
    assert browser is not None
    page.evaluate(METER)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for number in range(marks):
        page.keyboard.press(keys[number % 2])
        if not page.evaluate("drawn"):
            raise SystemExit("A mark was not on the page by the next frame.")
        page.wait_for_selector("#bare, #saved[data-state=saved]")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    stamps = sorted(event["tts"] for event in events if event["name"] == "TimeStamp")
    times = [(end - start) / 1000 for start, end in zip(stamps[::2], stamps[1::2], strict=True)]
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return [f"{each:.1f}" for each in (statistics.median(times), slow)]


def set_up(site: sites.Site) -> str:
    """Adds a practice round of the boards, and gives a solver's sign-in link."""
    package, roster = site.folder / "package", site.folder / "roster.csv"
    package.mkdir()
    for number, (clues, _, _) in enumerate(BOARDS.values()):
        puzzle = {"format": 1, "rows": SIDE, "columns": SIDE, **clues}
        (package / f"{number}.toml").write_text(tomli_w.dumps(puzzle), "utf-8")
    puzzles = [{"slug": f"{n}", "points": 1, "source": f"{n}.toml"} for n in range(len(BOARDS))]
    round = {"slug": "01", "entrants": "teams", "practice": True, "puzzles": puzzles}
    manifest = {"format": 1, "slug": "frames", "title": "Frames", "rounds": [round]}
    (package / "contest.toml").write_text(tomli_w.dumps(manifest), "utf-8")
    roster.write_text("username,name,team,role\nsolver,Solver,Team,solver\n", "utf-8")
    site.run("import_contest", package, "--time-limit", 1)
    site.run("import_roster", "frames", roster)
    issued = site.run("links", "frames", "--site", f"http://127.0.0.1:{site.ports[0]}")
    return next(csv.DictReader(io.StringIO(issued)))["link"]


def rows(page: Page, link: str, marks: int) -> Iterator[list[str]]:
    page.set_content(BARE)
    yield ["Baseline: a bare SVG", *measure(page, ["1", "0"], marks)]
    page.goto(link)
    page.wait_for_url("**/contests/**")
    contest = page.url
    for number, (name, (_, filling, keys)) in enumerate(BOARDS.items()):
        page.goto("about:blank")
        page.goto(f"{contest}rounds/01/#{number}")
        page.locator("#board").focus()
        for key in (*filling, "Control+Home"):
            page.keyboard.press(key)
        page.wait_for_selector("#saved[data-state=saved]")
        yield [name, *measure(page, keys, marks)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--marks", type=int, default=40, choices=range(2, 2 * SIDE - 1), metavar="N"
    )
    marks = parser.parse_args().marks
    found = map(shutil.which, ("chromium-headless-shell", "chromium"))
    chromium = os.environ.get("PUZZLEHALL_CHROMIUM") or next(filter(None, found), None)
    with (
        tempfile.TemporaryDirectory() as folder,
        sites.running("embedded", Path(folder), 1) as site,
        sync_playwright() as playwright,
    ):
        link = set_up(site)
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        print("| Board | Median, ms | p95, ms |\n|---|---|---|")
        for row in rows(page, link, marks):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
