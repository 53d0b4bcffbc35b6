"""A judge rejudges a puzzle and clears the disputes and claims, and the round is made final."""

from playwright.sync_api import expect

from tests.browser.screens import SCREENS, fits, follow, press
from tests.support.packages import STAIRS, TABLE, nonogram, round_of, shading
from tests.support.sampling import FULL
from tests.support.site import eventually

MENDED = ("##.", "##.", "###")
SOLVERS = [f"solver{n}" for n in range(1, 16 if FULL else 4)]  # each disputes, and claims
APART = 2  # disputes that are answered in the queue
ROSTER = "username,role\norganizer,organizer\njudge,judge\n" + ",solver\n".join([*SOLVERS, ""])
ANSWER = "The puzzle is corrected, and your board now counts."


def disputed_round(new_contest):
    puzzles = [(nonogram(*STAIRS), 10), (nonogram(*TABLE), 20)]
    contest = new_contest(round_of(puzzles=puzzles, entrants="individuals"), roster=ROSTER)
    organizer = contest.client("organizer")
    organizer.post("rounds/01/open/")
    for solver in map(contest.client, SOLVERS):
        solver.edit("01", "01", shading(*MENDED))
        solver.post("rounds/01/puzzles/02/claim/")
    organizer.post("rounds/01/close/")
    assert set(organizer.totals("individuals").values()) == {0}
    organizer.post("rounds/01/publish/")
    for row in organizer.get("standings/?of=individuals")["rows"]:
        case = f"rounds/01/entrants/{row['id']}/puzzles/01/"
        contest.client(row["name"]).post(case + "disputes/", {"text": "A clue is misprinted."})
    correction = {"source": nonogram(*MENDED), "reason": "A misprint.", "for_everyone": True}
    versions = "rounds/01/puzzles/01/versions/"
    organizer.post(versions, correction)
    # A proof that came later would outdate the preview.
    eventually(lambda: all(each["proof"] for each in organizer.get(versions)["versions"]))
    return contest


def test_each_page_leads_on_and_a_like_case_takes_two_keys(new_contest, visit):
    contest, items = disputed_round(new_contest), 2 * len(SOLVERS)
    organizer = visit(contest.link("organizer"))
    organizer.goto(contest.url("control/?round=01"))
    expect(organizer.get_by_text(f"{len(SOLVERS)} disputes are open")).to_be_visible()
    expect(organizer.get_by_role("button", name="Make final")).to_be_disabled()
    organizer.goto("about:blank")

    judge = visit(contest.link("judge"))
    judge.on("dialog", lambda question: question.accept())
    expect(judge.get_by_text(f"{items} items wait for a judge")).to_be_visible()
    follow(judge, "Open the queue")
    follow(judge, "Rejudge it")
    press(judge, "Preview")
    press(judge, "Apply all")
    for solver in SOLVERS[:APART]:
        judge.get_by_label(f"{solver} ·").uncheck()
    fits(judge, "day-settled-disputes")
    judge.set_viewport_size(SCREENS["desktop"]["viewport"])
    press(judge, "Answer the ticked disputes")
    expect(judge.get_by_role("heading", name=f"{APART} open disputes have")).to_be_visible()
    items -= len(SOLVERS) - APART
    follow(judge, "Open the queue")
    expect(judge.get_by_text("awaits a rejudge")).to_have_count(0)
    follow(judge, "Start judging J")

    reason, switch = judge.get_by_label("Reason"), judge.get_by_label("Single keys")
    switch.uncheck()
    judge.keyboard.press("s")
    expect(judge.get_by_role("radio", checked=True)).to_have_count(0)
    switch.check()
    for done in range(1, items + 1):
        expect(switch).to_be_visible()  # the keys are listened for
        judge.keyboard.press("s")
        if done == 1:
            expect(reason).to_have_js_property("required", True)
            judge.keyboard.type(ANSWER)
        expect(reason).to_have_value(ANSWER if done <= APART else "")
        judge.keyboard.press("Enter")
        expect(judge.locator(".notice.good")).to_contain_text(f". {items - done} item")
    expect(judge.get_by_text("An organizer makes it final")).to_be_visible()

    organizer.on("dialog", lambda question: question.accept())
    organizer.goto(contest.url("queue/"))
    press(organizer, "Make final")
    organizer.wait_for_url("**/control/**")
    assert contest.client("judge").get("rounds/01/")["state"] == "final"
    assert contest.client("judge").totals("individuals") == dict.fromkeys(SOLVERS, 10)
