"""Changes to a puzzle that is already in a round."""

import re

from django.db import transaction

from competition.models import Puzzle
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services import audit

MAX_NOTE = 2000


@transaction.atomic
def set_note(access: Access, slug: str, note: str) -> Puzzle:
    """The note is shown with the puzzle's rules, and so only to those who may see the puzzle."""
    access.require(May.RUN)
    puzzle, note = access.puzzle(slug), note.replace("\r\n", "\n").strip()
    if len(note) > MAX_NOTE or re.search(r"[\x00-\x08\x0b-\x1f]", note):
        raise Refused(Code.MALFORMED, f"A note is plain text of up to {MAX_NOTE:,} characters.")
    puzzle.note = note
    puzzle.save(update_fields=["note"])
    details = {"round": access.round.slug, "puzzle": slug, "note": note}
    audit.record(access.round.contest_id, access.member.user, "puzzle.noted", **details)
    return puzzle
