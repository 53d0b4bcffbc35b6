"""The addresses of pages. Those of REST are in `competition.api.urls`."""

from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from competition.api.metrics import Metrics
from competition.models import SLUG
from competition.services.running.rounds import ACTIONS
from competition.views import (
    audit,
    cases,
    contests,
    control,
    control_room,
    decisions,
    disputes,
    downloads,
    editor,
    gallery,
    health,
    playoffs,
    queue,
    rejudges,
    results,
    rounds,
    scores,
    stages,
    standings,
    versions,
)


class NameConverter(StringConverter):
    regex = SLUG


register_converter(NameConverter, "name")

C = "contests/<name:contest>/"
R = C + "rounds/<name:round>/"
E = R + "entrants/<int:entrant>/"

urlpatterns = [
    path("", contests.home, name="home"),
    path("healthz", health.health),
    path("metrics", Metrics.as_view()),
    path("", include("competition.urls.people")),
    path("", include("competition.urls.setup")),
    path("genres/", gallery.genres, name="genres"),
    path("genres/<name:genre>/", gallery.genre, name="genre"),
    path("genres/<name:genre>/check/", gallery.check, name="genre-check"),
    path(C, contests.contest, name="contest"),
    path(C + "standings/", standings.page, name="standings"),
    path(C + "standings/projector/", standings.projector, name="projector"),
    *(
        path(f"{C}standings/{step}/", standings.step, {"step": step}, name=f"standings-{step}")
        for step in ("show", "freeze", "reveal")
    ),
    path(C + "entrants/<int:entrant>/sheet/", standings.score_sheet, name="score-sheet"),
    path(R + "charts/", standings.round_charts, name="charts"),
    path(R, rounds.round, name="round"),
    path(R + "instructions/", rounds.instructions, name="instructions"),
    *(path(f"{R}{step}/", control.step, {"step": step}, name=step) for step in ACTIONS),
    path(C + "control/", control_room.page, name="control-room"),
    path(C + "announcements/", control.announce, name="announce"),
    path(
        C + "announcements/<int:announcement>/withdraw/",
        control.withdraw,
        name="withdraw-announcement",
    ),
    path(C + "questions/<int:question>/answer/", control.answer, name="answer"),
    *(path(whose + "extend/", control.extend, name="extend") for whose in (R, E)),
    path(R + "outages/<int:outage>/give-back/", control.give_back, name="give-back"),
    path(R + "outages/<int:outage>/dismiss/", control.dismiss_outage, name="dismiss-outage"),
    path(R + "schedule/", control.schedule, name="schedule"),
    path(R + "puzzles/<name:puzzle>/note/", control.note, name="note"),
    path(R + "editor/", editor.new, name="new-puzzle"),
    path(R + "editor/review/", editor.review, name="editor-review"),
    path(R + "editor/advice/", editor.advise, name="editor-advice"),
    path(R + "puzzles/<name:puzzle>/editor/", editor.existing, name="puzzle-editor"),
    path(R + "stages/", stages.page, name="stages"),
    path(R + "puzzles/<name:puzzle>/solution.svg", stages.solution),
    path(R + "playoff/", playoffs.page, name="playoff"),
    path(R + "playoff/race/", playoffs.race, name="race"),
    path(R + "solutions/", results.solutions, name="solutions"),
    path(R + "results/", results.results, name="results"),
    path(E, results.entrant, name="entrant"),
    path(E + "puzzles/<name:puzzle>/", cases.page, name="board"),
    path(E + "bonus/", cases.page, name="bonus"),
    *(path(f"{E}{case}next/", cases.onward) for case in ("puzzles/<name:puzzle>/", "bonus/")),
    path(C + "queue/", queue.page, name="queue"),
    path(C + "queue/names/", queue.hide_names, name="hide-names"),
    path(R + "signals/", queue.signals_page, name="signals"),
    path(C + "disputes/", disputes.listed, name="disputes"),
    path(C + "disputes/<int:dispute>/", disputes.page, name="dispute"),
    path(C + "decisions/", decisions.page, name="decisions"),
    path(C + "decisions/<int:decision>/reverse/", decisions.reverse, name="reverse-decision"),
    path(C + "audit/", audit.page, name="audit"),
    path(R + "puzzles/<name:puzzle>/versions/", versions.page, name="versions"),
    path(R + "rejudges/", rejudges.page, name="rejudge"),
    path(R + "rejudges/<int:rejudge>/", rejudges.preview, name="rejudge-preview"),
    *(
        path(
            f"{R}rejudges/<int:rejudge>/{step}/",
            rejudges.step,
            {"step": step},
            name=f"rejudge-{step}",
        )
        for step in ("apply", "discard")
    ),
    path(C + "downloads/", downloads.page, name="downloads"),
    path(C + "instructions.pdf", downloads.booklet, name="booklet-pdf"),
    path(R + "instructions.pdf", downloads.instructions, name="instructions-pdf"),
    path(R + "puzzles.pdf", downloads.puzzles, name="puzzles-pdf"),
    path(R + "solutions.pdf", downloads.solutions, name="solutions-pdf"),
    path(C + "certificates.pdf", downloads.certificate_pages, name="certificates-pdf"),
    path(C + "standings.<slug:suffix>", downloads.standings_file, name="standings-file"),
    path(C + "package.zip", downloads.package, name="package"),
    path(C + "scores/", scores.grid, name="scores"),
    path(C + "scores.<slug:suffix>", scores.sheet, name="scores-file"),
    path("api/v1/", include("competition.api.urls")),
]

handler400 = "competition.views.errors.bad_request"
handler404 = "competition.views.errors.not_found"
handler500 = "competition.views.errors.server_error"
