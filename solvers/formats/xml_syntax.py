"""XML parsed within limits, into elements that know their line. No DTD is ever opened."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.entities import entitydefs
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from solvers.errors import PuzzleError
from solvers.limits import MAX_NESTING, MAX_SIDE

# The clues of the largest grid have at most MAX_SIDE squared numbers.
_MAX_ELEMENTS = MAX_SIDE * (MAX_SIDE + 8)
_NO_DECLARATIONS = "XML that declares entities or attributes of its own is refused: remove them."


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def all(self, tag: str) -> Iterator["Element"]:
        return (child for child in self.children if child.tag == tag)


def parse(text: str, grown: Callable[[Element], None]) -> Element:
    """The root. `grown` sees an element whenever it gains a child, and may refuse it early."""
    return _Builder(text, grown).root()


class _Builder:
    def __init__(self, text: str, grown: Callable[[Element], None]) -> None:
        # XML forbids blank lines above its declaration, but pasted text often has them.
        self._text = text.lstrip()
        self._lines_above = text.count("\n", 0, len(text) - len(self._text))
        self._grown = grown
        self._open = [Element("", {}, 0)]
        self._elements = 0
        self._parser = DefusedXMLParser(target=self)
        self._parser.entity.update(entitydefs)  # webpbn's DTD brings in those of HTML
        self._expat = self._parser.parser
        # A long default value is copied into every element, much as an entity would be.
        self._expat.AttlistDeclHandler = self._refuse_declaration

    def root(self) -> Element:
        try:
            self._parser.feed(self._text)
            self._parser.close()
        except DefusedXmlException:
            raise PuzzleError(_NO_DECLARATIONS, self._line()) from None
        except ParseError as error:
            cause = f"This is not valid XML: {ErrorString(error.code)}."
            raise PuzzleError(cause, error.position[0] + self._lines_above) from None
        return self._open[0].children[0]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if len(self._open) > MAX_NESTING:
            cause = f"This is nested too deeply: the limit is {MAX_NESTING} levels."
            raise PuzzleError(cause, self._line())
        if self._elements > _MAX_ELEMENTS:
            cause = f"This XML is too large: the limit is {_MAX_ELEMENTS:,} elements."
            raise PuzzleError(cause, self._line())
        element = Element(tag.rpartition("}")[2], attributes, self._line())
        self._open[-1].children.append(element)
        self._grown(self._open[-1])
        self._open.append(element)

    def data(self, text: str) -> None:
        self._open[-1].pieces.append(text)

    def end(self, tag: str) -> None:
        self._open.pop()

    def close(self) -> None:
        pass

    def _line(self) -> int:
        return int(self._expat.CurrentLineNumber) + self._lines_above

    def _refuse_declaration(self, *declaration: object) -> None:
        raise PuzzleError(_NO_DECLARATIONS, self._line())
