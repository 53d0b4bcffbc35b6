from tests.solvers.catalog.tiny import in_cells

SIZES = [(3, 3), (2, 5), (3, 3), (2, 4)]

TINY = {
    "choco-banana": in_cells("choco-banana", "1 2 3 3 4 5 6 ?", 30, SIZES),
    "look-air": in_cells("look-air", "0 1 1 2 3 ?", 30, SIZES),
    "nuribou": in_cells("nuribou", "1 2 2 3 4 ? ?", 18, SIZES),
    "scrin": in_cells("scrin", "1 2 o ?", 34, [(3, 3), (3, 3), (3, 4)]),
}
