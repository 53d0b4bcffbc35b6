"""An individual round is solved in one browser at a time."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext

from competition.models import Attempt, Handover, Round
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services import notices

TOPIC = "attempt"  # the news of an entrant's browser, claims and checks


@dataclass(frozen=True)
class Browser:
    """A session, which all the tabs of a browser share, or an API token."""

    key: str
    agent: str
    is_token: bool = False

    @classmethod
    def of_session(cls, session_key: str, user_agent: str) -> "Browser":
        return cls(_digest(session_key), "".join(filter(str.isprintable, user_agent[:200])))

    @classmethod
    def of_token(cls, authorization: str) -> "Browser":
        return cls(_digest(authorization.partition(" ")[2].strip()), "API token", is_token=True)


def _digest(secret: str) -> str:
    return hashlib.sha256(f"browser {secret}".encode(errors="replace")).hexdigest()[:32]


def holds_to_one(round: Round) -> bool:
    return not (round.for_teams or round.practice)


class Custody:
    """Which browser holds each of some locked attempts. While none changes, it costs no query."""

    def __init__(self, uses: Iterable[tuple[Attempt, Browser | None]]) -> None:
        contested = {
            attempt.pk
            for attempt, browser in uses
            if browser and attempt.browser not in ("", browser.key)
        }
        earlier = Handover.objects.filter(attempt_id__in=contested) if contested else None
        self._former: set[tuple[int, str]] = set(
            () if earlier is None else earlier.values_list("attempt_id", "browser")
        )
        self._handovers: list[Handover] = []
        self._to_tell: defaultdict[int, list[str]] = defaultdict(list)  # by contest

    def admit(self, access: Access, attempt: Attempt, browser: Browser | None) -> None:
        """A new browser takes over. One that was taken over must ask, which a token cannot."""
        if browser is None or attempt.browser == browser.key:
            return
        if (attempt.pk, browser.key) in self._former and not browser.is_token:
            raise Refused(Code.ELSEWHERE, gettext("This round is being solved in another browser."))
        self.hand_over(access, attempt, browser, access.at)

    def hand_over(self, access: Access, attempt: Attempt, to: Browser, at: datetime) -> None:
        if attempt.browser == to.key or not holds_to_one(access.round):
            return
        self._former.add((attempt.pk, attempt.browser))
        attempt.browser = to.key
        self._handovers.append(Handover(attempt=attempt, browser=to.key, agent=to.agent, at=at))
        self._to_tell[access.round.contest_id].append(notices.to_entrant(attempt.entrant_id))

    def save(self) -> None:
        if not self._handovers:
            return
        Handover.objects.bulk_create(self._handovers)
        Attempt.objects.bulk_update({row.attempt for row in self._handovers}, ["browser"])
        for contest_id, audiences in sorted(self._to_tell.items()):
            notices.news(contest_id, TOPIC, audiences)
