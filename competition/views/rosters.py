"""Importing a list of people through a preview, and taking the roster away."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe

from competition.exchange import downloads, roster_layouts, rosters, sheets
from competition.exchange.faults import MAX_SHOWN, BadFile
from competition.exchange.roster_cells import READERS
from competition.models import Member, RosterUpload
from competition.services.enrolling import roster_uploads
from competition.views.base import contest_page, for_organizer
from competition.views.forms import Form, form_page
from competition.views.uploads import MEGABYTE, takes_files

_MEGABYTES = sheets.MAX_BYTES // MEGABYTE
_AUTOMATIC = [("", gettext_lazy("Automatic"))]
_SHOWN = 200  # people
_SAMPLE = 4  # rows


class UploadForm(Form):
    file = forms.FileField(
        label=gettext_lazy("A CSV or Excel file"),
        required=False,
        help_text=format_lazy(
            gettext_lazy("Up to {megabytes} MB and {max_rows} rows."),
            megabytes=_MEGABYTES,
            max_rows=format(sheets.MAX_ROWS, ","),
        ),
    )
    paste = forms.CharField(
        label=gettext_lazy("Or paste the list"),
        required=False,
        strip=False,  # a leading tab is an empty cell
        widget=forms.Textarea({"rows": 10}),
        help_text=gettext_lazy("One person a line, typed or copied from a spreadsheet."),
    )

    def clean(self) -> None:
        file, paste = self.cleaned_data.get("file"), self.cleaned_data.get("paste", "").strip()
        if not self.errors and bool(file) == bool(paste):
            raise forms.ValidationError(gettext("Choose a file, or else paste a list."))


class ReadingForm(Form):
    encoding = forms.ChoiceField(
        label=gettext_lazy("Encoding"),
        choices=[*_AUTOMATIC, *sheets.ENCODINGS.items()],
        required=False,
    )
    separator = forms.ChoiceField(
        label=gettext_lazy("Separator"),
        choices=[*_AUTOMATIC, *sheets.SEPARATORS.items()],
        required=False,
    )
    start = forms.IntegerField(label=gettext_lazy("Starts at line"), min_value=1, required=False)
    header = forms.ChoiceField(
        label=gettext_lazy("That line is"),
        choices=[
            *_AUTOMATIC,
            ("yes", gettext_lazy("The header")),
            ("no", gettext_lazy("The first person")),
        ],
        required=False,
    )


@takes_files(_MEGABYTES)
@form_page
@for_organizer
def upload(request: HttpRequest, member: Member) -> HttpResponse:
    form = UploadForm.of(request)
    if form.is_valid():
        file = form.cleaned_data["file"]
        name = file.name if file else gettext("The pasted list")
        content = file.read() if file else form.cleaned_data["paste"].encode()
        with form.refusals():
            sheets.is_workbook(content, name)
            kept = roster_uploads.keep(member, name, content)
            return redirect("roster-preview", member.contest.slug, kept.key)
    return contest_page(request, member, "people/upload.html", form=form)


@dataclass(frozen=True)
class _Column:
    heading: str
    sample: list[str]
    holds: str | None


def _mended(
    table: roster_layouts.Table, columns: list[str | None], sent: QueryDict
) -> dict[str, Any]:
    """The table with the organizer's repairs, which spare them a trip to their spreadsheet."""
    shown: dict[str, Any] = {}
    if "team" in columns:
        column = columns.index("team")
        filled = table.with_teams_carried_down(column)
        merged = "role" not in columns and table.looks_merged(column)
        shown["blanks"] = sent.get("blanks") or ("above" if merged else "none")
        shown["carried"] = sum(a != b for a, b in zip(table.body, filled.body, strict=True))
        table = filled if shown["blanks"] == "above" else table
    lines = {*sent.get("without", "").split(), *sent.get("leave", "").split()}
    shown["left_out"] = [
        (row.line, " ".join(filter(None, row.cells)))
        for row in table.body
        if str(row.line) in lines
    ]
    body = [row for row in table.body if str(row.line) not in lines]
    return shown | {"table": replace(table, body=body)}


