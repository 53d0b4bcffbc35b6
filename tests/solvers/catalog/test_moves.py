import solvers
from solvers.drawing import scene_of
from tests.solvers.catalog.drawn import broken, load
from tests.solvers.catalog.routes import through


def test_a_ball_turns_only_between_strokes_and_may_hole_out_early():
    puzzle = load("herugolf", cells="o2 . ./. . h")
    assert broken(puzzle, through("11 12 13 23")) == set()
    assert broken(puzzle, through("11 12 22 23")) == {"move"}
    assert broken(load("herugolf", cells="o2 . h"), through("11 12 13")) == set()
    assert broken(load("herugolf", cells="o1 . h"), through("11 12 13")) == {"move"}


def test_a_stroke_crosses_water_but_does_not_end_in_it():
    assert broken(load("herugolf", cells="o2 g . h"), through("11 12 13 14")) == set()
    assert broken(load("herugolf", cells="o2 . g h"), through("11 12 13 14")) == {"move"}


def test_a_ball_that_passes_over_a_hole_leaves_it_empty():
    assert broken(load("herugolf", cells="o2 h h"), through("11 12 13")) == {"empty-goal"}


def test_a_circle_may_cross_one_grey_area_to_reach_another():
    puzzle = load("yosenabe", cells="o2 g . g2/o1 g . .")
    assert broken(puzzle, through("11 12 13 14", "21 22")) == set()
    assert broken(puzzle, through("11 12", "21 22")) == {"empty-goal", "goal-sum"}


def test_a_question_mark_adds_one_or_more_to_a_grey_area():
    both = through("11 12", "21 22")
    assert broken(load("yosenabe", cells="o2 g3/o? g"), both) == set()
    assert broken(load("yosenabe", cells="o2 g9/o? g"), both) == set()
    assert broken(load("yosenabe", cells="o2 g2/o? g"), both) == {"goal-sum"}
    assert broken(load("yosenabe", cells="o2 g2/o g"), both) == set()


def test_a_circle_that_starts_on_grey_may_stay():
    assert broken(load("yosenabe", cells="o2 g3 go1"), through("11 12")) == set()


def test_a_slider_with_a_question_mark_must_move():
    assert broken(load("rectangle-slider", cells="o? . o"), through("11 12")) == set()
    assert broken(load("rectangle-slider", cells="o . o?"), through("11 12")) == {"move-length"}


def test_a_slider_does_not_pass_a_circle_that_stays_and_none_ends_alone():
    puzzle = load("rectangle-slider", cells="o . o0 .")
    assert broken(puzzle, through("11 12")) == set()
    assert "paths-apart" in broken(puzzle, through("11 12 13 14"))
    assert broken(load("rectangle-slider", cells="o . . o0"), through("11 12")) == {"alone"}


def test_a_line_from_no_circle_is_wrong_and_rings_are_only_notes():
    puzzle = load("rectangle-slider", cells="o . o0/. . .")
    assert broken(puzzle, through("11 12", "21 22")) == {"moves"}
    assert broken(puzzle, [*through("11 12"), ("symbol", "r2c1", "o")]) == set()


def test_links_have_long_numbers_and_circles_on_grey():
    linked = solvers.load("https://puzz.link/p?yosenabe/4/1/u-10g11h.")
    assert linked == load("yosenabe", cells="go16 g17 g? go")
    linked = solvers.load("https://puzz.link/p?herugolf/4/1/8-10jh")
    assert linked == load("herugolf", cells="o16 g . h")


def test_grey_lies_under_the_cells_so_that_it_hides_no_ring():
    drawing = scene_of(load("yosenabe", cells="o1 g"))["drawing"]
    assert [shape["fill"] for shape in drawing["backdrop"]] == ["white", "white", "blank"]
    assert drawing["blank"] == "none"
    assert not any("fill" in shape for shape in drawing["shapes"])


def test_a_grey_cell_keeps_a_grey_hem_over_any_note():
    drawing = scene_of(load("yosenabe", cells="o1 g"))["drawing"]
    [hem] = (shape for shape in drawing["shapes"] if shape["stroke"] == "blank")
    assert all(1 < x < 2 and 0 < y < 1 for x, y in hem["points"])
