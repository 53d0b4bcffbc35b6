"""The forms that make a contest, and that change its settings."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext, gettext_lazy

from competition.exchange.package_files import MAX_TOTAL_BYTES
from competition.models import Contest, EntrantKind, Member, Showing
from competition.scoring.tie_breaks import CRITERIA, chain
from competition.services.building.presets import PRESETS
from competition.services.building.programme import MAX_ROUNDS
from competition.services.texts import MAX_REASON
from competition.views.building.fields import SlugField, TextField, file_input, flag, one_of
from competition.views.forms import Form
from competition.views.uploads import MEGABYTE
from competition.words import word

PACKAGE_MEGABYTES = MAX_TOTAL_BYTES // MEGABYTE
_STARTS = {name: preset.label for name, preset in PRESETS.items()}
_OTHER_STARTS = [("whole-championship", ""), ("copy", ""), ("package", "")]


class NewContestForm(Form):
    title = TextField(label=gettext_lazy("Title"), widget=forms.TextInput({"autofocus": True}))
    start = one_of(gettext_lazy("Start from"), [*_STARTS.items(), *_OTHER_STARTS], initial="class")
    source = forms.ChoiceField(label=gettext_lazy("Contest to copy"), required=False)
    with_puzzles = flag(
        gettext_lazy("Copy its puzzles too"),
        gettext_lazy("People and results are never copied."),
        initial=True,
    )
    package = forms.FileField(
        label=gettext_lazy("Package"),
        required=False,
        widget=file_input(PACKAGE_MEGABYTES, accept=".zip"),
        help_text=format_lazy(
            gettext_lazy("A zip with contest.toml, of up to {package_megabytes} MB."),
            package_megabytes=PACKAGE_MEGABYTES,
        ),
    )
    slug = SlugField(
        label=gettext_lazy("Short name"),
        required=False,
        help_text=gettext_lazy(
            "It goes in the contest's addresses for good. By default it follows the title."
        ),
    )

    def __init__(self, *arguments: Any, own: Sequence[Member]) -> None:
        super().__init__(*arguments)
        self.own = {member.contest.slug: member for member in own}
        choices = [(slug, member.contest.title) for slug, member in self.own.items()]
        self.fields["source"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        start = self.cleaned_data.get("start")
        needs = {
            "title": (start != "package", gettext("Give the contest a title.")),
            "source": (start == "copy", gettext("Choose the contest to copy.")),
            "package": (start == "package", gettext("Choose the package's zip.")),
        }
        for name, (needed, message) in needs.items():
            if needed and name not in self.errors and not self.cleaned_data.get(name):
                self.add_error(name, message)
        return self.cleaned_data


class SettingsForm(Form):
    title = TextField(label=gettext_lazy("Title"), required=True)
    standings = one_of(
        gettext_lazy("What solvers see of the standings"),
        [
            (Showing.PUBLISHED, gettext_lazy("The rounds that are published")),
            (Showing.LIVE, gettext_lazy("Scores as they come in")),
            (Showing.HIDDEN, gettext_lazy("Nothing, until you reveal them")),
        ],
    )
    best_rounds = forms.IntegerField(
        label=gettext_lazy("Rounds that count"),
        min_value=1,
        max_value=MAX_ROUNDS,
        required=False,
        help_text=gettext_lazy(
            "A person's total is that of their best so many. Leave it empty to count all."
        ),
    )
    year = forms.IntegerField(
        label=gettext_lazy("Year"),
        min_value=1900,
        max_value=2200,
        help_text=gettext_lazy("Under 18 and Over 50 go by this year."),
    )
    ties = one_of(
        gettext_lazy("Equal totals"),
        [
            ("none", gettext_lazy("Share a rank")),
            ("wpc", gettext_lazy("Are ordered as at the World Puzzle Championship")),
            ("own", gettext_lazy("Are ordered by criteria that I choose")),
        ],
    )
    reason = TextField(
        max_length=MAX_REASON, label=gettext_lazy("Reason, if you change the ranking")
    )

    def __init__(self, *arguments: Any, contest: Contest) -> None:
        stored = contest.tie_breaks
        initial = {name: getattr(contest, name) for name in self._own}
        initial["ties"] = "own" if isinstance(stored, dict) else stored or "none"
        super().__init__(*arguments)
        self.initial = initial
        self.contest = contest
        self.chains = {kind: self._add_chain(kind) for kind in ("individuals", "teams")}

    _own = ("title", "standings", "best_rounds", "year")

    def _add_chain(self, kind: str) -> list[forms.BoundField]:
        """A field for each criterion that there could be. The page shows the next empty one."""
        choices = [
            (name, word(criterion.label, "tie-break").capitalize())
            for name, criterion in CRITERIA.items()
            if kind == EntrantKind.TEAMS or not criterion.teams_only
        ]
        chosen = iter(chain(self.contest.tie_breaks, kind))
        names = [f"{kind}_{n}" for n in range(len(choices))]
        for name in names:
            self.fields[name] = forms.ChoiceField(
                label=gettext("First by") if name == names[0] else gettext("Then by"),
                choices=[("", gettext("Nothing")), *choices],
                required=False,
                initial=next(chosen, ""),
            )
        return [self[name] for name in names]

    def settings(self) -> dict[str, Any]:
        data, stored = self.cleaned_data, self.contest.tie_breaks
        ties: Any = {"none": None, "wpc": "wpc"}.get(data["ties"])
        if data["ties"] == "own":
            ties = {
                kind: list(dict.fromkeys(data[f.name] for f in fields if data[f.name]))
                for kind, fields in self.chains.items()
            }
            if isinstance(stored, dict) and all(ties[k] == chain(stored, k) for k in ties):
                ties = stored
        return {name: data[name] for name in self._own} | {"tie_breaks": ties}
