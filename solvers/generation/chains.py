"""Long random chains, such as snakes."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def longest_chain(
    random: Random, first: T, onward: Callable[[list[T]], list[T]], moves: int
) -> list[T]:
    """The longest that turns up while a chain grows, and backs out of where it is stuck."""
    body, longest = [first], [first]
    for _ in range(moves):
        if ways := onward(body):
            body.append(random.choice(ways))
            longest = max(longest, list(body), key=len)
        else:
            del body[max(1, len(body) - 1 - int(random.expovariate(0.3))) :]
            if random.random() < 0.3:
                body.reverse()
    return longest
