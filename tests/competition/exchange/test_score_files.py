import csv
import io
from decimal import Decimal

import pytest
from django.core.management import call_command

from competition.exchange import score_files, spreadsheets
from competition.refusals import Refused
from tests.support.packages import round_of
from tests.support.paper import paper_round, scores_of
from tests.support.site import PROJECT

RESULTS = PROJECT.parent / "shared/corpus/results"
CLEAN = "username,01,02\nteammate1,12.5,30\nteammate2,,0\nrival,-5,1030\n"
SCORES = {
    ("01", "Teammate 1"): 12.5,
    ("01", "Rival"): -5,
    ("02", "Teammate 1"): 30,
    ("02", "Teammate 2"): 0,
    ("02", "Rival"): 1030,
}


@pytest.fixture
def contest(install):
    rounds = paper_round("01"), paper_round("02", title="Loops"), paper_round("T", "teams")
    return install(*rounds, round_of("online"))


def send(contest, sheet):
    data = sheet if isinstance(sheet, bytes) else sheet.encode()
    return score_files.import_scores(contest, data, "scores.csv", actor=None)


def imported(contest, path, text):
    path.write_text(text, "utf-8")
    call_command("import_scores", contest.slug, path, stdout=io.StringIO())


def exported(contest, of):
    call_command("export_standings", contest.slug, "--of", of, stdout=(out := io.StringIO()))
    return out.getvalue()


def test_imported_scores_count_at_once_for_people_and_their_teams(contest, tmp_path):
    assert "Rival,0,0,0" in exported(contest, "individuals")
    imported(contest, tmp_path / "a.csv", CLEAN)
    imported(contest, tmp_path / "b.csv", "team,T\nherons,1000.25\nOtters,17.75\n")
    assert exported(contest, "individuals").splitlines() == [
        "rank,name,total,01: Round 01,02: Loops",
        "1,Rival,1025,-5,1030",
        "2,Teammate 1,42.5,12.5,30",
        "3,Teammate 2,0,0,0",
    ]
    assert exported(contest, "teams").splitlines() == [
        "rank,name,total,01: Round 01,02: Loops,T: Round T,online: Round online",
        "1,Herons,1042.75,12.5,30,1000.25,0",
        "1,Otters,1042.75,-5,1030,17.75,0",
    ]


def test_a_sheet_as_people_save_it_reads_like_a_clean_one(contest):
    rows = [("teammate1", 12.5, 30), ("teammate2", None, 0), ("rival", -5, 1030)]
    for sheet in [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", ";").replace(".", ",").replace("1030", "1.030"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.upper().replace("01,02", "1,Loops"),
        "Team\nDay 1,,\n\n" + CLEAN.replace("01,", "Round 1,") + ",,\n" + "username,Round 1,02\n",
        CLEAN.replace("\n", ",\n").replace(",\n", "\n", 1),
        ",Name,02,User name,Team,Total,01\n1,A,30,teammate1,,9,12.5\n2,B,0,teammate2\n"
        "3,C,1030,rival,X,9,-5",
        spreadsheets.as_xlsx(["username", "01", "02"], rows),
    ]:
        for round in contest.rounds.all():
            round.paper_scores.all().delete()
        assert send(contest, sheet).warnings == []
        assert scores_of(contest) == SCORES, sheet


def test_one_bad_row_imports_nothing_and_names_its_line(contest):
    for sheet, message in [
        (CLEAN + "nobody,1,1\n", "line 5: the contest has no solver with the username 'nobody'$"),
        (CLEAN + "judge,1,1\n", "line 5: the contest has no solver"),
        (CLEAN + "RIVAL,-5,\n", "line 5: 'RIVAL' has a score for this round on line 4 too"),
        (CLEAN + ",1,1\n", "line 5: the username is missing"),
        (CLEAN.replace("-5", "five"), "line 4: round 01: 'five' is not a number"),
        (CLEAN.replace("12.5,30", "12,5,"), "line 2: the row has more cells than the header"),
        (CLEAN.replace("02", "O2"), "line 1: the column 'O2' has numbers but names no round"),
        (CLEAN.replace("02", "1"), "line 1: two columns are round 01"),
        (CLEAN.replace("02", "online"), "line 1: round online is not a paper round"),
        (CLEAN.replace("02", "T"), "line 1: round T is for teams, so its scores need a column"),
        ("username,team,T\nteammate1,Herons,1\nteammate2,Herons,2\n", "line 3: 'Herons' has a"),
        ("username,01\n", "line 1: there is no score"),
        ("who,01\nrival,1\n", "line 1: there is no header row"),
    ]:
        with pytest.raises(Refused, match=f"^scores.csv, {message}"):
            send(contest, sheet)
    assert scores_of(contest) == {}


def test_a_later_sheet_changes_only_what_it_gives_and_is_audited(contest):
    send(contest, CLEAN)
    done = send(contest, "username,01,02,remarks\nrival,7,,late\nteammate1,12.5,,\nTotal,19.5")
    assert (done.scores, done.changed) == (2, 1)
    assert [warning.message for warning in done.warnings] == [
        "the column 'remarks' is ignored",
        "this row of totals is ignored",
    ]
    assert scores_of(contest) == SCORES | {("01", "Rival"): 7}
    entry = contest.audit_entries.latest("pk")
    assert (entry.action, entry.details["file"]) == ("scores.imported", "scores.csv")
    assert entry.details["scores"] == [[contest.entrants.get(name="Rival").pk, -5, 7]]


@pytest.mark.parametrize("write", [spreadsheets.as_csv, spreadsheets.as_xlsx])
def test_the_sheet_that_is_handed_out_imports_again(install, write):
    roster = "username,name,team\n=1+1,白鹭,-Herons-\n"
    contest = install(paper_round("01"), paper_round("02", "teams"), roster=roster)
    send(contest, "username,team,01,02\n=1+1,-Herons-,-2.5,3\n")
    for kind in "individuals", "teams":
        done = send(contest, write(*score_files.table(contest, kind)))
        assert (done.scores, done.changed, done.warnings) == (1, 0, [])


def published(name):
    with (RESULTS / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        mixed = row["team"].startswith("UN ") or not row["team"]
        row["team"] = row["team"] if mixed else f"{row['country']} {row['team']}"
    return rows


@pytest.mark.skipif(not RESULTS.is_dir(), reason="needs the championships' results")
@pytest.mark.parametrize("year", [2018, 2019, 2022])
def test_the_world_championships_totals_come_out_as_published(install, tmp_path, year):
    people, teams = published(f"wpc{year}-individual.csv"), published(f"wpc{year}-teams.csv")
    alone = [key for key in people[0] if key.startswith("ind_")]
    together = [key for key in teams[0] if key.removeprefix("team_").isdigit()]
    contest = install(
        *(paper_round(slug) for slug in alone),
        *(paper_round(slug, "teams") for slug in together),
        roster=spreadsheets.as_csv(
            ["username", "name", "team"], [(row["id"], row["id"], row["team"]) for row in people]
        ),
    )
    tables = [("individuals", "username", "id", people, alone)]
    tables += [("teams", "team", "team", teams, together)] * (year == 2022)
    for of, heading, key, rows, slugs in tables:
        cells = [[row[column] for column in (key, *slugs)] for row in rows]
        imported(contest, tmp_path / "scores.csv", spreadsheets.as_csv([heading, *slugs], cells))
        ours = csv.DictReader(io.StringIO(exported(contest, of)))
        totals = {row["name"]: Decimal(row["total"]) for row in ours}
        assert totals == {row[key]: Decimal(row["total"]) for row in rows}
