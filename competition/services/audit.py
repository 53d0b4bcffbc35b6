"""Recording what staff do."""

from competition.models import AuditEntry, User


def record(contest_id: int, actor: User | None, action: str, **details: object) -> None:
    """Call this in the action's own transaction."""
    AuditEntry.objects.create(contest_id=contest_id, actor=actor, action=action, details=details)
