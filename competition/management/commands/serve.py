import argparse
import gc
import socket
import sys
from collections.abc import Callable
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import CommandParser
from django.db import connection
from django.urls import reverse

from competition import worker
from competition.management import base, lifetime, network, processes
from competition.models import User
from competition.services.enrolling import administration
from competition.services.storing import barrier, committer

# How long a thread that draws a page may keep the sockets from the interpreter.
# Windows waits in whole milliseconds, so with less a waiting thread would spin.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0001


class Command(base.Command):
    help = "Run the site and its worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: this one)"
        )
        parser.add_argument(
            "--port",
            type=network.port_number,
            default=8000,
            help="0 takes any free port (default: %(default)s)",
        )
        parser.add_argument(
            "--no-worker", action="store_true", help="leave grading and proofs to another process"
        )
        parser.add_argument(
            "--processes",
            type=int,
            choices=range(1, 65),
            default=1,
            metavar="N",
            help="in production mode, how many web processes share the port (default: 1)",
        )
        parser.add_argument("--inherit", type=int, help=argparse.SUPPRESS)  # a supervisor's socket

    def prepare(self, origin: str, **options: Any) -> list[str]:
        """Runs once the port is taken, and gives lines to print when all is ready."""
        return []

    def handle(self, host: str, port: int, no_worker: bool, **options: Any) -> None:
        count, inherited = options["processes"], options["inherit"]
        if count > 1:
            lifetime.require_production("--processes")
        bound = network.listen(host, port) if inherited is None else socket.socket(fileno=inherited)
        origins = network.origins(bound)
        if network.is_loopback(bound):
            settings.ALLOWED_HOSTS += [host, bound.getsockname()[0]]
        else:
            settings.LISTENING_AT = origins[0]
            # People reach a classroom's server by whatever name or address their network gives it.
            settings.ALLOWED_HOSTS += [] if settings.SITE_URL else ["*"]
        if inherited is not None:
            processes.follow_supervisor()
            self.serve(bound, no_worker, lambda: lifetime.say("A web process is running."))
            return
        origin = settings.SITE_URL or origins[0]
        first_steps, lines = _first_steps(origin), self.prepare(origin, **options)

        def announce() -> None:
            lifetime.say(f"Puzzlehall is at {' and '.join(origins)}")
            if not settings.PRODUCTION:
                lifetime.say(f"Its data is in {settings.DATA_FOLDER}. Stop it with Ctrl+C.")
            if first_steps:
                lifetime.say(first_steps)
            for line in lines:
                self.stdout.write(line)

        if count == 1:
            self.serve(bound, no_worker, announce)
            return
        connection.close()
        announce()
        bare = [f"--host={host}", "--no-worker"]
        processes.supervise(bound, [bare if no_worker else bare[:1], *[bare] * (count - 1)])

    def serve(self, bound: socket.socket, no_worker: bool, announce: Callable[[], None]) -> None:
        from competition.asgi import application
        from competition.live.wire import Wire

        connection.close()  # this thread has no more use for it
        network.allow_many_connections()
        committer.start(watching=True)
        barrier.start()
        if not no_worker:
            worker.start()
        config = uvicorn.Config(
            application,
            lifespan="off",
            ws=Wire,
            ws_per_message_deflate=False,
            ws_max_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
            access_log=False,  # it would hold sign-in links
            log_config=None,
            server_header=False,
            proxy_headers=False,  # see competition.serving.proxy
            timeout_graceful_shutdown=3,
        )
        config.load()
        reverse("sign-in")  # loads every page's code, so that no request waits for that
        gc.freeze()  # what is loaded by now stays, and need not slow each collection
        gc.set_threshold(20_000, 20, 1000)
        sys.setswitchinterval(SWITCH_SECONDS)
        # uvicorn raises the signal again once it is done. An edit that has arrived keeps its time.
        lifetime.leave_when_told(committer.catch_up)
        announce()
        uvicorn.Server(config).run([bound])


def _first_steps(origin: str) -> str:
    lacking = "The site has no administrator yet. To become one,"
    if settings.PRODUCTION:  # where the link would stay in a log
        has_one = User.objects.filter(administrator=True).exists()
        return "" if has_one else f"{lacking} run `puzzlehall administrator`."
    secret = administration.invite_first()
    if secret is None:
        return ""
    return f"\n{lacking} open this link:\n{origin}{reverse('invitation', args=[secret])}"
