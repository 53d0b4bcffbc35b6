"""Making a contest, and the pages about it as a whole."""

from dataclasses import replace

from django.contrib import messages
from django.db.models import Count, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from competition import permissions
from competition.exchange import championship, package_files, packages
from competition.exchange.faults import MAX_SHOWN
from competition.models import Contest, Member, Role, User
from competition.permissions import State
from competition.refusals import Code, Refused
from competition.services.building import founding, preflight, programme, renewals
from competition.services.building.presets import PRESETS, ROUND_PRESETS
from competition.views.base import contest_page, for_organizer, signed_in
from competition.views.building import milestones
from competition.views.building.base import press
from competition.views.building.contest_forms import PACKAGE_MEGABYTES, NewContestForm, SettingsForm
from competition.views.forms import Form, form_page
from competition.views.uploads import takes_files


def _from_package(request: HttpRequest, user: User, form: NewContestForm) -> Contest:
    upload, title, slug = (form.cleaned_data[name] for name in ("package", "title", "slug"))
    with package_files.open_upload(upload.read(), upload.name) as files:
        package = packages.read_files(files, upload.name)
    plan = package.plan
    if not slug:
        taken = Contest.objects.filter(slug=plan.slug).exists()
        slug = founding.free_slug(plan.slug) if taken else plan.slug
    contest = founding.from_plan(user, replace(plan, slug=slug, title=title or plan.title))
    for warning in package.warnings[:MAX_SHOWN]:
        messages.warning(request, str(warning))
    if more := len(package.warnings[MAX_SHOWN:]):
        messages.warning(
            request, gettext("The package gave %(more)s more warnings.") % {"more": more}
        )
    return contest


def _create(request: HttpRequest, user: User, form: NewContestForm) -> HttpResponse:
    data = form.cleaned_data
    start, names = data["start"], (data["slug"], data["title"])
    if start in PRESETS:
        contest = founding.from_preset(user, *names, PRESETS[start])
        return redirect("round-setup", contest.slug, contest.rounds.get().slug)
    if start == "whole-championship":
        (plan, proofs), title = championship.read(), data["title"]
        plan = replace(plan, slug=data["slug"] or founding.free_slug(title), title=title)
        return redirect("fresh-puzzles", founding.from_championship(user, plan, proofs).slug)
    if start == "copy":
        source = form.own[data["source"]]
        contest = founding.from_copy(source, *names, with_puzzles=data["with_puzzles"])
    else:
        contest = _from_package(request, user, form)
    return redirect("contest-setup", contest.slug)


@takes_files(PACKAGE_MEGABYTES)
@form_page
@signed_in
def new(request: HttpRequest, user: User) -> HttpResponse:
    founding.require_creator(user)
    own = user.memberships.filter(role=Role.ORGANIZER).select_related("contest", "user")
    form = NewContestForm.of(request, own=list(own.order_by("-pk")))
    if form.is_valid():
        with form.refusals():
            return _create(request, user, form)
    return render(request, "building/new_contest.html", {"form": form, "presets": PRESETS})


@form_page
@for_organizer
def setup(request: HttpRequest, member: Member) -> HttpResponse:
    contest = member.contest
    if request.method == "POST":
        if preset := ROUND_PRESETS.get(request.POST.get("preset", "")):
            return redirect("round-setup", contest.slug, programme.add_round(member, preset).slug)
        buttons = {
            "up": lambda pk: programme.move_round(member, pk, -1),
            "down": lambda pk: programme.move_round(member, pk, 1),
            "delete": lambda pk: programme.delete_round(member, pk),
        }
        press(request, buttons)
        return redirect("contest-setup", contest.slug)
    sums = contest.rounds.annotate(count=Count("puzzles"), total=Sum("puzzles__points"))
    sizes = {round.slug: round for round in sums}
    rounds = [
        (access, sizes[slug], not access.round.practice and access.state is not State.WAITING)
        for slug, access in permissions.access_now(member).items()
    ]
    steps = milestones.of(contest, [round for _, round, _ in rounds])
    return contest_page(
        request,
        member,
        "building/contest.html",
        rounds=rounds,
        presets=ROUND_PRESETS,
        survey=renewals.survey(contest),
        milestones=steps,
        next_milestone=next(step for step in steps if not step.done),
        under_way=any(begun for _, _, begun in rounds),
    )


@form_page
@for_organizer
def settings(request: HttpRequest, member: Member) -> HttpResponse:
    form = SettingsForm.of(request, contest=member.contest)
    if form.is_valid():
        with form.refusals():
            founding.change(member, form.settings(), form.cleaned_data["reason"])
            messages.success(request, gettext("The settings are saved."))
            return redirect("contest-setup", member.contest.slug)
    begun = founding.has_begun(member.contest)
    return contest_page(request, member, "building/contest_settings.html", form=form, begun=begun)


@form_page
@for_organizer
def delete(request: HttpRequest, member: Member) -> HttpResponse:
    form, contest = Form.of(request), member.contest
    if form.is_valid():
        with form.refusals():
            if request.POST.get("slug", "").strip() != contest.slug:
                raise Refused(
                    Code.MALFORMED,
                    gettext("Type %(contest)s to delete the contest.") % {"contest": contest.slug},
                )
            founding.delete(member)
            messages.success(
                request, gettext("%(contest)s is deleted.") % {"contest": contest.title}
            )
            return redirect("home")
    return contest_page(request, member, "building/delete_contest.html", form=form)


@require_safe
@for_organizer
def before_the_day(request: HttpRequest, member: Member) -> HttpResponse:
    def address(finding: preflight.Finding) -> str:
        arguments = [member.contest.slug, *finding.arguments]
        return finding.route and reverse(finding.route, args=arguments)

    checks = preflight.checks(member)
    failed = [(c, [(each, address(each)) for each in c.findings]) for c in checks if c.findings]
    coming = [access for access in preflight.to_be_played(member) if not access.round.paper]
    playing = [a for a in coming if a.state is State.WAITING or not a.round.practice]
    return contest_page(
        request,
        member,
        "building/preflight.html",
        failed=failed,
        passed=[check for check in checks if not check.findings],
        access=next(iter(playing), None),
    )
