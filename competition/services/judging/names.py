"""What people are called on a judge's screen, which can be nothing that gives them away."""

from dataclasses import dataclass

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from competition.models import Entrant, User


@dataclass(frozen=True)
class Names:
    hidden: bool = False

    def entrant(self, entrant: Entrant) -> str:
        return _alias("Entrant", entrant.pk) if self.hidden else entrant.name

    def person(self, user: User | None) -> str:
        """For those on an entrant's side. Staff always go by their names."""
        if user is None:
            return gettext("Someone who has left")
        return _alias("Person", user.pk) if self.hidden else user.name


def _alias(kind: str, pk: int) -> str:
    """The same on every page, and in no order that follows the roster's."""
    return f"{kind} {salted_hmac(f'puzzlehall.alias.{kind}', str(pk)).hexdigest()[:6].upper()}"
