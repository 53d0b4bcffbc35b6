"""The linked puzzles of a round in `contest.toml`, which must make up whole groups."""

import re
from collections.abc import Mapping

from django.utils.translation import gettext

import solvers
from competition.exchange.toml_tables import Table
from competition.models import SLUG
from competition.services.building import groups
from competition.services.building.plans import RoundPlan


def of_puzzle(table: Table, puzzle: solvers.Puzzle | None) -> str:
    name = table.text("group")
    if name and not re.fullmatch(SLUG, name):
        table.fault(
            "group", gettext("`group` is a name like a slug: up to 50 letters, digits, . _ or -")
        )
    elif name and puzzle and not puzzle.genre.joint:
        table.fault(
            "group", gettext("`group` is for linked puzzles, and this one's file has no `joint`")
        )
    return name


def check(round: RoundPlan, tables: Mapping[str, Table]) -> None:
    """A fault is put at the first puzzle that it names. `tables` are by slug."""
    stages = {puzzle.slug: puzzle.stage for puzzle in round.puzzles}
    for key, grids in round.groups().items():
        first = next(iter(grids))
        if round.playoff is not None:
            tables[first].fault("source", gettext("a playoff cannot have linked puzzles"))
        elif lack := groups.lack_of(grids):
            named = (word for word in re.findall(SLUG, lack) if word.rstrip(".") in grids)
            members = ", ".join(grids)
            tables[next(named, first).rstrip(".")].fault(
                "source",
                gettext("the linked puzzles %(members)s are no whole group of %(key)s: %(lack)s")
                % {"members": members, "key": key.title, "lack": lack},
            )
        elif parting := groups.parting_of(key.joint, {slug: stages[slug] for slug in grids}):
            tables[next(s for s in grids if stages[s] != stages[first])].fault("stage", parting)
