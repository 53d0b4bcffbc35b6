"""Reading `contest.toml`, and the puzzles that it names, into a plan."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext

import solvers
from competition.exchange import group_keys, playoff_keys, scoring_keys, sources, stage_keys
from competition.exchange.faults import BadFile, Fault
from competition.exchange.package_files import PackageFiles
from competition.exchange.scoring_keys import MAX_MINUTES
from competition.exchange.toml_tables import Table
from competition.models import EntrantKind
from competition.scoring.playoffs import Rules
from competition.scoring.points import MAX_POINTS
from competition.services.building.plans import (
    ContestPlan,
    PuzzlePlan,
    RoundPlan,
    SectionPlan,
    section_of,
)
from competition.services.building.programme import MAX_ROUNDS
from competition.services.building.puzzles import MAX_NOTE, MAX_PUZZLES

FORMAT = 1
MAX_TEXT = 20_000
MAX_SOURCE = 500_000


class Manifest:
    """Faults and warnings gather in the table's findings. With a fault, the plan is void."""

    def __init__(self, top: Table, files: PackageFiles) -> None:
        self.top, self.files = top, files
        self.uses: list[tuple[solvers.Puzzle, Fault]] = []  # each grid, and where it is named
        self._examples: list[tuple[solvers.Puzzle, Table]] = []
        self._playoffs: dict[str, Rules] = {}

    def plan(self) -> ContestPlan:
        top = self.top
        if type(top.values.get("format")) is not int or top.values["format"] != FORMAT:
            raise BadFile(
                top.at(
                    "format",
                    gettext("this release reads packages with `format = %(format)s`")
                    % {"format": FORMAT},
                )
            )
        top.allow(
            "format", "slug", "title", "year", "tie_breaks", "best_rounds", "standings", "rounds"
        )
        slug = top.slug(set())
        title, tie_breaks = top.text("title", slug), scoring_keys.tie_breaks(top)
        if not top.values.get("rounds"):
            top.fault(
                "rounds", gettext("a contest needs a round; start one with a line [[rounds]]")
            )
        taken: set[str] = set()
        rounds = [self._round(table, taken) for table in top.tables("rounds", limit=MAX_ROUNDS)]
        return ContestPlan(
            slug,
            title,
            tie_breaks,
            self._without_giveaways(rounds),
            best_rounds=top.whole_number("best_rounds", 1, MAX_ROUNDS),
            year=top.whole_number("year", 1900, 2200),
            standings=scoring_keys.showing(top),
        )

    def _round(self, table: Table, taken: set[str]) -> RoundPlan:
        table.allow(
            *("slug", "title", "instructions", "entrants", "minutes", "starts_at"),
            *("require_filled", "practice", "paper", "bonus", "sections", "puzzles"),
            *("window_minutes", "tie_break", "feedback", "dispute_minutes", "stages", "playoff"),
        )
        slug, practice, paper = table.slug(taken), table.flag("practice"), table.flag("paper")
        entrants = table.text("entrants", EntrantKind.INDIVIDUALS).lower()
        if entrants not in EntrantKind.values:
            table.fault("entrants", gettext('`entrants` must be "individuals" or "teams"'))
            entrants = EntrantKind.INDIVIDUALS
        allowance = None
        if "minutes" in table or not (practice or paper):
            allowance = _minutes(table, "minutes")
        window = _minutes(table, "window_minutes") if "window_minutes" in table else None
        if window and (practice or paper):
            table.fault(
                "window_minutes", gettext("a practice round or a paper round has no window")
            )
        elif window and allowance and window < allowance:
            table.fault(
                "window_minutes", gettext("the window must be at least as long as `minutes`")
            )
        starts_at = table.moment("starts_at")
        if paper and (practice or starts_at):
            table.fault(
                "paper", gettext("a paper round has no clock: no `practice`, no `starts_at`")
            )
        elif starts_at and starts_at <= timezone.now():
            table.warn("starts_at", gettext("that time has passed, so the round has already begun"))
        if not paper and not table.values.get("puzzles"):
            table.fault(
                "puzzles", gettext("a round needs a puzzle; start one with [[rounds.puzzles]]")
            )
        sections, stages = self._sections(table), stage_keys.read(table)
        known, tables = len(table.findings.faults), dict[str, Table]()
        puzzles = self._puzzles(table, sections, stages, tables)
        all_read = len(table.findings.faults) == known
        plan = RoundPlan(
            slug=slug,
            title=table.text("title", f"Round {slug}"),
            instructions=table.text("instructions", limit=MAX_TEXT),
            entrants=EntrantKind(entrants),
            allowance=allowance,
            starts_at=starts_at,
            require_filled=table.flag("require_filled"),
            practice=practice,
            paper=paper,
            bonus=scoring_keys.bonus(table),
            window=window,
            tie_break=table.flag("tie_break"),
            feedback=scoring_keys.feedback(table),
            dispute_window=_minutes(table, "dispute_minutes")
            if "dispute_minutes" in table
            else None,
            puzzles=puzzles,
            stages=stages,
            playoff=playoff_keys.read(table, slug, self._playoffs),
            sections=list(sections.values()),
        )
        if all_read:  # or else a group would seem to lack the puzzle that could not be read
            group_keys.check(plan, tables)
        return plan

    def _sections(self, round: Table) -> dict[str, SectionPlan]:
        sections: dict[str, SectionPlan] = {}
        for table in round.tables("sections", limit=MAX_PUZZLES):
            table.allow("slug", "title", "text", "example", "genre", "walkthrough")
            slug = table.slug(set(sections))
            example = self._load(table, "example") if "example" in table else None
            if example and example.genre.joint:
                table.fault(
                    "example",
                    gettext("a linked puzzle cannot be an example, since it needs others"),
                )
            elif example:
                self._examples.append((example, table))
            sections[slug] = SectionPlan(
                slug,
                table.text("title", slug),
                table.text("text", limit=MAX_TEXT),
                example,
                table.text("walkthrough", limit=MAX_TEXT),
            )
        return sections

    def _puzzles(
        self,
        round: Table,
        sections: dict[str, SectionPlan],
        stages: list[dict[str, Any]] | None,
        tables: dict[str, Table],
    ) -> list[PuzzlePlan]:
        """A puzzle that names no section joins one for its genre, which is added to `sections`.

        Each puzzle's table is added to `tables`.
        """
        declared = set(sections)
        taken: set[str] = set()
        puzzles = []
        for table in round.tables("puzzles", limit=MAX_PUZZLES):
            table.allow(
                *("slug", "title", "points", "source", "genre", "section", "note", "setter"),
                *("stage", "group"),
            )
            slug, points = table.slug(taken), table.number("points", 0, MAX_POINTS)
            if points != points.quantize(Decimal("0.01")):
                table.fault("points", gettext("`points` may have two decimal places at most"))
            title, section = table.text("title", f"Puzzle {slug}"), table.text("section")
            if section and section not in declared:
                table.fault(
                    "section",
                    gettext("this round has no section with the slug %(section)s")
                    % {"section": repr(section)},
                )
            note, setter = table.text("note", limit=MAX_NOTE), table.text("setter")
            stage = stage_keys.of_puzzle(table, stages)
            puzzle = self._load(table, "source") if table.require("source") else None
            group, tables[slug] = group_keys.of_puzzle(table, puzzle), table
            if puzzle is None:
                continue
            if not section:
                usual = section_of(puzzle.genre)
                section = sections.setdefault(usual.slug, usual).slug
            puzzles.append(
                PuzzlePlan(slug, title, points, section, puzzle, note, setter, stage, group)
            )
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
                table.fault(
                    key,
                    gettext("the package has no file %(source)s") % {"source": repr(source[:200])},
                )
                return None
            puzzle, remarks = sources.read(source if data is None else data, genre, source)
        except BadFile as error:
            faults.extend(error.faults)
        except solvers.PuzzleError as error:
            named = table.at(key, error.cause)
            origin = gettext("%(cause)s (named in %(file)s, line %(line)s)") % {
                "cause": error.cause,
                "file": named.file,
                "line": named.line,
            }
            faults.append(named if data is None else Fault(source, error.line, origin))
        else:
            for remark in remarks:
                table.warn(key, remark)
            self.uses.append(
                (puzzle, table.at(key, gettext("the link") if data is None else source))
            )
            return puzzle
        return None

    def _without_giveaways(self, rounds: list[RoundPlan]) -> list[RoundPlan]:
        """Examples are shown with their solutions before the start, so none may be scored."""
        scored = {p.puzzle for round in rounds if not round.practice for p in round.puzzles}
        for example, table in self._examples:
            if example in scored:
                table.fault(
                    "example", gettext("this example is a scored puzzle, and would give it away")
                )
        practised = {p.puzzle for round in rounds if round.practice for p in round.puzzles}
        warned = set()
        for puzzle, use in self.uses:
            if puzzle in scored and puzzle not in warned:
                warned.add(puzzle)
                if puzzle in practised or (
                    puzzle.genre.verified and puzzle == puzzle.genre.example
                ):
                    message = gettext(
                        "%(message)s is scored, but is also an example or practice puzzle"
                    ) % {"message": use.message}
                    self.top.findings.warnings.append(replace(use, message=message))
        for round in rounds:
            round.sections[:] = [
                replace(section, example=None) if section.example in scored else section
                for section in round.sections
            ]
        return rounds


def _minutes(table: Table, key: str) -> timedelta:
    return timedelta(minutes=float(table.number(key, Decimal("0.001"), MAX_MINUTES)))
