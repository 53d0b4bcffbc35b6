"""Setting a puzzle. All of it follows from the kinds of clue, and none of it from a genre."""

from solvers.editing.draft import Draft
from solvers.editing.pasting import pasted
from solvers.editing.review import Review, draft_of, review
from solvers.editing.stage import pictures_of, stage_key, stage_of

__all__ = [
    "Draft",
    "Review",
    "draft_of",
    "pasted",
    "pictures_of",
    "review",
    "stage_key",
    "stage_of",
]
