import io
import zipfile

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from competition.exchange import sheets
from competition.models import RosterUpload
from competition.passwords import Argon2Hasher
from tests.support.people import Organizer

ALONE = "username,role\norganizer,organizer\n"
CLASS = [("zoe.heron", "Zoë Heron", None), ("solver.otter", "Solver Otter", None)]


@pytest.fixture
def organizer(install):
    return Organizer(install(roster=ALONE))


def solvers(organizer):
    members = organizer.contest.members.filter(role="solver").order_by("pk")
    return list(members.values_list("user__username", "user__name", "team__name"))


def faults(page):
    return [(fault.line, fault.message) for fault in page.context["roster"].faults]


def workbook(*rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "Zoë Heron\n\nSolver Otter",
        "1. Zoë Heron\r\n2. Solver Otter\r\n",
        "1\tZoë\tHeron\n2\tSolver\tOtter\n",
        "Heron, Zoë\nOtter, Solver",
        "Class 7b\n\nSurname;First name\nHeron;Zoë\nOtter;Solver\n".encode("cp1252"),
        "Name\nZoë Heron\nSolver Otter\n".encode("utf-16"),
        workbook([], [None, "Zoë", "Heron"], [None, "Solver", "Otter"]),
    ],
    ids=["names", "numbered", "two-columns", "last-first", "titled", "utf-16", "workbook"],
)
def test_a_bare_class_list_gets_usernames(organizer, content):
    organizer.load(content)
    assert solvers(organizer) == CLASS
    assert not RosterUpload.objects.exists()


def test_a_class_list_finds_the_same_people_again_in_any_order(organizer):
    organizer.load("name,team\nTwin,Herons\nTwin,Otters\nZoe Heron,Herons\n")
    reply = organizer.load("name,team\nNew,Otters\nZoë Heron,Otters\nTwin,Voles\nTwin,Herons\n")
    assert "1 new, 2 changed" in reply.text
    assert solvers(organizer) == [
        ("twin", "Twin", "Herons"),
        ("twin2", "Twin", "Voles"),
        ("zoe.heron", "Zoë Heron", "Otters"),
        ("new", "New", "Otters"),
    ]


def test_namesakes_are_not_guessed_at(organizer):
    [(line, message)] = faults(organizer.preview("Twin\nOther\ntwin"))
    assert (line, "on line 1 too" in message) == (3, True)
    organizer.load("name,team\nTwin,Herons\nTwin,Otters\n")
    assert "unclear which 'Twin'" in faults(organizer.preview("Twin"))[0][1]


def test_a_made_username_never_takes_over_another_role(organizer):
    organizer.contest.accounts.update(name="The teacher")
    organizer.load("Organizer")
    assert solvers(organizer) == [("organizer2", "Organizer", None)]


def test_the_organizer_matches_columns_and_imports_only_what_was_previewed(organizer):
    page = organizer.preview("Klasse 7b\nSchüler;Gruppe;Note\nZoë Heron;Reiher;1\n")
    page = organizer.press(page, start=2, header="yes")
    assert faults(page) == [(2, "no column holds the names or the usernames")]
    page = organizer.press(page, "import", column=["name", "team", ""])
    assert ("Nothing is imported yet" in page.text, solvers(organizer)) == (True, [])
    organizer.press(page, "import")
    assert solvers(organizer) == [("zoe.heron", "Zoë Heron", "Reiher")]
    assert organizer.contest.audit_entries.latest("pk").actor == organizer.user


def test_a_team_named_once_for_its_lines_is_carried_down_unless_the_organizer_objects(organizer):
    page = organizer.preview("team\tname\nHerons\tA\n\tB\nOtters\tC\n\tD\n\n\tE\n")
    assert "2 lines with a blank team were given the team above" in page.text
    organizer.press(page, "import")
    assert [team for *_, team in solvers(organizer)] == [
        "Herons",
        "Herons",
        "Otters",
        "Otters",
        None,
    ]
    page = organizer.preview("team\tname\nHerons\tA\n\tB\nOtters\tC\n\tD\n")
    organizer.press(page, "import", blanks="none")
    assert [team for *_, team in solvers(organizer)] == ["Herons", None, "Otters", None, None]


