"""What the commands share: a database that is ready, and bad input told without a traceback."""

import argparse
import contextlib
import math
from collections.abc import Iterable, Iterator
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

import solvers
from competition.exchange.faults import Fault
from competition.models import Contest, User
from competition.models.accounts import username_key
from competition.refusals import Refused


class Command(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }
    needs_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_database:
                migrate()
            return super().execute(*args, **options)
        except (Refused, solvers.PuzzleError) as error:
            raise CommandError(str(error)) from error
        except UnicodeEncodeError as error:
            raise CommandError(f"{error.object!a} is not valid text") from error
        except DatabaseError as error:
            database = connection.settings_dict["NAME"]
            raise CommandError(f"the database {database} cannot be used: {error}") from error
        except KeyboardInterrupt:
            raise CommandError("interrupted", returncode=130) from None

    def warn(self, warnings: Iterable[Fault]) -> None:
        for warning in warnings:
            self.stderr.write(f"Warning: {warning}", self.style.WARNING)


@contextlib.contextmanager
def _alone() -> Iterator[None]:
    """In production the lock is the database's own, since other machines may be starting too."""
    if not settings.PRODUCTION:
        with FileLock(settings.DATA_FOLDER / "migrate.lock"):
            yield
        return
    # The pool would wait, and then hide the reason for a refusal.
    with connection.wrap_database_errors:
        holder = connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
    with holder:
        holder.execute("SELECT pg_advisory_xact_lock(hashtext('puzzlehall.migrate'))")
        yield


def migrate() -> None:
    """Bring the database up to date. Two commands may start on an empty one at once."""
    with _alone():
        executor = MigrationExecutor(connection)
        if executor.loader.applied_migrations.keys() - executor.loader.graph.nodes.keys():
            raise CommandError("a newer release has used this database; upgrade Puzzlehall")
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def contest_named(slug: str) -> Contest:
    contest = Contest.objects.filter(slug=slug).first()
    if contest is None:
        known = ", ".join(Contest.objects.order_by("slug").values_list("slug", flat=True))
        advice = f"there are: {known}" if known else "import one with import_contest"
        raise CommandError(f"there is no contest {slug!r}; {advice}")
    return contest


def account_named(username: str, contest: Contest | None) -> User:
    users = User.objects.filter(username=username_key(username))
    found = list(users.filter(memberships__contest=contest) if contest else users)
    if not found:
        where = f" in the contest {contest.slug}" if contest else ""
        raise CommandError(f"there is no one called {username!r}{where}")
    if len(found) > 1:
        slugs = ", ".join(sorted(user.contest.slug for user in found if user.contest))
        raise CommandError(
            f"{username!r} is in several contests ({slugs}); name one with --contest"
        )
    return found[0]


def seconds(text: str) -> float:
    value = float(text)
    if not math.isfinite(value) or not 0 < value <= 86_400:
        raise argparse.ArgumentTypeError("must be more than 0 seconds, and a day at most")
    return value
