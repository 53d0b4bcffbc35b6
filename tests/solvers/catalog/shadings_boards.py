"""Tiny random shading puzzles."""

from tests.solvers.catalog.tiny import header, in_cells, lists, outside, regions


def binairo(random):
    if random.random() < 0.3:
        return in_cells("binairo", "w b", 8, [(2, 2), (2, 3), (2, 4)])(random)
    circles, board = random.sample(range(16), 7), "bbwwbwbwwbwbwwbb"
    cells = ", ".join(f'r{at // 4 + 1}c{at % 4 + 1} = "{board[at]}"' for at in circles)
    return header("binairo", 4, 4) + f"cells = {{ {cells} }}\n"


def windows(random):
    panes = "regions = '''\naabb\naabb\n'''\n"
    return in_cells("windows", "b", 5, [(2, 4)])(random) + panes


def clouds(random):
    size = random.choice([(3, 3), (2, 5)])
    cells = in_cells("clouds", "# nw se x", 50, [size])(random)
    return cells + outside(random, *size, [""] * 8 + ["2", "?"])


def thermometers(random):
    tubes = random.choice(["o>>\n^.v\noo>", "<<o\nv^.\nvoo"])
    counts = outside(random, 3, 3, ["", "", "", "1", "2", "?"])
    return header("thermometers", 3, 3) + f"cells = '''\n{tubes}\n'''\n" + counts


def falling_letters(random):
    return header("falling-letters", 3, 3) + regions(random, 3, 3, random.choice([2, 3]))


def coral_fish(random):
    fish = random.choice(["r2c2", "r1c2", "r2c3", "r3c3"])
    clues = lists(random, 3, 3, ["1", "2", "1 1"], 16)
    return header("coral-fish", 3, 3) + f'cells = {{ {fish} = "f" }}\n' + clues


TINY = {
    "binairo": binairo,
    "not-alone": in_cells("not-alone", "w b", 12, [(2, 4), (4, 2), (2, 3)]),
    "go": in_cells("go", "w b b1 b2 w2 w3 b4 w? b0", 50, [(3, 3), (2, 5), (1, 9)]),
    "windows": windows,
    "clouds": clouds,
    "thermometers": thermometers,
    "falling-letters": falling_letters,
    "nurikabe-araf": in_cells("nurikabe-araf", "1 1 2 3 4 5 7 ? ?", 24, [(3, 3), (2, 5)]),
    "nurimisaki-domino": in_cells("nurimisaki-domino", "o o 2 3", 14, [(2, 3), (3, 3), (2, 4)]),
    "coral-fish": coral_fish,
}
