from random import Random

import pytest

from solvers.generation import (
    Rejected,
    grown_regions,
    merged_regions,
    moved_cell,
    random_loop,
    random_rectangles,
    random_regions,
    rerouted,
)
from solvers.grids.hexagonal import HexGrid
from solvers.grids.square import SquareGrid

SQUARE = SquareGrid(8, 8)

each_grid = pytest.mark.parametrize("grid", [SQUARE, HexGrid(6, 7)], ids=repr)


def parts(grid, regions, cells=None):
    covered = sorted(cell for region in regions for cell in region)
    joined = all(len(list(grid.groups(region))) == 1 for region in regions)
    return joined and covered == sorted(cells or grid.cells)


def nodes_of_the_one_loop(graph, loop):
    (nodes,) = graph.pieces(edge for edge, drawn in loop.items() if drawn)
    assert {sum(loop[edge] for edge in graph.at[node]) for node in nodes} == {2}
    return nodes


@each_grid
@pytest.mark.parametrize("sizes", [range(1, 6), range(4, 9), (2,)], ids=str)
def test_random_regions_part_the_grid_in_the_given_sizes(grid, sizes):
    layouts = [random_regions(grid, Random(seed), sizes) for seed in range(5)]
    assert all(parts(grid, regions) for regions in layouts)
    assert {len(region) for regions in layouts for region in regions} == set(sizes)
    assert len(set(map(str, layouts))) == 5


def test_regions_may_cover_only_some_cells():
    cells = SQUARE.cells[:24]
    assert parts(SQUARE, random_regions(SQUARE, Random(1), range(2, 5), cells), cells)
    assert parts(SQUARE, random_rectangles(SQUARE, Random(1), range(2, 5), cells), cells)


@pytest.mark.parametrize("layout", [random_regions, random_rectangles])
def test_sizes_that_cannot_fill_the_grid_are_rejected(layout):
    with pytest.raises(Rejected):
        layout(SquareGrid(3, 3), Random(1), (2,))


def test_rectangles_have_the_given_areas_and_no_side_too_long():
    for seed in range(5):
        regions = random_rectangles(SQUARE, Random(seed), range(2, 10), longest=4)
        assert parts(SQUARE, regions)
        for cells in regions:
            height, width = (len(set(xs)) for xs in zip(*map(SQUARE.position, cells), strict=True))
            assert 2 <= height * width == len(cells) <= 9
            assert max(height, width) <= 4


@each_grid
def test_regions_grow_round_their_seeds_and_merge_evenly(grid):
    seeds = Random(2).sample(grid.cells, 8)
    regions = grown_regions(grid, Random(2), [[seed] for seed in seeds])
    assert parts(grid, regions)
    assert [region[0] for region in regions] == seeds
    pairs = merged_regions(grid, Random(2), regions, 2)
    assert parts(grid, pairs)
    assert [len(set(region) & set(seeds)) for region in pairs] == [2, 2, 2, 2]


def test_a_cell_moves_only_if_its_region_stays_whole_and_large_enough():
    grid = SquareGrid(2, 3)
    top, bottom = map(list, grid.table)
    assert moved_cell(grid, Random(1), grid.table, "r1c1") == [top[1:], [*bottom, "r1c1"]]
    with pytest.raises(Rejected, match="fall apart"):
        moved_cell(grid, Random(1), grid.table, "r1c2")
    with pytest.raises(Rejected, match="no region"):
        moved_cell(grid, Random(1), grid.table, "r1c1", range(3, 9))


@each_grid
@pytest.mark.parametrize("fenced", [False, True])
@pytest.mark.parametrize("share", [0.5, 0.8])
def test_a_random_loop_is_one_loop_of_about_the_wanted_length(grid, fenced, share):
    graph = grid.fences if fenced else grid.links
    for seed in range(3):
        loop = random_loop(grid, Random(seed), share, fenced=fenced)
        found = len(nodes_of_the_one_loop(graph, loop)) / len(graph.nodes)
        assert found == pytest.approx(share, abs=0.1)


def test_a_loop_is_rerouted_round_one_face_at_the_cell():
    loop = random_loop(SQUARE, Random(1))
    changed = rerouted(SQUARE, Random(1), loop, "r4c4")
    assert nodes_of_the_one_loop(SQUARE.links, changed)
    edges = [edge for edge in loop if loop[edge] != changed[edge]]
    assert (len(edges), sum("r4c4" in edge for edge in edges)) == (4, 2)
