"""Takes the manual's pictures of a throwaway demo. `scripts/screenshots` runs it."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import LAUNCH_ARGUMENTS, installed_chromium
from tests.browser.hall import Hall
from tests.support.site import Contest, Site, eventually

DESKTOP = {"viewport": {"width": 1280, "height": 760}}
TALL = {"viewport": {"width": 1280, "height": 1000}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 120_000  # for a busy machine


def contest_of(site, slug, *usernames):
    def printed(*command):
        return site.run(*command, *usernames).stdout.splitlines()[-len(usernames) :]

    links = [line.rpartition("/enter/")[2] for line in printed("links", slug)]
    tokens = printed("token", "--contest", slug)
    by_name = (dict(zip(usernames, each, strict=True)) for each in (links, tokens))
    return Contest(site, slug, *by_name)


def solution(organizer, round, puzzle):
    return organizer.get(f"rounds/{round}/puzzles/{puzzle}/solution/")["marks"]


def team_round(site, visit):
    contest = contest_of(site, "demo-nonograms", "organizer", "teammate1", "teammate2", "rival")
    hall, organizer = Hall(contest, "nonograms", visit), contest.client("organizer")
    eventually(lambda: solution(organizer, "nonograms", "03"), 120)
    hall.run("open")
    first, second, third = (solution(organizer, "nonograms", p) for p in ("01", "02", "03"))
    hall.edit("teammate1", *first, puzzle="01")
    hall.edit("teammate1", *(m for m in second if m[1][:3] in ("r1c", "r2c", "r3c")), puzzle="02")
    hall.edit("teammate2", *(m for m in second if m[1][:3] in ("r9c", "r10")), puzzle="02")
    hall.edit("rival", *first, puzzle="01")
    hall.edit("rival", *third, puzzle="03")
    contest.client("rival").post("questions/", {"text": "May a row be left blank?"})

    solver = hall.seat("teammate1", "02")
    teammate = hall.seat("teammate2", "02")
    teammate.go("r8c7")
    teammate.page.get_by_placeholder("Message the team").fill("I will work up from the bottom.")
    teammate.press("Enter")
    solver.go("r4c3")
    expect(solver.page.get_by_text("I will work up").first).to_be_visible()
    yield "solving", solver.page

    room = visit(contest.link("organizer"), **TALL)
    organizer.totals()  # which waits for the grading
    room.goto(contest.url("control/"))
    yield "control-room", room


def championship(site, visit):
    contest = contest_of(site, "demo-full-championship", "cup-organizer", "cup-solver1")
    organizer = contest.client("cup-organizer")
    slugs = {each["genre"]: each["slug"] for each in organizer.get("rounds/02/")["puzzles"]}

    editor = visit(contest.link("cup-organizer"))
    editor.goto(contest.url(f"rounds/02/puzzles/{slugs['nurikabe']}/editor/"))
    expect(editor.get_by_text("An estimate")).to_be_visible()
    expect(editor.locator("#advice")).to_have_attribute("aria-busy", "false")
    yield "editor", editor

    organizer.post("rounds/02/open/")
    hall = Hall(contest, "02", visit)
    phone = hall.seat("cup-solver1", slugs["masyu"], **PHONE, color_scheme="dark")
    for _, edge, _ in solution(organizer, "02", slugs["masyu"])[:20]:
        phone.drag(*edge.split("-"))
    yield "phone", phone.is_saved().page


def judging(site, visit):
    contest = contest_of(site, "demo-warm-up", "wpc-judge")
    judge = visit(contest.link("wpc-judge"), **TALL)
    judge.goto(contest.url("queue/"))
    judge.keyboard.press("j")
    judge.wait_for_url("**/entrants/**")
    yield "case", judge


def save(page, path):
    page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def main(folder):
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        site = Site(data)
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(), args=LAUNCH_ARGUMENTS
        )
        expect.set_options(timeout=PATIENCE_MS)

        def visit(url, **options):
            page = browser.new_context(**DESKTOP | options).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(url)
            return page

        try:
            site.start(command="demo")
            for scene in (team_round, championship, judging):
                for name, page in scene(site, visit):
                    save(page, folder / f"{name}.png")
                for context in browser.contexts:
                    context.close()
        finally:
            site.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
