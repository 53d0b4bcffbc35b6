"""Tiny random puzzles that place objects."""

from tests.solvers.catalog.tiny import header, outside, picture, regions


def minesweeper(random):
    return header("minesweeper", 3, 4) + picture("cells", random, 3, 4, "." * 14 + "0123?x")


def star_battle(random):
    # The smallest board with a choice of answers has too many others to try them all.
    side = random.choice([1, 2, 3])
    return header("star-battle", side, side) + "stars = 1\n" + regions(random, side, side, side)


def akari(random):
    return header("akari", 3, 3) + picture("cells", random, 3, 3, "." * 16 + "##012?")


def tents(random):
    rows, columns = random.choice([(2, 3), (3, 2), (1, 6)])
    return (
        header("tents", rows, columns)
        + random.choice(["", 'options = ["no-lines"]\n'])
        + picture("cells", random, rows, columns, "...T")
        + outside(random, rows, columns, [""] * 8 + ["0", "1"])
    )


def battleships(random):
    fleet = random.choice([[1, 1], [2, 1], [3, 1], [2, 2], [2, 1, 1], ["##/#.", 1], ["##./.##"]])
    return (
        header("battleships", 3, 3)
        + f"fleet = {fleet}\n"
        + picture("cells", random, 3, 3, [*"." * 100, *"~~o#<>^v?", "nw", "se"])
        + outside(random, 3, 3, [""] * 12 + ["1", "2"])
    )


def magnets(random):
    return (
        header("magnets", 2, 3)
        + random.choice(["", 'options = ["lone-poles"]\n', 'options = ["large-regions"]\n'])
        + regions(random, 2, 3, 3)
        + picture("cells", random, 2, 3, "." * 24 + "+-#")
        + outside(random, 2, 3, [""] * 8 + ["1 .", ". 1", "1 0"])
    )


def shakashaka(random):
    upper, lower = random.choice("###012?"), random.choice("###012?.")
    lines = random.choice(
        [f"..{upper}\n..{lower}", f"{upper}..\n{lower}..", f".{upper}.\n..{lower}"]
    )
    return header("shakashaka", 2, 3) + f"cells = '''\n{lines}\n'''\n"


TINY = {
    "minesweeper": minesweeper,
    "star-battle": star_battle,
    "akari": akari,
    "tents": tents,
    "battleships": battleships,
    "magnets": magnets,
    "shakashaka": shakashaka,
}
