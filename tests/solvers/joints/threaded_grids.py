"""Small grids with threads, for the tests of one loop."""

from itertools import combinations, pairwise

import solvers
from solvers import Marks
from solvers.joints import example_of
from solvers.joints.one_loop import RULE

EIGHT = "barns country-road detour dotchi-loop masyu maxi-loop tapa-like-loop yajilin".split()  # noqa: SIM905


def grid(genre, threads, more="", rows=2, columns=2):
    """`threads` is like "r1c1-top=A r1c2-top=B"."""
    ends = "\n".join('{} = "{}"'.format(*end.split("=")) for end in threads.split())
    return solvers.load(
        f'format = 1\ngenre = "{genre}"\njoint = "one-loop"\nrows = {rows}\ncolumns = {columns}\n'
        f"{more}\n[threads]\n{ends}"
    )


def picture(key, text):
    return "{} = '''\n{}\n'''\n".format(key, text.replace("/", "\n"))


def lines(edges):
    return Marks(("line", edge, 1) for edge in (edges.split() if isinstance(edges, str) else edges))


def example():
    members = example_of("one-loop")
    return {s: each[0] for s, each in members.items()}, {s: each[1] for s, each in members.items()}


def rights(puzzle, marks, solution):
    return [share.right for share in RULE.mark(puzzle, Marks(marks), solution).shares]


def at(position):
    return grid("masyu", "r1c1-top=A r1c2-top=B", f"position = {position}")


def crossings_of(puzzles):
    """It also checks that each route joins its ends, clear of the grids and of other routes."""
    aid, owners = RULE.aid(puzzles), {}
    corners = {each["puzzle"]: each["at"] for each in aid["grids"]}
    boxes = [(*g["at"], g["at"][0] + g["columns"], g["at"][1] + g["rows"]) for g in aid["grids"]]
    for one, other in combinations(boxes, 2):
        assert max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]) >= 4
    for thread in aid["threads"]:
        route = thread["route"]
        for end, point in zip(thread["ends"], (route[0], route[-1]), strict=True):
            puzzle, (left, top) = puzzles[end["puzzle"]], corners[end["puzzle"]]
            assert puzzle.clues("threads")[end["place"]] == thread["label"]
            assert puzzle.grid.points[end["place"]] == (point[0] - left, point[1] - top)
        for (x, y), (to_x, to_y) in pairwise(route):
            assert (x == to_x) != (y == to_y)
            halves = round(2 * (abs(to_x - x) + abs(to_y - y)))
            for n in range(halves + 1):
                point = x + n * (to_x - x) / halves, y + n * (to_y - y) / halves
                point = round(point[0], 1), round(point[1], 1)
                assert not any(a < point[0] < c and b < point[1] < d for a, b, c, d in boxes)
                assert aid["bounds"][0] < point[0] < aid["bounds"][2]
                assert aid["bounds"][1] < point[1] < aid["bounds"][3]
                assert owners.setdefault((point, x == to_x), thread["label"]) == thread["label"]
    return sum(up and owners.get((p, False), own) != own for (p, up), own in owners.items())


# A grid with no clues, and two ways for the loop to pass its top row.
SIDEWAYS = "r1c1-left r1c1-r1c2 r1c2-right"
UPWARDS = "r1c1-top r1c1-r1c2 r1c2-top"
STRAIGHT = grid("masyu", "r1c1-left=A r1c2-right=B")
BENT = grid("masyu", "r1c1-top=A r1c2-top=B")
