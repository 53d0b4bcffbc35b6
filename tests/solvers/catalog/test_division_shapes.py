"""The traps of the divisions whose regions have rules on their shapes, and of their links."""

from contextlib import closing

import pytest

import solvers
from solvers.rules import halves, region_symmetry
from solvers.solving import answers
from tests.solvers.catalog.drawn import broken_in, entries, file, parted, signs, status
from tests.solvers.catalog.hybrids import assert_each_part_alone_rejects_a_board
from tests.solvers.catalog.tiny import header


def blank(regions):
    return "/".join(" ".join("." * len(row)) for row in regions.split("/"))


def on(key, **clues):
    """Places are written with _ for -, and vertices as the bottom right corner of a cell."""
    ending = "@bottom-right" if key == "vertices" else ""
    pairs = (f'"{place.replace("_", "-")}{ending}" = "{word}"' for place, word in clues.items())
    return f"{key} = {{ {', '.join(pairs)} }}"


@pytest.mark.parametrize(
    ("slug", "picture", "regions", "rules"),
    [
        ("sashikaku", "0 . 1 / . . .", "aab/aab", ""),
        ("sashikaku", "0 . ? / . . .", "aab/aab", ""),
        ("sashikaku", "? . 1 / . . .", "aab/aab", "rectangle-size"),
        ("hybrid-sashikaku", "a? . d? / . . .", "aab/aab", ""),
        ("hybrid-sashikaku", "d? . a? / . . .", "aab/aab", "rectangle-size"),
        ("sashikaku", "0 . . / 2 . .", "aaa/bbb", "rectangle-size"),
        ("recto", "4 . 3 / . . .", "aab/aab", ""),
        ("square-jam", "2 . . / . 2 .", "aab/aac", ""),
        ("square-jam", "4 . . / . . .", "aab/aac", "region-clue"),
        ("square-jam", ". . / . .", "ab/cd", "four-corners"),
        ("compass", "?,1,2,? . / . ?,?,?,?", "aa/ab", "compass"),
        ("compass", "?,1,2,? ?,?,?,? / . .", "ab/aa", ""),  # r2c2 counts twice
        ("lohkous", "1,3 . .", "aaa", ""),
        ("lohkous", "3 . .", "aaa", "run-lengths"),
        ("lohkous", "3,? . .", "aaa", ""),
        ("lohkous", "1,3,? . .", "aaa", "run-lengths"),
        ("nikoji", "A . A .", "aabb", ""),
        ("nikoji", "A . . A", "aabb", "same-letter"),
        ("nikoji", "A . B / C A . / . . .", "aab/cdb/cdd", "same-letter same-shape"),
        ("symmetry-area", ". . . / . 1 . / . . .", "aaa/aba/aaa", ""),
        ("symmetry-area", "1 . / . .", "ab/bb", "symmetric"),
        ("snake-pit", "o g o2 / o . .", "aab/cab", "snake"),
        ("snake-pit", "o g3 o", "aaa", ""),
        ("snake-pit", "g . .", "aaa", "snake-end"),
        ("snake-pit", ". o .", "aaa", "snake-end"),
        ("snake-pit", "# . . / . # . / . . .", "baa/aca/aaa", "snake"),
        ("snake-pit", ". . . / . # . / . . .", "aaa/aba/aaa", "snake"),
        ("subomino", "2 . 2 / # # .", "aab/cdb", ""),
        ("subomino", ". . . / . . .", "aab/bbb", "fits-inside"),
        ("subomino", ". . / . .", "aa/bb", "fits-inside"),
        ("pentominous", "P . . . . / . . . . .", "aaabb/aabbb", "same-shape"),
        ("pentominous", "U . . / . . #", "aaa/aab", "region-clue"),
        ("fivecells", "2 1 3 . . / . . . . 2", "aaabb/aabbb", ""),
        ("fivecells", "0 . . . .", "aaaaa", "border-count"),
        ("sashigane", "o3 < / ^ >", "aa/ab", "l-shape"),
        ("sashigane", "o3 < . / ^ > o", "aab/abb", ""),
        ("sashigane", ". > . / . . .", "aab/abb", "l-clue"),
        ("sashigane", ". o . / . . .", "aab/abb", "l-clue"),
        ("double-choco", "g2 g / . 2", "aa/aa", ""),
        ("double-choco", "g4 g / . .", "aa/aa", "half-area"),
        ("double-choco", "g . / . g", "aa/aa", "halves"),
        ("double-choco", "g g . . / g g . .", "aaaa/abba", ""),
        ("heavy-dots", "2 2", "aa", "clues-in-region"),
        ("heavy-dots", ". . / . .", "aa/aa", "two-by-two"),
        ("kaitoramma", "w b / w b", "ab/ab", ""),
        ("kaitoramma", "w b / w w", "ab/aa", "straight-border"),
        ("kaitoramma", "w b / . .", "aa/bb", "one-colour clues-in-region"),
    ],
)
def test_a_board_breaks_just_these_rules(slug, picture, regions, rules):
    assert broken_in(slug, picture, parted(regions)) == set(rules.split())


