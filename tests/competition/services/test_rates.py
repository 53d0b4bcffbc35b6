import pytest

from competition.refusals import Refused
from competition.services.rates import Rate


def test_a_burst_is_allowed_and_then_only_the_rate():
    now = 0
    rate = Rate(per_second=2, burst=3, clock=lambda: now)
    for now, allowed in [(0, 3), (1, 2), (1000, 3)]:  # noqa: B007
        for _ in range(allowed):
            rate.spend()
        with pytest.raises(Refused, match="2 a second"):
            rate.spend()
