from typing import Any

from django.core.management import CommandParser
from django.urls import reverse

from competition.exchange import sheets
from competition.management import base
from competition.models import Credential
from competition.services import accounts


class Command(base.Command):
    help = "Print a new sign-in link for people of a contest, as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the contest")
        parser.add_argument("usernames", nargs="*", metavar="USERNAME", help="default: everyone")
        parser.add_argument(
            "--site",
            default="http://127.0.0.1:8000",
            help="the address at which people reach the site (default: %(default)s)",
        )

    def handle(self, slug: str, usernames: list[str], site: str, **_: Any) -> None:
        contest = base.contest_named(slug)
        named = [base.account_named(username, contest) for username in usernames]
        users = named or list(contest.accounts.order_by("pk"))
        secrets = accounts.issue(users, Credential.Kind.LINK)
        site = site.rstrip("/") if "://" in site else f"http://{site.rstrip('/')}"
        rows = [
            (user.username, user.name, site + reverse("enter", args=[secret]))
            for user, secret in zip(users, secrets, strict=True)
        ]
        self.stdout.write(sheets.as_csv([("username", "name", "link"), *rows]))
