"""Request bodies."""

from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import JSONParser

from competition.services.storing.submissions import read_json


class BoundedJSONParser(JSONParser):
    """Refuses deep nesting, on which DRF's own parser fails with a server error."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        return read_json(stream.read())
