"""How marks are read must not depend on their being right."""

import pytest

import solvers
from solvers.notation.explanation import explain


def board(genre, rows, columns, cells):
    header = f'format = 1\ngenre = "{genre}"\nrows = {rows}\ncolumns = {columns}\n'
    return solvers.load(f"{header}cells = {{ {cells} }}")


def marks(rows):
    """A digit is a number, # is shaded and - is known to be empty. A space starts an overlay."""
    shades = {"#": ("shade", 1), "-": ("shade", 0)}
    return solvers.Marks(
        (layer, f"r{row}c{column}", value)
        for picture in rows.split()
        for row, line in enumerate(picture.split("/"), 1)
        for column, sign in enumerate(line, 1)
        if sign != "."
        for layer, value in [shades.get(sign) or ("number", int(sign))]
    )


FILLOMINO = board("fillomino", 1, 4, 'r1c1 = "3"')
SUKORO = board("sukoro", 3, 3, 'r2c2 = "4"')


@pytest.mark.parametrize(
    ("puzzle", "right", "wrong"),
    [
        (FILLOMINO, ".331", ".332"),
        (FILLOMINO, ".331", ".333"),
        (SUKORO, "-#-/#.#/-#- .1.", "-#-/#.#/-#- .2."),
        (SUKORO, "-#-/#.#/-#- .1.", "-#-/#.#/--- .1."),
        (SUKORO, ".#./#.#/.#.", "#../.../..."),
    ],
)
def test_a_right_board_and_a_wrong_one_are_explained_alike(puzzle, right, wrong):
    assert solvers.check(puzzle, marks(right)).correct
    assert not solvers.check(puzzle, marks(wrong)).correct
    one, other = explain(puzzle, marks(right)), explain(puzzle, marks(wrong))
    assert (one.notation, one.remarks) == (other.notation, other.remarks)
    assert len(one.readings) == len(other.readings)


def test_shading_in_every_cell_does_not_spoil_finished_numbers():
    assert solvers.check(SUKORO, marks("##-/#.#/-#- .1./1.1/.1.")).correct
