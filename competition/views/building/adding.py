"""Adding puzzles from links and files, with a preview wherever something needs a look."""

from dataclasses import asdict, dataclass
from decimal import Decimal

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy, ngettext

import solvers
from competition.exchange import offers
from competition.exchange.faults import BadFile
from competition.exchange.offers import Offer, Reading
from competition.models import Role
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import groups, uploads
from competition.services.monitoring import workers
from competition.views.building.base import back, for_builder, setup_page
from competition.views.building.contest_forms import PACKAGE_MEGABYTES
from competition.views.building.fields import file_input, genre_choices
from competition.views.forms import Form, form_page
from competition.views.uploads import takes_files
from competition.words import counted
from solvers.clues.artwork import RULES


class SourcesForm(Form):
    links = forms.CharField(
        label=gettext_lazy("Paste links, one on each line"),
        required=False,
        strip=False,  # so that lines keep their numbers
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "data-kilobytes": 500}),
        help_text=gettext_lazy(
            "From puzz.link or Penpa+. A title may stand before a link, and points after it."
        ),
    )
    dropped = forms.Field(
        label=gettext_lazy("Or drop files here"),
        required=False,
        widget=file_input(PACKAGE_MEGABYTES, many=True),
        help_text=format_lazy(
            gettext_lazy(
                "Puzzle files, pictures, a zip of them, or a package. Up to "
                "{data_upload_max_number_files} files and {package_megabytes} MB."
            ),
            data_upload_max_number_files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
            package_megabytes=PACKAGE_MEGABYTES,
        ),
    )


def round_setup(
    request: HttpRequest, access: Access, form: SourcesForm, readable: int = 0
) -> HttpResponse:
    round = access.round
    listed = list(access.puzzles())
    commissions = list(round.commissions.all())
    coming = [each for each in commissions if not each.failure]
    pending = sum(not puzzle.definition.proof for puzzle in listed)
    working = bool(pending or coming)
    return setup_page(
        request,
        access,
        "round",
        form=form,
        readable=readable,
        puzzles=listed,
        doubtful=[
            p
            for p in listed
            if p.definition.proof not in ("", "unique") or not p.definition.verified
        ],
        groups=groups.among(listed),
        total=sum((puzzle.points for puzzle in listed), Decimal(0)),
        verified=len(listed) - pending,
        coming=coming,
        failures=[each for each in commissions if each.failure],
        working=working,
        no_worker=working and not workers.serve(workers.SOLVING),
        upload=round.puzzle_uploads.filter(member=access.member).only("pk", "round").first(),
        has_solvers=access.member.contest.members.filter(role=Role.SOLVER).exists(),
    )


def _added(request: HttpRequest, access: Access, added: int, given: int) -> HttpResponse:
    said = gettext("%(puzzles)s added.") % {"puzzles": counted(added, "puzzle")}
    if (count := given - added) > 0:
        repeats = ngettext("%(count)s repeat left out.", "%(count)s repeats left out.", count)
        said += " " + repeats % {"count": count}
    messages.success(request, said)
    return back(access)


@takes_files(PACKAGE_MEGABYTES)
@form_page
@for_builder
def add(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method != "POST":
        return back(access)
    form, readable = SourcesForm.of(request), 0
    if form.is_valid():
        with form.refusals():
            files = [(file.name or "", file.read()) for file in request.FILES.getlist("dropped")]
            found, faults = offers.gather(form.cleaned_data["links"], files)
            if faults and not (found and "partly" in request.POST):
                readable = len(found)
                if found and files:  # a page cannot send the files again, so they wait here
                    uploads.keep(access, [asdict(offer) for offer, _ in found])
                raise BadFile(*faults)
            for fault in faults:
                messages.warning(request, gettext("Left out: %(fault)s") % {"fault": fault})
            if not found:
                raise Refused(Code.MALFORMED, gettext("Paste a link, or choose a file."))
            plain = [(r.puzzle, o.settings()) for o, r in found if r.puzzle and not r.remarks]
            if len(plain) == len(found) and not any(offer.is_penpa for offer, _ in found):
                return _added(request, access, uploads.add_all(access, plain), len(plain))
            kept = uploads.keep(access, [asdict(offer) for offer, _ in found])
            return back(access, "review-puzzles", kept.pk)
    return round_setup(request, access, form, readable)


@dataclass(frozen=True)
class _Row:
    offer: Offer
    genre: str
    reading: Reading
    left_out: bool
    seen: bool  # whether the page that was sent showed it in this genre

    @property
    def answer(self) -> SafeString | None:
        """Asked only of a drawing, whose one solution is its stored answer."""
        puzzle = self.reading.puzzle
        found = solvers.solve(puzzle).solutions if puzzle else ()
        return mark_safe(solvers.render(puzzle, found[0])) if puzzle and found else None

    @property
    def has_rules(self) -> bool:
        return bool(self.reading.puzzle and self.reading.puzzle.clues(RULES.key))

    @property
    def picture(self) -> SafeString | None:
        """Until its genre is chosen, a Penpa+ link is shown as it is drawn."""
        puzzle = self.reading.puzzle
        if puzzle is None and self.offer.is_penpa:
            puzzle = self.offer.read("drawing").puzzle
        return mark_safe(solvers.render(puzzle)) if puzzle else None  # the engine escapes text


def _row(request: HttpRequest, number: int, offer: Offer) -> _Row:
    sent = request.POST
    genre = sent.get(f"genre-{number}") or (sent.get("genre", "") if offer.is_penpa else "")
    seen = sent.get(f"seen-{number}", "") == genre
    return _Row(offer, genre, offer.read(genre), f"leave-{number}" in sent, seen)


@form_page
@for_builder
def review(request: HttpRequest, access: Access, upload: int) -> HttpResponse:
    kept, form = uploads.find(access, upload), Form.of(request)
    if "discard" in request.POST:
        uploads.discard(kept)
        return back(access)
    rows = [_row(request, n, Offer(**offer)) for n, offer in enumerate(kept.offers)]
    if form.is_valid() and "add" in request.POST:
        with form.refusals():
            wanted = [row for row in rows if not row.left_out]
            grids = [(r.reading.puzzle, r.offer.settings()) for r in wanted if r.reading.puzzle]
            if len(grids) < len(wanted):
                reason = gettext(
                    "Nothing was added. Choose a genre that fits each puzzle, or leave it out."
                )
                raise Refused(Code.MALFORMED, reason)
            if not all(row.seen for row in wanted):
                raise Refused(
                    Code.MALFORMED, gettext("Look at the new previews first, then add them.")
                )
            return _added(request, access, uploads.add_all(access, grids, kept), len(grids))
    return setup_page(
        request,
        access,
        "review",
        form=form,
        rows=rows,
        genres=genre_choices(),
        undecided=sum(row.offer.is_penpa and not row.genre for row in rows),
    )
