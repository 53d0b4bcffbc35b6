"""Any input gives a puzzle or a PuzzleError. See test_dispatch.py for the nonogram formats."""

import json
import random
import re
import tomllib

import pytest
import tomli_w

import solvers
from competition.exchange.pictures import picture_puzzle
from solvers.catalog import example_path
from solvers.formats.pzpr.dialects import every_dialect
from solvers.grids.square import SquareGrid
from tests.support.penpa import sheet_of, wrapped
from tests.support.pictures import image_file
from tests.support.sampling import FULL

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

GENRES = list(solvers.genres().values())
SQUARE = [genre for genre in GENRES if genre.tiling is SquareGrid]
ROUNDS = 30 if FULL else 1
ODD = [
    *(
        0,
        1,
        2,
        4,
        7,
        30,
        -1,
        10**12,
        1.5,
        True,
        "",
        " ",
        "?",
        "0",
        "A",
        "1_9",
        "_2",
        "1~3",
        "\u0663",
    ),
    *("9" * 600, "\xb2", "\0", "a\nb", "{}", "r1c1", "16,17", "tri", "arrow_cross", "shade r1c1 1"),
    *([], {}, [[]], [1, 0, 1], ["1", 1, "1"], [1, "kakuro"], {"16": 1}, {"r1c1": "1"}),
]


def read_or_refused(source, genre=None):
    """Whether it was read. What is read can be saved, drawn and checked."""
    try:
        puzzle = solvers.load(source, genre)
    except solvers.PuzzleError as error:
        refusal = str(error)
    else:
        assert solvers.load(solvers.dump(puzzle)) == puzzle
        solvers.render(puzzle)
        try:
            marks = solvers.load_marks(source, genre)
        except solvers.PuzzleError:
            return True
        solvers.check(puzzle, marks)
        return True
    assert len(refusal) < 500
    return False


def bent(value, chance):
    """With one part replaced, dropped or moved, at any depth."""
    if not value or not isinstance(value, list | dict) or chance.random() < 0.1:
        return chance.choice(ODD)
    value = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (roll := chance.random()) < 0.1:
        del value[key]
    elif roll < 0.3 and isinstance(value, dict):
        shift = chance.choice([1, 50, 2500, 10_000])
        value[re.sub(r"\d+$", lambda number: str(int(number[0]) + shift), key)] = value[key]
    else:
        value[key] = bent(value[key], chance)
    return value


def drawn(genre):
    return sheet_of(genre.example, solvers.load_marks(example_path(genre)))


def test_a_bent_penpa_link():
    chance, outcomes = random.Random(1), []
    for _ in range(150 * ROUNDS):
        genre = chance.choice(SQUARE)
        sheet = drawn(genre)
        cell, other = sheet.cells[:2]
        lists = [[str(cell)], [f"{cell},{other},1"], [], [], [f"{cell},4"], [f"{other},1E"]]
        sheet.problem["arrows"] = [sheet.cells[:3]]
        if chance.random() < 0.1:
            sheet.grid = "hex,20,20"
        lines = sheet.text(any_of=chance.choice([(), ("surface", "number", "tri")])).split("\n")
        for line in chance.choices([0, 2, 3, 3, 3, 3, 4, 4, 5, 7, 16], k=2):
            if line:
                lines[line] = json.dumps(bent(json.loads(lines[line]), chance))
            else:
                fields = lines[0].split(",")
                fields[chance.randrange(len(fields))] = str(chance.choice(ODD))
                lines[0] = ",".join(fields)
        link = wrapped("\n".join(lines), chance.choice([None, lists, bent(lists, chance)]))
        slug = chance.choice([genre.slug, "drawing", chance.choice(GENRES).slug])
        outcomes.append(read_or_refused(link, slug))
    assert 0.1 < sum(outcomes) / len(outcomes) < 0.9


def test_a_bent_puzzle_file_of_any_genre():
    files = [example_path(genre).read_text("utf-8") for genre in GENRES]
    drawing = solvers.load(drawn(solvers.genres()["yajilin"]).link(), "drawing")
    for puzzle in (drawing, picture_puzzle(image_file(size=(9, 9)), "a", key="a: 1\nb: 2")):
        files += [solvers.dump(puzzle, *solvers.solve(puzzle).solutions)] * 10
    chance, documents = random.Random(2), list(map(tomllib.loads, files))
    changed = (bent(chance.choice(documents), chance) for _ in range(500 * ROUNDS))
    outcomes = [read_or_refused(tomli_w.dumps(each)) for each in changed if isinstance(each, dict)]
    assert 0.05 < sum(outcomes) / len(outcomes) < 0.9


def test_a_puzz_link_link_or_file_of_any_genre_with_any_data():
    chance, outcomes = random.Random(3), []
    words = [*".....00112#+-?ab", "-1", "-2", "1,2", "0,0", "99999999999", "2,-2", "\u0663", "\xb2"]
    for dialect in every_dialect() * (6 * ROUNDS):
        name, rows, columns = dialect.names[0], chance.randint(1, 3), chance.randint(1, 3)
        body = "".join(chance.choices("00112345aafgghijz.-+/_=@*$%", k=chance.randint(0, 9)))
        outcomes.append(read_or_refused(f"https://puzz.link/p?{name}/{columns}/{rows}/{body}"))
        widths = chance.choices([columns] * 5 + [1, columns - 1, columns + 1], k=4 * rows + 1)
        lines = [" ".join(chance.choices(words, k=width)) for width in widths]
        size = [str(rows), str(columns)][: dialect.size_lines]
        kept = lines[: chance.choice([rows, 2 * rows, len(lines)])]
        outcomes.append(read_or_refused("\n".join(["pzprv3", name, *size, *kept])))
    assert 0.02 < sum(outcomes) / len(outcomes) < 0.9


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_a_damaged_picture(format):
    chance, whole, refused = random.Random(4), image_file(format, (50, 50)), 0
    for _ in range(20 * ROUNDS):
        data = bytearray(whole[: chance.choice([len(whole), len(whole), 60])])
        data[chance.randrange(min(len(data), 200))] = chance.randrange(256)
        try:
            picture_puzzle(bytes(data), "a")
        except solvers.PuzzleError:
            refused += 1
    assert refused
