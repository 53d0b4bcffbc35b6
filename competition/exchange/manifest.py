"""Reading `contest.toml`, and the puzzles that it names, into a plan."""

import warnings
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.utils import timezone

import solvers
from competition.exchange.faults import BadFile, Fault
from competition.exchange.package_files import PackageFiles
from competition.exchange.toml_tables import Table
from competition.models import EntrantKind
from competition.services.contests import ContestPlan, PuzzlePlan, RoundPlan, SectionPlan
from competition.services.puzzles import MAX_NOTE
from solvers.formats.text import decode

FORMAT = 1
MAX_ROUNDS = 100
MAX_PUZZLES = 200  # in a round
MAX_POINTS = 100_000
MAX_MINUTES = 366 * 24 * 60
MAX_TEXT = 20_000
MAX_SOURCE = 500_000


class Manifest:
    """Faults and warnings gather in the table's findings. With a fault, the plan is void."""

    def __init__(self, top: Table, files: PackageFiles) -> None:
        self.top, self.files = top, files
        self.uses: list[tuple[solvers.Puzzle, Fault]] = []  # each grid, and where it is named
        self._examples: list[tuple[solvers.Puzzle, Table]] = []

    def plan(self) -> ContestPlan:
        top = self.top
        if type(top.values.get("format")) is not int or top.values["format"] != FORMAT:
            raise BadFile(top.at("format", f"this release reads packages with `format = {FORMAT}`"))
        top.allow("format", "slug", "title", "tie_breaks", "rounds")
        slug = top.slug(set())
        title, tie_breaks = top.text("title", slug), _tie_breaks(top)
        if not top.values.get("rounds"):
            top.fault("rounds", "a contest needs a round; start one with a line [[rounds]]")
        taken: set[str] = set()
        rounds = [self._round(table, taken) for table in top.tables("rounds", limit=MAX_ROUNDS)]
        return ContestPlan(slug, title, tie_breaks, self._without_giveaways(rounds))

    def _round(self, table: Table, taken: set[str]) -> RoundPlan:
        table.allow(
            *("slug", "title", "instructions", "entrants", "minutes", "starts_at"),
            *("require_filled", "practice", "paper", "bonus", "sections", "puzzles"),
        )
        slug, practice, paper = table.slug(taken), table.flag("practice"), table.flag("paper")
        entrants = table.text("entrants", EntrantKind.INDIVIDUALS)
        if entrants not in EntrantKind.values:
            table.fault("entrants", '`entrants` must be "individuals" or "teams"')
            entrants = EntrantKind.INDIVIDUALS
        allowance = None
        if "minutes" in table or not (practice or paper):
            minutes = table.number("minutes", Decimal("0.001"), MAX_MINUTES)
            allowance = timedelta(minutes=float(minutes))
        starts_at = table.moment("starts_at")
        if paper and (practice or starts_at):
            table.fault("paper", "a paper round has no clock: no `practice`, no `starts_at`")
        elif paper:
            table.warn("paper", "scores of paper rounds cannot be entered in this release")
        elif starts_at and starts_at <= timezone.now():
            table.warn("starts_at", "that time has passed, so the round has already begun")
        if not paper and not table.values.get("puzzles"):
            table.fault("puzzles", "a round needs a puzzle; start one with [[rounds.puzzles]]")
        sections = self._sections(table)
        return RoundPlan(
            slug=slug,
            title=table.text("title", f"Round {slug}"),
            instructions=table.text("instructions", limit=MAX_TEXT),
            entrants=EntrantKind(entrants),
            allowance=allowance,
            starts_at=starts_at,
            require_filled=table.flag("require_filled"),
            practice=practice,
            paper=paper,
            bonus=_bonus(table),
            puzzles=self._puzzles(table, sections),
            sections=list(sections.values()),
        )

    def _sections(self, round: Table) -> dict[str, SectionPlan]:
        sections: dict[str, SectionPlan] = {}
        for table in round.tables("sections", limit=MAX_PUZZLES):
            table.allow("slug", "title", "text", "example", "genre", "walkthrough")
            slug = table.slug(set(sections))
            example = self._load(table, "example") if "example" in table else None
            if example:
                self._examples.append((example, table))
            sections[slug] = SectionPlan(
                slug,
                table.text("title", slug),
                table.text("text", limit=MAX_TEXT),
                example,
                table.text("walkthrough", limit=MAX_TEXT),
            )
        return sections

    def _puzzles(self, round: Table, sections: dict[str, SectionPlan]) -> list[PuzzlePlan]:
        """A puzzle that names no section joins one for its genre, which is added to `sections`."""
        declared = set(sections)
        taken: set[str] = set()
        puzzles = []
        for table in round.tables("puzzles", limit=MAX_PUZZLES):
            table.allow("slug", "title", "points", "source", "genre", "section", "note", "setter")
            slug, points = table.slug(taken), table.number("points", 0, MAX_POINTS)
            if points != points.quantize(Decimal("0.01")):
                table.fault("points", "`points` may have two decimal places at most")
            title, section = table.text("title", f"Puzzle {slug}"), table.text("section")
            if section and section not in declared:
                table.fault("section", f"this round has no section with the slug {section!r}")
            note, setter = table.text("note", limit=MAX_NOTE), table.text("setter")
            puzzle = self._load(table, "source") if table.require("source") else None
            if puzzle is None:
                continue
            if not section:
                genre, section = solvers.genres()[puzzle.genre.slug], puzzle.genre.slug
                sections.setdefault(
                    section, SectionPlan(section, genre.name, "", genre.example, "")
                )
            puzzles.append(PuzzlePlan(slug, title, points, section, puzzle, note, setter))
        return puzzles

    def _load(self, table: Table, key: str) -> solvers.Puzzle | None:
        faults = table.findings.faults
        known = len(faults)
        source, genre = table.text(key, limit=MAX_SOURCE), table.text("genre")
        if len(faults) > known:
            return None
        data = None
        try:
            data = self.files.read(source)
            if data is None and "?" not in source and "://" not in source:
                table.fault(key, f"the package has no file {source[:200]!r}")
                return None
            text = source if data is None else decode(data, source)
            with warnings.catch_warnings(
                record=True, action="always", category=UserWarning
            ) as said:
                puzzle = solvers.load(text, genre or None)
        except BadFile as error:
            faults.extend(error.faults)
        except solvers.PuzzleError as error:
            named = table.at(key, error.cause)
            origin = f"{error.cause} (named in {named.file}, line {named.line})"
            faults.append(named if data is None else Fault(source, error.line, origin))
        else:
            for warning in said:
                if issubclass(warning.category, UserWarning):
                    table.warn(key, str(warning.message))
            self.uses.append((puzzle, table.at(key, "the link" if data is None else source)))
            return puzzle
        return None

    def _without_giveaways(self, rounds: list[RoundPlan]) -> list[RoundPlan]:
        """Examples are shown with their solutions before the start, so none may be scored."""
        scored = {p.puzzle for round in rounds if not round.practice for p in round.puzzles}
        for example, table in self._examples:
            if example in scored:
                table.fault("example", "this example is a scored puzzle, and would give it away")
        practised = {p.puzzle for round in rounds if round.practice for p in round.puzzles}
        warned = set()
        for puzzle, use in self.uses:
            if puzzle in scored and puzzle not in warned:
                warned.add(puzzle)
                if puzzle == puzzle.genre.example or puzzle in practised:
                    message = f"{use.message} is scored, but is also an example or practice puzzle"
                    self.top.findings.warnings.append(replace(use, message=message))
        for round in rounds:
            round.sections[:] = [
                replace(section, example=None) if section.example in scored else section
                for section in round.sections
            ]
        return rounds


