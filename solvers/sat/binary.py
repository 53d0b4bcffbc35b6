"""Whole numbers as literals, lowest digit first, so that a large clue costs little."""

from collections.abc import Sequence
from itertools import combinations, product

from solvers.sat.model import FALSE, Model


def spelling(digits: Sequence[int], number: int) -> list[int]:
    """The literals that all hold when the digits make this number."""
    if number >> len(digits):
        return [FALSE]
    return [digit if number >> place & 1 else -digit for place, digit in enumerate(digits)]


def add(
    model: Model, one: Sequence[int], other: Sequence[int], width: int
) -> tuple[list[int], int]:
    """The lowest `width` digits of the sum, and a literal for its needing more."""
    digits, carry = [], FALSE
    for place in range(width):
        digit, carry = _column(model, [*one[place : place + 1], *other[place : place + 1], carry])
        digits.append(digit)
    return digits, model.any_of([carry, *one[width:], *other[width:]])


def _column(model: Model, inputs: list[int]) -> tuple[int, int]:
    """The digit and the carry of up to three literals."""
    inputs = [literal for literal in inputs if literal != FALSE]
    if len(inputs) <= 1:
        return inputs[0] if inputs else FALSE, FALSE
    digit, carry = model.variable(), model.variable()
    for values in product((False, True), repeat=len(inputs)):
        unless = [-each if value else each for each, value in zip(inputs, values, strict=True)]
        model.add([*unless, digit if sum(values) % 2 else -digit])
    for first, second in combinations(inputs, 2):
        model.add([-first, -second, carry])
    for rest in combinations(inputs, len(inputs) - 1):
        model.add([*rest, -carry])
    return digit, carry
