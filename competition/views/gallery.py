"""The public gallery of genres. It knows their examples, and no other puzzle."""

from functools import cache, lru_cache

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import pgettext_lazy
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

import solvers
from competition.refusals import Code, Refused
from competition.services import rates
from competition.services.storing.submissions import read_json, read_marks
from competition.services.verdicts.grading import as_json
from solvers.catalog import FAMILIES, example_path, members
from solvers.drawing import scene_of
from solvers.notation import validate

_TITLES = {
    "nonograms": pgettext_lazy("family", "Nonograms"),
    "areas": pgettext_lazy("family", "Shading areas"),
    "dynasty": pgettext_lazy("family", "Dynasty"),
    "oblongs": pgettext_lazy("family", "Oblongs"),
    "streams": pgettext_lazy("family", "Streams"),
    "rooms": pgettext_lazy("family", "Shading in regions"),
    "stones": pgettext_lazy("family", "Stones"),
    "shadings": pgettext_lazy("family", "Shadings"),
    "snakes": pgettext_lazy("family", "Snakes"),
    "placements": pgettext_lazy("family", "Placing objects"),
    "objects": pgettext_lazy("family", "Objects"),
    "loops": pgettext_lazy("family", "Loops"),
    "paths": pgettext_lazy("family", "Paths"),
    "courses": pgettext_lazy("family", "Courses"),
    "circuits": pgettext_lazy("family", "Circuits"),
    "trails": pgettext_lazy("family", "Trails"),
    "moves": pgettext_lazy("family", "Moves"),
    "figures": pgettext_lazy("family", "Figures"),
    "statues": pgettext_lazy("family", "Statues"),
    "divisions": pgettext_lazy("family", "Dividing the grid"),
    "partitions": pgettext_lazy("family", "Partitions"),
    "dissections": pgettext_lazy("family", "Dissections"),
    "splitters": pgettext_lazy("family", "Splitters"),
    "numbers": pgettext_lazy("family", "Numbers"),
    "equations": pgettext_lazy("family", "Equations"),
    "hexagons": pgettext_lazy("family", "Hexagons"),
    "squares": pgettext_lazy("family", "Squares"),
    "pointers": pgettext_lazy("family", "Pointers"),
    "wordgrids": pgettext_lazy("family", "Wordgrids"),
    "surfaces": pgettext_lazy("family", "Surfaces"),
    "words": pgettext_lazy("family", "Words"),
    "elastics": pgettext_lazy("family", "Elastic networks"),
    "codes": pgettext_lazy("family", "Codes and blocks"),
    "reckoning": pgettext_lazy("family", "Darts, beads and weights"),
    "observation": pgettext_lazy("family", "Observation"),
    "mosaics": pgettext_lazy("family", "Mosaics"),
}


def _genre(slug: str) -> solvers.Genre:
    if slug not in solvers.genres():
        raise Http404
    return solvers.genres()[slug]


@cache
def _picture(genre: solvers.Genre, *, solved: bool) -> SafeString:
    marks = solvers.load_marks(example_path(genre)) if solved else None
    return mark_safe(solvers.render(genre.example, marks))  # the engine escapes all text


@lru_cache(maxsize=10_000)
def _rate_at(address: str) -> rates.Rate:
    return rates.for_gallery()


@require_safe
def genres(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:100]
    words = query.casefold().split()
    families = []
    for name in FAMILIES:
        title = str(_TITLES.get(name, name.capitalize()))
        found = [
            (genre, _picture(genre, solved=False))
            for genre in sorted(members(name).values(), key=lambda genre: genre.name)
            if all(
                w in f"{title} {genre.slug} {genre.name} {genre.rules_text}".casefold()
                for w in words
            )
        ]
        if found:
            families.append((title, found))
    return render(request, "gallery/genres.html", {"families": families, "query": query})


@require_safe
def genre(request: HttpRequest, genre: str) -> HttpResponse:
    found, check_url = _genre(genre), reverse("genre-check", args=[genre])
    context = {
        "genre": found,
        "playable": [{**scene_of(found.example), "slug": genre, "check_url": check_url}],
        "solution": _picture(found, solved=True),
        "file": solvers.dump(found.example),
    }
    return render(request, "gallery/genre.html", context)


@csrf_exempt  # it changes nothing, and depends on no one's session
@require_POST
def check(request: HttpRequest, genre: str) -> HttpResponse:
    example = _genre(genre).example
    try:
        _rate_at(request.META.get("REMOTE_ADDR", "")).spend()
        content = read_json(request.body)
        marks = read_marks(content.get("marks") if isinstance(content, dict) else None, "marks")
        try:
            validate(example, marks)
        except solvers.PuzzleError as error:
            raise Refused(Code.MALFORMED, str(error)) from error
    except Refused as refusal:
        return JsonResponse({"detail": refusal.reason}, status=refusal.status)
    return JsonResponse(as_json(solvers.check(example, solvers.Marks(marks))))