def _tie_breaks(top: Table) -> str | dict[str, Any] | None:
    value: str | dict[str, Any] | None = top.values.get("tie_breaks")
    if value is None:
        return None
    lists = isinstance(value, dict) and all(
        key in EntrantKind.values
        and isinstance(criteria, list)
        and all(isinstance(criterion, str) for criterion in criteria)
        for key, criteria in value.items()
    )
    if value != "wpc" and not lists:
        shape = "{ individuals = [criteria], teams = [criteria] }"
        top.fault("tie_breaks", f'`tie_breaks` must be "wpc" or {shape}')
        return None
    top.warn("tie_breaks", "tie-breaks are kept, but this release lets equal totals share a rank")
    return value


def _bonus(round: Table) -> dict[str, Any] | None:
    table = round.table("bonus")
    if table is None:
        return None
    table.allow("points", "every_seconds", "partial")
    partial = table.values.get("partial", [])
    if not isinstance(partial, list) or not all(type(p) is int and 0 <= p <= 100 for p in partial):
        table.fault("partial", "`partial` must be a list of whole percentages, like [80, 40]")
    round.warn("bonus", "the bonus is kept, but this release awards none")
    return {
        "points": str(table.number("points", 0, MAX_POINTS)),  # as text, to stay exact in JSON
        "every_seconds": str(table.number("every_seconds", Decimal("0.001"), MAX_MINUTES * 60)),
        "partial": partial,
    }
