"""The genres that take a placed region, once more: on sets of (row, column), with no engine."""

from functools import cache
from itertools import combinations

import solvers
from solvers import Marks

STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
LETTERS = {"P": "## ## #.", "L": "#### #...", "U": "#.# ###", "V": "#.. #.. ###", "Y": "#### .#.."}


def name(spot):
    return f"r{spot[0] + 1}c{spot[1] + 1}"


def near(spot):
    return [(spot[0] + down, spot[1] + across) for down, across in STEPS]


def box(rows, columns):
    return frozenset((row, column) for row in range(rows) for column in range(columns))


def drawn(picture):
    rows = enumerate(picture.split())
    return frozenset((y, x) for y, row in rows for x, sign in enumerate(row) if sign == "#")


def slid(region, origin=None):
    top, left = origin or min(region)
    return frozenset((y - top, x - left) for y, x in region)


@cache
def turned(region):
    flips = [{(a * y, b * x) for y, x in region} for a in (1, -1) for b in (1, -1)]
    return frozenset(map(slid, [*flips, *({(x, y) for y, x in flip} for flip in flips)]))


@cache
def divisions(cells):
    """Every way to cut the cells into connected regions."""
    if not cells:
        return [()]
    regions, fresh = set(), {frozenset([min(cells)])}
    while fresh:
        regions |= fresh
        fresh = {r | {o} for r in fresh for spot in r for o in near(spot) if o in cells - r}
    ordered = sorted(regions, key=sorted)
    return [(region, *rest) for region in ordered for rest in divisions(cells - region)]


def borders(regions):
    home = {spot: region for region in regions for spot in region}
    pairs = ((spot, other) for spot in home for other in near(spot)[1:3] if other in home)
    return Marks(("border", f"{name(a)}-{name(b)}", 1) for a, b in pairs if b not in home[a])


def sides(region):
    height, width = (len(set(axis)) for axis in zip(*region, strict=True))
    return (height, width) if height * width == len(region) else None


def stretches(region):
    lengths = set()
    for y, x in region:
        for down, across in ((0, 1), (1, 0)):
            if (y - down, x - across) not in region:
                lengths.add(
                    next(n for n in range(99) if (y + n * down, x + n * across) not in region)
                )
    return ",".join(map(str, sorted(lengths)))


def compass(region, spot):
    ways = ([(y - spot[0]) * a + (x - spot[1]) * b > 0 for y, x in region] for a, b in STEPS)
    return list(map(sum, ways))


def touching(one, other):
    return any(beside in other for spot in one for beside in near(spot))


def one_each(fits):
    def lawful(regions, clues):
        held = [(region, region & clues.keys()) for region in regions]
        return all(len(at) == 1 and fits(r, *at, clues[min(at)]) for r, at in held)

    return lawful


def rectangles(measure):
    def fits(region, spot, clue):
        return sides(region) and clue in ("?", str(measure(*sides(region))))

    return one_each(fits)


def held_by(regions, clues):
    return [(region, sorted(clues[spot] for spot in region & clues.keys())) for region in regions]


def araf(regions, clues):
    held = held_by(regions, clues)
    return all(len(ns) == 2 and int(ns[0]) < len(r) < int(ns[1]) for r, ns in held)


def corridors(regions, clues):
    """Of three cells, which are never wide."""
    return all(len(r) == 3 and own == ["b", "w"] for r, own in held_by(regions, clues))


def fivecells(regions, clues):
    return {*map(len, regions)} == {5} and all(
        4 - len(r.intersection(near(s))) == int(clues[s]) for r in regions for s in r & clues.keys()
    )


def nikoji(regions, clues):
    if not one_each(lambda *_: True)(regions, clues):
        return False
    held = [(r, spot) for r in regions for spot in r & clues.keys()]
    return all(
        slid(one, a) == slid(other, b) if clues[a] == clues[b] else turned(one) != turned(other)
        for (one, a), (other, b) in combinations(held, 2)
    )


def pentominous(regions, clues):
    return (
        {*map(len, regions)} == {5}
        and not any(turned(a) == turned(b) and touching(a, b) for a, b in combinations(regions, 2))
        and all(
            turned(r) == turned(drawn(LETTERS[n]))
            for r, own in held_by(regions, clues)
            for n in own
        )
    )


def shape_division(regions, clues):
    return len(regions) == 2 and turned(regions[0]) == turned(regions[1])


def _pointing(region, spot, clue):
    return all(
        w in ("?", str(n)) for w, n in zip(clue.split(","), compass(region, spot), strict=True)
    )


def _symmetric(region, spot, clue):
    return region == {(2 * spot[0] - y, 2 * spot[1] - x) for y, x in region}


# Each with its rules, and the clues that a random puzzle of it draws from.
GENRES = {
    "araf": (araf, "1 1 2 4 5 6"),
    "compass": (one_each(_pointing), "?,?,?,? 0,?,?,? ?,1,?,? ?,?,2,? ?,?,1,0 1,?,?,1"),
    "corridors": (corridors, "b w"),
    "fivecells": (fivecells, "1 2 3"),
    "lohkous": (one_each(lambda r, _, clue: stretches(r) == clue), "1 2 1,2 1,2 1,3 1,2,3"),
    "meadows": (one_each(lambda r, *_: sides(r) and len({*sides(r)}) == 1), "b"),
    "nikoji": (nikoji, "A A B C"),
    "pentominous": (pentominous, " ".join(LETTERS)),
    "recto": (rectangles(lambda a, b: a + b), "2 3 4 5"),
    "sashikaku": (rectangles(lambda a, b: abs(a - b)), "0 1 2"),
    "shape-division": (shape_division, ""),
    "shikaku": (rectangles(lambda a, b: a * b), "1 2 3 4 ? ?"),
    "shikaku-ratio": (rectangles(lambda a, b: max(a, b) / min(a, b)), "1.0 2.0 3.0 1.5"),
    "spiral-galaxies": (one_each(_symmetric), "o"),
}


def around(genre, cells, piece, clues, grey=()):
    """Every division in which some region is the piece, and the others obey the genre."""
    closed, lawful, found = {*clues, *grey}, GENRES[genre][0], set()
    for hole in (slid(slid(piece), (-y, -x)) for y, x in cells):
        if hole <= cells and not hole & closed:
            found |= {frozenset((hole, *r)) for r in divisions(cells - hole) if lawful(r, clues)}
    return found


def linked(genre, rows, columns, lines="", **pictures):
    """The engine's puzzle, from the words at some spots."""
    text = f'format = 1\ngenre = "{genre}"\njoint = "carried-regions"\n'
    text += f"rows = {rows}\ncolumns = {columns}\n"
    for key, words in pictures.items():
        entries = ", ".join(f'{name(spot)} = "{word}"' for spot, word in words.items())
        text += f"{key} = {{ {entries} }}\n"
    return solvers.load(text + lines)
