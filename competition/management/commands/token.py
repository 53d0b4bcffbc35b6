from typing import Any

from django.core.management import CommandParser

from competition.management import base
from competition.models import Credential
from competition.services.enrolling import accounts


class Command(base.Command):
    help = "Print a new API token for each person, one a line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("usernames", nargs="+", metavar="USERNAME")
        parser.add_argument("--contest", metavar="SLUG", help="needed where a name is ambiguous")

    def handle(self, usernames: list[str], contest: str | None, **_: Any) -> None:
        found = base.contest_named(contest) if contest else None
        users = [base.account_named(username, found) for username in usernames]
        self.stdout.write("\n".join(accounts.issue(users, Credential.Kind.TOKEN)))
