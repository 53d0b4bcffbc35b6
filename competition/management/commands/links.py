from typing import Any

from django.core.management import CommandParser
from django.urls import reverse

from competition.exchange import spreadsheets
from competition.management import base
from competition.management.addresses import add_site_argument
from competition.models import Credential
from competition.services.enrolling import accounts


class Command(base.Command):
    help = "Print a new sign-in link for people of a contest, as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the contest")
        parser.add_argument("usernames", nargs="*", metavar="USERNAME", help="default: everyone")
        parser.add_argument("--replace", action="store_true", help="end their earlier links")
        add_site_argument(parser)

    def handle(self, slug: str, usernames: list[str], replace: bool, site: str, **_: Any) -> None:
        contest = base.contest_named(slug)
        named = [base.account_named(username, contest) for username in usernames]
        users = named or list(contest.accounts.filter(erased=False).order_by("pk"))
        secrets = accounts.issue(users, Credential.Kind.LINK, only=replace)
        rows = [
            (user.username, user.name, site + reverse("enter", args=[secret]))
            for user, secret in zip(users, secrets, strict=True)
        ]
        self.stdout.write(spreadsheets.rows_as_csv([("username", "name", "link"), *rows]))
