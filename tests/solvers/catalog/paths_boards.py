"""Tiny random puzzles of the family, and the files that its tests are written in."""


def file(slug, picture, key="cells", more=""):
    """The rows of the picture have slashes between them."""
    rows = [row.split() for row in picture.split("/")]
    height, width = len(rows), len(rows[0])
    if key == "vertices":
        height, width = height - 1, width - 1
    elif key == "dots":
        height, width = (height + 1) // 2, (width + 1) // 2
    lines = "\n".join(" ".join(row) for row in rows)
    head = f'format = 1\ngenre = "{slug}"\nrows = {height}\ncolumns = {width}\n'
    return f"{head}{more}\n{key} = '''\n{lines}\n'''\n"


def scattered(random, rows, columns, clues):
    words = [*clues, *"." * (rows * columns - len(clues))]
    random.shuffle(words)
    return "/".join(" ".join(words[row * columns : (row + 1) * columns]) for row in range(rows))


def hashi(random):
    size = random.choice([(2, 3), (3, 2), (1, 5), (2, 2)])
    return file(
        "hashi", scattered(random, *size, random.choices("123????", k=random.randint(2, 4)))
    )


def numberlink(random):
    size = random.choice([(3, 3), (2, 4), (4, 2), (2, 3)])
    return file(
        "numberlink", scattered(random, *size, random.choice(["11", "1122", "1?22", "1111"]))
    )


def shirokuro_link(random):
    size = random.choice([(3, 3), (2, 4), (2, 3), (2, 3)])
    return file("shirokuro-link", scattered(random, *size, "wb" * random.randint(1, 3)))


def slant(random):
    clues = random.choices("0111223?", k=random.randint(0, 3))
    return file("slant", scattered(random, 4, random.choice([4, 5]), clues), "vertices")


def four_winds(random):
    size = random.choice([(3, 3), (2, 4), (2, 3)])
    clues = random.choices("0123??##", k=random.randint(2, 3))
    return file("four-winds", scattered(random, *size, clues))


TINY = {
    "hashi": hashi,
    "numberlink": numberlink,
    "shirokuro-link": shirokuro_link,
    "slant": slant,
    "four-winds": four_winds,
}
