"""Faces whose edges fit under an assembly that is not given."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import solvers
from solvers import Marks, PuzzleError, Status
from solvers.clues.forms import Clue
from solvers.drawing import scene_of
from solvers.generation import Draft
from solvers.joints import example_of, solve_linked
from solvers.joints.polyhedron import RULE
from solvers.joints.polyhedron.generation import generate
from solvers.joints.polyhedron.solids import OCTAHEDRON, SOLIDS, TETRAHEDRON
from solvers.joints.polyhedron.team import Face, can_deduce
from solvers.joints.rule import Slot
from solvers.notation import validate
from solvers.notation.reading import answer_of
from tests.solvers.joints.solid_geometry import fitting, planted
from tests.support.sampling import FULL

SHIPPED = sorted((Path(__file__).parents[3] / "fixtures/championship/puzzles").glob("B-*.toml"))


def face(side=4, genre="minesweeper-hexagonal", more='outline = "triangle"'):
    return solvers.load(
        f'format = 1\ngenre = "{genre}"\njoint = "polyhedron"\n'
        f"rows = {side}\ncolumns = {side}\n{more}"
    )


def marks(cells):
    return Marks(("shade", cell, 1) for cell in cells)


def shaded(board):
    return frozenset(cell for cell, value in board.on("shade").items() if value)


def mines(shading, random, only=None):
    """A face with most of the numbers that this shading gives, and all its solutions."""
    blank = face()
    near = blank.grid.neighbours
    numbers = {
        cell: len(shading.intersection(near[cell]))
        for cell in only or near
        if cell not in shading and random.random() < 0.8
    }
    free = [cell for cell in near if cell not in numbers]
    solutions = [
        frozenset(cells)
        for size in range(len(free) + 1)
        for cells in combinations(free, size)
        if all(len(set(cells).intersection(near[c])) == n for c, n in numbers.items())
    ]
    givens = frozenset(("cells", cell, Clue(numbers=(n,))) for cell, n in numbers.items())
    return replace(blank, givens=givens), solutions


def shipped():
    return {path.stem: (solvers.load(path), solvers.load_marks(path)) for path in SHIPPED}


def slots(*genres):
    return [Slot(f"{n:02}", solvers.genres()[genre], 700) for n, genre in enumerate(genres, 1)]


@pytest.mark.parametrize(("count", "rounds"), [(4, 24), (8, 7)])
def test_the_search_finds_what_brute_force_finds_each_once(count, rounds):
    sizes = set()
    for seed in range(rounds * (2 if FULL else 1)):
        random, made = Random(seed), []
        shadings = planted(count, 4, random)
        if seed % 2:
            shadings[0] = planted(count, 4, random)[0]
        for shading in shadings:
            tries = [mines(shading, random) for _ in range(2)]
            made.append(min(tries, key=lambda each: len(each[1])))
        if seed == 2 and FULL:  # no number in a corner sees the centre, which is then free
            made[-1] = mines(shadings[-1], random, ["r1c1", "r4c1", "r4c4"])
        puzzles = {str(number): puzzle for number, (puzzle, _) in enumerate(made)}
        found = [tuple(map(shaded, boards.values())) for boards in RULE.solutions(puzzles)]
        assert len(found) == len(set(found))
        assert set(found) == fitting([solutions for _, solutions in made], 4), seed
        sizes.add(min(len(found), 2))
    assert sizes >= ({0, 1, 2} if FULL or count == 4 else {0, 1})


@pytest.mark.parametrize("count", SOLIDS)
def test_the_checker_agrees_with_brute_force(count):
    blank, seen = face(6), set()
    puzzles = dict.fromkeys(map(str, range(count)), blank)
    for seed in range(60):
        random = Random(seed)
        shadings = planted(count, 6, random)
        if seed % 3 == 1:
            shadings[-1] ^= {random.choice(blank.grid.cells)}
        elif seed % 3 == 2:
            rows = blank.grid.table
            mirror = {a: b for row in rows for a, b in zip(row, row[::-1], strict=True)}
            shadings[-1] = frozenset(map(mirror.get, shadings[-1]))
        boards = dict(zip(puzzles, map(marks, shadings), strict=True))
        broken = {violation.rule for _, violation in RULE.violations(puzzles, boards)}
        assert bool(broken) != bool(fitting([[each] for each in shadings], 6)), seed
        seen.add((seed % 3, bool(broken)))
    # A changed cell may be off the rim, and a flipped face does not fit.
    assert seen >= {(0, False), (1, False), (1, True), (2, True)}
    assert (0, True) not in seen


def test_sides_that_all_have_partners_may_still_make_no_solid():
    # Two faces that would fit only back to back, and six blank ones.
    puzzles = dict.fromkeys("abcdefgh", face(6))
    boards = dict.fromkeys("ab", marks(["r1c1", "r6c1", "r6c6"]))
    found = [(slug, violation.rule) for slug, violation in RULE.violations(puzzles, boards)]
    assert found == [(slug, "assembly") for slug in puzzles]


def test_the_checker_names_a_side_without_a_partner_and_a_faces_own_faults():
    puzzles = dict.fromkeys("abcd", face())
    puzzles["b"] = face(more='outline = "triangle"\ncells = { r1c1 = "1" }')
    found = list(RULE.violations(puzzles, {"d": marks(["r4c2"])}))
    assert [slug for slug, _ in found] == ["b", "d"]
    assert found[1][1].message == "The row along the bottom side fits no side of another face."
    assert found[1][1].places == ("r4c4", "r4c3", "r4c2", "r4c1")


def test_the_checker_takes_lines_on_the_unshaded_cells_that_leave_the_clues_out():
    group = example_of("polyhedron")
    puzzles, boards = {slug: puzzle for slug, (puzzle, _) in group.items()}, {}
    for slug, (puzzle, solution) in group.items():
        empty = set(puzzle.grid.cells) - shaded(solution) - set(puzzle.clues("cells"))
        boards[slug] = Marks(("line", cell, 1) for cell in empty)
    assert not list(RULE.violations(puzzles, boards))


def test_many_assemblies_of_one_shading_are_one_solution():
    zeros = 'outline = "triangle"\ncells = { r1c1 = "0", r3c2 = "0", r4c1 = "0", r4c4 = "0" }'
    result = solve_linked(dict.fromkeys("abcdefgh", face(more=zeros)))
    assert result.status == Status.UNIQUE
    assert not any(map(shaded, result.solutions[0].values()))


@pytest.mark.parametrize("group", [lambda: example_of("polyhedron"), shipped])
def test_the_example_and_the_shipped_round_are_unique_only_together(group):
    puzzles = {slug: puzzle for slug, (puzzle, _) in group().items()}
    boards = {slug: board for slug, (_, board) in group().items()}
    for order in (puzzles, dict(reversed(puzzles.items()))):
        assert solve_linked(order, None).solutions == (boards,)
    assert not list(RULE.violations(puzzles, boards))
    side = len(next(iter(puzzles.values())).grid.table)
    assert fitting([[shaded(board)] for board in boards.values()], side)
    for slug, puzzle in puzzles.items():
        alone = solvers.solve(puzzle, None)
        assert alone.status == Status.MULTIPLE
        other = next(each for each in alone.solutions if each != boards[slug])
        assert {v.rule for _, v in RULE.violations(puzzles, boards | {slug: other})} in (
            {"edge"},
            {"assembly"},
        )
        assert solvers.load(solvers.dump(puzzle)) == puzzle


@pytest.mark.parametrize(("side", "corner", "centre"), [(4, 3, 1), (6, 6, 3), (10, 15, 10)])
def test_a_face_is_marked_in_three_corners_and_a_smaller_centre(side, corner, centre):
    puzzle = face(side)
    shares = RULE.mark(puzzle, Marks(), Marks()).shares
    assert [len(share.cells) for share in shares] == [corner, corner, corner, centre]
    assert sorted(cell for share in shares for cell in share.cells) == sorted(puzzle.grid.cells)


@pytest.mark.parametrize(
    ("cells", "lost"),
    [
        ([], []),
        (["r3c1", "r3c3"], ["Top corner"]),
        (["r4c1", "r6c3"], ["Left corner"]),
        (["r4c4", "r6c4"], ["Right corner"]),
        (["r4c2", "r4c3", "r5c3"], ["Centre"]),
        (["r1c1", "r5c3"], ["Top corner", "Centre"]),
    ],
)
def test_a_mistake_costs_only_its_sub_grid(cells, lost):
    solution = {"r1c1", "r4c2", "r6c1", "r6c6"}
    marking = RULE.mark(face(6), marks(solution ^ set(cells)), marks(solution))
    assert [share.name for share in marking.shares if not share.right] == lost
    assert list(marking.wrong) == cells


def scoring(puzzle, triples, solution):
    marking = RULE.mark(puzzle, Marks(triples), solution)
    return [share.name for share in marking.shares if share.right], len(marking.wrong)


def test_a_linked_sub_grid_scores_though_the_other_colour_would_be_nearer_overall():
    puzzle = face(6)
    solution = marks(cell for cell in puzzle.grid.cells if cell not in ("r1c1", "r6c1", "r6c6"))
    lines = [("line", edge, 1) for edge in ("r4c2-r4c3", "r4c3-r5c3")]
    assert scoring(puzzle, lines, solution) == (["Centre"], 6)


def test_one_wrong_border_is_one_mistake_and_costs_only_the_sub_grids_beside_it():
    puzzle, cells = face(6), {"r1c1", "r2c1", "r3c1", "r4c1", "r4c2", "r5c2", "r6c6"}
    ends = puzzle.grid.links.ends
    outline = {edge for edge, pair in ends.items() if len(cells.intersection(pair)) == 1}
    shares = RULE.mark(puzzle, marks(cells), marks(cells)).shares
    for edge, pair in ends.items():
        borders = [("border", each, 1) for each in outline ^ {edge}]
        right, wrong = scoring(puzzle, borders, marks(cells))
        assert wrong == 1
        assert {share.name for share in shares if set(pair).isdisjoint(share.cells)} <= set(right)
        assert len(right) < 4


def test_the_place_in_the_net_is_a_note_with_no_tool():
    puzzle, solution = example_of("polyhedron")["tapa"]
    notes = [("net-slot", "face", 3), ("net-turn", "face", 2)]
    validate(puzzle, notes)
    assert not RULE.mark(puzzle, Marks([*solution, *notes]), solution).wrong
    plain = replace(puzzle, genre=solvers.genres()["tapa-hexagonal"])
    assert scene_of(puzzle) == scene_of(plain)
    assert "not flipped" in puzzle.rules_text
    for mark in [("net-slot", "face", 9), ("net-turn", "face", 3), ("net-slot", "r1c1", 1)]:
        with pytest.raises(PuzzleError):
            validate(puzzle, [mark])


def test_the_aid_is_the_same_whatever_the_assembly():
    aid = RULE.aid({slug: puzzle for slug, (puzzle, _) in shipped().items()})
    blank = RULE.aid(dict.fromkeys(aid["faces"], face(10)))
    for slug, (puzzle, _) in shipped().items():
        assert aid["faces"][slug]["given"] == dict.fromkeys(puzzle.clues("cells"), 0)
        aid["faces"][slug]["given"] = {}
    assert aid == blank
    assert (aid["solid"], len(aid["slots"]), len(aid["edges"])) == ("octahedron", 8, 12)


@pytest.mark.parametrize(
    ("genre", "cause"),
    [("nurikabe", "made of hexagons"), ("kakuro-hexagonal", "by shading alone")],
)
def test_an_unfit_genre_is_refused_at_its_line(genre, cause):
    with pytest.raises(PuzzleError, match=f"Line 3: A face is .*{cause}"):
        face(genre=genre)


def test_a_genre_that_is_put_on_hexagons_can_be_a_face():
    puzzle = face(genre="kurodoko", more='outline = "triangle"\ngrid = "hexagonal"')
    assert "not flipped" in puzzle.rules_text
    puzzles = dict.fromkeys("abcd", puzzle)
    first, _ = solve_linked(puzzles).solutions
    assert not list(RULE.violations(puzzles, first))


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (None, "this group has 3 puzzles: a, b, c"),
        ({"more": ""}, "which d lacks"),
        ({"side": 5}, "d has 5"),
        ({"side": 2}, "d has 2"),
        ({"side": 6}, "a has 4 rows and d has 6 rows"),
    ],
)
def test_faces_that_make_no_solid_are_refused_by_name(last, cause):
    puzzles = dict.fromkeys("abc", face()) | ({"d": face(**last)} if last else {})
    with pytest.raises(PuzzleError, match=cause):
        solve_linked(puzzles)


def test_a_team_cannot_deduce_an_assembly_where_all_sides_look_alike():
    zeros = 'outline = "triangle"\ncells = { r1c1 = "0", r3c2 = "0", r4c1 = "0", r4c4 = "0" }'
    puzzle = face(more=zeros)
    plain = Face(Draft(puzzle, answer_of(puzzle, Marks())), 0)
    assert len(plain.deduced(frozenset())) == 10
    assert not can_deduce(OCTAHEDRON, [plain] * 8)


def assert_good(puzzles):
    result = solve_linked(puzzles, None)
    assert result.status == Status.UNIQUE
    assert sum(solvers.solve(p, None).status == Status.UNIQUE for p in puzzles.values()) <= 1
    for slug, puzzle in puzzles.items():
        assert len(puzzle.clues("cells")) <= 0.4 * len(puzzle.grid.cells)
        assert not any(
            s.right for s in RULE.mark(puzzle, Marks(), result.solutions[0][slug]).shares
        )


def test_a_small_tetrahedron_is_generated_and_follows_from_its_seed():
    four = slots("cave-hexagonal", "kurotto-hexagonal", "tapa-hexagonal", "tapa-hexagonal")
    one, again, other = (generate(TETRAHEDRON, four, s, lambda *_: None, side=6) for s in "aab")
    assert one == again != other
    assert_good(one)
    assert_good(other)


@pytest.mark.parametrize("seed", ["1", *(["2", "3", "secret"] if FULL else [])])
def test_a_round_like_the_shipped_one_is_generated(seed):
    ours, steps = [puzzle for puzzle, _ in shipped().values()], []
    wanted = slots(*(puzzle.genre.slug for puzzle in ours))
    puzzles = RULE.generate(wanted, seed, lambda done, total: steps.append(done / total))
    assert_good(puzzles)
    assert list(puzzles) == [slot.slug for slot in wanted]
    assert steps == sorted(steps)
    assert steps[-1] == 1


@pytest.mark.parametrize(
    ("genres", "cause"),
    [
        (["tapa-hexagonal"] * 5, "has 5 puzzles"),
        (["tapa-hexagonal"] * 3 + ["sudoku"], "for 04, a sudoku. The genres: canal-view-hexagonal"),
        (["slicy", "tapa-hexagonal"] * 2, "slicy, not 01, 03"),
    ],
)
def test_the_generator_refuses_what_it_cannot_make(genres, cause):
    with pytest.raises(PuzzleError, match=cause):
        RULE.generate(slots(*genres), "seed", lambda *_: None)
