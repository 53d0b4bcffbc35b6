"""The line on which each table and key of a TOML text stands, which tomllib does not tell."""

import re
from collections import Counter

Route = tuple[str | int, ...]  # such as ("rounds", 0, "minutes")

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[\w+:-]+|\S|\n''',
    re.DOTALL,
)


class Lines:
    def __init__(self, text: str) -> None:
        """`text` must be valid TOML."""
        self._lines: dict[Route, int] = {}
        self._lengths: Counter[Route] = Counter()
        self._tokens: list[tuple[str, int]] = []
        line = 1
        for token in _TOKEN.findall(text + "\n"):
            if not token.startswith("#"):
                self._tokens.append((token, line))
            line += token.count("\n")
        self._tokens.reverse()
        self._read_document()

    def of(self, route: Route) -> int:
        """A key that is absent is looked for where its table starts."""
        while route and route not in self._lines:
            route = route[:-1]
        return self._lines.get(route, 1)

    def _next(self) -> str:
        return self._tokens[-1][0]

    def _read_document(self) -> None:
        table: Route = ()
        while self._tokens:
            if self._next() == "\n":
                self._tokens.pop()
            elif self._next() == "[":
                table = self._read_header()
            else:
                self._read_pair(table)

    def _read_names(self, until: str) -> list[str]:
        names = []
        while (token := self._tokens.pop()[0]) != until:
            if token not in (".", "[", "]"):
                names.append(token.strip("\"'"))
        return names

    def _read_header(self) -> Route:
        _, line = self._tokens.pop()
        is_array = self._next() == "["
        route: Route = ()
        names = self._read_names(until="\n")
        for depth, name in enumerate(names, 1):
            route = (*route, name)
            self._lines.setdefault(route, line)
            if is_array and depth == len(names):
                self._lengths[route] += 1
            if self._lengths[route]:
                route = (*route, self._lengths[route] - 1)
        self._lines[route] = line
        return route

    def _read_pair(self, table: Route) -> None:
        line = self._tokens[-1][1]
        self._read_value((*table, *self._read_names(until="=")), line)

    def _read_value(self, route: Route, line: int) -> None:
        self._lines[route] = line
        opening, count = self._tokens.pop()[0], 0
        if opening not in ("[", "{"):
            while self._next() not in (",", "]", "}", "\n"):  # the rest of a number or a date
                self._tokens.pop()
            return
        while self._next() not in ("]", "}"):
            if self._next() in (",", "\n"):
                self._tokens.pop()
            elif opening == "{":
                self._read_pair(route)
            else:
                self._read_value((*route, count), self._tokens[-1][1])
                count += 1
        self._tokens.pop()