def _leavable(roster: rosters.Roster, table: roster_layouts.Table) -> list[int]:
    """If every line is at fault, it is the reading that is wrong."""
    faulty = {fault.line for fault in roster.faults}
    lines = [row.line for row in table.body if row.line in faulty]
    return lines if len(lines) < len(table.body) else []


def _read(
    roster: rosters.Roster,
    kept: RosterUpload,
    options: dict[str, Any],
    chosen: list[str],
    sent: QueryDict,
) -> dict[str, Any]:
    """Fills the roster, and gives what the page shows of the file."""
    data = bytes(kept.content)
    table = roster_layouts.table_of(data, kept.name, **options)
    columns = [c if c in READERS else None for c in chosen] if chosen else table.columns(roster)
    mended = _mended(table, columns, sent)
    table = mended["table"]
    roster.read(table.header, table.body, columns)
    headings = table.header.cells if table.header else []
    shown = [
        _Column(
            "".join(headings[n : n + 1]),
            ["".join(row.cells[n : n + 1])[:50] for row in table.body[:_SAMPLE]],
            holds,
        )
        for n, holds in enumerate(columns[: sheets.MAX_COLUMNS])
    ]
    guessed = None if options["encoding"] else sheets.guessed_encoding(data, kept.name)
    return mended | {"columns": shown, "guessed_encoding": guessed}


@form_page
@for_organizer
def preview(request: HttpRequest, member: Member, key: str) -> HttpResponse:
    kept, slug = roster_uploads.kept(member, key), member.contest.slug
    if "discard" in request.POST:
        roster_uploads.discard(member)
        return redirect("roster", slug)
    form, roster = ReadingForm(request.POST), rosters.Roster(member.contest, kept.name)
    context: dict[str, Any] = {}
    changes = []
    if form.is_valid():
        # The columns were chosen for one way of reading the file, and do not suit another.
        reading = ascii(list(form.cleaned_data.values()))
        same = request.POST.get("reading") == reading
        try:
            chosen = request.POST.getlist("column") if same else []
            context = _read(roster, kept, form.cleaned_data, chosen, request.POST)
        except BadFile as bad:
            roster.faults += bad.faults
        changes = roster.foresee(member.user)
        seen = f"{reading} {[column.holds for column in context.get('columns', [])]}"
        if "table" in context:
            context["leavable"] = _leavable(roster, context["table"])
        context |= {"reading": reading, "seen": seen}
        if "import" in request.POST and not roster.faults:
            context["unseen"] = request.POST.get("seen") != seen
            if not context["unseen"]:
                done = roster_uploads.finish(member, list(roster.entries.values()))
                new = sum(change.is_new for change in done)
                changed = sum(bool(change.former) and not change.is_new for change in done)
                messages.success(
                    request,
                    gettext("Imported: %(new)s new, %(changed)s changed.")
                    % {"new": new, "changed": changed},
                )
                return redirect("people", slug)
    # Changes to people who are there already matter most, and must not fall off the end.
    changes.sort(key=lambda change: (change.is_new or not change.former, not change.is_new))
    return contest_page(
        request,
        member,
        "people/preview.html",
        **context,
        form=form,
        roster=roster,
        most=f":{MAX_SHOWN}",
        workbook=kept.content[:2] == b"PK",
        kinds={name: name.replace("_", " ").capitalize() for name in READERS},
        changes=changes[:_SHOWN],
        count=len(changes),
        new=sum(change.is_new for change in changes),
        changed=sum(bool(change.former) and not change.is_new for change in changes),
    )


@require_safe
@for_organizer
def export(request: HttpRequest, member: Member, suffix: str) -> HttpResponse:
    header, *rows = rosters.export_roster(member.contest)
    return downloads.table(list(map(str, header)), rows, f"{member.contest.slug}-roster", suffix)
