"""The addresses of the pages on which a contest is built."""

from django.urls import path

from competition.views.building import (
    adding,
    contests,
    linked,
    making,
    playoffs,
    preview,
    puzzles,
    renewals,
    rounds,
    sections,
    stages,
)

C = "contests/<name:contest>/setup/"
R = C + "rounds/<name:round>/"
P = R + "puzzles/<int:item>/"

urlpatterns = [
    path("new-contest/", contests.new, name="new-contest"),
    path(C, contests.setup, name="contest-setup"),
    path(C + "settings/", contests.settings, name="contest-settings"),
    path(C + "delete/", contests.delete, name="delete-contest"),
    path(C + "preflight/", contests.before_the_day, name="preflight"),
    path(C + "fresh/", renewals.page, name="fresh-puzzles"),
    path(R, rounds.setup, name="round-setup"),
    path(R + "settings/", rounds.settings, name="round-settings"),
    path(R + "add/", adding.add, name="add-puzzles"),
    path(R + "add/<int:upload>/", adding.review, name="review-puzzles"),
    path(R + "generate/", making.generate, name="generate-puzzles"),
    path(R + "picture/", making.picture, name="new-picture"),
    path(R + "arrange/", puzzles.arrange, name="arrange-puzzles"),
    path(P, puzzles.page, name="puzzle-setup"),
    path(P + "picture.svg", puzzles.thumbnail, name="puzzle-thumbnail"),
    path(R + "sections/", sections.listed, name="sections"),
    path(R + "sections/new/", sections.page, name="new-section"),
    path(R + "sections/<int:section>/", sections.page, name="section"),
    path(R + "linked/", linked.page, name="linked-setup"),
    path(R + "linked/generate/", linked.generate, name="generate-linked"),
    path(R + "stages/", stages.page, name="stages-setup"),
    path(R + "playoff/", playoffs.page, name="playoff-setup"),
    path(R + "preview/", preview.page, name="round-preview"),
    path(P + "preview/", preview.page, name="puzzle-preview"),
    path(P + "check/", preview.check, name="preview-check"),
]
