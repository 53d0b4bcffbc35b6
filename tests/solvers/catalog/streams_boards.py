from tests.solvers.catalog.tiny import header, in_cells, lists

WILD = ["*", "* 1", "2 *", "* 1 *", "? *", "* * ?", "1 * 1", "?", "? ?", "1 ?", "3", "0"]


def listed(slug, clues, blanks):
    def make(random):
        size = random.choice([(3, 3), (2, 5)])
        return header(slug, *size) + lists(random, *size, clues, blanks)

    return make


def hybrid(random):
    cells = in_cells("hybrid-cross-the-streams", "o2 o3 d3 d1,1 d? s1 s2", 30, [(3, 3)])
    return cells(random) + lists(random, 3, 3, WILD, 30)


TINY = {
    "cross-the-streams": listed("cross-the-streams", WILD, 8),
    "coral": listed("coral", ["1", "2", "3", "1 1", "1 2", "2 1", "? 1", "?", "0"], 16),
    "hybrid-cross-the-streams": hybrid,
}
