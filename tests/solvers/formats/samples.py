"""One small puzzle in every format, and writers that put any picture into each.

No flip or turn maps the puzzle onto itself, and it has an empty row:

    # # # . #
    # . . # #
    . . . . .
    # # . . .
"""

import re
from itertools import groupby

import pytest

import solvers

PICTURE = ["11101", "10011", "00000", "11000"]

TOML = """\
format = 1
genre = "nonogram"
rows = 4
columns = 5

[outside]
left = ["3 1", "1 2", "0", "2"]
top = ["2 1", "1 1", "1", "1", "2"]
"""

NON = """\
title "Café"
by "Zoë"
width 5
height 4

rows
3,1
1,2
0
2

columns
2,1
1,1
1
1
2

goal "11101100110000011000"
"""

XML = """\
<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn.dtd">
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Café</title>
<color name="white" char=".">fff</color>
<color name="black" char="X">000</color>
<clues type="columns">
<line><count>2</count><count>1</count></line>
<line><count>1</count><count>1</count></line>
<line><count>1</count></line>
<line><count>1</count></line>
<line><count>2</count></line>
</clues>
<clues type="rows">
<line><count>3</count><count>1</count></line>
<line><count>1</count><count>2</count></line>
<line></line>
<line><count>2</count></line>
</clues>
<solution type="goal">
<image>
|XXX.X|
|X..XX|
|.....|
|XX...|
</image>
</solution>
</puzzle>
</puzzleset>
"""

PZPRV3 = """\
pzprv3
nonogram
4
5
. . . 2 1 . . .
. . . 1 1 1 1 2
. 3 1 # # # + #
. 1 2 # + + # #
. . . + + + + +
. . 2 # # + + +
"""

BODY = "12111g1g2g13g21j2h"
QUERY = f"nonogram/5/4/{BODY}"
LINK = f"https://puzz.link/p?{QUERY}"

SOURCES = {"toml": TOML, "non": NON, "xml": XML, "pzprv3": PZPRV3, "link": LINK}


def marks_of(picture):
    return solvers.Marks(
        ("shade", f"r{row}c{column}", int(shade))
        for row, line in enumerate(picture, 1)
        for column, shade in enumerate(line, 1)
    )


PUZZLE = solvers.load(TOML)
ANSWER = marks_of(PICTURE)


def refusal(source, genre=None, *, reader=solvers.load):
    with pytest.raises(solvers.PuzzleError) as caught:
        reader(source, genre)
    return caught.value


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def clues_of(picture):
    def runs(line):
        return [len(list(run)) for shade, run in groupby(line) if shade == "1"]

    return [runs(row) for row in picture], [runs(column) for column in zip(*picture, strict=True)]


def as_toml(picture):
    left, top = ([" ".join(map(str, runs)) or "0" for runs in side] for side in clues_of(picture))
    size = f"rows = {len(left)}\ncolumns = {len(top)}"
    return f'format = 1\ngenre = "nonogram"\n{size}\n[outside]\nleft = {left}\ntop = {top}\n'


def as_non(picture):
    rows, columns = ("\n".join(",".join(map(str, r)) for r in side) for side in clues_of(picture))
    size = f"width {len(picture[0])}\nheight {len(picture)}"
    return f'{size}\nrows\n{rows}\n\ncolumns\n{columns}\n\ngoal "{"".join(picture)}"\n'


def as_xml(picture):
    text = "<puzzleset><puzzle>"
    for axis, side in zip(("rows", "columns"), clues_of(picture), strict=True):
        lines = ("".join(f"<count>{size}</count>" for size in runs) for runs in side)
        text += f'<clues type="{axis}">{"".join(f"<line>{line}</line>" for line in lines)}</clues>'
    image = "".join(f"|{row}|" for row in picture).replace("1", "X").replace("0", ".")
    return f"{text}<solution><image>{image}</image></solution></puzzle></puzzleset>"


def _slots(picture):
    """The clues of the rows and of the columns, padded with None on their outer end."""
    rows, columns = clues_of(picture)
    return (
        [[None] * ((len(across) + 1) // 2 - len(runs)) + runs for runs in side]
        for side, across in ((rows, columns), (columns, rows))
    )


def as_link(picture):
    def number(size):
        return "_" if size is None else f"{'+' if size > 255 else '-' * (size > 15)}{size:x}"

    rows, columns = _slots(picture)
    body = "".join(number(size) for slots in columns + rows for size in reversed(slots))
    body = re.sub("_{1,20}", lambda blanks: chr(ord("f") + len(blanks[0])), body)
    return f"https://puzz.link/p?nonogram/{len(columns)}/{len(rows)}/{body}"


def as_pzprv3(picture):
    rows, columns = _slots(picture)
    table = [[None] * len(rows[0]) + list(line) for line in zip(*columns, strict=True)]
    for slots, row in zip(rows, picture, strict=True):
        table.append(slots + ["+#"[int(shade)] for shade in row])
    lines = [" ".join(str(entry or ".") for entry in line) + " " for line in table]
    return "\n".join(["pzprv3", "nonogram", str(len(rows)), str(len(columns)), *lines, ""])
