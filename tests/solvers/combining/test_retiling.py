"""Genres on other grids: the file's key, the rule text, the refusals, and brute force."""

import pickle
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import combinations, product
from math import dist, prod
from pathlib import Path
from random import Random

import pytest

import solvers
from solvers.catalog import genre_named
from solvers.checking import violations
from solvers.clues.banks import Bank
from solvers.clues.courses import EdgeArrows
from solvers.clues.inside import Inside
from solvers.clues.lists import NUMBER_LIST
from solvers.clues.outside import tick_place
from solvers.clues.passages import inward_heading
from solvers.clues.regions import InnerBorders, Regions
from solvers.clues.tallies import Tallies
from solvers.clues.thermometers import Thermometers, along
from solvers.combining.fitting import FITS
from solvers.drawing.layout import scene_of
from solvers.editing.review import draft_of, review
from solvers.editing.stage import stage_of
from solvers.generation import grown_regions
from solvers.generation.draft import region_givens
from solvers.grids.tilings import TILINGS
from solvers.notation.reading import marks_of
from solvers.puzzle import Variant
from solvers.rules.rule import Rule, Violation
from solvers.solving import answers
from tests.solvers.test_genres import FAMILY_OF, as_answer, choices, frozen, tiny_puzzles
from tests.support.sampling import FULL, sampled

MOST_TRIED = 256  # answers of one puzzle
_WHOLE = Bank | Regions | Thermometers  # kinds of clue of which none can be left out


def on(slug, grid, **changes):
    return genre_named(slug, (), Variant(grid=grid, **changes))


def grids_for(slug):
    for grid in TILINGS:
        with suppress(solvers.PuzzleError):
            if on(slug, grid).variant:
                yield grid


def text_of(slug, grid, more=""):
    return f'format = 1\ngenre = "{slug}"\ngrid = {grid}\nrows = 2\ncolumns = 3\n{more}'


def test_a_file_puts_a_genre_on_another_grid():
    puzzle = solvers.load(text_of("nurikabe", '"triangular"', 'cells = { r1c2 = "3", r2c3 = "1" }'))
    assert (puzzle.genre.name, puzzle.grid.name) == ("Nurikabe (Triangular)", "triangular")
    assert puzzle.genre.full_slug == "nurikabe-on-triangular"
    assert "round an inner corner point are never all shaded" in puzzle.rules_text
    assert "2x2" not in puzzle.rules_text
    assert solvers.load(solvers.dump(puzzle)) == pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_naming_a_genres_own_grid_changes_nothing():
    assert solvers.load(text_of("masyu", '"square"')).genre is solvers.genres()["masyu"]


def test_the_rules_say_what_a_row_is_there():
    text = on("hitori", "penrose").rules_text
    assert "twice in the same row." in text
    assert "through opposite sides of each rhombus" in text


def test_sukoros_numbers_are_not_said_to_end_at_four():
    assert "1 to 4" in solvers.genres()["sukoro"].rules_text
    assert "1 to 4" not in on("sukoro", "hexagonal").rules_text


def test_arrows_point_six_ways_on_hexagons():
    puzzle = solvers.load(text_of("yajilin", '"hexagonal"', 'cells = { r1c1 = "1x" }'))
    assert puzzle.clues("cells")["r1c1"].heading == 60
    with pytest.raises(solvers.PuzzleError, match="Write one like 3d"):
        solvers.load(text_of("yajilin", '"hexagonal"', 'cells = { r1c1 = "1v" }'))


