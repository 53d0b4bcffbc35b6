"""Why a puzzle was not generated. A worker stores that in English, and a page translates it."""

import re

from django.utils.translation import gettext, gettext_noop

UNFORESEEN = gettext_noop("The generator failed. The server's log says why.")
NONE_FOUND = gettext_noop("None was found within %(number)s seconds and the memory allowed.")
OTHER_GENRES = gettext_noop("Try other genres.")
SMALLER_SIZE = gettext_noop("Try a smaller size.")
GIVEN_UP = gettext_noop("%(number)s tries failed.")
_UNPROVED = gettext_noop("It was not proved unique within %(number)s seconds.")  # a child's words


def in_words(failure: str) -> str:
    """In the reader's language. The engine's own sentences stay as they are."""
    for sentence in (UNFORESEEN, NONE_FOUND, OTHER_GENRES, SMALLER_SIZE, GIVEN_UP, _UNPROVED):
        pattern = r"(?P<number>[\d.]+)".join(map(re.escape, sentence.split("%(number)s")))
        if found := re.search(pattern, failure):
            failure = failure.replace(found[0], gettext(sentence) % found.groupdict())
    return failure
