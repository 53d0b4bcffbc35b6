from itertools import product
from random import Random

from solvers.sat.blocks import slide
from tests.solvers.reference import sums


def bits(flags):
    return sum(1 << index for index, flag in enumerate(flags) if flag)


def test_sliding_finds_exactly_the_cells_that_some_arrangement_fills_or_leaves():
    random, solvable = Random(2), 0
    for _ in range(1200):
        sizes = random.choices([1, 1, 2, 3, 5, None], k=random.randrange(4))
        cells = random.choices([(0, 1), (0,), (1,)], [6, 1, 1], k=random.randint(1, 10))
        lines = [
            line
            for line in product(*cells)
            if len(found := sums(line)) == len(sizes)
            and all(size in (None, got) for size, got in zip(sizes, found, strict=True))
        ]
        room = slide(sizes, len(cells), bits(1 in c for c in cells), bits(0 in c for c in cells))
        if not lines:
            assert room is None, (sizes, cells)
            continue
        columns = list(zip(*lines, strict=True))
        assert room.fill == bits(1 in column for column in columns), (sizes, cells)
        assert room.gap == bits(0 in column for column in columns), (sizes, cells)
        solvable += 1
    assert solvable > 300
