from tests.solvers.catalog.tiny import in_cells

SIZES = [(3, 3), (2, 4)]

TINY = {
    "yajisan-kazusan": in_cells("yajisan-kazusan", "0> 1> 2> 1< 0v 1v 1^ ?>", 8, SIZES),
    "context": in_cells("context", "0 1 1 2 3 ?", 14, SIZES),
    "aquapelago": in_cells("aquapelago", "b b1 b2 b2 b3 b4 b?", 35, [*SIZES, (3, 4), (1, 4)]),
    "hybrid-yajisan-kazusan": in_cells(
        "hybrid-yajisan-kazusan", "1> 0v 0 1 2 w2 w3 w? b b1 b2", 36, SIZES
    ),
}
