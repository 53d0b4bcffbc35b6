"""Backing up a site and restoring it, while it runs."""

import contextlib
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.translation import gettext

from competition import children, folders
from competition.exchange import saving
from competition.exchange.backups import archive, tables
from competition.models import Contest, User
from competition.refusals import Code, Refused
from competition.services import audit, restorations

MAX_SECONDS = 1800  # for a backup that a page waits for


def back_up(path: Path) -> archive.Label:
    every = tables.of(apps)
    with saving.zip_at(path) as file, tables.snapshot(every):
        return _write(file, every, str(settings.SECRET_KEY))


def taken_by(user: User) -> IO[bytes]:
    """A backup for a web process to send, in a file that goes when it is closed."""
    with tables.scratch_folder() as folder:
        try:
            command = ("backup", "--settings=competition.settings", str(folder / "zip"))
            children.run("django", *command, seconds=MAX_SECONDS)
        except subprocess.TimeoutExpired:
            raise Refused(
                Code.RETRY, gettext("This site is too large: use the command backup.")
            ) from None
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise Refused(
                Code.RETRY, gettext("The backup failed. %(cause)s") % {"cause": cause}
            ) from error
        audit.record(None, user, "backup.downloaded")
        file = tempfile.TemporaryFile(dir=settings.DATA_FOLDER)  # noqa: SIM115
        with (folder / "zip").open("rb") as made:
            shutil.copyfileobj(made, file)
        return file


def restore(path: Path) -> tuple[archive.Label, Path | None]:
    """Replace everything, or nothing. Gives the label, and a backup of what was replaced."""
    with archive.opened(path, str(path)) as found, _upgraded(found, str(path)) as backup:
        kept = None
        if Contest.objects.exists() or User.objects.exists():
            kept = settings.DATA_FOLDER / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
            back_up(kept)
        try:
            with transaction.atomic():
                _replace(tables.of(apps), backup)
                restorations.record(found.label.made_at)
        except Refused:
            if kept:
                kept.unlink()
            raise
    folders.replace_secret_key(settings.DATA_FOLDER, found.label.secret_key)
    return found.label, kept


def _write(file: IO[bytes], every: tables.Tables, secret_key: str) -> archive.Label:
    with contextlib.closing(archive.Writer(file)) as writer:
        label = archive.Label(
            made_at=timezone.now(),
            secret_key=secret_key,
            migrations=sorted(MigrationRecorder(connection).applied_migrations()),
            columns={table: list(tables.columns(model)) for table, model in every.items()},
            rows={table: writer.add(table, tables.rows(model)) for table, model in every.items()},
        )
        writer.label(label)
    return label


@contextlib.contextmanager
def _upgraded(backup: archive.Reader, name: str) -> Iterator[archive.Reader]:
    """An earlier release's backup is loaded as it was, migrated, and written again, all aside."""
    known = set(MigrationExecutor(connection).loader.graph.nodes)
    applied = set(backup.label.migrations)
    if applied - known:
        raise backup.newer()
    if applied == known:
        yield backup
        return
    with tables.scratch_folder() as folder:
        with tables.standing_in(folder / "database"), (folder / "zip").open("wb") as file:
            executor = MigrationExecutor(connection)
            latest = dict(sorted(applied))  # of each app
            then = executor.migrate(list(latest.items()))
            with transaction.atomic():
                _replace(tables.of(then.apps), backup)
            executor = MigrationExecutor(connection)
            executor.migrate(executor.loader.graph.leaf_nodes())
            _write(file, tables.of(apps), backup.label.secret_key)
        with archive.opened(folder / "zip", name) as upgraded:
            yield upgraded


def _replace(every: tables.Tables, backup: archive.Reader) -> None:
    """Call this in a transaction."""
    stored = backup.label.columns
    for table in sorted({*every, *stored}):
        expected = sorted(tables.columns(every[table])) if table in every else None
        if sorted(stored.get(table, [])) != expected:
            raise backup.damaged(f"the columns of {table} are not those of its migrations")
    tables.empty(every)
    place = ""
    try:
        for place, model in every.items():
            tables.fill(model, stored[place], backup.rows(place))
        place = "the links between tables"
        connection.check_constraints()
    except (
        DataError,
        IntegrityError,
        ValidationError,
        ArithmeticError,
        TypeError,
        ValueError,
    ) as e:
        raise backup.damaged(f"{place}: {e}") from e
    tables.advance_sequences(every)
