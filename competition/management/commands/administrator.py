from typing import Any

from django.core.management import CommandParser
from django.urls import reverse

from competition.management import base
from competition.management.addresses import add_site_argument
from competition.services.enrolling import administration


class Command(base.Command):
    help = "Print a link that works once, and makes its holder an administrator of the site."

    def add_arguments(self, parser: CommandParser) -> None:
        add_site_argument(parser)

    def handle(self, site: str, **_: Any) -> None:
        secret = administration.invite("Made by a command", administrator=True, actor=None)
        self.stdout.write(site + reverse("invitation", args=[secret]))
