"""`python -m tests.compatibility.save 0.2` saves this version's files, once, for a release."""

import json
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import django

import solvers
from tests.compatibility import frames
from tests.compatibility.releases import FOLDER
from tests.support.packages import ROSTER, write_package
from tests.support.site import Site

PASSWORD = "only for this test"
PROSE = ("explanation", "message", "subject", "action")  # worded anew at will


def _without_prose(reply):
    if isinstance(reply, dict):
        return {key: _without_prose(value) for key, value in reply.items() if key not in PROSE}
    return list(map(_without_prose, reply)) if isinstance(reply, list) else reply


def _requests(day):
    for who in ("judge", "observer"):
        yield from ((who, f"standings/?of={kind}") for kind in ("teams", "individuals"))
    for path in ("decisions/", "disputes/", "announcements/", "questions/", "scores/"):
        yield "judge", path
    yield from (("judge", f"rounds/{p}") for p in ("T/puzzles/02/versions/", "X/playoff/"))
    yield "solver2", "rounds/T/chat/"
    for round in day.contest.rounds.filter(attempts__boards__isnull=False).distinct():
        yield "judge", f"rounds/{round.slug}/"
        for entrant in round.attempts.values_list("entrant", flat=True):
            yield "judge", f"rounds/{round.slug}/boards/?entrant={entrant}"
    yield "judge", f"entrants/{day.member('solver3').team_id}/sheet/"


def _lines(entries):
    """JSON with a line for each key."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def save_frames(folder, scratch):
    site = Site(scratch / "site").start()
    try:
        heard = frames.heard(site.add_contest(write_package(scratch), ROSTER), frames.STEPS)
    finally:
        site.stop()
    steps = ",\n".join(map(json.dumps, frames.STEPS))
    fields = _lines({frame: " ".join(listed) for frame, listed in heard.items()})
    (folder / "frames.json").write_text(
        f'{{"steps": [\n{steps}\n], "fields": {fields}}}\n', "utf-8"
    )


def save(folder, scratch):
    from django.db import connection

    from competition.exchange import package_writer
    from competition.exchange.backups import site
    from competition.models import Credential
    from competition.services.enrolling import accounts
    from tests.compatibility import played, surface

    names = {owner: " ".join(listed) for owner, listed in surface.current().items()}
    (folder / "surface.json").write_text(_lines(names) + "\n", "utf-8")

    day = played.Day(scratch)
    day.play()
    replies = {f"{who} {path}": _without_prose(day.rest(who, path)) for who, path in _requests(day)}
    users = {who: day.member(who).user for who in ("judge", "observer", "solver2")}
    tokens = {who: accounts.issue([user], Credential.Kind.TOKEN)[0] for who, user in users.items()}
    accounts.set_password(users["judge"], PASSWORD)
    head = json.dumps({"password": PASSWORD, "tokens": tokens})[:-1]
    (folder / "answers.json").write_text(f'{head}, "replies": {_lines(replies)}}}\n', "utf-8")
    (folder / "site.sql").write_text("\n".join(connection.connection.iterdump()) + "\n", "utf-8")
    (folder / "package.zip").write_bytes(package_writer.package_of(day.contest))
    site.back_up(folder / "backup.zip")

    with zipfile.ZipFile(folder / "puzzles.zip", "w", zipfile.ZIP_DEFLATED) as files:
        solutions = {}
        for name, puzzle, solution in played.puzzle_files():
            files.writestr(name, solvers.dump(puzzle, solution))
            solutions[name] = list(solution)
        files.writestr("solutions.json", _lines(solutions))


def main(release):
    if (FOLDER / release).exists():
        sys.exit(f"{release} is saved already, and what is saved is never made again.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_test_environment

    from competition.management import base

    setup_test_environment()
    base.migrate()
    with tempfile.TemporaryDirectory() as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        save_frames(draft, Path(scratch))
        save(draft, Path(scratch))
        shutil.copytree(draft, FOLDER / release, copy_function=shutil.copyfile)


if __name__ == "__main__":
    main(sys.argv[1])
