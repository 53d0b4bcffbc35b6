"""The routes under /api/v1/."""

from django.urls import URLPattern, path

from competition.api import (
    attempts,
    boards,
    contests,
    control,
    corrections,
    decisions,
    judging,
    messages,
    playoffs,
    puzzles,
    rounds,
    schema,
    scores,
    stages,
    standings,
)
from competition.services.running.rounds import ACTIONS

C = "contests/<name:contest>/"
R = C + "rounds/<name:round>/"
P = R + "puzzles/<name:puzzle>/"


def _board_routes(one: str, every: str, *, copy: bool) -> list[URLPattern]:
    return [
        path(f"{R}{every}/", boards.Boards.as_view(copy=copy)),
        path(f"{P}{one}/", boards.Board.as_view(copy=copy)),
        path(f"{P}{one}/edits/", boards.Edits.as_view(copy=copy)),
        path(f"{P}{one}/history/", boards.History.as_view(copy=copy)),
        path(f"{P}{one}/reading/", boards.Reading.as_view(copy=copy)),
        path(f"{P}{one}/verdict/", boards.Verdict.as_view(copy=copy)),
    ]


def _case_routes(case: str) -> list[URLPattern]:
    case = f"{R}entrants/<int:entrant>/{case}"
    return [
        path(case, judging.Evidence.as_view()),
        path(case + "look/", judging.Look.as_view()),
        path(case + "rulings/", judging.Rulings.as_view()),
        path(case + "disputes/", judging.NewDispute.as_view()),
    ]


urlpatterns = [
    path("schema/", schema.Schema.as_view()),
    path(C, contests.Contest.as_view()),
    path(C + "standings/", standings.Standings.as_view()),
    path(C + "standings/show/", standings.Choose.as_view()),
    *(path(f"{C}standings/{s}/", standings.Step.as_view(step=s)) for s in ("freeze", "reveal")),
    path(C + "entrants/<int:entrant>/sheet/", standings.ScoreSheet.as_view()),
    path(R + "statistics/", standings.Statistics.as_view()),
    path(C + "standings.<slug:suffix>", scores.StandingsFile.as_view()),
    path(C + "scores/", scores.Scores.as_view()),
    path(C + "scores/import/", scores.Import.as_view()),
    path(R, rounds.Round.as_view()),
    *(path(f"{R}{step}/", rounds.Step.as_view(step=step)) for step in ACTIONS),
    path(R + "schedule/", rounds.Schedule.as_view()),
    path(C + "control/", control.Control.as_view()),
    path(R + "progress/", control.Progress.as_view()),
    path(R + "extend/", control.Extend.as_view()),
    path(R + "entrants/<int:entrant>/extend/", control.Extend.as_view()),
    path(R + "outages/<int:outage>/give-back/", control.GiveBack.as_view()),
    path(R + "outages/<int:outage>/dismiss/", control.DismissOutage.as_view()),
    path(C + "announcements/", messages.Announcements.as_view()),
    path(C + "announcements/<int:announcement>/withdraw/", messages.Withdraw.as_view()),
    path(C + "questions/", messages.Questions.as_view()),
    path(C + "questions/<int:question>/answer/", messages.Answer.as_view()),
    path(R + "attempt/", attempts.Attempt.as_view()),
    path(R + "start/", attempts.Start.as_view()),
    path(R + "finish/", attempts.Finish.as_view()),
    path(R + "browser/", attempts.TakeOver.as_view()),
    path(P + "claim/", attempts.Claim.as_view()),
    path(P + "submit/", attempts.Submit.as_view()),
    path(R + "stages/", stages.Stages.as_view()),
    path(R + "stages/<name:stage>/enter/", stages.Enter.as_view()),
    path(R + "stages/<name:stage>/submit/", stages.HandIn.as_view()),
    path(R + "entrants/<int:entrant>/move/", stages.Move.as_view()),
    path(C + "ties/", playoffs.Ties.as_view()),
    path(R + "playoff/", playoffs.Playoff.as_view()),
    path(R + "playoff/seed/", playoffs.Seed.as_view()),
    path(R + "playoff/draft/", playoffs.Turn.as_view()),
    path(R + "playoff/halt/", playoffs.Halt.as_view()),
    path(R + "playoff/replace/", playoffs.Replace.as_view()),
    path(R + "playoff/go-on/", playoffs.GoOn.as_view()),
    path(R + "playoff/spectators/", playoffs.Admit.as_view()),
    path(R + "playoff/race/", playoffs.Race.as_view()),
    path(R + "chat/", rounds.Chat.as_view()),
    path(P, puzzles.Puzzle.as_view()),
    path(P + "tracings/", stages.Tracings.as_view()),
    path(P + "solution/", puzzles.Solution.as_view()),
    path(C + "decisions/", decisions.Decisions.as_view()),
    path(C + "decisions/<int:decision>/reverse/", decisions.Reverse.as_view()),
    path(C + "audit/", decisions.Audit.as_view()),
    path(P + "versions/", corrections.Versions.as_view()),
    path(R + "rejudges/", corrections.Rejudges.as_view()),
    path(R + "rejudges/<int:rejudge>/", corrections.Rejudge.as_view()),
    *(
        path(f"{R}rejudges/<int:rejudge>/{step}/", corrections.RejudgeStep.as_view(step=step))
        for step in ("apply", "discard")
    ),
    path(C + "queue/", judging.Queue.as_view()),
    path(C + "disputes/", judging.Disputes.as_view()),
    path(C + "disputes/unread/", judging.Unread.as_view()),
    path(C + "disputes/<int:dispute>/", judging.Dispute.as_view()),
    path(C + "disputes/<int:dispute>/messages/", judging.Messages.as_view()),
    path(C + "disputes/<int:dispute>/withdraw/", judging.Withdraw.as_view()),
    path(R + "signals/", judging.Signals.as_view()),
    path(R + "entrants/<int:entrant>/puzzles/<name:puzzle>/replay/", judging.Replay.as_view()),
    *_case_routes("puzzles/<name:puzzle>/"),
    *_case_routes("bonus/"),
    *_board_routes("board", "boards", copy=False),
    *_board_routes("copy", "copies", copy=True),
]
