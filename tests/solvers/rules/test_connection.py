from itertools import product
from random import Random

import pytest

from solvers.candidates import Candidates, Contradiction
from solvers.notation.entries import SHADED
from solvers.rules.connection import Connected
from tests.solvers.boards import CONNECTED, puzzle_of
from tests.solvers.reference import in_one_piece


def test_narrowing_keeps_exactly_the_colours_that_some_connected_shading_uses():
    puzzle, random, narrowed = puzzle_of(CONNECTED, 3, 4), Random(7), 0
    masks = {(0,): 0b01, (1,): 0b10, (0, 1): 0b11}
    for _ in range(200):
        cells = random.choices(list(masks), [3, 2, 4], k=12)
        shadings = [v for v in product(*cells) if in_one_piece([v[:4], v[4:8], v[8:]], 1)]
        candidates = Candidates.of(puzzle)
        candidates.masks["cells"].update(zip(puzzle.grid.cells, map(masks.get, cells), strict=True))
        if not shadings:
            with pytest.raises(Contradiction):
                Connected(SHADED).narrow(puzzle.grid, candidates)
            continue
        news = Connected(SHADED).narrow(puzzle.grid, candidates)
        narrowed += sum(candidates.keep(*each) for each in news)
        used = [masks[tuple(sorted(set(values)))] for values in zip(*shadings, strict=True)]
        assert list(candidates.masks["cells"].values()) == used
    assert narrowed > 100
