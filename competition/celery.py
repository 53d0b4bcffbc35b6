"""The Celery app. Pending work is always a database row, so a lost message loses nothing."""

import os

from celery import Celery
from celery.signals import task_postrun
from django.db import connection

from competition.heartbeat import Heartbeat

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "competition.settings")

SWEEP_SECONDS = 2

# Celery prefers these to any setting, and they can only be meant for another program.
for _name in [name for name in os.environ if name.startswith("CELERY_")]:
    del os.environ[_name]

# Its fixup for Django, like `include`, would import from the working directory before all else.
app = Celery("puzzlehall", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    task_acks_late=True,
    task_ignore_result=True,
    task_default_queue="grading",
    task_routes={"prove": {"queue": "solving"}, "generate": {"queue": "solving"}},
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "sweep", "schedule": SWEEP_SECONDS, "options": {"expires": 30}},
        "clear-sessions": {"task": "clear-sessions", "schedule": 3600},
    },
)
app.steps["consumer"].add(Heartbeat)


@task_postrun.connect
def _give_back_connection(**_: object) -> None:
    connection.close()
