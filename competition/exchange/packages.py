"""Importing a contest package: all of it, or nothing."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from django.utils.translation import gettext

import solvers
from competition.exchange import toml_tables
from competition.exchange.faults import BadFile, Fault
from competition.exchange.manifest import Manifest
from competition.exchange.package_files import PackageFiles, open_package
from competition.models import Contest
from competition.services.building import contests, groups, plans, proofs
from solvers.formats.text import decode
from solvers.joints.rule import Linked

_LOT = 25  # puzzles that one child process proves
_UNVERIFIED = "is unverified, since the engine does not know its rules"
_DOUBTS = {
    solvers.Status.MULTIPLE: "has more than one solution; any of them will count",
    solvers.Status.NONE: "has no solution",
    solvers.Status.UNKNOWN: "was not proved unique in time; any solution will count",
}


@dataclass(frozen=True)
class Package:
    plan: plans.ContestPlan
    uses: list[tuple[solvers.Puzzle, Fault]]
    warnings: list[Fault]


def read(path: Path) -> Package:
    with open_package(path) as files:
        return read_files(files, str(path))


def read_files(files: PackageFiles, name: str) -> Package:
    data = files.read(files.manifest)
    if data is None:
        raise BadFile(
            Fault(
                name,
                None,
                gettext("the package has no %(manifest)s") % {"manifest": files.manifest},
            )
        )
    try:
        top = toml_tables.parse(decode(data, files.manifest), files.manifest)
    except solvers.PuzzleError as error:
        raise BadFile(Fault(files.manifest, error.line, error.cause)) from error
    manifest = Manifest(top, files)
    plan = manifest.plan()
    if faults := top.findings.faults:
        raise BadFile(
            *sorted(faults, key=lambda f: (f.file != files.manifest, f.file, f.line or 0))
        )
    return Package(plan, manifest.uses, top.findings.warnings)


def _dumped(grids: Linked) -> dict[str, str]:
    return {slug: solvers.dump(grid) for slug, grid in grids.items()}


def import_package(
    path: Path, *, time_limit: float = proofs.TIME_LIMIT, replacing: bool = False
) -> tuple[Contest, list[Fault]]:
    """Prove each puzzle and each group, then store the contest. Gives the warnings too."""
    package = read(path)
    contests.require_room_for(package.plan.slug, replace=replacing)  # before the slow part
    grids = [grid for grid in dict.fromkeys(package.plan.grids()) if grid.genre.verified]
    pool = ThreadPoolExecutor(max(1, (os.cpu_count() or 2) // 2))
    linked = [(r.slug, members) for r in package.plan.rounds for members in r.groups().values()]
    longer = time_limit * groups.TIME_LIMIT / proofs.TIME_LIMIT
    try:
        # Groups take longest, so they start first.
        together = pool.map(lambda each: proofs.prove_together(_dumped(each[1]), longer), linked)
        lots = [list(map(solvers.dump, grids[n : n + _LOT])) for n in range(0, len(grids), _LOT)]
        proved = chain.from_iterable(pool.map(lambda lot: proofs.prove_each(lot, time_limit), lots))
        found: dict[solvers.Puzzle | tuple[str, str], proofs.Proof]
        found, of_groups = dict(zip(grids, proved, strict=True)), list(together)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    doubts = [
        replace(use, message=f"{use.message} {doubt}")
        for grid, use in package.uses
        if not grid.genre.joint
        and (doubt := _DOUBTS.get(found[grid].status) if grid in found else _UNVERIFIED)
    ]
    for (round, members), by_slug in zip(linked, of_groups, strict=True):
        found |= {(round, slug): proof for slug, proof in by_slug.items()}
        first = next(iter(members))
        if doubt := _DOUBTS.get(by_slug[first].status):
            use = next(use for grid, use in package.uses if grid is members[first])
            said = f"the group of {', '.join(members)} in round {round} {doubt}"
            doubts.append(replace(use, message=said))
    contest = contests.install(package.plan, found, replace=replacing)
    return contest, sorted(package.warnings + doubts, key=lambda warning: warning.line or 0)
