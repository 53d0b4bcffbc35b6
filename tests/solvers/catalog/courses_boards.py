"""Tiny random puzzles of lines that cross, have a direction, or run at any angle."""

import json

from solvers.grids.square import SquareGrid
from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import header, picture, regions, scattered

SMALL = [(2, 3), (2, 4), (3, 2), (2, 2), (2, 3), (3, 3)]


def barns(random, size=None):
    size = size or random.choice(SMALL)
    walls = random.sample(list(SquareGrid(*size).links.ends), random.randint(0, 1))
    ice = scattered(random, *size, "i" * random.randint(0, size[0] * size[1] // 3))
    return file("barns", ice, more=f"borders = {json.dumps(walls)}")


def icebarn(random, size=None):
    grid = SquareGrid(*(size or random.choice(SMALL)))
    signs, arrows = {0: ">", 90: "v", 180: "<", 270: "^"}, {}
    for lane, turn in zip(random.sample(grid.lanes, 2), (0, 180), strict=True):
        door = grid.walls[lane.cells[0]][(lane.heading + 180) % 360]
        arrows[door] = signs[(lane.heading + turn) % 360]
    for cell in random.sample(grid.cells, random.randint(0, 2)):
        heading = random.choice(list(grid.steps[cell]))
        arrows[grid.walls[cell][heading]] = signs[heading]
    table = ", ".join(f'{edge} = "{sign}"' for edge, sign in arrows.items())
    ice = scattered(random, grid.rows, grid.columns, "i" * random.randint(0, len(grid.cells) // 3))
    return file("icebarn", ice, more=f"arrows = {{ {table} }}")


def vertigo(random, size=None):
    size = size or random.choice([*SMALL[:4], (3, 3)])
    return file("vertigo", scattered(random, *size, "#" * random.randint(0, 2)))


def nagenawa(random, size=None):
    size = size or random.choice(SMALL)
    return file(
        "nagenawa",
        scattered(random, *size, random.choice("0234?.")),
        more=regions(random, *size, 3),
    )


def slalom(random):
    rows = random.choice(
        [
            ". . ./. . .",
            ". | ./. | .",
            "o | ./. . .",
            "o | ./= # =/. . .",
            "o . ./= 1< =/. | .",
            "o3 | ./= 2 =/. . .",
            "o |3 ./= # =/. . .",
            ". | o/=1 # =1/. . .",
            *["o |1 ./. . .", "o |1 ./# . .", "o . #/= . #", "o ./. ."] * 2,
        ]
    )
    return file("slalom", rows.replace("1<", random.choice(["1<", "1>", "3v", "2<", "2^"])))


def angle_loop(random):
    clues = random.choices("aaarro", k=random.randint(3, 5))
    return file("angle-loop", scattered(random, 3, random.choice([3, 4]), clues), "vertices")


def u_bahn(random):
    rows, columns = random.choice(SMALL)
    counts = ["", "", "", ". . . 2", "0 1 . .", ". . 1 .", "1 . . ."]
    sides = (("left", rows), ("top", columns))
    outside = "".join(f"{side} = {json.dumps(random.choices(counts, k=n))}\n" for side, n in sides)
    cells = picture("cells", random, rows, columns, [*"." * 24, "#", "es", "ew", "nw", "esw"])
    return f"{header('u-bahn', rows, columns)}{cells}[outside]\n{outside}"


def anglers(random):
    grid, count = SquareGrid(*random.choice(SMALL[:4])), random.randint(1, 2)
    numbers = {lane: random.choice("1234????") for lane in random.sample(grid.lanes, count)}
    clues = [*"f" * count, *random.choice(["", "", "#", "f?", "f1"])]
    sides = {side: [numbers.get(lane, "") for lane in lanes] for side, lanes in grid.sides.items()}
    outside = "".join(f"{side} = {json.dumps(entries)}\n" for side, entries in sides.items())
    return (
        f"{file('anglers', scattered(random, grid.rows, grid.columns, clues))}[outside]\n{outside}"
    )


def mintonette(random):
    clues = random.choices("012ooo", k=random.choice([2, 2, 4]))
    return file("mintonette", scattered(random, *random.choice(SMALL), clues))


TINY = {
    "barns": barns,
    "icebarn": icebarn,
    "vertigo": vertigo,
    "nagenawa": nagenawa,
    "slalom": slalom,
    "angle-loop": angle_loop,
    "u-bahn": u_bahn,
    "anglers": anglers,
    "mintonette": mintonette,
}
