"""A whole round, from the start to the standings, by real keys and pointers."""

from playwright.sync_api import expect

import solvers
from tests.browser.hall import Hall
from tests.support.packages import round_of

POINTS = {
    "nonogram": 10,
    "nonogram-reverse": 11,
    "nonogram-multicell": 12,
    "nonogram-connected": 13,
    "nonogram-mirrors": 15,
}


def solution_rows(genre):
    """Each row of the example's solution, as (place, what to type) pairs."""
    puzzle = solvers.genres()[genre].example
    values = {place: str(value) for _, place, value in solvers.solve(puzzle).solutions[0]}
    return [[(place, values[place]) for place in row] for row in puzzle.grid.table]


def type_rows(solver, rows):
    for row in rows:
        solver.go(row[0][0])
        for _, text in row:
            solver.page.keyboard.type(text)
            solver.press("ArrowRight")


def paint_rows(solver, rows):
    """White across the row with the right button, and then the rest over it."""
    for row in rows:
        solver.drag(row[0][0], row[-1][0], button="right")
        for place, text in row:
            if text != "0":
                solver.click(place)
                solver.key(text).click()


def test_two_teammates_solve_a_puzzle_of_each_rule_set_and_top_the_standings(
    new_contest, visit, wire
):
    puzzles = [(solvers.dump(solvers.genres()[g].example), worth) for g, worth in POINTS.items()]
    contest = new_contest(round_of("01", puzzles))
    hall = Hall(contest, "01", visit)
    typist, painter = hall.arrive("teammate1"), hall.arrive("teammate2", wire=wire)
    rival = hall.arrive("rival")
    expect(typist.page.get_by_text("Waiting for the start")).to_be_visible()
    assert painter.page.evaluate("isSecureContext") is False

    organizer = visit(contest.link("organizer"))
    organizer.on("dialog", lambda dialog: dialog.accept())
    organizer.goto(contest.url("rounds/01/"))
    organizer.get_by_role("button", name="Open round").click()
    for solver in (typist, painter, rival):
        solver.ready()

    for number, genre in enumerate(POINTS, 1):
        slug, rows = f"{number:02}", solution_rows(genre)
        drops_out = genre == "nonogram-connected"
        typist.turn_to(slug)
        painter.turn_to(slug)
        if drops_out:
            wire.cut()
            expect(painter.saved).to_contain_text("Offline")
        type_rows(typist, rows[:2])
        paint_rows(painter, rows[2:])
        if drops_out:
            expect(painter.listed(slug)).to_contain_text("10 blank")
            expect(typist.listed(slug)).to_contain_text("15 blank")
            wire.mend()
        for solver in (typist, painter):
            expect(solver.listed(slug)).to_contain_text("none blank")

    # The rivals solve one puzzle, and leave a single white cell of another blank.
    type_rows(rival, solution_rows("nonogram"))
    rival.turn_to("02")
    type_rows(rival, solution_rows("nonogram-reverse"))
    rival.press("Delete")
    for solver in (typist, painter, rival):
        solver.is_saved()

    organizer.get_by_role("button", name="Close round").click()
    expect(typist.page.get_by_text("The round is over")).to_be_visible()
    assert contest.client("organizer").totals() == {"Herons": 61, "Otters": 10}
    organizer.get_by_role("button", name="Publish results").click()
    expect(typist.page.get_by_role("link", name="See results and solutions")).to_be_visible()
    typist.page.goto(contest.url("standings/"))
    rows = typist.page.locator("#standings tbody tr")
    expect(rows).to_have_text(["1 Herons 61 61", "2 Otters 10 10"])
