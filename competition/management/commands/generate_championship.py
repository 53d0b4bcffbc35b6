import re
import time
from dataclasses import replace
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction

from competition.exchange import championship
from competition.management import base
from competition.models import Contest, Renewal
from competition.models.contests import SLUG
from competition.services import texts
from competition.services.building import commissions, contests, proofs, renewals, renewing

LONGEST_TITLE = 200


class Command(base.Command):
    help = "Make a whole championship with fresh puzzles, or go on with one that was stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the contest, which is made unless it exists")
        parser.add_argument("--title", default="", help="for a new contest")

    def handle(self, slug: str, title: str, **_: Any) -> None:
        contest = Contest.objects.filter(slug=slug).first() or _found(slug, title)
        renewals.order(contest, None)
        try:
            self._work(contest)
        except KeyboardInterrupt:
            renewals.withdraw(contest, None)
            raise CommandError("stopped; the same command goes on", returncode=130) from None
        survey = renewals.survey(contest)
        for puzzle, why in [*survey.by_hand, *survey.failed]:
            self.stderr.write(f"Still public: {puzzle.round.title}, {puzzle.numbered}. {why}")
        if survey.failed or survey.idle:
            raise CommandError("some puzzles were not generated; the same command tries again")

    def _work(self, contest: Contest) -> None:
        """It takes turns with any worker, and so does what would have to go first."""
        asked, told = Renewal.objects.filter(puzzle__round__contest=contest, failure=""), None
        while True:
            if (left := asked.count()) != told:
                survey, told = renewals.survey(contest), left
                self.stdout.write(f"{survey.fresh} of {survey.total} are fresh; {left} to come.")
            if not left:
                return
            if not renewing.make_next():
                proofs.prove_next()
                commissions.make_next()
                time.sleep(0.2)


@transaction.atomic
def _found(slug: str, title: str) -> Contest:
    if not re.fullmatch(SLUG, slug):
        raise CommandError(
            "a slug has up to 50 letters, digits, . _ and -, and starts with no sign"
        )
    plan, proved = championship.read()
    title = texts.plain(title, "A title", LONGEST_TITLE) or plan.title
    return contests.install(replace(plan, slug=slug, title=title), proved)
