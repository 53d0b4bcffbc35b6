"""The generator of carried regions, and the round that it made for the championship."""

from functools import cache
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

import solvers
from solvers import PuzzleError
from solvers.clues.cells import unblocked
from solvers.joints import solve_linked
from solvers.joints.carried_regions import RULE
from solvers.joints.carried_regions.checking import lettered, with_pieces
from solvers.joints.carried_regions.generation import letters_of
from solvers.joints.carried_regions.heaping import box_of, heaped
from solvers.joints.carried_regions.holes import placements
from solvers.joints.carried_regions.members import PLACED, barred, grey_cells
from solvers.joints.carried_regions.middle_recipe import SCALES
from solvers.joints.carried_regions.peeling import given_away
from solvers.joints.carried_regions.solving import answers_around
from solvers.joints.rule import Slot
from solvers.notation.reading import answer_of
from solvers.rules.division import division
from tests.solvers.joints.division_reference import borders, box, linked, touching
from tests.support.sampling import FULL

FOLDER = Path(__file__).parents[3] / "fixtures" / "championship" / "puzzles"
POINTS = {
    **{"T1": 400, "W1": 250, "W2": 100, "W3": 150, "W4": 300, "S1": 250, "S2": 100, "S3": 300},
    **{"S4": 150, "P1": 300, "P2": 125, "P3": 175, "P4": 50, "C1": 350, "C2": 75, "C3": 50},
    **{"C4": 75, "T2": 1600},
}
MIDDLE = list(POINTS)[1:-1]


@cache
def shipped():
    paths = {slug: FOLDER / f"C-{slug}.toml" for slug in POINTS}
    return (
        {slug: solvers.load(path) for slug, path in paths.items()},
        {slug: solvers.load_marks(path) for slug, path in paths.items()},
    )


def given(puzzles, boards, first="T1"):
    return lettered(puzzles[first], answer_of(puzzles[first], boards[first]))


def slot(slug, genre, points=50, stage=""):
    return Slot(slug, solvers.genres()[genre], points, stage)


def test_the_shipped_round_has_its_stored_solution_and_no_other():
    puzzles, boards = shipped()
    result = solve_linked(puzzles, None)
    assert (result.status, result.solutions) == ("unique", (boards,))
    assert not list(RULE.violations(puzzles, boards))


def test_the_shipped_round_carries_thirty_two_pieces_from_four_areas():
    puzzles, boards = shipped()
    assert [PLACED.of(puzzles[slug]) for slug in MIDDLE] == [slug[0] for slug in MIDDLE]
    assert {len(grey_cells(puzzles[slug])) for slug in MIDDLE} == {2}
    marking = RULE.mark(puzzles["T2"], boards["T2"], boards["T2"])
    assert [share.right for share in marking.shares] == [True] * 32
    assert not any(s.right for s in RULE.mark(puzzles["T2"], solvers.Marks(), boards["T2"]).shares)


def test_a_shipped_puzzle_has_more_to_divide_than_a_cheaper_one_of_its_genre():
    puzzles, boards = shipped()
    pieces = given(puzzles, boards)

    def room(slug):
        return len(unblocked(puzzles[slug])) - "".join(pieces[slug[0]]).count("#")

    for genre in SCALES:
        cheap, dear = sorted(
            (s for s in MIDDLE if puzzles[s].genre.slug == genre.slug), key=POINTS.get
        )
        assert room(cheap) < room(dear) or POINTS[cheap] == POINTS[dear], genre


def test_the_clues_alone_never_say_where_a_shipped_region_goes():
    puzzles, boards = shipped()
    pieces = given(puzzles, boards)
    for slug in MIDDLE:
        assert len(list(placements(puzzles[slug], pieces[slug[0]]))) > 1, slug


@pytest.mark.parametrize("slug", MIDDLE if FULL else ["P4", "C4", "S3"])
def test_a_shipped_puzzle_needs_its_own_region(slug):
    puzzles, boards = shipped()
    stored = answer_of(puzzles[slug], boards[slug])
    for letter, piece in given(puzzles, boards).items():
        found = next(answers_around(puzzles[slug], piece), None)
        assert (found == stored) == (letter == slug[0])


