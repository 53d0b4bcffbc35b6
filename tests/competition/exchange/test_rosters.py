import datetime

import openpyxl
import pytest

from competition.exchange import rosters, spreadsheets
from competition.exchange.faults import BadFile
from competition.models import EntrantKind, Member

CLEAN = """\
username,name,team,role,born,captain
solver1,"Solver, Número 1",Café,solver,2012,yes
solver2,Solver 2,Café,,,
judge,Judge,,judge,,
"""
UNDERSTOOD = [
    ("solver1", "Solver, Número 1", "Café", "solver", "", "", "yes", "yes", 2012, "no"),
    ("solver2", "Solver 2", "Café", "solver", "", "", "yes", "no", None, "no"),
    ("judge", "Judge", "", "judge", "", "", "yes", "no", None, "no"),
]
SEMICOLONS = """\
Class list;;
;;
User Name;NAME;Team;Role;Born;Captain;
 Solver1 ;Solver, Número 1;Café;Solver;31.12.2012;TRUE;
;;;;;;
solver2;Solver\u00a02;CAFÉ
judge;Judge;;JUDGE;;no;
"""


@pytest.fixture
def contest(install):
    return install(roster=None)


@pytest.fixture
def load(contest, tmp_path):
    def run(content, **options):
        path = tmp_path / "roster.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table, warnings = rosters.import_roster(contest, path, **options)
        return table[1:], [(warning.line, warning.message) for warning in warnings]

    return run


def teams(contest):
    return list(contest.entrants.filter(kind=EntrantKind.TEAMS).values_list("name", flat=True))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").rstrip(),
        CLEAN.encode("cp1252"),
        CLEAN.replace("é", "e\u0301"),
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
    ],
    ids=["clean", "bom-crlf", "cr", "cp1252", "nfd", "semicolons", "unicode-text"],
)
def test_a_roster_as_people_save_it_reads_like_a_clean_one(load, content):
    assert load(content) == (UNDERSTOOD, [])


def test_a_workbook_reads_like_its_csv(load, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes for the day"])
    sheet = book.create_sheet()
    sheet.append(["username", "name", "team", "role", "born", "captain"])
    sheet.append(["solver1", "Solver, Número 1", "Café", None, datetime.date(2012, 5, 1), True])
    sheet.append(["solver2", "Solver 2", "Café", None, None, 0])
    sheet.append(["judge", "Judge", None, "judge"])
    book.save(tmp_path / "roster.xlsx")
    assert load((tmp_path / "roster.xlsx").read_bytes()) == (UNDERSTOOD, [])


def test_a_dry_run_changes_nothing_and_its_output_reads_back(load, contest):
    roster = 'username,name,team\n=1+1,"=HYPERLINK(""x"")",-队-\n'
    table, _ = load(roster, dry_run=True)
    assert (Member.objects.count(), teams(contest)) == (0, [])
    printed = spreadsheets.rows_as_csv([tuple(rosters.COLUMNS), *table])
    assert printed.splitlines()[1].startswith('\'=1+1,"\'=HYPERLINK(""x"")",\'-队-,')
    assert load(printed)[0] == table


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",No One,,,,", "username is missing"),
        ("Printed on Monday,,,,,", "looks like a note"),
        ("SOLVER1,Again,,,,", "on line 2 too"),
        ("new,New,,captain,,", "must be one of"),
        ("new,New,,,1/2/12,", "four digits"),
        ("new,New,,,,perhaps", "yes or no"),
        ("new,Last, First,Café,solver,2012,no", "more cells"),
        ('new,"Open,,,,\nnext,Next,,,,', "never closed"),
        (f"new,{'n' * 201},,,,", "200 characters"),
    ],
)
def test_one_bad_row_imports_nothing_and_names_its_line(load, contest, row, cause):
    with pytest.raises(BadFile, match=rf"roster\.csv, line 5: .*{cause}"):
        load(CLEAN + row + "\n")
    assert (Member.objects.count(), teams(contest)) == (0, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header"),
        ("solver1,Solver 1,Café\n", "no header"),
        ("username,name\n", "no one is listed"),
        ("username,roles\njudge,judge\n", "looks like role"),
        ("username,name,Name\na,b,c\n", "two columns"),
        ("username\n" + "".join(f"u{n}\n" for n in range(20_001)), "20,000 rows"),
        (b"PK\x03\x04 cut short", "workbook"),
        (b"\xd0\xcf\x11\xe0", "old or password-protected"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_roster_is_refused_with_the_cause(load, content, cause):
    with pytest.raises(BadFile, match=cause):
        load(content)


def test_importing_again_updates_only_what_the_file_says(load, contest):
    load(CLEAN)
    rows, _ = load("username,team\nsolver1,Tea\nsolver2,Tea\n")
    assert rows == [(*row[:2], "Tea", *row[3:]) for row in UNDERSTOOD[:2]]
    assert (Member.objects.count(), teams(contest)) == (3, ["Tea"])


def test_a_coach_may_be_listed_for_several_teams(load, contest):
    load("username,team,role\na,One,\nb,Two,\ncoach,One,coach\ncoach,Two,coach\n")
    assert contest.members.get(role="coach").coached.count() == 2
    assert contest.entrants.filter(kind=EntrantKind.INDIVIDUALS).count() == 2


def test_what_is_left_unused_is_warned_of(load):
    _, warnings = load("username,team,role,shirt\nalone,,,M\njudge,One,judge,L\n")
    assert warnings == [
        (1, "the column 'shirt' is ignored"),
        (3, "the team is ignored for the role judge"),
        (2, "alone has no team, and so sits out the team rounds"),
    ]
