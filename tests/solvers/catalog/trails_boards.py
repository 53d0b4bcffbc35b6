"""Random tiny puzzles of paths, networks and beams."""

from tests.solvers.catalog.tiny import header, in_cells


def _one_of(slug, *pictures):
    """Each * is a black or a white circle, and each n a small number."""

    def make(random):
        rows, fill = random.choice(pictures).split("/"), {"*": "wb", "n": "12233?"}
        lines = ("".join(random.choice(fill.get(sign, sign)) for sign in row) for row in rows)
        return header(slug, len(rows), len(rows[0])) + "cells = '''\n" + "\n".join(lines) + "'''\n"

    return make


def _password(random):
    cells = in_cells("password-path", "A A B", 4, [(2, 3), (2, 2)])(random)
    return cells + f'password = "{random.choice(["A", "AB", "AAB"])}"\n'


def _maze(random):
    gaps = random.sample(["r1c3-top", "r2c1-left", "r2c4-right", "r1c1-top", "r2c2-bottom"], 2)
    doors = ", ".join(['r1c1-left = ">"', *(f'{gap} = "o"' for gap in gaps)])
    wall = random.choice(['"r1c2-r1c3"', '"r1c3-r2c3"', ""])
    cells = in_cells("maze-collector", ". . . . . . 1 1 2 2 #", 0, [(2, 4)])(random)
    return f'{cells}list = "1~2"\nborders = [{wall}]\ndoors = {{ {doors} }}\n'


def _laser(random):
    ends = [
        'r1c1@top-left = "se"',
        random.choice(
            ['r2c2@bottom-right = "se"', 'r1c2@top-right = "ne"', 'r2c2@bottom-right = "sw"']
        ),
        *random.choice([[], [], [], ['r1c1@bottom-right = "x"']]),
    ]
    vertices = ", ".join('"{}" = {}'.format(*each.split(" = ")) for each in ends)
    left, right = ([random.choice(["", "", "", "1", "2"]) for _ in range(n)] for n in (2, 3))
    lists = f"outside.left = {left}\nmirrors.right = {right}\n"
    return f"{header('laser', 2, 3)}vertices = {{ {vertices} }}\n{lists}"


TINY = {
    "spokes": in_cells("spokes", "o o o ? 1 2 2 3", 1, [(2, 2), (2, 3)]),
    "password-path": _password,
    "maze-collector": _maze,
    "laser": _laser,
    "milk-tea": _one_of("milk-tea", "*.*/.*.", "*..*/..*.", "*.*/.../.*.", "*.**/.*.."),
    "pipes": _one_of("pipes", "n.o/..n", "no./.n.", "n../o#.", "n.on/....", "no/on"),
    "hamle": in_cells("hamle", ". . . . . . 1 1 2 #", 0, [(2, 3), (3, 3)]),
    "hashi-cipher": in_cells("hashi-cipher", "A A B B C 2", 1, [(2, 2), (1, 4), (2, 3)]),
}
