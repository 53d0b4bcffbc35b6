from typing import Any

from django.core.management import CommandError, CommandParser
from django.urls import reverse

from competition.management import base
from competition.management.addresses import add_site_argument
from competition.models import Credential, User
from competition.models.accounts import username_key
from competition.services.enrolling import accounts


class Command(base.Command):
    help = "Print a link by which the owner of an account chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        add_site_argument(parser)

    def handle(self, username: str, site: str, **_: Any) -> None:
        user = User.objects.filter(contest=None, username=username_key(username)).first()
        if user is None:
            raise CommandError(
                f"no one has an account of their own called {username!r}; "
                "for a person on a roster, use the command links"
            )
        [secret] = accounts.issue([user], Credential.Kind.RESET, only=True)
        self.stdout.write(site + reverse("reset", args=[secret]))