@pytest.mark.parametrize("ratio", ["3/2", "2/3", "6/4", "1.5"])
def test_a_ratio_may_be_written_either_way_up(ratio):
    def solved(rows, columns):
        text = header("shikaku-ratio", rows, columns) + on("cells", r1c1=ratio)
        return solvers.solve(solvers.load(text)).status

    assert [solved(2, 3), solved(6, 4), solved(2, 4)] == ["unique", "unique", "none"]


@pytest.mark.parametrize(
    ("slug", "word"), [("shikaku-ratio", "3/0"), ("pentominous", "A"), ("compass", "1,2")]
)
def test_what_is_no_clue_is_refused_with_its_place(slug, word):
    with pytest.raises(solvers.PuzzleError, match="r1c2 is no clue"):
        solvers.load(header(slug, 1, 5) + on("cells", r1c2=word))


@pytest.mark.parametrize(
    ("regions", "edge", "dot"),
    [
        ("aabb", "r1c2_r1c3", "w"),
        ("aabbb", "r1c2_r1c3", "g"),
        ("abb/acc", "r1c1_r1c2", "g"),
        ("abbb/accc", "r1c1_r1c2", "b"),
    ],
)
def test_a_voxas_dot_counts_what_its_bars_have_in_common(regions, edge, dot):
    rows = regions.split("/")
    for colour in "wgb":
        text = header("voxas", len(rows), len(rows[0])) + on("edges", **{edge: colour})
        verdict = solvers.check(solvers.load(text), solvers.Marks(parted(regions)))
        assert verdict.correct == (colour == dot)


def test_a_wafusuma_circle_needs_a_border_and_adds_both_areas():
    assert status("wafusuma", ". . . .", more=on("edges", r1c2_r1c3="4")) == "none"
    assert broken_in("wafusuma", ". . .", [], more=on("edges", r1c1_r1c2="?")) == {"area-sum"}
    assert broken_in("wafusuma", ". . .", entries("122"), more=on("edges", r1c1_r1c2="3")) == set()


def test_only_a_junction_next_to_a_heavy_dot_needs_its_own():
    def faults(regions, **dots):
        return broken_in("heavy-dots", blank(regions), parted(regions), more=on("vertices", **dots))

    assert faults("aaaaa/bccdd", r1c3="b") == {"junction"}
    assert faults("aaaaa/bccdd", r1c3="b", r2c3="b") == set()
    assert faults("aaaaa/bccdd", r1c3="w", r2c3="b") == {"junction"}


def test_pentominous_is_answered_by_letters_in_every_cell():
    assert broken_in("pentominous", "P . . / . . #", entries(".pP/pp.")) == set()
    assert broken_in("pentominous", ". . . / . . #", entries("UUU/UU.")) == {"entries"}
    assert "entries" in broken_in("pentominous", "P . . / . . #", entries(".PP/P.."))


def test_areas_are_no_answer_to_a_subomino_but_do_finish_a_snake_pit():
    assert broken_in("subomino", "2 . 2 / # # .", entries(".2./..2")) == {"region-area"}
    assert broken_in("snake-pit", "o2 . o g3 .", entries(".23.3")) == set()


