"""The championship's Octahedron, as a team plays it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import solvers
from tests.browser.hall import PHONE, Hall
from tests.browser.screens import shoot
from tests.support.packages import round_of
from tests.support.sampling import FULL

PUZZLES = Path(__file__).parents[2] / "fixtures/championship/puzzles"
FILES = {path.stem[2:]: path for path in sorted(PUZZLES.glob("B-*.toml"))}
SHADED = {slug: list(solvers.load_marks(path).on("shade")) for slug, path in FILES.items()}

# The cells that the picture of an edge shows in each row, from left to right.
ROWS = """(picture) => {
  const {y, height} = picture.getBoundingClientRect();
  const cell = picture.getScreenCTM().a;
  return [...picture.querySelectorAll(".miniature")].map((face) =>
    [...face.querySelectorAll("[data-place]")]
      .map((each) => [each.dataset, each.firstChild.getBoundingClientRect()])
      .map(([data, box]) => [data, box.x + box.width / 2, box.y + box.height / 2])
      .filter(([, , middle]) => Math.abs(middle - y - height / 2) < cell)
      .sort((a, b) => a[1] - b[1])
      .map(([data, x]) => ({place: data.place, shaded: data.fill === "shade", x})));
}"""


def octahedron():
    puzzles = [(path.read_text("utf-8"), 700) for path in FILES.values()]
    round = round_of("B", puzzles, require_filled=False)
    for puzzle in round["puzzles"]:
        puzzle["title"] = solvers.load(puzzle["source"]).genre.name.removesuffix(" (Hexagonal)")
    return round


def slot(solver, number):
    return solver.page.locator(f'.net [data-slot="{number}"]')


def tray(solver, slug):
    return solver.page.locator(f'.tray [data-face="{slug}"]')


def holds(solver, number, name):
    expect(slot(solver, number)).to_have_accessible_name(f"Slot {number}: {name}")


def assembled(aid, laid=()):
    """The face and turn in each slot under which the solutions fit."""
    rows = {}
    for number, (slug, turn) in enumerate(laid):
        for index, row in enumerate(aid["faces"][slug]["rows"]):
            rows[3 * number + (index + turn) % 3] = [cell in SHADED[slug] for cell in row["cells"]]
    met = (sides for sides in aid["edges"].values() if rows.keys() >= set(sides))
    if not all(fit(rows[one], rows[other][::-1]) for one, other in met):
        return None
    left = [slug for slug in FILES if slug not in dict(laid)]
    tries = (assembled(aid, (*laid, (slug, turn))) for slug in left for turn in range(3))
    return next(filter(None, tries), None) if left else laid


def fit(one, other):
    return len({a == b for a, b in zip(one, other, strict=True)}) == 1


def test_a_team_shares_the_net_and_scores_by_sub_grids(new_contest, visit):
    hall = Hall(new_contest(octahedron()), "B", visit)
    hall.run("open")
    first, second = hall.seat(), hall.seat("teammate2", "08", color_scheme="dark", **PHONE)
    first.button("Net").click()
    second.button("Net").tap()
    holds(first, 1, "empty")
    shoot(first.page, "octahedron-empty")

    # By mouse.
    tray(first, "01").drag_to(slot(first, 1))
    tray(first, "08").click()
    slot(first, 7).click()
    first.button("Turn right").click()
    holds(second, 1, "Canal View, right on A, bottom on B, left on C")
    holds(second, 7, "Tapa, right on A, bottom on F, left on K")
    # By touch.
    tray(second, "02").tap()
    slot(second, 3).tap()
    second.button("Turn left").tap()
    holds(first, 3, "Cave, right on G, bottom on D, left on C")
    second.button("Move").tap()
    slot(second, 1).tap()
    holds(first, 1, "Cave, right on C, bottom on A, left on B")
    holds(first, 3, "Canal View, right on D, bottom on C, left on G")
    # By keys.
    slot(first, 3).press("1")
    holds(second, 1, "Canal View, right on A, bottom on B, left on C")
    slot(first, 3).press("r")
    holds(second, 3, "Cave, right on D, bottom on C, left on G")
    first.press("Delete")
    holds(second, 3, "empty")
    tray(first, "03").press("Enter")
    slot(first, 3).press("Enter")
    holds(second, 3, "Kurotto, right on D, bottom on C, left on G")
    first.press("Control+z")
    holds(second, 3, "empty")

    # As if two teammates had each seen the slot empty.
    for username, slug in [("teammate1", "05"), ("teammate2", "04")]:
        hall.edit(username, ["net-slot", "face", 5], puzzle=slug)
    for solver in (first, second):
        expect(solver.page.locator(".polyhedron .notice")).to_have_text(
            "Two faces were put in slot 5 at once. Minesweeper stays, and Nurikabe is off the net."
        )
    shoot(second.page, "octahedron-net-phone")

    # Tapa's shading shows in the net, and beside Canal View, which it meets only when folded.
    second.button("Board").tap()
    first.button("Board").click()
    for solver, slug, shade in [(first, "01", first.click), (second, "08", second.tap)]:
        by_hand = SHADED[slug] if FULL else SHADED[slug][:6]
        solver.settled()
        for cell in by_hand:
            shade(cell)
        solver.is_saved()
        if rest := SHADED[slug][len(by_hand) :]:
            hall.edit("teammate1", *(["shade", cell, 1] for cell in rest), puzzle=slug)
    expect(slot(first, 7).locator('[data-fill="shade"]')).to_have_count(len(SHADED["08"]))
    beside = first.board.locator('.neighbours [data-side="right"] [data-state="shaded"]')
    assert beside.evaluate_all("all => all.map((each) => each.dataset.beside)") == [
        f"r{row}c{row}" for row in range(1, 11) if f"r{11 - row}c{11 - row}" in SHADED["08"]
    ]

    aid = hall.contest.client("teammate1").get("rounds/B/puzzles/01/")["joint"]["aid"]
    for number, (slug, turn) in enumerate(assembled(aid), 1):
        shading = [["shade", cell, 1] for cell in SHADED[slug] if slug not in ("01", "08")]
        place = ["net-slot", "face", number], ["net-turn", "face", turn]
        hall.edit("teammate1", *place, *shading, puzzle=slug)
    expect(first.page.locator('.net [data-fill="shade"]')).to_have_count(
        sum(map(len, SHADED.values()))
    )
    shoot(second.page, "octahedron-board-phone")
    shoot(first.page, "octahedron-board")
    first.button("Net").click()
    for letter in aid["edges"] if FULL else "ABEL":
        first.page.locator(f'.net [data-edge="{letter}"] .letter').last.click()
        expect(first.page.locator(".seam select")).to_have_value(letter)
        upper, lower = first.page.locator(".seam svg").evaluate(ROWS)
        assert len(upper) == 10
        assert [cell["x"] for cell in upper] == pytest.approx([c["x"] for c in lower], abs=0.5)
        assert fit(*([cell["shaded"] for cell in row] for row in (upper, lower)))
    shoot(first.page, "octahedron-net")

    rival = hall.contest.client("rival")
    assert not rival.board("B", "01")["marks"]
    slot(first, 1).click()
    first.button("Solve").click()
    expect(first.board).to_be_visible()
    first.settled().click(SHADED["01"][0])
    first.is_saved()
    hall.run("close")
    assert hall.contest.client("judge").totals() == {"Herons": 5600 - 175, "Otters": 0}
