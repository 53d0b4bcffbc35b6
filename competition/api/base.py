"""What the views share: who is asking, and about which contest and round."""

import re
from datetime import datetime
from typing import Any

from django.utils import timezone
from rest_framework.views import APIView

from competition import permissions
from competition.api.shapes import Shape
from competition.models import Member, User
from competition.refusals import Code, Refused
from competition.services.enrolling import accounts
from competition.services.playing.browsers import Browser


class ContestView(APIView):
    def member(self) -> Member:
        assert isinstance(self.request.user, User)
        return permissions.member_of(self.request.user, self.kwargs["contest"])

    def staff(self) -> Member:
        member = self.member()
        permissions.require_staff(member)
        return member

    def read(self, shape: type[Shape]) -> dict[str, Any]:
        """The request's body, which must have that shape."""
        form = shape(data=self.request.data)
        form.is_valid(raise_exception=True)
        return dict(form.validated_data)

    def access(self, *rights: permissions.May) -> permissions.Access:
        access = permissions.pick(permissions.access_now(self.member()), self.kwargs["round"])
        for right in rights:
            access.require(right)
        return access

    def arrived_at(self) -> datetime:
        """When the request's last byte came, however long it then waited for a thread."""
        return getattr(self.request, "scope", {}).get("arrived_at") or timezone.now()

    def browser(self) -> Browser:
        headers = self.request.headers
        if accounts.names_token(headers.get("Authorization", "")):
            return Browser.of_token(headers["Authorization"])
        session_key = self.request.session.session_key or ""
        return Browser.of_session(session_key, headers.get("User-Agent", ""))

    def whole_number(self, parameter: str) -> int | None:
        text = self.request.query_params.get(parameter)
        if text is not None and not re.fullmatch("[0-9]{1,9}", text):
            raise Refused(Code.MALFORMED, f"`{parameter}` must be a whole number.")
        return None if text is None else int(text)
