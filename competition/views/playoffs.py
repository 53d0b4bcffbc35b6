"""A playoff's page, with its draft and the organizer's steps, and the spectators' view."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe

from competition.permissions import Access, May, State
from competition.refusals import Code, Refused
from competition.services.playoffs import drafts, races, seeding
from competition.views import filters
from competition.views.base import in_round, round_page
from competition.views.forms import form_page, numbers


def _act(request: HttpRequest, access: Access) -> None:
    form = request.POST

    def number(name: str) -> int | None:
        return next(iter(numbers(request, name)), None)

    pick, discard = form.get("pick"), form.get("discard") or None
    acts: dict[str, Callable[[], None]] = {
        "seed": lambda: seeding.seed(access),
        "lots": lambda: seeding.seed(access, by_lot=True),
        "draft": lambda: drafts.take_turn(access, pick, number("slot"), discard),
        "halt": lambda: drafts.halt(access, number("slot"), form.get("reason", "")),
        "replace": lambda: drafts.replace(access, pick),
        "go-on": lambda: drafts.go_on(access),
        "admit": lambda: races.admit(access, form.get("spectators"), number("delay_seconds")),
    }
    if form.get("do") not in acts:
        raise Refused(Code.MALFORMED, gettext("The form does not say what to do."))
    acts[str(form["do"])]()


@form_page
@in_round
def page(request: HttpRequest, access: Access) -> HttpResponse:
    draft = drafts.Draft(access.round)
    if request.method == "POST":
        try:
            _act(request, access)
        except Refused as refusal:
            messages.error(request, refusal.reason)
        return redirect(request.path)
    told = draft.told(access)
    label = gettext("%(slug)s %(genre_name)s, %(points)s points")
    labels = {p["slug"]: label % p for p in told["pool"]}
    fates = {p[key]: fate % p for p in told["players"] for key, fate in _FATES}
    seeking = May.JUDGE in access.may and access.state is State.WAITING
    return round_page(
        request,
        access,
        "playoffs/playoff.html",
        playoff=told,
        pool=[(label, fates.get(slug)) for slug, label in labels.items()],
        order=[labels.get(slug) for slug in told["order"]],
        options=[(slug, labels[slug]) for slug in told["options"]],
        chooser=draft.chooser,
        ties=seeding.ties(access.member.contest) if seeking and not draft.seeds else [],
        watches=access.watches_after is not None,
        race=races.watch(access) if draft.halt and May.RUN in access.may else None,
    )


_FATES = (
    ("pick", gettext_lazy("picked by %(name)s")),
    ("discard", gettext_lazy("discarded by %(name)s")),
)


@require_safe
@in_round
def race(request: HttpRequest, access: Access) -> HttpResponse:
    seen = races.watch(access)
    lanes = []
    for lane in seen["lanes"]:
        board, ahead = lane["board"], [None] * (seen["slots"] - len(lane["solved"]))
        picture = filters.picture(board["grid"], board["marks"]) if board else ""
        lanes.append(lane | {"track": lane["solved"] + ahead, "picture": picture})
    return round_page(request, access, "playoffs/race.html", race=seen | {"lanes": lanes})
