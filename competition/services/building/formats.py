"""The preflight of a round's format: its groups of linked puzzles, its stages and its playoff."""

from collections.abc import Iterator, Sequence

from django.db.models import Count, Q
from django.utils.translation import gettext, gettext_lazy

from competition.models import EntrantKind, Puzzle, Role, Round
from competition.services.building import groups
from competition.words import counted

_DOUBTS = {
    "": gettext_lazy("They have not been verified yet."),
    "multiple": gettext_lazy("Together they have several solutions."),
    "none": gettext_lazy("Together they have no solution."),
    "unknown": gettext_lazy("They were not decided in time."),
}


def of_groups(round: Round, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    for group in groups.among(puzzles):
        if doubt := group.lack or _DOUBTS.get(group.definition.proof):
            slugs = ", ".join(puzzle.slug for puzzle in group.puzzles)
            yield gettext("%(key)s, of %(slugs)s. %(doubt)s") % {
                "key": group.key.title,
                "slugs": slugs,
                "doubt": doubt,
            }


def of_stages(round: Round, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    if not round.stages:
        if any(puzzle.stage and puzzle.definition.joint for puzzle in puzzles):
            yield gettext("Its linked puzzles were made for stages, and it has none.")
        return
    course = round.course
    filled = {course.stage_of(puzzle.stage) for puzzle in puzzles}
    yield from (
        gettext("%(stage)s has no puzzle.") % {"stage": s.title}
        for s in course.stages
        if s.slug not in filled
    )
    if strays := [puzzle.slug for puzzle in puzzles if puzzle.stage not in course.named]:
        last = course.stages[-1].title
        yield gettext("No stage was chosen for %(strays)s, and so it is %(last)s.") % {
            "strays": ", ".join(strays),
            "last": last,
        }
    yield from filter(None, (group.parting_in(round) for group in groups.among(puzzles)))
    if round.for_teams:
        teams = round.contest.entrants.filter(kind=EntrantKind.TEAMS)
        sizes = teams.annotate(size=Count("members", Q(members__role=Role.SOLVER)))
        largest = max(sizes.values_list("size", flat=True), default=0)
        for level in course.levels[1:]:
            seats = sum(stage.seats or largest for stage in level)
            if seats < largest:
                titles = " and ".join(stage.title for stage in level)
                yield gettext("A team of %(size)s has only %(seats)s in %(stages)s.") % {
                    "size": largest,
                    "seats": counted(seats, "seat"),
                    "stages": titles,
                }


def of_playoff(round: Round, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    if not round.playoff:
        return
    rules, contest = round.playoff_rules, round.contest
    if puzzles and len(puzzles) < (needed := 2 * len(rules.ranks)):
        pool = counted(len(puzzles), "puzzle")
        yield gettext(
            "Its pool has %(pool)s, and needs %(needed)s: each player picks one and discards one."
        ) % {"pool": pool, "needed": needed}
    if rules.seeds:
        entered = contest.members.filter(role=Role.SOLVER, official=True).count()
        if entered < rules.ranks[-1]:
            yield gettext(
                "It needs %(ranks)s official players, and the contest has %(entered)s."
            ) % {"ranks": rules.ranks[-1], "entered": entered}
    ranked = contest.rounds.filter(
        entrants=EntrantKind.INDIVIDUALS, practice=False, tie_break=False, cancelled_at=None
    )
    if all(each.playoff for each in ranked):
        yield gettext("No individual round gives the ranks from which its players are chosen.")
    if rules.winner_of:
        feeder = contest.rounds.filter(slug=rules.winner_of).exclude(cancelled_at=None).first()
        if feeder:
            yield gettext("It awaits the winner of %(feeder)s, which is cancelled.") % {
                "feeder": feeder.title
            }