def test_a_blank_among_teams_that_are_written_out_means_no_team(organizer):
    organizer.load("name,team\nA,Herons\nB,Herons\nC,\nD,Otters\nE,\nF,\n")
    assert [name for _, name, team in solvers(organizer) if not team] == ["C", "E", "F"]


def test_a_line_that_is_left_out_still_names_the_team_of_those_below(organizer):
    page = organizer.preview("name,team,born\nA,Herons,soon\nB,,\nC,Otters,\nD,,\n")
    assert page.context["leavable"] == [2]
    organizer.press(page, "import", without="2")
    assert solvers(organizer) == [("b", "B", "Herons"), ("c", "C", "Otters"), ("d", "D", "Otters")]


def test_a_guessed_encoding_is_named_and_another_can_be_chosen(organizer):
    page = organizer.preview("Name\nŁosoś Czapla\n".encode("cp1250"))
    assert ("read as Western (Windows-1252)" in page.text, "£osoœ" in page.text) == (True, True)
    assert faults(organizer.press(page, encoding="utf-8"))[0] == (
        2,
        "this is not UTF-8; choose another encoding",
    )
    organizer.press(organizer.press(page, encoding="cp1250"), "import")
    assert solvers(organizer)[0][1] == "Łosoś Czapla"


def test_one_bad_row_imports_nothing_from_the_page(organizer):
    page = organizer.preview("name,born\nSolver 1,2012\nSolver 2,1/2/12\n")
    assert "Line 3: born" in organizer.press(page, "import").text
    assert solvers(organizer) == []


def test_an_organizer_cannot_import_away_their_own_role(organizer):
    page = organizer.preview("username,role\norganizer,\n")
    assert "your own role" in organizer.press(page, "import").text
    assert organizer.member("organizer").role == "organizer"


def test_a_stale_tab_cannot_import_a_later_list(organizer):
    first = organizer.preview("Solver 1")
    organizer.preview("Solver 2")
    assert (organizer.press(first, "import").status_code, solvers(organizer)) == (404, [])


def test_files_past_the_limits_are_refused(organizer):
    assert "limit of 8 MB" in organizer.preview(b"x" * (sheets.MAX_BYTES + 1)).text
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(sheets.MAX_UNZIPPED_BYTES + 1))
    assert "unzips to over 64 MB" in organizer.preview(bomb.getvalue()).text


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_exported_roster_imports_into_another_contest_and_exports_the_same(
    organizer, install, suffix
):
    organizer.load(
        "username;name;team;role;born;categories\r\n"
        '解1;解 一;蒼鷺;;2012;"Year 7; 北"\r\n'
        '=1+1;"=HYPERLINK(""x"")";-队-;;;\r\n'
        "coach;@Coach;蒼鷺;coach;;\r\ncoach;@Coach;-队-;coach;;\r\n".encode("utf-8-sig")
    )
    text = organizer.get("people/roster.csv").content.decode("utf-8-sig")
    assert "解1,解 一,蒼鷺,solver,,,yes,no,2012,no,Year 7; 北\n" in text
    assert '\'=1+1,"\'=HYPERLINK(""x"")",\'-队-,solver,' in text
    other = Organizer(install(roster=ALONE))
    other.load(organizer.get(f"people/roster.{suffix}").content)
    assert other.get("people/roster.csv").content.decode("utf-8-sig") == text


def test_a_thousand_people_take_no_hash_and_no_query_each(install, monkeypatch):
    monkeypatch.delattr(Argon2Hasher.__base__, "encode")

    def statements(count):
        organizer = Organizer(install(roster=ALONE))
        rows = "".join(f"Solver {n},Team {n // 4}\n" for n in range(count))
        page = organizer.preview("name,team\n" + rows)
        with CaptureQueriesContext(connection) as queries:
            organizer.press(page, "import")
        assert len(solvers(organizer)) == count
        inserts = sum(query["sql"].startswith("INSERT") for query in queries)
        return len(queries) - inserts, inserts

    (few, _), (many, inserts) = statements(4), statements(1000)
    assert many <= few + 2  # a long list reads the whole contest, and so its coaches
    assert inserts < 50  # SQLite takes about a hundred rows in one
