"""Writing a contest as a package. The same contest always gives the same bytes."""

import io
import zipfile
from datetime import timedelta
from decimal import Decimal
from typing import Any

import tomli_w
from django.utils.translation import gettext

import solvers
from competition.exchange.manifest import FORMAT
from competition.exchange.package_files import MANIFEST, MAX_FILE_BYTES, MAX_TOTAL_BYTES
from competition.models import Contest, Definition, Round
from competition.refusals import Code, Refused
from competition.scoring.points import as_number
from competition.services.building import groups
from competition.services.building.programme import coming_start

Keys = dict[str, Any]


def package_of(contest: Contest) -> bytes:
    files: dict[str, bytes] = {}
    rounds = [_round(round, n, files) for n, round in enumerate(contest.rounds.all(), 1)]
    if not rounds:
        raise Refused(
            Code.CONFLICT, gettext("A package needs a round, and this contest has none yet.")
        )
    breaks = contest.tie_breaks
    top = _given(
        format=FORMAT,
        slug=contest.slug,
        title=contest.title or contest.slug,
        year=contest.year,
        tie_breaks=dict(sorted(breaks.items())) if isinstance(breaks, dict) else breaks,
        best_rounds=contest.best_rounds,
        standings=contest.standings,
        rounds=rounds,
    )
    return _zipped({MANIFEST: tomli_w.dumps(top, multiline_strings=True).encode(), **files})


def _round(round: Round, number: int, files: dict[str, bytes]) -> Keys:
    def file(folder: str, position: int, definition: Definition) -> str:
        # By position: slugs that differ only in case would be one file on some disks.
        name = f"{folder}/{number:02}-{position:02}.toml"
        files[name] = solvers.dump(definition.load()).encode()
        return name

    puzzles = [
        _given(
            slug=puzzle.slug,
            title=puzzle.title or f"Puzzle {puzzle.slug}",
            points=puzzle.points,
            source=file("puzzles", position, puzzle.definition),
            section=puzzle.section.slug,
            stage=round.stages and round.course.stage_of(puzzle.stage),
            group=puzzle.definition.joint and puzzle.group,
            note=puzzle.note,
            setter=puzzle.setter,
        )
        for position, puzzle in enumerate(round.puzzles.select_related("definition", "section"), 1)
    ]
    if not puzzles and not round.paper:
        message = gettext(
            "A package needs a puzzle in each round, and round %(round)s has none yet."
        ) % {"round": round.slug}
        raise Refused(Code.CONFLICT, message)
    for group in groups.of(round):
        if lack := group.lack or group.parting_in(round):
            message = gettext(
                "A package needs whole groups, and round %(round)s has one that is not."
            ) % {"round": round.slug}
            raise Refused(Code.CONFLICT, f"{message} {lack}")
    sections = [
        _given(
            slug=section.slug,
            title=section.title or section.slug,
            text=section.text,
            example=section.example and file("examples", position, section.example),
            walkthrough=section.walkthrough,
        )
        for position, section in enumerate(round.sections.select_related("example"), 1)
    ]
    rule = round.bonus_rule
    return _given(
        slug=round.slug,
        title=round.title or f"Round {round.slug}",
        entrants=round.entrants,
        minutes=round.allowance,
        window_minutes=round.window,
        dispute_minutes=round.dispute_window,
        starts_at=coming_start(round),  # a past one would show the puzzles at the import
        require_filled=round.require_filled,
        practice=round.practice,
        paper=round.paper,
        tie_break=round.tie_break,
        instructions=round.instructions,
        bonus=rule
        and _given(points=rule.points, every_seconds=rule.every_seconds, partial=[*rule.partial]),
        feedback=None if round.feedback is None else {"after_wrong": round.feedback},
        stages=[stage.as_json() for stage in round.course.stages],
        playoff=round.playoff and _given(**round.playoff_rules.as_json()),
        sections=sections,
        puzzles=puzzles,
    )


def _given(**keys: object) -> Keys:
    """The keys that say something, with their values as the reader would leave them."""
    values = {key: _value(value) for key, value in keys.items()}
    return {k: v for k, v in values.items() if v is not False and v not in (None, "", [])}


def _value(value: object) -> object:
    match value:
        case timedelta():
            return _value(Decimal(str(value / timedelta(minutes=1))))
        case Decimal():
            return as_number(value)
        case str():
            return value.replace("\r\n", "\n").strip()
    return value


def _zipped(files: dict[str, bytes]) -> bytes:
    sizes = [len(data) for data in files.values()]
    if max(sizes) > MAX_FILE_BYTES or sum(sizes) > MAX_TOTAL_BYTES:
        raise Refused(
            Code.CONFLICT,
            gettext(
                "A package may hold %(limit)s MB, and %(file_limit)s MB in one file. "
                "This contest is larger, so keep it in a backup instead."
            )
            % {"limit": MAX_TOTAL_BYTES // 1024**2, "file_limit": MAX_FILE_BYTES // 1024**2},
        )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, not now
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # as on Unix
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()
