"""A round's list of puzzles, and its settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

import solvers
from competition.permissions import Access
from competition.refusals import Code, Refused
from competition.services.building import commissions, contents, programme, puzzles
from competition.views.building import adding
from competition.views.building.base import back, for_builder, press, puzzle_of, setup_page
from competition.views.building.round_form import RoundForm
from competition.views.forms import form_page
from solvers.clues.keys import DRAWN_KEY


def _drop_answer(request: HttpRequest, access: Access, pk: int) -> None:
    """A drawing's stored answer may be no more than its setter's scribble."""
    puzzle = puzzle_of(access, pk)
    grid = puzzle.definition.load()
    if not grid.clues(DRAWN_KEY.key):
        raise Refused(Code.CONFLICT, gettext("Only a drawing's stored answer can be dropped."))
    givens = frozenset(given for given in grid.givens if given[0] != DRAWN_KEY.key)
    reason = "The stored answer was wrong, so a judge marks this puzzle. Its clues are the same."
    bare = solvers.Puzzle(grid.genre, grid.grid, givens)
    puzzles.replace(access, puzzle.slug, bare, reason=reason, for_everyone=True)
    messages.success(request, gettext("A judge now marks %(title)s.") % {"title": puzzle.title})


@form_page
@for_builder
def setup(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method != "POST":
        return adding.round_setup(request, access, adding.SourcesForm())
    buttons = {
        "up": lambda pk: contents.move(access, pk, -1),
        "down": lambda pk: contents.move(access, pk, 1),
        "delete": lambda pk: contents.delete(access, pk),
        "longer": lambda pk: contents.verify_longer(access, pk),
        "drop-answer": lambda pk: _drop_answer(request, access, pk),
        "stop": lambda _: commissions.withdraw(access, failed=False),
        "dismiss": lambda _: commissions.withdraw(access, failed=True),
    }
    press(request, buttons)
    return back(access)


@form_page
@for_builder
def settings(request: HttpRequest, access: Access) -> HttpResponse:
    form = RoundForm.of(request, round=access.round)
    if form.is_valid():
        with form.refusals():
            round = programme.change_round(access, form.settings())
            messages.success(request, gettext("The settings are saved."))
            return redirect("round-setup", access.member.contest.slug, round.slug)
    return setup_page(request, access, "round_settings", form=form)
