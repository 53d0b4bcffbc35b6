"""The search for one loop, against brute force."""

from collections import Counter
from random import Random

import pytest

import solvers
from solvers.grids.square import SquareGrid
from solvers.joints import solve_linked
from solvers.joints.one_loop import RULE
from tests.solvers.joints.knot_walking import crossed_at, is_solution, knots, walk
from tests.solvers.joints.threaded_grids import (
    EIGHT,
    example,
    grid,
    lines,
    picture,
)
from tests.support.sampling import FULL, sample

WORDS = {
    "barns": ["i"],
    "country-road": ["2", "3", "4"],
    "detour": ["1", "2", "3"],
    "dotchi-loop": ["w", "w", "b"],
    "masyu": ["w", "b"],
    "maxi-loop": ["1", "2", "3", "4"],
    "tapa-like-loop": ["1", "2", "3", "1,1", "1,2", "1,3", "2,2", "4", "5"],
    "yajilin": ["0>", "1>", "0<", "1<", "0v", "1^"],
    "simple-loop": ["#"],
    "koburin": ["0", "1"],
    "regional-yajilin": ["0", "1"],
    "double-back": ["#"],
    "all-or-nothing": [],
    "syuma": ["w", "b"],
    "pearl-loop": ["w", "g", "b"],
}


def all_solutions(puzzles):
    return [
        {slug: frozenset(board.on("line")) for slug, board in boards.items()}
        for boards in RULE.solutions(puzzles)
    ]


def random_knot(genre, random, rows):
    """A grid of the genre, with four threads to a small one, and one to itself."""
    shapes = {
        "a": (genre, rows, 4, "ABCDEE"),
        "b": (random.choice(["masyu", "barns"]), 2, 2, "ABCD"),
    }
    puzzles = {}
    for slug, (own, high, wide, labels) in shapes.items():
        plain = SquareGrid(high, wide)
        rim = [edge for edge, cells in plain.beside.items() if not cells[1:]]
        ends = zip(random.sample(rim, len(labels)), labels, strict=True)
        words, more = WORDS[own], ""
        if words:
            cells = random.sample(plain.cells, random.randint(slug == "a", 2 if slug == "a" else 1))
            more = f"cells = {{ {', '.join(f'{c} = {random.choice(words)!r}' for c in cells)} }}\n"
        if any(kind.key == "regions" for kind in solvers.genres()[own].clues):
            cuts = (random.randint(1, 3) for _ in range(high))
            more += picture("regions", "/".join("a " * cut + "b " * (4 - cut) for cut in cuts))
        puzzles[slug] = grid(own, " ".join(map("=".join, ends)), more, high, wide)
    return puzzles


def likely_loops(puzzles):
    """Every single loop that crosses itself only at clues of the tall grid, and some others.

    No genre allows a crossing elsewhere, so a sample shows that the checker refuses those.
    """
    tall = puzzles["a"]
    crossed = crossed_at(tall, set(tall.grid.cells).difference(tall.clues("cells")))
    for number, each in enumerate(knots(puzzles)):
        if (number % 97 == 0 or not crossed(each["a"])) and walk(puzzles, each):
            yield each


@pytest.mark.parametrize("genre", [*EIGHT, *sample([g for g in WORDS if g not in EIGHT], 2)])
def test_the_search_and_the_checker_agree_with_brute_force(genre):
    """In the first nine genres, a walk along the loop that shares no code is a third opinion."""
    random, walked, solvable = Random(genre), genre in (*EIGHT, "simple-loop"), Counter()
    for _ in range(300):
        rows = 4 if FULL and solvable[2] >= 8 else 2
        puzzles = random_knot(genre, random, rows)
        found = all_solutions(puzzles)
        if not found and random.random() < 0.95:
            continue  # most random knots have no solution, and a sample of those will do
        drawn = list(likely_loops(puzzles) if rows > 2 else knots(puzzles))
        checked = [
            each
            for each in drawn
            if not any(RULE.violations(puzzles, {s: lines(edges) for s, edges in each.items()}))
        ]
        assert Counter(map(str, map(in_order, found))) == Counter(map(str, map(in_order, checked)))
        if walked:
            assert checked == [each for each in drawn if is_solution(puzzles, each)]
        solvable[rows] += bool(found)
        if solvable[4] >= 2 if FULL else solvable[2] >= 2:
            return
    pytest.fail(f"Too few of the knots have a solution: {solvable}")


def in_order(knot):
    return [sorted(edges) for edges in knot.values()]


def test_the_example_has_its_one_solution_in_any_order_and_under_any_slugs():
    puzzles, boards = example()
    assert solve_linked(puzzles).solutions == (boards,)
    renamed = {f"x {slug}": puzzles[slug] for slug in reversed(puzzles)}
    assert solve_linked(renamed).solutions == ({f"x {s}": board for s, board in boards.items()},)
