from functools import partial

from tests.solvers.catalog.tiny import in_cells


def with_shapes(slug, words, random):
    shapes = random.choices(["1", "1", "2", "2", "3", '"##/#."'], k=random.randint(1, 3))
    return in_cells(slug, words, 0, [(3, 3), (2, 5)])(random) + f"shapes = [{', '.join(shapes)}]\n"


def tren(random):
    options = random.choice(["", 'options = ["zero-unknowns"]\n', 'options = ["connected"]\n'])
    return (
        in_cells("tren", ". " * 12 + "0 1 2 ?", 0, [(2, 3), (2, 4), (3, 2), (1, 7)])(random)
        + options
    )


TINY = {
    "statue-park": partial(with_shapes, "statue-park", ". " * 8 + "b w"),
    "pentopia": partial(with_shapes, "pentopia", ". " * 24 + "> v ^ < v> <>"),
    "tren": tren,
}
