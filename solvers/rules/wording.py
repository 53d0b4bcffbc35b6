"""Phrases that the messages of violations share."""

from collections.abc import Sequence

_MOST_LISTED = 6


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    if len(words) > _MOST_LISTED:
        words = [*words[: _MOST_LISTED - 1], f"{len(words) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def capitalised(name: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return name[:1].upper() + name[1:]
