"""Points are exact decimals."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

NOTHING = Decimal(0)
MAX_POINTS = 100_000  # of a puzzle, an interval of a bonus, or a decision


def earned(worth: Decimal, parts: Sequence[bool]) -> Decimal:
    """Each right part of a verdict earns an equal share. The sum is rounded to hundredths."""
    return (worth * sum(parts) / len(parts)).quantize(Decimal("0.01"), ROUND_HALF_UP)


def as_number(points: Decimal) -> int | float:
    """For JSON and pages: whole points are written without a fraction."""
    return int(points) if points == points.to_integral_value() else float(points)
