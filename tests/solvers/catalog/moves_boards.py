from tests.solvers.catalog.tiny import block, header, in_cells


def course(random):
    """As many holes as balls, or few boards would have a solution."""
    rows, columns = random.choice([(2, 3), (2, 4), (3, 2), (1, 6)])
    balls = random.choices(["o1", "o2", "o2", "o3", "o?"], k=random.randint(1, 2))
    words = [*balls, *"h" * (len(balls) + (random.random() < 0.15))]
    words += random.choices("...g", k=rows * columns - len(words))
    random.shuffle(words)
    lines = (words[n : n + columns] for n in range(0, len(words), columns))
    return header("herugolf", rows, columns) + block("cells", lines)


TINY = {
    "herugolf": course,
    "yosenabe": in_cells(
        "yosenabe", ". . . g g g g2 g3 o1 o2 o2 o o? go1", 0, [(2, 3), (3, 2), (1, 6)]
    ),
    "rectangle-slider": in_cells(
        "rectangle-slider", ". . . . . . o o o? o0 o1 o2", 0, [(2, 3), (2, 4), (3, 2)]
    ),
}
