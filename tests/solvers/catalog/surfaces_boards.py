"""Tiny random puzzles of the family, and the files that its tests are written in."""

from tests.solvers.catalog.drawn import file
from tests.solvers.catalog.tiny import scattered

LOOP, HASHI = "simple-loop-all-crossings-toroidal", "hashi-projective-plane"


def pyramid(picture):
    rows = picture.split("/")
    lines = "\n".join(rows)
    return (
        f"format = 1\ngenre = 'pyramid-climbers'\nrows = {len(rows)}\ncells = '''\n{lines}\n'''\n"
    )


def pyramid_climbers(random):
    rows = range(1, random.choice([4, 4, 5]))
    return pyramid("/".join("".join(random.choices("ABCD.", k=row)) for row in rows))


def toroidal_loop(random):
    size, clues = random.choice([((2, 3), "+"), ((3, 2), "#"), ((3, 3), "##+"), ((2, 2), "")])
    return file(LOOP, scattered(random, *size, clues))


def hashi(random):
    return file(HASHI, scattered(random, 2, 2, random.choices("1234???", k=random.randint(1, 3))))


def cube(side, more="", cells=""):
    """The cells are listed as the top face, then the left and right ones in rows."""
    text = f"format = 1\ngenre = 'arithmetic-square-cubic'\nrows = {side}\nlist = '1~{side**2}'\n"
    rows = cells.replace("/", "\n")
    return text + f"cells = '''\n{rows}\n'''\n" * bool(cells) + more


def arithmetic_cube(random):
    signs = list("12/34/2314/4123")
    for index in random.sample([n for n, sign in enumerate(signs) if sign != "/"], 5):
        signs[index] = "."
    edge, side = random.choice(
        [("r1c1-r1c2", "top-left = ['', '{}']"), ("r3c1-r3c2", "left = ['{}', '']")]
    )
    result = side.format(random.choice(["=3", "<2", ">1", "=1", "=-1"]))
    more = f"edges = {{ {edge} = '{random.choice('+-x/')}' }}\n[outside]\n{result}\n"
    return cube(2, more, "".join(signs))


TINY = {
    "arithmetic-square-cubic": arithmetic_cube,
    "pyramid-climbers": pyramid_climbers,
    LOOP: toroidal_loop,
    HASHI: hashi,
}
