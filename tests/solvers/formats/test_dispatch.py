import random
import re
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest

import solvers
from solvers.limits import MAX_SIDE, MAX_SOURCE
from tests.solvers.formats import samples
from tests.solvers.formats.samples import LINK, PUZZLE, SOURCES, TOML, edited, refusal

WITH_ANSWERS = (samples.as_non, samples.as_xml, samples.as_pzprv3)


def assert_every_format_agrees(picture):
    puzzle, answer = solvers.load(samples.as_toml(picture)), samples.marks_of(picture)
    assert solvers.load(samples.as_link(picture)) == puzzle
    for write in WITH_ANSWERS:
        text = write(picture)
        assert (solvers.load(text), solvers.load_marks(text)) == (puzzle, answer)
    assert solvers.check(puzzle, answer).correct


@pytest.mark.parametrize("seed", range(40))
def test_any_picture_is_the_same_puzzle_in_every_format(seed):
    chance = random.Random(seed)
    rows, columns = chance.randint(1, 24), chance.randint(1, 24)
    density = chance.choice([0.05, 0.5, 0.95])
    assert_every_format_agrees(
        ["".join("01"[chance.random() < density] for _ in range(columns)) for _ in range(rows)]
    )


@pytest.mark.parametrize("picture", [["1" * MAX_SIDE, "10" * (MAX_SIDE // 2)], ["1"] * MAX_SIDE])
def test_every_format_admits_the_longest_side(picture):
    assert_every_format_agrees(picture)


@pytest.mark.parametrize("write", [samples.as_toml, samples.as_link, *WITH_ANSWERS])
@pytest.mark.parametrize("picture", [["1" * (MAX_SIDE + 1)], ["1"] * (MAX_SIDE + 1)])
def test_no_format_admits_a_longer_one(write, picture):
    assert "1 to 512" in refusal(write(picture)).cause


@pytest.mark.parametrize(
    "text",
    [
        "width 5000\nheight 5000\nrows\ncolumns\n",
        "pzprv3\nnonogram\n5000\n5000\n",
        "https://puzz.link/p?nonogram/5000/5000/",
        '<puzzle><clues type="rows">' + "<line/>" * 20_000 + "</clues></puzzle>",
    ],
    ids=["non", "pzprv3", "link", "xml"],
)
def test_an_oversized_board_is_refused_before_it_is_made(text):
    refusal(text)  # so that late imports are not measured
    tracemalloc.start()
    try:
        assert "1 to 512" in refusal(text).cause
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("text", SOURCES.values(), ids=SOURCES)
def test_the_content_tells_the_format_whatever_the_name(tmp_path, text):
    path = tmp_path / "puzzle.xml"
    path.write_text(text, "utf-8")
    assert solvers.load(path) == PUZZLE


def test_a_link_in_a_comment_does_not_make_a_file_a_link():
    assert solvers.load(f"# https://puzz.link/p?nonogram/1/1/11\n{TOML}") == PUZZLE


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (" \n", "empty"),
        ("Dear setter, here it is.", "not a puzzle in a known format"),
        ("puzzles/01.non", "pathlib.Path"),
        (Path("no such folder/puzzle.non"), "Cannot read"),
        (LINK.encode(), "text or a Path"),
        (edited(samples.XML, "Café", "\ud800"), "Line 5: This is not text"),
        (" " * (MAX_SOURCE + 1), "too large"),
    ],
    ids=range(7),
)
def test_what_is_no_puzzle_is_refused(source, cause):
    assert cause in str(refusal(source))


def test_importing_the_engine_loads_no_xml_parser_or_encoding_detector():
    script = "import solvers.preloaded, sys; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert "solvers.formats.webpbn" in loaded
    assert not loaded & {"defusedxml", "pyexpat", "charset_normalizer"}


SPLINTERS = [
    *"\n\t /?&=#%+-.,:;|[]<>\"'\\019azX\0\ud800\x85\u2028\u0663\xb2\u0130",
    *("9" * 5000, "&#" + "9" * 5000 + ";", "&#0;", "&#xD800;", "%00", "%0A", "%3F", "%ff", "v:/"),
    *("rows\n", "goal ", "width ", "<line>", "</line>", "<puzzle/>", "<![CDATA[", "pzprv3/"),
]


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 1, 1, 4, 30, len(text)])
        patch = chance.choice(["", text[start:end] * 2, *chance.sample(SPLINTERS, 3)])
        text = text[:start] + patch + text[end:]
    return text


@pytest.mark.filterwarnings("ignore::solvers.formats.pzpr.dialect.VariantWarning")
@pytest.mark.parametrize(
    "text",
    [*SOURCES.values(), "https://puzz.link/p?" + samples.PZPRV3.replace("\n", "/")],
    ids=[*SOURCES, "position"],
)
def test_damaged_text_gives_a_sound_puzzle_or_a_short_refusal(text):
    chance, read, refused = random.Random(1), 0, 0
    for _ in range(1500):
        source = damaged(text, chance)
        try:
            puzzle = solvers.load(source)
            assert solvers.load(solvers.dump(puzzle)) == puzzle
            read += 1
            marks = solvers.load_marks(source)
            assert set(marks.on("shade")) <= set(puzzle.grid.cells)
        except solvers.PuzzleError as error:
            refused += 1
            message = str(error)
            assert len(message.encode()) < 500
    assert read > 10
    assert refused > 500


@pytest.mark.parametrize("text", SOURCES.values(), ids=SOURCES)
def test_damaged_bytes_raise_nothing_but_a_refusal(tmp_path, text):
    chance, path, refused = random.Random(2), tmp_path / "puzzle", 0
    for _ in range(100):
        data = bytearray(text.encode(chance.choice(["utf-8", "utf-16"])))
        data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        try:
            solvers.load(path)
        except solvers.PuzzleError:
            refused += 1
    assert refused > 10


@pytest.mark.parametrize(
    "opening", ["", "https://puzz.link/p?", "width 1\nrows\n", "pzprv3\n", "<a>", "```\n"]
)
def test_long_repetitive_text_is_refused_in_linear_time(opening):
    for unit in [" ", "\n", "a", "1", "?", "/", "a.", "a=&", "&amp;", "1/", "v:", "[", "?a", "`"]:
        started = time.process_time()
        refusal(opening + unit * 100_000 + "!")
        assert time.process_time() - started < 2, unit


def test_the_examples_in_the_manual_are_one_puzzle():
    manual = (Path(__file__).parents[3] / "docs/reference/formats.md").read_text("utf-8")
    blocks = re.findall(r"^```(toml|text|xml)\n(.*?)^```", manual, re.M | re.S)
    examples = [text for language, text in blocks if language != "toml" or '"nonogram"' in text]
    assert len(examples) == 5
    assert set(map(solvers.load, examples)) == {solvers.load(samples.as_toml(["101", "110"]))}
