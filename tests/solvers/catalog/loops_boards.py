"""Random puzzles of one loop, of any small size."""

from functools import partial

from tests.solvers.catalog.tiny import header, picture, regions

# The clues of each genre, the share of places that get one, and the numbers of regions.
CLUES = {
    "slitherlink": ("0 1 2 2 3 3 ?", 0.3, ()),
    "simple-loop": ("#", 0.2, ()),
    "castle-wall": ("w b b g b0> b1v g1< g2^ w1> b?v b?<", 0.15, ()),
    "masyu": ("w w b", 0.15, ()),
    "balance-loop": ("w b w2 w4 b3 b4 b5 b? w3", 0.15, ()),
    "geradeweg": ("1 1 2 2 3 ? ?", 0.15, ()),
    "midloop": ("o", 0.06, ()),
    "yajilin": ("# 0> 0< 1v 1^ 0v 1> ?<", 0.12, ()),
    "koburin": ("# 0 0 1 1 2 ?", 0.12, ()),
    "regional-yajilin": ("0 1 2 ?", 0.12, (1, 2, 3)),
    "country-road": ("1 2 3 4 ?", 0.1, (1, 2, 3)),
    "detour": ("0 1 2 3 4 ?", 0.1, (1, 2, 3)),
    "dotchi-loop": ("w w w w b", 0.35, (1, 2, 3)),
    "double-back": ("#", 0.03, (2, 3)),
    "moon-or-sun": ("m s", 0.45, (1, 2, 2, 4)),
}


def board(slug, rows, columns, random):
    words, share, counts = CLUES[slug]
    text = header(slug, rows, columns)
    if counts:
        text += regions(random, rows, columns, random.choice(counts))
    if slug in ("country-road", "double-back", "moon-or-sun") and random.random() < 0.5:
        text += 'borders = ["r2c1-r2c2"]\n'
    words = words.split()
    words += ["."] * round(len(words) * (1 - share) / share)
    if slug == "midloop":
        return text + picture("dots", random, 2 * rows - 1, 2 * columns - 1, words)
    return text + picture("cells", random, rows, columns, words)


def tiny(slug, random):
    sizes = [(1, 2), (1, 3)] if slug == "slitherlink" else [(2, 3), (3, 2), (2, 4)]
    return board(slug, *random.choice(sizes), random)


def tiny_double_back(random):
    """Few random layouts this small can be visited twice, so half of them are made to be."""
    if random.random() < 0.5:
        return tiny("double-back", random)
    layout = "a b b\na a b" if random.random() < 0.5 else ". a .\n. a ."
    return header("double-back", 2, 3) + f"regions = '''\n{layout}\n'''\n"


TINY = {slug: partial(tiny, slug) for slug in CLUES} | {"double-back": tiny_double_back}