@pytest.mark.parametrize(
    ("slug", "grid", "cause"),
    [
        ("masyu", '"triangular"', "this rule does not carry over: “At a white circle"),
        ("shikaku", '"hexagonal"', "Shikaku cannot be put on a hexagonal grid"),
        ("kurodoko", '"cairo-pentagonal"', "sees in straight lines"),
        ("yajilin", '"penrose"', "its arrow points at"),
        ("aquapelago", '"hexagonal"', "corner to corner"),
        ("nonogram-reverse", '"hexagonal"', "clues of a column"),
        ("choco-banana", '"tetrakis-square"', "Use the genre choco-banana-tetrakis-square"),
        ("koburin-cairo-pentagonal", '"square"', "do not carry over"),
        ("nurikabe", '"round"', "There is no grid 'round'. The grids: square, hexagonal"),
        ("nurikabe", "6", "must be a name in quotes"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason_and_the_line(slug, grid, cause):
    with pytest.raises(solvers.PuzzleError, match=cause) as refusal:
        solvers.load(text_of(slug, grid))
    assert "line 3" in str(refusal.value).lower()


@pytest.mark.parametrize("outline", ["rectangle", "triangle", "hexagon"])
@pytest.mark.parametrize(("slug", "clue"), [("skyscrapers", "2"), ("japanese-sums", "1 2")])
def test_clues_on_all_six_sides_of_hexagons_keep_clear_of_each_other(slug, clue, outline):
    grid = TILINGS["hexagonal"](5, 5, outline)
    sides = (f"{side} = {[clue] * len(lanes)}" for side, lanes in grid.sides.items())
    puzzle = solvers.load(
        f'format = 1\ngenre = "{slug}"\ngrid = "hexagonal"\noutline = "{outline}"\nrows = 5\n'
        f'columns = 5\n{NUMBER_LIST.key} = "1 2"\n[outside]\n' + "\n".join(sides)
    )
    lanes = scene_of(puzzle)["drawing"]["lanes"]
    clues = [each["centre"] for lane in lanes for each in lane["clues"]]
    assert len(clues) == len(grid.lanes) * len(clue.split())
    assert (
        min(dist(*two) for two in combinations([*clues, *map(grid.centre, grid.cells)], 2)) > 0.69
    )


def test_rules_speak_of_what_the_other_grid_has():
    assert "cells in the longest row" in on("kropki", "hexagonal").rules_text
    assert "path" not in on("hidato", "triangular").rules_text
    assert "all the cells round an inner corner" in on("corridors", "penrose").rules_text


def test_added_dropped_and_combined_rules_count():
    assert on("kurodoko", "cairo-pentagonal", dropped=("sight",)).tiling.name == "cairo-pentagonal"
    assert on("nurikabe", "hexagonal", combined=("tapa",)).name == "Nurikabe + Tapa (Hexagonal)"
    with pytest.raises(solvers.PuzzleError, match="never has 4 shaded cells"):
        on("nurikabe", "snub-square", added=("no-4-shaded-in-a-row",))


def test_every_listed_piece_exists():
    root = Path(solvers.__file__).parent
    modules = {}
    for path in (
        *root.glob("**/[!_]*.py"),
        *(p.parent for p in root.glob("catalog/*/__init__.py")),
    ):
        modules.setdefault(path.stem, []).append(path.relative_to(root.parent).with_suffix(""))
    missing = [
        name
        for name in FITS
        for module, piece in [name.split(".")]
        if not any(hasattr(import_module(".".join(m.parts)), piece) for m in modules[module])
    ]
    assert missing == []


@dataclass(frozen=True)
class Pinned(Rule):
    """Leaves so few places open that every answer can be tried."""

    values: tuple

    text = ""

    def parts(self, puzzle):
        return self.values

    def check(self, part, answer):
        if answer[part[0]][part[1]] != part[2]:
            yield Violation("pinned", "", ())

    def encode(self, part, unknowns):
        unknowns.model.add([unknowns.equals(*part)])


def grid_near(tiling, cells):
    grids = []
    for rows, columns in product(range(1, 6), repeat=2):
        with suppress(solvers.PuzzleError):
            grids.append(tiling.read({"rows": rows, "columns": columns}))
    return min(grids, key=lambda grid: abs(len(grid.cells) - cells) + abs(grid.rows - grid.columns))


def places_for(kind, grid):
    if isinstance(kind, Inside):
        return [at for row in kind.table(grid) for at in row]
    if isinstance(kind, Tallies):
        lanes = (lane.place for lane in grid.lanes if lane.forwards)
        return [tick_place(lane, index) for lane in lanes for index in range(len(kind.headings))]
    return list(grid.lane_at)


def turned(clue, kind, grid, place, random):
    """With arrows that this grid has."""
    if getattr(clue, "heading", None) is None:
        if isinstance(kind, Inside) and not any(form.fits(clue) for form in kind.forms):
            return replace(clue, symbol=random.choice(kind.forms[:21]).symbol)
        return clue
    if place in grid.cells:
        return replace(clue, heading=random.choice(list(grid.rays(place))))
    back = random.choice([0, 180]) if isinstance(kind, EdgeArrows) else 0
    return replace(clue, heading=(inward_heading(grid, place) + back) % 360)


def clues_like(donor, genre, grid, random):
    """Clues of a puzzle on the genre's own grid, strewn over this one."""
    for kind in genre.clues:
        clues = list(donor.clues(kind.key).values())
        if isinstance(kind, Bank):
            yield from ((kind.key, *each) for each in donor.clues(kind.key).items())
        elif isinstance(kind, Regions):
            seeds = random.sample(grid.cells, 1 + len(grid.cells) // random.choice([3, 4, 6]))
            yield from region_givens(grid, grown_regions(grid, random, [[c] for c in seeds]))
        elif isinstance(kind, Thermometers):
            cells = [random.choice(grid.cells)]
            while len(cells) < 4 and (ways := sorted({*grid.neighbours[cells[-1]]} - {*cells})):
                cells.append(random.choice(ways))
            yield from ((kind.key, *each) for each in along(grid, cells).items())
        elif clues and not isinstance(kind, InnerBorders):
            places = places_for(kind, grid)
            for place in random.sample(places, min(len(clues), (len(places) + 1) // 2)):
                yield kind.key, place, turned(random.choice(clues), kind, grid, place, random)


def first_answer(puzzle):
    with closing(answers(puzzle)) as search:
        return next(search, None)


def cases(slug, genre):
    """Puzzles with a solution if dropping clues gives one; or else with random values."""
    random = Random(f"{slug} {genre.tiling.name}")
    donors = tiny_puzzles(slug) if slug in FAMILY_OF else [solvers.genres()[slug].example] * 4
    for cells, donor in zip((7, 12, 16), donors, strict=False):
        grid = grid_near(genre.tiling, cells)
        puzzle = solvers.Puzzle(genre, grid, frozenset(clues_like(donor, genre, grid, random)))
        needed = {kind.key for kind in genre.clues if isinstance(kind, _WHOLE)}
        spare = sorted((g for g in puzzle.givens if g[0] not in needed), key=lambda g: g[:2])
        random.shuffle(spare)
        while (answer := first_answer(puzzle)) is None and spare[1:]:
            puzzle = replace(puzzle, givens=puzzle.givens - {spare.pop()})
        yield puzzle, answer, random


def compare(puzzle, answer, random):
    """Round one cell every value is tried, and elsewhere the answer is kept."""
    options, points = choices(puzzle), puzzle.grid.points
    middle, free = points[random.choice(puzzle.grid.cells)], {}
    for key in sorted(options, key=lambda key: dist(middle, points[key[1]])):
        if prod(map(len, free.values())) * len(options[key]) <= MOST_TRIED:
            free[key] = options[key]
    kept = {
        (layer, place): answer[layer][place] if answer else random.choice(values)
        for (layer, place), values in options.items()
        if (layer, place) not in free
    }
    boards = (
        as_answer(puzzle, [*kept.items(), *zip(free, values, strict=True)])
        for values in product(*free.values())
    )
    passed = [board for board in boards if not any(violations(puzzle, board))]
    assert all(solvers.check(puzzle, marks_of(puzzle, board)).correct for board in passed[:3])
    pin = Pinned(tuple((*key, value) for key, value in kept.items()))
    pinned = replace(puzzle, genre=replace(puzzle.genre, rules=(*puzzle.genre.rules, pin)))
    assert set(map(frozen, answers(pinned))) == set(map(frozen, passed)), solvers.dump(puzzle)


PAIRS = [
    (slug, grid)
    for slug, genre in solvers.genres().items()
    if slug != "nonogram-multicell" and (FULL or sampled(slug, 3))  # its values have no bound
    for grid in grids_for(slug)
    if sampled(f"{slug} {grid}", 6)
]


@pytest.mark.parametrize(("slug", "grid"), PAIRS)
def test_the_solver_agrees_with_the_checker_and_the_puzzle_is_written_and_drawn(slug, grid):
    for puzzle, answer, random in cases(slug, on(slug, grid)):
        compare(puzzle, answer, random)
    marks = answer and marks_of(puzzle, answer)
    text = solvers.dump(puzzle, marks)
    assert solvers.load(text) == puzzle
    assert marks is None or solvers.load_marks(text) == marks
    assert solvers.render(puzzle, marks).startswith("<svg")
    draft = draft_of(puzzle)
    assert review(draft).puzzle == puzzle
    [choice] = (each for each in stage_of(draft)["variants"] if each["place"] == "grid")
    assert grid in dict(choice["choices"])


@pytest.mark.parametrize(
    ("first", "second", "grid"),
    [("masyu", "yajilin", "hexagonal"), ("simple-loop", "koburin", "triangular")],
)
def test_a_hybrid_of_loops_goes_on_a_grid_that_each_of_its_genres_fits(first, second, grid):
    genre, givens = on(first, grid, combined=(second,)), {}
    for part in genre.parts:
        own, _, random = next(cases(part.genre.slug, part.genre))
        givens |= {(key, place): part.shown(key, clue) for key, place, clue in own.givens}
    puzzle = solvers.Puzzle(genre, own.grid, frozenset((*at, c) for at, c in givens.items()))
    for each in (puzzle, replace(puzzle, givens=frozenset())):
        compare(each, first_answer(each), random)
    assert solvers.load(solvers.dump(puzzle)) == puzzle
