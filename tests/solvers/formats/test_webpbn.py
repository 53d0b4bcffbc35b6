import re

import pytest

import solvers
from tests.solvers.formats.samples import ANSWER, PUZZLE, XML, edited, refusal

DOCTYPE = '<!DOCTYPE pbn SYSTEM "pbn.dtd">'


def without(tag):
    return re.sub(f"<{tag}.*</{tag}>", "", XML, flags=re.S)


def test_clues_run_from_the_left_and_from_the_top():
    assert solvers.load(XML) == PUZZLE


def test_the_goal_is_the_answer():
    assert solvers.load_marks(XML) == ANSWER


@pytest.mark.parametrize(
    "text",
    [
        edited(XML, "<line></line>", "<line/>"),
        edited(XML, "<line></line>", "<line><count>0</count></line>"),
        edited(XML, "<count>3</count>", '<count color="black">\n 3 </count><!-- three -->'),
        edited(XML, "Café", "&copy; Caf&eacute; &amp; co"),
        edited(XML, '"1.0"', '"1.0" encoding="UTF-16"'),
        edited(XML, "<puzzleset>", '<puzzleset xmlns="urn:example">'),
        edited(XML, '<solution type="goal">', "<solution>"),
        edited(XML, "<solution", '<solution type="saved"><image>|?|</image></solution><solution'),
        "\n\n" + XML,
        XML[XML.index("<puzzle ") : XML.index("</puzzleset>")],
        XML.replace("black", "navy").replace("X", "n"),
        edited(XML.replace("white", "sand"), "<puzzle ", '<puzzle backgroundcolor="sand" '),
        without("color"),
        without("clues"),
    ],
    ids=range(14),
)
def test_other_ways_of_writing_a_file_change_nothing(text):
    assert (solvers.load(text), solvers.load_marks(text)) == (PUZZLE, ANSWER)


def test_a_saved_game_leaves_its_open_cells_blank():
    text = edited(edited(XML, '"goal"', '"saved"'), "|XXX.X|", "|?[X.][X][.]X|")
    assert set(ANSWER) - set(solvers.load_marks(text)) == {
        ("shade", "r1c1", 1),
        ("shade", "r1c2", 1),
    }
    assert len(solvers.load_marks(text)) == 18


def test_clues_are_not_made_up_from_a_saved_game():
    assert "lacks <clues" in refusal(edited(without("clues"), '"goal"', '"saved"')).cause


def test_a_file_without_a_solution_has_a_puzzle_but_no_answer():
    assert solvers.load(without("solution")) == PUZZLE
    assert "no <solution>" in refusal(without("solution"), reader=solvers.load_marks).cause


def test_a_dtd_is_never_opened(tmp_path):
    dtd = tmp_path / "pbn.dtd"
    dtd.write_text('<!ENTITY three "3">')
    text = edited(edited(XML, "pbn.dtd", dtd.as_uri()), ">3<", ">&three;<")
    assert str(refusal(text)) == "Line 16: This is not valid XML: undefined entity."


def test_an_entity_cannot_read_a_file(tmp_path):
    number = tmp_path / "number"
    number.write_text("3")
    text = edited(XML, DOCTYPE, f'<!DOCTYPE pbn [<!ENTITY n SYSTEM "{number.as_uri()}">]>')
    assert "declares entities" in refusal(edited(text, ">3<", ">&n;<")).cause


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("<count>3", '<count color="red">3', 16, "colour nonogram"),
        ('char="X">000</color>', 'char="X"/><color name="red" char="."/>', 22, "colour nonogram"),
        ('"grid"', '"triddler"', 4, "not 'triddler'"),
        (DOCTYPE, '<!DOCTYPE p [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>', 2, "declares entities"),
        (DOCTYPE, '<!DOCTYPE p [<!ATTLIST line a CDATA "a">]>', 2, "entities or attributes"),
        ("Café", "<b>" * 100_000, 5, "nested too deeply"),
        ("Café", "<b/>" * 300_000, 5, "too large"),
        ("<line></line>", "<line/>" * 100_000, 18, "1 to 512 rows"),
        ("|XXX.X|", "|" + "X" * 513 + "|", 22, "1 to 512 columns, not 513"),
        ("</title>", "</titel>", 5, "not valid XML: mismatched tag"),
        ("</puzzleset>\n", "", 30, "not valid XML"),
        ("</puzzle>", "</puzzle>\n<puzzle/>", 30, "just one <puzzle>, and this holds 2"),
        ('"rows"', '"columns"', 15, "has no place"),
        ("<count>3</count>", "<count>3 1</count>", 16, "one whole number, not '3 1'"),
        ("<count>3</count>", "<count/>", 16, "one whole number, not ''"),
        ("<count>3</count>", "<count>0</count>", 16, "0 among other numbers"),
        ("<count>3</count>", "3", 16, "only <count> elements, not '3'"),
        ("<line></line>", "<row/>", 15, "only <line> elements, not 'row'"),
        ("|X..XX|", "|X..X|", 22, "Row 2 of the image has 4 cells"),
        ("|X..XX|", "", 22, "3 rows of 5 cells, but the clues are for 4"),
        ("|X..XX|", "X..XX", 22, "between two bars"),
        ("|X..XX|", "|X..Xo|", 22, "'o', which no <color> defines"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, line, cause):
    error = refusal(edited(XML, old, new))
    assert cause in error.cause
    assert error.line == line


def test_blank_lines_above_the_declaration_count_as_lines():
    assert refusal("\n\n" + edited(XML, "</title>", "</titel>")).line == 7


def test_other_xml_is_refused_by_name():
    assert "the element 'svg'" in refusal("<svg><g/></svg>").cause