def test_a_slash_pack_region_has_each_number_and_no_diagonal_to_spare():
    def faults(picture, slants, more=""):
        marks = [("diagonal", c, "/\\"[w == "f"]) for c, w in signs(slants).items()]
        return broken_in("slash-pack", picture, marks, more=more)

    assert faults("1 . / . 1", ".r/r.") == set()
    assert faults("1 . / . .", ".f/..") == {"each-number-once"}
    assert faults("1 . . / . . . / . . .", ".../.r./...") == {"stray-diagonal"}
    assert faults("1 . / . 1", "fr/r.") == {"entries"}
    assert faults("1 3", "..") == set()
    assert faults("1 3", "..", 'options = ["from-one"]') == {"each-number-once"}


@pytest.mark.parametrize(
    ("slug", "picture", "module", "limits"),
    [
        ("double-choco", "g g . . / g g . . / g . g . / g . g .", halves, ["_LISTED", "_NARROW"]),
        ("symmetry-area", ". . . . / . . . . / . . . 3", region_symmetry, ["_LISTED"]),
    ],
)
def test_the_clauses_for_large_regions_find_what_listing_finds(
    slug, picture, module, limits, monkeypatch
):
    def solutions():
        with closing(answers(solvers.load(file(slug, picture)))) as search:
            return {tuple(answer["borders"].values()) for answer in search}

    listed = solutions()
    for limit in limits:
        monkeypatch.setattr(module, limit, 1)
    assert solutions() == listed
    assert len(listed) > 3


def test_each_part_of_the_shikaku_hybrid_alone_rejects_a_board():
    slug = "hybrid-sashikaku"
    assert_each_part_alone_rejects_a_board(slug, *(file(slug, f"{sign}5 .") for sign in "drsa"))


def test_each_part_of_the_fillomino_hybrid_alone_rejects_a_board():
    slug = "hybrid-symmetry-area"
    assert_each_part_alone_rejects_a_board(
        slug,
        file(slug, ". . / . #"),
        file(slug, ". . / . ."),
        file(slug, ". . .", more=on("edges", r1c1_r1c2="3")),
        file(slug, ". . . . ."),
    )


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("snakepit/3/1/3g0f", file("snake-pit", "o3 g #")),
        ("snakepit/3/1/i0g", file("snake-pit", ". . .", more='borders = ["r1c1-r1c2"]')),
        ("wafusuma/3/1/g.2h", file("wafusuma", "2 . .", more=on("edges", r1c2_r1c3="?"))),
        ("subomino/3/1/2h4", file("subomino", "2 . #")),
        ("pentominous/3/1/bc.", file("pentominous", "Z # .")),
        ("fivecells/4/1/7.a0", file("fivecells", "# . . 0")),
        ("sashigane/6/1/.-10g@kj", file("sashigane", "o o16 ^ . . >")),
        ("dbchoco/3/1/o2g.", file("double-choco", "g2 g ?")),
        ("compass/3/1/12.-10g_", file("compass", "1,16,2,? . #")),
        ("lohkous/4/1/120a3b4", file("lohkous", "1,2,? 3 . 4")),
        ("nikoji/3/1/1-1a-1b", file("nikoji", "A Z 27")),
        ("kramma/c/3/1/b", file("kaitoramma", "w . b")),
        ("kramma/2/2/1b0", file("kaitoramma", "w . / b .")),
        (
            "voxas/t/4/1/53",
            header("voxas", 1, 4)
            + 'options = ["no-four-corners"]\nborders = ["r1c1-r1c2", "r1c3-r1c4"]\n'
            + on("edges", r1c3_r1c4="w"),
        ),
    ],
)
def test_a_link_gives_its_puzzle(link, text):
    assert solvers.load(f"https://puzz.link/p?{link}") == solvers.load(text)


@pytest.mark.parametrize(
    ("link", "cause"), [("compass/3/1/12", "fewer than four"), ("kramma/2/2/0b0", "points")]
)
def test_a_link_that_is_not_of_its_genre_is_refused(link, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.load(f"https://puzz.link/p?{link}")
