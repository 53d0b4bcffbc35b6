"""The keys of `contest.toml` that divide a round into stages."""

from typing import Any

from django.utils.translation import gettext

from competition.exchange.toml_tables import Table
from competition.scoring import stages
from competition.scoring.stages import FLAGS, MAX_SEATS, MAX_STAGES, Stage
from competition.words import phrase


def read(round: Table) -> list[dict[str, Any]] | None:
    tables, taken = round.tables("stages", limit=MAX_STAGES), set[str]()
    if not tables:
        return None
    for key in ("practice", "paper", "feedback"):
        if round.values.get(key, False) is not False:
            round.fault(key, gettext("a round with stages cannot have `%(key)s`") % {"key": key})
    found = [_stage(table, taken) for table in tables]
    for index, key, reason in stages.faults(found):
        tables[index].fault(key, phrase(reason))
    puzzles = round.values.get("puzzles")
    named = (
        [p.get("stage") for p in puzzles if isinstance(p, dict)] if type(puzzles) is list else []
    )
    for table, stage in zip(tables, found, strict=True):
        if stage.slug not in named:
            table.warn(
                "slug", gettext('no puzzle has `stage = "%(stage)s"`') % {"stage": stage.slug}
            )
    return [stage.as_json() for stage in found]


def _stage(table: Table, taken: set[str]) -> Stage:
    table.allow("slug", "title", "seats", "waits_for", *FLAGS)
    slug = table.slug(taken)
    return Stage(
        slug,
        table.text("title", f"Stage {slug}"),
        seats=table.whole_number("seats", 1, MAX_SEATS),
        waits_for=table.text("waits_for"),
        **{flag: table.flag(flag) for flag in FLAGS},
    )


def of_puzzle(puzzle: Table, declared: list[dict[str, Any]] | None) -> str:
    if declared and not puzzle.require("stage"):
        return ""
    stage = puzzle.text("stage")
    if "stage" in puzzle and stage not in [each.get("slug") for each in declared or ()]:
        puzzle.fault(
            "stage",
            gettext("this round has no stage with the slug %(stage)s") % {"stage": repr(stage)},
        )
    return stage
