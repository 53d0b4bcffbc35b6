import io

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder


def test_the_migrations_describe_the_models(db):
    out = io.StringIO()
    call_command("makemigrations", "--check", "--dry-run", stdout=out)
    assert "No changes" in out.getvalue()


def test_a_database_of_a_newer_release_is_left_alone(db):
    MigrationRecorder(connection).record_applied("competition", "9999_later")
    with pytest.raises(CommandError, match="newer release"):
        call_command("token", "anyone")
