from datetime import timedelta

import pytest
from django.utils import timezone

from competition.models import AttemptStep, AuditEntry
from competition.services.playing import attempts
from tests.support.judging import BONUS, Court
from tests.support.packages import STAIRS, TABLE, round_of, shading

FIVE = {"seconds": 300, "reason": "A laptop failed."}


def left(court, who):
    status = court.get(who, "rounds/01/")
    return status["state"], round(status["seconds_left"] / 60)


def extend(court, who, status=200, **body):
    entrant = f"entrants/{court.member(who).team_id}/" if who else ""
    return court.post("organizer", f"rounds/01/{entrant}extend/", status, **body)


def test_extra_time_moves_one_deadline_outlasts_the_rounds_own_and_is_audited(install, monkeypatch):
    court = Court(install(), ago=20)
    extend(court, "teammate1", **FIVE)
    assert [left(court, who) for who in ("teammate2", "rival")] == [("open", 15), ("open", 10)]
    entry = AuditEntry.objects.latest("pk")
    assert (entry.action, entry.actor.username) == ("attempt.extended", "organizer")
    assert entry.details == {"round": "01", "entrant": "Herons", **FIVE}

    monkeypatch.setattr(timezone, "now", lambda: court.at(32 * 60))
    assert [left(court, who) for who in ("teammate2", "rival")] == [("open", 3), ("closed", 0)]
    assert court.get("judge", "control/")["rounds"][0]["extended"] == 1
    assert "can still solve" in court.post("organizer", "rounds/01/publish/", 409)["detail"]
    for who in ("teammate1", "rival"):
        court.write(who, "01", shading(*STAIRS), at=32 * 60)
    assert court.totals() == {"Herons": 10, "Otters": 0}


def test_a_closed_round_is_reopened_for_one_entrant_until_it_is_published(install):
    court = Court(install(), ago=5)
    court.post("organizer", "rounds/01/close/")
    extend(court, "rival", **FIVE)
    assert [left(court, who) for who in ("teammate1", "rival")] == [("closed", 0), ("open", 5)]
    assert AuditEntry.objects.latest("pk").action == "attempt.reopened"
    court.post("organizer", "rounds/01/close/")
    court.publish()
    for who in ("rival", None):
        assert "cannot be reopened" in extend(court, who, 409, **FIVE)["detail"]
    assert AttemptStep.objects.count() == 1


def test_a_finished_that_is_taken_back_returns_the_time_left_and_takes_its_bonus(install):
    court = Court(install(round_of(bonus=BONUS)), ago=20)
    court.write("rival", "01", shading(*STAIRS))
    court.write("rival", "02", shading(*TABLE))
    court.finish("rival", at=570)
    assert court.totals()["Otters"] == 212.5
    assert extend(court, "rival", reason="A slip of the hand.") == {"seconds": 1230}
    assert court.totals()["Otters"] == 12.5
    court.post("rival", "rounds/01/finish/")
    assert court.totals()["Otters"] == 212.5


def test_a_finished_that_extra_time_overtook_still_stops_the_clock(install):
    court = Court(install(), ago=20)
    arrived_at = timezone.now()
    extend(court, "rival", **FIVE)
    attempts.finish(court.access("rival"), arrived_at)
    assert "edit" not in court.get("rival", "rounds/01/")["may"]


@pytest.mark.parametrize(("ago", "minutes"), [(20, 15), (40, 5)])
def test_time_for_everyone_passes_over_those_who_finished(install, ago, minutes):
    court = Court(install(), ago=ago)
    court.finish("rival", at=60)
    extend(court, None, **FIVE)
    assert left(court, "teammate1") == left(court, "judge") == ("open", minutes)
    status = court.get("rival", "rounds/01/")
    assert (status["finished"], status["seconds_left"], "edit" in status["may"]) == (True, 0, False)


def test_time_for_everyone_counts_for_the_bonus_of_only_those_who_finish_after_it(install):
    court = Court(install(round_of(bonus=BONUS)), ago=10)
    for username in ("rival", "teammate1"):
        for puzzle in court.round.puzzles.all():
            court.write(username, puzzle.slug, puzzle.definition.solution, at=30)
    court.finish("rival", at=90)
    extend(court, None, **FIVE)
    court.finish("teammate1", at=13 * 60 + 30)
    rows = court.get("judge", "standings/")["rows"]
    bonuses = {row["name"]: row["rounds"]["01"]["bonus"] for row in rows}
    assert bonuses == {"Otters": 10 * (30 - 2), "Herons": 10 * (35 - 14)}


def test_in_a_window_time_for_everyone_goes_to_the_window_and_the_clocks_under_way(install):
    roster = "username,team,role\norganizer,,organizer\nearly,A,\nbusy,B,\nlate,C,\n"
    court = Court(install(round_of(window_minutes=120), roster=roster), ago=60)
    attempts.start(court.access("early"), court.at(0))
    attempts.start(court.access("busy"), court.at(50 * 60))
    extend(court, None, **FIVE)
    clocks = [left(court, who) for who in ("early", "busy", "late", "organizer")]
    assert clocks == [("closed", 0), ("open", 25), ("waiting", 30), ("open", 65)]
    court.post("organizer", "rounds/01/close/")
    assert "window has closed" in extend(court, None, 409, **FIVE)["detail"]
    extend(court, "late", **FIVE)
    assert left(court, "late") == ("open", 5)


def test_time_that_is_given_before_the_start_opens_nothing_and_is_kept(install):
    court = Court(install())
    court.round.steps.all().delete()
    extend(court, "rival", **FIVE)
    assert court.get("rival", "rounds/01/")["puzzles"] == []
    court.post("organizer", "rounds/01/open/")
    assert [left(court, who) for who in ("teammate1", "rival")] == [("open", 30), ("open", 35)]


def test_a_round_with_no_limit_has_none_to_add_to(install):
    court = Court(install(round_of(minutes=None, practice=True)))
    for who in ("rival", None):
        assert "no time limit" in extend(court, who, 409, **FIVE)["detail"]


def test_the_form_keeps_what_was_typed_and_a_second_click_gives_nothing(install):
    court = Court(install(), ago=5)
    path = f"rounds/01/entrants/{court.member('rival').team_id}/extend/"
    form = {"minutes": "2,5", "reason": "A <b>fire</b> drill.", "seen": "0"}
    for minutes, cause in [
        ("five", "a number"),
        ("nan", "a number"),
        ("", "seven"),
        ("1e8", "seven"),
    ]:
        page = court.page("organizer", path, form | {"minutes": minutes}).text
        assert cause in page
        assert "Extra time for <bdi>Otters" in page
        assert 'value="A &lt;b&gt;fire&lt;/b&gt; drill."' in page
    assert "Give a reason" in court.page("organizer", path, form | {"reason": " "}).text
    assert "Gave Otters 2:30 more" in court.page("organizer", path, form).text
    assert "given meanwhile" in court.page("organizer", path, form).text
    assert [step.extra for step in AttemptStep.objects.all()] == [timedelta(seconds=150)]
