import tomllib
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.db import transaction
from django.urls import reverse

from competition import folders
from competition.exchange import championship, packages, rosters
from competition.management import warm_up
from competition.management.commands import serve
from competition.models import Contest, Credential, Member
from competition.services.building import contests
from competition.services.enrolling import accounts

CONTESTS = ("nonogram-round", "warm-up", "championship")
MOST_LINKS = 7  # of a contest


class Command(serve.Command):
    help = "Run the site with the demo contests, and print a sign-in link for each role."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--reset", action="store_true", help="start the demo contests afresh")

    def prepare(self, origin: str, **options: Any) -> list[str]:
        lines = []
        for name in CONTESTS:
            contest = _install(folders.SHIPPED / "fixtures" / name, reset=options["reset"])
            members = list(contest.members.select_related("user", "team").order_by("pk"))
            members, others = members[:MOST_LINKS], len(members[MOST_LINKS:])
            secrets = accounts.issue([member.user for member in members], Credential.Kind.LINK)
            lines += ["", f"{contest.title}:"]
            lines += [
                f"  {_label(member):<34}{origin}{reverse('enter', args=[secret])}"
                for member, secret in zip(members, secrets, strict=True)
            ]
            lines += [f"  The organizer has links for {others} more under People."] * bool(others)
        return [*lines, "", "A browser holds one sign-in: use a private window for a second."]


def _label(member: Member) -> str:
    return f"{member.user.username} ({member.team.name})" if member.team else member.user.username


@transaction.atomic
def _install(folder: Path, *, reset: bool) -> Contest:
    """Nothing is proved here, so that the site is up at once."""
    slug = tomllib.loads((folder / "contest.toml").read_text("utf-8"))["slug"]
    if reset:
        contests.remove(slug)
    contest = Contest.objects.filter(slug=slug).first()
    if contest is None:
        if folder == championship.FOLDER:  # its proofs would occupy the worker for minutes
            contest = contests.install(*championship.read())
        else:
            contest = contests.install(packages.read(folder).plan, proofs={})
        rosters.import_roster(contest, folder / "roster.csv")
        if contest.slug == warm_up.CONTEST:
            warm_up.play(contest)
    return contest
