"""The organizer's list of people, with their sign-in slips."""

import textwrap

import segno
from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_lazy, ngettext
from django.views.decorators.http import require_POST

from competition import permissions
from competition.exchange import roster_cells
from competition.models import Credential, Member
from competition.permissions.accounts import require_keys_of
from competition.refusals import Code, Refused
from competition.services.building import founding
from competition.services.enrolling import accounts, teams
from competition.services.enrolling import people as enrolment
from competition.services.running import presence
from competition.views.addresses import is_local, link_for_others
from competition.views.base import contest_page, for_organizer
from competition.views.forms import CellField, Form, form_page, numbers

PAGE = 200


class GroupForm(Form):
    do = forms.ChoiceField(
        label=gettext_lazy("With the ticked people"),
        choices=[
            ("move", gettext_lazy("Move to the team")),
            ("unteam", gettext_lazy("Take out of their teams")),
            ("sort", gettext_lazy("Add to the category")),
            ("unsort", gettext_lazy("Take out of the category")),
            ("slips", gettext_lazy("Make sign-in slips")),
        ],
    )
    name = CellField(
        "team",
        label=gettext_lazy("Team or category"),
        required=False,
        widget=forms.TextInput({"list": "groups", "autocomplete": "off"}),
    )

    def clean(self) -> None:
        do, name = self.cleaned_data.get("do"), self.cleaned_data.get("name")
        if do in ("move", "sort", "unsort") and name == "":
            self.add_error("name", gettext("Name the team or the category. It may be a new one."))
        elif do == "sort" and name:
            CellField(roster_cells.category).clean(name)


def _everyone(member: Member) -> QuerySet[Member]:
    links = accounts.working(Credential.Kind.LINK).filter(user=OuterRef("user"))
    members = enrolment.members_of(member.contest).annotate(has_link=Exists(links))
    return members.order_by("role", "team__name", "user__name", "pk")


def _on_the_roster(member: Member) -> QuerySet[Member]:
    managed = permissions.accounts_managed_by(member).filter(erased=False)
    return _everyone(member).filter(user__in=managed)


def _chosen(request: HttpRequest, member: Member) -> Member:
    username = request.POST.get("username", "").replace("\0", "")
    chosen = _everyone(member).filter(user__username=username).first()
    if chosen is None:
        raise Refused(Code.MISSING, gettext("No one on the roster has that username."))
    require_keys_of(member, chosen.user)
    return chosen


def _found(request: HttpRequest, member: Member) -> QuerySet[Member]:
    found = _everyone(member)
    for word in request.GET.get("q", "").replace("\0", "").split()[:5]:
        places = ("user__name", "user__username", "team__name", "role", "country")
        found = found.filter(Q(*((f"{p}__icontains", word) for p in places), _connector=Q.OR))
    if category := request.GET.get("category"):
        found = found.filter(pk__in=[m.pk for m in teams.in_category(member.contest, category)])
    return found


@form_page
@for_organizer
def people(request: HttpRequest, member: Member) -> HttpResponse:
    contest, form, ticked = member.contest, GroupForm.of(request), numbers(request, "ticked")
    if form.is_valid():
        do, name = form.cleaned_data["do"], form.cleaned_data["name"]
        with form.refusals():
            if do == "slips":
                return _slips(request, member, _on_the_roster(member).filter(pk__in=ticked))
            chosen = list(_everyone(member).filter(pk__in=ticked))
            if do in ("move", "unteam"):
                count = teams.move(contest, chosen, name if do == "move" else "", member.user)
            else:
                where = {"into" if do == "sort" else "out_of": name}
                count = teams.sort(contest, chosen, member.user, **where)
            done = ngettext("Done for %(count)s solver.", "Done for %(count)s solvers.", count)
            messages.success(request, done % {"count": count})
            return redirect(request.get_full_path())
    return contest_page(
        request,
        member,
        "people/list.html",
        form=form,
        ticked=ticked,
        page=Paginator(_found(request, member), PAGE).get_page(request.GET.get("page")),
        everyone=contest.members.count(),
        on_the_roster=_on_the_roster(member).count(),
        linkless=_on_the_roster(member).filter(has_link=False).count(),  # type: ignore[misc]
        groups=[*teams.of(contest).values_list("name", flat=True), *teams.categories_of(contest)],
        under_way=founding.has_begun(contest),
        online=presence.connected(member.contest_id),
    )


def qr_code(link: str) -> SafeString:
    # Any mask scans, and choosing the best of the eight takes most of the time.
    code = segno.make_qr(link, error="M", mask=0)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def _for_typing(link: str) -> dict[str, object]:
    """Its secret is set in fours, for someone whose device has no camera."""
    start, _, secret = link.removesuffix("/").rpartition("/")
    return {"whole": link, "start": f"{start}/", "fours": textwrap.wrap(f"{secret}/", 4)}


def _slips(request: HttpRequest, member: Member, those: QuerySet[Member]) -> HttpResponse:
    chosen, replace = list(those), "replace" in request.POST
    if not chosen:
        raise Refused(
            Code.MALFORMED, gettext("Slips are for people on the roster, and none is chosen.")
        )
    users = [person.user for person in chosen]
    if replace and member.user in users and request.session.pop(accounts.BY_LINK, None):
        request.session.save()  # the organizer's own browser stays signed in
    secrets = accounts.issue(users, Credential.Kind.LINK, member.user, only=replace)
    urls = [link_for_others(request, "enter", secret) for secret in secrets]
    return contest_page(
        request,
        member,
        "people/slips.html",
        slips=[
            (person, _for_typing(url), qr_code(url))
            for person, url in zip(chosen, urls, strict=True)
        ],
        days=accounts.LINK_LIFETIME.days,
        replaced=replace,
        under_way=founding.has_begun(member.contest),
        local=is_local(urls[0]),
    )


@require_POST
@for_organizer
def links(request: HttpRequest, member: Member) -> HttpResponse:
    chosen = _on_the_roster(member)
    if "username" in request.POST:
        chosen = chosen.filter(pk=_chosen(request, member).pk)
    elif "team" in request.POST:
        chosen = chosen.filter(team__in=numbers(request, "team"))
    elif "linkless" in request.POST:
        chosen = chosen.filter(has_link=False)  # type: ignore[misc]
    return _slips(request, member, chosen)


@require_POST
@for_organizer
def revoke(request: HttpRequest, member: Member) -> HttpResponse:
    chosen = _chosen(request, member)
    if chosen == member:
        raise Refused(Code.CONFLICT, gettext("You would lock yourself out. Ask another organizer."))
    accounts.revoke(chosen.user, member.user)
    messages.success(
        request,
        gettext("%(name)s is signed out, and needs a new slip.") % {"name": chosen.user.name},
    )
    return redirect("people", member.contest.slug)
