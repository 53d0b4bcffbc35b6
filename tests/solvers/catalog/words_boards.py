"""Tiny random puzzles of words."""

from tests.solvers.catalog.tiny import header, picture


def _scrabble(random):
    rows, columns = random.choice([(2, 2), (2, 3), (3, 2)])
    words = ["".join(random.choices("AB", k=random.choice([2, 2, 3]))) for _ in range(3)]
    options = 'options = ["all-shown"]\n' * (random.random() < 0.3)
    listed = f"words = {words[: random.randint(1, 3)]}\n"
    cells = picture("cells", random, rows, columns, "........A#")
    return header("scrabble", rows, columns) + options + listed + cells


def _letter_weights(random):
    entries = random.choices(range(5), k=4)
    weights = dict(zip("ABCD", random.sample(entries, 4), strict=True))
    words = dict.fromkeys("".join(random.choices("ABCD", k=random.randint(1, 4))) for _ in range(2))
    totals = (f"{w} = {sum(map(weights.get, w)) + (random.random() < 0.15)}\n" for w in words)
    start = f'format = 1\ngenre = "letter-weights"\nletters = "ABCD"\nlist = {entries}\n'
    return start + "[words]\n" + "".join(totals)


TINY = {"scrabble": _scrabble, "letter-weights": _letter_weights}
