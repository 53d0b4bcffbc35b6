"""Many puzzles at once: pasted links, puzzle files, pictures, zips and packages."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext

import solvers
from competition.exchange import link_lists, package_files, packages, pictures, sources
from competition.exchange.faults import BadFile, Fault, at_line
from competition.scoring.points import MAX_POINTS
from competition.services.building.puzzles import DEFAULT_POINTS, MAX_PUZZLES
from competition.services.texts import naturally
from solvers.formats import signs
from solvers.formats.text import decode, tidy, unpasted

MAX_TITLE = 200

_MOST_REMARKS = 10
_PICTURES = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|BM....\0\0", re.S)
_DOCUMENTS = (".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".pdf")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Reading:
    puzzle: solvers.Puzzle | None
    remarks: list[str]
    fault: str = ""


@dataclass(frozen=True)
class Offer:
    """A source, with what came beside it. It is kept as JSON while the organizer looks at it."""

    file: str
    line: int | None
    source: str
    details: dict[str, str] = field(default_factory=dict)  # title, points, note, setter, group
    remarks: list[str] = field(default_factory=list)

    @property
    def origin(self) -> str:
        return self.file if self.line is None else at_line(self.file, self.line)

    @property
    def is_penpa(self) -> bool:
        return not self.names_genre and signs.is_penpa(unpasted(tidy(self.source)))

    @property
    def names_genre(self) -> bool:
        return signs.is_toml(self.source)

    def read(self, genre: str = "") -> Reading:
        """With neither a puzzle nor a fault, it is a Penpa+ link that waits for its genre."""
        try:
            puzzle, remarks = sources.read(self.source, genre)
        except solvers.PuzzleError as error:
            return Reading(None, self.remarks, "" if self.is_penpa and not genre else str(error))
        return Reading(puzzle, [*self.remarks, *remarks])

    def settings(self) -> dict[str, Any]:
        return {**self.details, "points": Decimal(self.details.get("points", DEFAULT_POINTS))}


def gather(
    pasted: str, files: Sequence[tuple[str, bytes]]
) -> tuple[list[tuple[Offer, Reading]], list[Fault]]:
    """The sources that can be read, and what is wrong with the others."""
    offers: list[Offer] = []
    faults: list[Fault] = []
    for each in _found(pasted, files):
        if isinstance(each, Fault):
            faults.append(each)
        else:
            offers.append(each)
        if len(offers) + len(faults) > MAX_PUZZLES:
            limit = gettext("a round may have %(limit)s puzzles at most, and here are more") % {
                "limit": MAX_PUZZLES
            }
            raise BadFile(*faults or [Fault(each.file, None, limit)])
    read = [(offer, offer.read()) for offer in offers]
    faults += (Fault(offer.file, offer.line, how.fault) for offer, how in read if how.fault)
    faults.sort(key=lambda fault: (fault.file, fault.line or 0))
    return [(offer, how) for offer, how in read if not how.fault], faults


def _found(pasted: str, files: Sequence[tuple[str, bytes]]) -> Iterator[Offer | Fault]:
    if pasted.strip():
        yield from _in_text(gettext("Pasted text"), pasted)
    for name, data in sorted(files, key=lambda file: naturally(file[0])):
        yield from _in_file(name, data)


def _in_file(name: str, data: bytes, *, zipped: bool = False) -> Iterator[Offer | Fault]:
    try:
        if name.lower().endswith(_DOCUMENTS):
            yield Fault(
                name, None, gettext("documents are not read. Copy its links, and paste them")
            )
        elif posixpath.basename(name).lower() == package_files.MANIFEST:
            yield Fault(
                name, None, gettext("zip it with the files that it names, and send the zip")
            )
        elif data.startswith((b"PK\3\4", b"PK\5\6")):
            yield from (
                [Fault(name, None, gettext("unpack this inner zip"))]
                if zipped
                else _zip(name, data)
            )
        elif _PICTURES.match(data):
            source = solvers.dump(pictures.picture_puzzle(data, "It"))
            remark = gettext(
                "A judge marks its answers, unless you type a key on its page afterwards."
            )
            yield Offer(name, None, source, remarks=[remark])
        else:
            yield from _in_text(name, decode(data, "It"))
    except BadFile as error:
        yield from error.faults
    except solvers.PuzzleError as error:
        yield Fault(name, error.line, error.cause)


def _zip(name: str, data: bytes) -> Iterator[Offer | Fault]:
    with package_files.open_upload(data, name) as files:
        if files.read(files.manifest) is None:
            if not files.names:
                yield Fault(name, None, gettext("the zip is empty"))
            for inner in sorted(files.names, key=naturally):
                yield from _in_file(inner, files.read(inner) or b"", zipped=True)
            return
        package = packages.read_files(files, name)
    said = {
        grid: [warning.message for warning in package.warnings if warning.line == use.line]
        for grid, use in package.uses
    }
    for round in package.plan.rounds:
        for puzzle in round.puzzles:
            title = "" if puzzle.title == f"Puzzle {puzzle.slug}" else puzzle.title
            details = {"title": title, "note": puzzle.note, "setter": puzzle.setter}
            where = f"{round.title}, {puzzle.title}"
            details |= {"points": str(puzzle.points), "group": puzzle.group}
            remarks = [gettext("It is from %(name)s.") % {"name": name}, *said[puzzle.puzzle]]
            yield Offer(where, None, solvers.dump(puzzle.puzzle), details, remarks)


def _in_text(name: str, text: str) -> Iterator[Offer | Fault]:
    clean = unpasted(tidy(text))
    whole = any(
        sign(clean) for sign in (signs.is_pzprv3, signs.is_webpbn, signs.is_toml, signs.is_non)
    )
    lines = [] if whole else link_lists.lines_of(clean)
    if "\0" in text:
        yield Fault(name, None, gettext("this is no puzzle file, picture or zip"))
    elif not any(line.links for line in lines):
        yield Offer(name, None, clean)  # the reader says what is wrong with it
    else:
        yield from _in_list(name, lines)


def _in_list(name: str, lines: list[link_lists.Line]) -> Iterator[Offer | Fault]:
    first = next(n for n, line in enumerate(lines) if line.links)
    remarks = [
        gettext("Line %(number)s has no link, and is taken for a heading.")
        % {"number": line.number}
        for line in lines[:first]
    ]
    for line in lines[first:]:
        points = line.worth()
        if not line.links:
            yield Fault(
                name, line.number, gettext("there is no link here. Give each link one whole line")
            )
        elif points is not None and not (0 <= points <= MAX_POINTS and _in_cents(line.points)):
            message = gettext(
                "points are from 0 to %(limit)s, with two decimal places at most, unlike %(points)s"
            ) % {"limit": MAX_POINTS, "points": line.points}
            yield Fault(name, line.number, message)
        elif len(line.title) > MAX_TITLE or _UNPRINTABLE.search(line.title):
            yield Fault(
                name,
                line.number,
                gettext("a title is plain text of up to %(limit)s characters")
                % {"limit": MAX_TITLE},
            )
        else:
            details = {"title": line.title} | ({} if points is None else {"points": str(points)})
            if line.doubtful:
                remarks.append(_doubt())
            for link in line.links:
                yield Offer(name, line.number, link, details, remarks[-_MOST_REMARKS:])
                remarks = []


def _doubt() -> str:
    return gettext(
        "All the words on its line are its title, and it is worth %(default_points)s "
        "points. Points are read only from a number that stands alone after the link."
    ) % {"default_points": DEFAULT_POINTS}


def _in_cents(points: str) -> bool:
    """Three digits after a separator may be thousands, and so are never guessed at."""
    return not re.search(r"[.,]\d{3}", points)