def traded(puzzle, marks):
    """The board after a region without clues has traded a few cells with one beside it."""
    grid, closed = puzzle.grid, set(map(puzzle.grid.position, barred(puzzle)))
    found = division(puzzle, answer_of(puzzle, marks)).regions
    regions = [frozenset(map(grid.position, region)) for region in found]
    hole = max((region for region in regions if not region & closed), key=len)
    for sizes in [(1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2)]:
        for other in (region for region in regions if region != hole and touching(region, hole)):
            rim = [spot for spot in sorted(hole) if touching([spot], other)]
            offers = map(combinations, (rim, sorted(other - closed)), sizes)
            for moved in ({*ours, *theirs} for ours, theirs in product(*offers)):
                rest = (region for region in regions if region not in (hole, other))
                yield borders([*rest, hole ^ moved, other ^ moved])


# So small a trade finds nothing in the two Spiral Galaxies, or in the larger Shape Division.
@pytest.mark.parametrize("slug", [slug for slug in MIDDLE if slug not in ("W2", "W4", "S2")])
def test_a_shipped_puzzle_has_another_solution_with_a_region_of_another_shape(slug):
    puzzle, marks = (each[slug] for each in shipped())
    assert any(solvers.check(puzzle, other).correct for other in traded(puzzle, marks))


def test_the_shipped_jigsaw_is_ambiguous_alone():
    assert solvers.solve(shipped()[0]["T2"], None).status == "multiple"


@pytest.mark.skipif(not FULL, reason="it takes most of a minute")
def test_a_round_like_the_shipped_one_is_generated():
    puzzles, _ = shipped()
    slots = [slot(s, puzzles[s].genre.slug, points, s[0]) for s, points in POINTS.items()]
    made = RULE.generate(slots, "reunion", lambda done, steps: None)
    assert solve_linked(made, None).status == "unique"


def test_a_small_group_is_generated_with_one_solution():
    slots = [
        slot("end", "shape-jigsaw"),
        slot("one", "shikaku", stage="north"),
        slot("two", "shape-division", stage="south"),
        slot("start", "countries"),
    ]
    steps = []
    puzzles = RULE.generate(slots, "1", lambda *step: steps.append(step))
    assert steps == [(1, 4), (2, 4), (3, 4), (4, 4)]
    assert [p.genre.slug for p in puzzles.values()] == [each.genre.slug for each in slots]
    assert [PLACED.of(puzzles[slug]) for slug in ("one", "two")] == ["A", "B"]
    assert all(solvers.load(solvers.dump(puzzle)) == puzzle for puzzle in puzzles.values())
    assert solve_linked(puzzles, None).status == "unique"
    assert not FULL or puzzles == RULE.generate(slots, "1", lambda *step: None)


@pytest.mark.parametrize(
    ("stages", "letters"),
    [("wwsp", "WWSP"), ("WSPCX", "ABCDA"), (["", ""], "AA"), (["a", "A"], "AB")],
)
def test_the_puzzles_of_a_stage_share_a_region(stages, letters):
    slots = [slot(str(number), "araf", stage=stage) for number, stage in enumerate(stages)]
    assert "".join(letters_of(slots).values()) == letters


@pytest.mark.parametrize(
    ("middle", "message"),
    [
        ([slot("m", "meadows")], "m cannot be generated round a placed region. These genres can"),
        ([slot("m", "akari")], "Regions cannot be carried through Akari"),
        ([], "need a puzzle in which a region is placed"),
    ],
)
def test_unfit_slots_are_refused(middle, message):
    with pytest.raises(PuzzleError, match=message):
        RULE.generate([slot("a", "countries"), *middle, slot("z", "shape-jigsaw")], "", print)


def test_a_piece_is_not_given_away_where_two_can_swap():
    domino, tromino, row = (0, 1), (0, 1, 2), 0b11111
    assert not given_away(0b00011, row, (domino, tromino))
    assert given_away(0b00011, 0b111011, (domino, tromino))


@pytest.mark.parametrize("seed", range(20 if FULL else 3))
def test_a_heap_of_plain_pieces_can_be_taken_apart_in_one_way(seed):
    random = Random(seed)
    pictures = ["##", "#/#", "###", "##/##", "##/#.", ".#/##", "###/.#.", "##./.##", "###/###"]
    offers = {slug: [tuple(p.split("/")) for p in random.sample(pictures, 4)] for slug in "abcd"}
    heap = heaped(offers, 2, random)
    assert sorted(piece.slug for piece in heap) == list("aabbccdd")
    assert len({piece[:2] for piece in heap}) == 8
    black = box(*box_of(heap)) - {(y, x) for piece in heap for x, y in piece.spots}
    puzzle = linked("shape-jigsaw", *box_of(heap), cells=dict.fromkeys(black, "#"))
    pieces = [offers[piece.slug][piece.offer] for piece in heap]
    assert solvers.solve(with_pieces(puzzle, pieces), None).status == "unique"
