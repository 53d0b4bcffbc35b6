import uuid
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from competition.models import AuditEntry, ClockStep, Definition
from competition.services.building import proofs
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from tests.support.packages import STAIRS, round_of, shading

MARKUP = "<i>x</i>"


def test_what_people_wrote_stays_text_on_every_page(install, client):
    section = {"slug": "a", "title": MARKUP, "text": MARKUP, "walkthrough": MARKUP}
    round = round_of(title=MARKUP, instructions=MARKUP, sections=[section])
    round["puzzles"][0] |= {"title": MARKUP, "section": "a"}
    roster = f"username,name,team,role\no,{MARKUP},,organizer\n{MARKUP},{MARKUP},{MARKUP},solver\n"
    contest = install(round, roster=roster, title=MARKUP)
    entrant = f"rounds/01/entrants/{contest.entrants.get(kind='teams').pk}/"
    pages = ["", "standings/", "people/", "rounds/01/", "rounds/01/instructions/"]
    pages += ["rounds/01/solutions/", entrant, entrant + "puzzles/01/"]
    for username, paths in [("o", pages), (MARKUP, ["", "rounds/01/"])]:
        client.force_login(contest.accounts.get(username=username))
        for path in paths:
            reply = client.get(f"/contests/{contest.slug}/{path}", follow=True)
            assert "&lt;i&gt;x" in reply.text, path
            assert MARKUP not in reply.text, path
            assert "default-src 'self'" in reply["Content-Security-Policy"]
            assert reply["Cache-Control"] == "no-store"


def test_a_wrong_board_shows_the_broken_rule_the_difference_and_late_edits(install, client):
    start = timezone.now() - timedelta(hours=1)
    contest = install(round_of(starts_at=start))
    while Definition.objects.filter(proof="").exists():
        proofs.prove_next()
    solver = contest.members.get(user__username="teammate1")
    edits.store(
        [
            Submission(solver.pk, "01", "01", False, uuid.uuid4(), marks, None, at)
            for marks, at in [
                (shading("##.", "##.", "###"), start),
                (shading(*STAIRS), timezone.now()),
            ]
        ]
    )
    round = f"/contests/{contest.slug}/rounds/01/"
    client.force_login(contest.accounts.get(username="organizer"))
    client.post(round + "publish/")
    client.force_login(solver.user)
    overview = client.get(round + "results/", follow=True).text
    board = client.get(f"{round}entrants/{solver.team_id}/puzzles/01/").text
    for page in (overview, board):
        assert "Wrong · 0 of 10 points" in page
        assert "row 1" in page.lower()
        assert "differs from the solution in 1 place: r1c2." in page
    assert "came too late" in board
    assert AuditEntry.objects.latest("pk").action == "round.published"


@pytest.mark.parametrize(
    ("local", "zone", "outcome"),
    [
        ("2031-07-01T10:00", "Europe/Berlin", datetime(2031, 7, 1, 8, tzinfo=UTC)),
        ("2031-03-30T02:30", "Europe/Berlin", "Clocks change"),
        ("2031-10-26T02:30", "Europe/Berlin", "Clocks change"),
        ("2031-07-01T10:00", "../etc", "time zone"),
        ("0001-01-01T00:00", "Asia/Tokyo", "date and time"),
        ("2020-07-01T10:00", "UTC", "has passed"),
    ],
)
def test_a_start_is_set_in_a_named_zone_and_never_guessed(install, client, local, zone, outcome):
    contest = install()
    client.force_login(contest.accounts.get(username="organizer"))
    url = f"/contests/{contest.slug}/rounds/01/schedule/"
    page = client.post(url, {"starts_at": local, "zone": zone}, follow=True).text
    starts = list(ClockStep.objects.values_list("at", flat=True))
    if isinstance(outcome, str):
        assert (starts, outcome in page) == ([], True)
    else:
        assert (starts, "1 Jul 2031, 08:00 UTC" in page) == ([outcome], True)
