"""The puzzle editor. Its draft lives in the browser, and nothing is stored until it is saved."""

from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache, wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

import solvers
from competition.models import Puzzle
from competition.permissions import Access, May, State
from competition.refusals import Code, Refused
from competition.services import rates
from competition.services.building import advice, puzzles
from competition.services.storing.submissions import read_json
from competition.views import control
from competition.views.base import View, in_round, round_page
from competition.views.building.base import puzzle_of
from competition.views.building.fields import TextField, genre_choices, points_field
from competition.views.forms import form_page, numbers
from solvers import editing
from solvers.formats import signs
from solvers.limits import MAX_EDITED_SIDE

MOST_PROBLEMS = 20


def _genre_choices() -> list[tuple[str, str]]:
    return [("", gettext("Choose one")), *genre_choices()]


class StartForm(forms.Form):
    genre = forms.ChoiceField(label=gettext_lazy("Genre"), choices=_genre_choices)
    rows = forms.IntegerField(
        label=gettext_lazy("Rows"), min_value=1, max_value=MAX_EDITED_SIDE, initial=9
    )
    columns = forms.IntegerField(
        label=gettext_lazy("Columns"), min_value=1, max_value=MAX_EDITED_SIDE, initial=9
    )


class DetailsForm(forms.Form):
    title = TextField(label=gettext_lazy("Title"))
    points = points_field()


def _as_json(view: Callable[..., dict[str, Any]]) -> View:
    """For the page's script, which shows a refusal's reason in place."""

    @wraps(view)
    def answer(request: HttpRequest, access: Access, **route: Any) -> HttpResponse:
        try:
            access.require(May.RUN)
            return JsonResponse(view(request, access, **route))
        except solvers.PuzzleError as error:
            return JsonResponse({"detail": str(error)}, status=400)
        except Refused as refusal:
            return JsonResponse({"detail": refusal.reason}, status=refusal.status)

    return answer


@lru_cache(maxsize=1000)
def _rate_of(member_id: int) -> rates.Rate:
    """Above the pace of the page's script, which rests between reviews."""
    return rates.Rate(30, 100)


def _draft(request: HttpRequest) -> editing.Draft:
    return editing.Draft.read(read_json(request.POST.get("draft", "")))


def _report(draft: editing.Draft, known_stage: str = "") -> dict[str, Any]:
    review = editing.review(draft)
    drawable = review.drawable
    return {
        "draft": draft.words,
        "stage": None if editing.stage_key(draft) == known_stage else editing.stage_of(draft),
        "pictures": editing.pictures_of(draft),
        "problems": [asdict(problem) for problem in review.problems[:MOST_PROBLEMS]],
        "file": solvers.dump(review.puzzle) if review.puzzle else "",
        "preview": solvers.render(drawable) if drawable else "",
    }


@require_POST
@in_round
@_as_json
def review(request: HttpRequest, access: Access) -> dict[str, Any]:
    """What a draft amounts to, after any `file` has replaced it or any `block` is pasted in."""
    _rate_of(access.member.pk).spend()
    draft, fields = _draft(request), request.POST
    if "file" in fields:
        if not signs.is_toml(fields["file"]):
            raise Refused(
                Code.MALFORMED, gettext("A puzzle file starts with the line `format = 1`.")
            )
        draft = editing.draft_of(solvers.load(str(fields["file"])))
    elif "block" in fields:
        draft = editing.pasted(draft, fields.get("block", ""), fields.get("layer", ""))
    return _report(draft, fields.get("stage", ""))


@require_POST
@in_round
@_as_json
def advise(request: HttpRequest, access: Access) -> dict[str, Any]:
    _rate_of(access.member.pk).spend()
    review, scope = editing.review(_draft(request)), getattr(request, "scope", {})
    if review.problems or review.puzzle is None:
        raise Refused(Code.MALFORMED, review.problems[0].message)
    question = request.POST.get("question", "")
    return asdict(advice.ask(access, review.puzzle, question, lambda: "abandoned" in scope))


@_as_json
def _save(request: HttpRequest, access: Access, puzzle: str | None) -> dict[str, Any]:
    review = editing.review(_draft(request))
    if review.problems or review.puzzle is None:
        raise Refused(
            Code.MALFORMED,
            gettext("Not saved. %(message)s") % {"message": review.problems[0].message},
        )
    if puzzle:
        for pk in numbers(request, "item"):  # its number may have changed since the page was drawn
            puzzle = puzzle_of(access, pk).slug
        saved = puzzles.replace(
            access, puzzle, review.puzzle, reason=request.POST.get("reason", "")
        )
    elif (details := DetailsForm(request.POST)).is_valid():
        saved = puzzles.add(access, review.puzzle, **details.cleaned_data)
    else:
        faults = (f"{details[name].label}: {errors[0]}" for name, errors in details.errors.items())
        raise Refused(Code.MALFORMED, " ".join(faults))
    if puzzle and access.state in (State.OPEN, State.PAUSED) and not access.round.practice:
        said = gettext("%(saved)s is saved. Solvers have the new version.")
        messages.success(request, said % {"saved": saved.title})
        return {"url": control.address(access.member, access.round.slug)}
    messages.success(request, gettext("%(saved)s is saved.") % {"saved": saved.title})
    return {"url": _way_back(access)}


def _way_back(access: Access) -> str:
    return reverse("round-setup", args=[access.member.contest.slug, access.round.slug])


def _page(
    request: HttpRequest, access: Access, draft: editing.Draft, puzzle: Puzzle | None = None
) -> HttpResponse:
    member, round = access.member, access.round
    subject = f"puzzle {puzzle.pk}" if puzzle else draft.genre.slug
    digest = salted_hmac("puzzlehall.drafts", f"{member.pk}:{round.pk}:{subject}").hexdigest()
    config = {
        "report": _report(draft),
        "reviewUrl": reverse("editor-review", args=[member.contest.slug, round.slug]),
        "adviceUrl": reverse("editor-advice", args=[member.contest.slug, round.slug]),
        "storageKey": f"puzzlehall:draft:{digest[:16]}",
    }
    return round_page(
        request,
        access,
        "editor/editor.html",
        config=config,
        puzzle=puzzle,
        correction=puzzle is not None and access.state is not State.WAITING,
        points=puzzles.DEFAULT_POINTS,
        way_back=_way_back(access),
    )


@form_page
@in_round
def new(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method == "POST":
        return _save(request, access, puzzle=None)
    access.require(May.RUN)
    form = StartForm(request.GET if "genre" in request.GET else None, label_suffix="")
    closed = access.state not in puzzles.states_for_adding(access.round)
    if closed or not form.is_valid():
        context = {"form": form, "closed": closed, "way_back": _way_back(access)}
        return round_page(request, access, "editor/start.html", **context)
    slug, rows, columns = (form.cleaned_data[name] for name in ("genre", "rows", "columns"))
    return _page(request, access, editing.Draft.empty(solvers.genres()[slug], rows, columns))


@form_page
@in_round
def existing(request: HttpRequest, access: Access, puzzle: str) -> HttpResponse:
    if request.method == "POST":
        return _save(request, access, puzzle=puzzle)
    access.require(May.RUN)
    found = access.puzzle(puzzle)
    try:
        draft = editing.draft_of(found.definition.load())
    except solvers.PuzzleError as error:
        raise Refused(
            Code.CONFLICT,
            gettext("%(found)s cannot be edited here. %(error)s")
            % {"found": found.title, "error": error},
        ) from error
    return _page(request, access, draft, found)
