import codecs

import pytest

import solvers
from solvers.formats.text import decode
from tests.solvers.formats.samples import NON, PUZZLE, SOURCES, edited, refusal

each_format = pytest.mark.parametrize("text", SOURCES.values(), ids=SOURCES)


@each_format
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_alike_in_any_encoding(tmp_path, text, encoding):
    path = tmp_path / "puzzle"
    path.write_bytes(text.encode(encoding))
    assert solvers.load(path) == PUZZLE


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("風にはためく旗", "shift_jis"), ("迎风飘扬的旗", "gbk"), ("Флажок", "cp1251")],
)
def test_a_title_in_a_national_encoding_does_not_disturb_the_clues(tmp_path, title, encoding):
    path = tmp_path / "puzzle"
    path.write_bytes(edited(NON.replace("Zoë", title), "Café", title).encode(encoding))
    assert solvers.load(path) == PUZZLE


@each_format
@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n", " \t\n"])
def test_a_file_reads_alike_with_any_line_ending(text, ending):
    assert solvers.load(text.replace("\n", ending)) == PUZZLE


@each_format
@pytest.mark.parametrize("wrapping", ["\ufeff{}", "{}\x1a", "\n\n{}\n\n", "```text\n{}\n```\n"])
def test_what_editors_and_chats_put_around_a_file_is_dropped(text, wrapping):
    assert solvers.load(wrapping.format(text)) == PUZZLE


@each_format
def test_no_break_spaces_are_spaces(text):
    assert solvers.load(text.replace(" ", "\xa0") + "\xa0") == PUZZLE


def test_a_code_fence_counts_as_a_line():
    assert refusal(f"```\n{edited(NON, 'width 5', 'width 0')}```").line == 4


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04\x00\x00", "not a text file"), (codecs.BOM_UTF8 + b"\xff", "not all UTF-8")],
)
def test_bytes_that_are_not_text_are_refused(data, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        decode(data, "puzzle")
