"""Standings equal a computation from scratch."""

import random
from collections import defaultdict
from decimal import Decimal

import pytest

from competition.models import Board, Decision
from competition.services.building import puzzles
from competition.services.judging import decisions, rejudges
from competition.services.storing import boards
from competition.services.verdicts import grading
from solvers import load
from tests.support.event import START, Event, minute
from tests.support.packages import STAIRS, nonogram, round_of, shading
from tests.support.sampling import FULL

TEAMS = {"teammate1": "Herons", "rival": "Otters"}
WORTH = {"01": 10, "02": 25}
PICTURES = [STAIRS, ("##.", "##.", "###"), ("###", "#.#", "###"), ("###", "..#", "..#")]


class Model:
    """The rules once more, from pictures, with none of the site's code."""

    def __init__(self):
        self.versions = {"01": [PICTURES[0]], "02": [PICTURES[2]]}
        self.waiting = {"01": [], "02": []}  # corrections that await a rejudge
        self.boards, self.rulings, self.finished = {}, {}, {}
        self.penalties = defaultdict(int)

    def outcome(self, who, puzzle):
        size = "major"
        if drawn := self.boards.get((who, puzzle)):
            cells = ("".join(picture) for picture in self.versions[puzzle])
            wrong = min(sum(a != b for a, b in zip(c, "".join(drawn), strict=True)) for c in cells)
            size = "right" if wrong == 0 else "minor" if wrong <= 2 else "major"
        return self.rulings.get((who, puzzle)) or size

    def total(self, who):
        outcomes = {puzzle: self.outcome(who, puzzle) for puzzle in WORTH}
        mistakes = [outcome for outcome in outcomes.values() if outcome != "right"]
        share = {(): 10, ("minor",): 8, ("minor", "minor"): 4}.get(tuple(mistakes), 0)
        bonus = (30 - self.finished.get(who, 30)) * share
        points = sum(WORTH[puzzle] for puzzle, outcome in outcomes.items() if outcome == "right")
        return points + bonus - self.penalties[who]


@pytest.mark.parametrize("seed", range(40 if FULL else 4))
def test_after_any_edits_rulings_and_rejudges_graded_in_any_order(install, seed):
    chance, model = random.Random(seed), Model()
    sources = [(nonogram(*model.versions[slug][0]), points) for slug, points in WORTH.items()]
    bonus = {"points": 10, "every_seconds": 60, "partial": [80, 40]}
    event = Event(install(round_of(puzzles=sources, starts_at=START, bonus=bonus)))
    event.rest("organizer", "rounds/01/publish/", {})

    # Verdicts are worked out as the boards stand, and stored late, shuffled and twice.
    delayed = []
    for at in range(1, 13):
        who, puzzle = chance.choice(list(TEAMS)), chance.choice(list(WORTH))
        model.boards[who, puzzle] = chance.choice(PICTURES)
        event.edit(who, puzzle, shading(*model.boards[who, puzzle]), minute(at), grade=False)
        board = Board.objects.get(attempt=event.attempt(who), puzzle__slug=puzzle)
        marks = boards.replay(board).marks
        delayed += [(board, marks)] * chance.randint(1, 2)
    for who in TEAMS:
        model.finished[who] = chance.randint(20, 29)
        event.finish(who, minute(model.finished[who]))
    chance.shuffle(delayed)
    for board, marks in delayed:
        grading.store([(grading.verdict_on(board, marks), marks)])
        event.totals()

    for _ in range(10):
        assert event.standings().pending == 0
        assert event.totals() == {name: model.total(who) for who, name in TEAMS.items()}
        who, puzzle = chance.choice(list(TEAMS)), chance.choice(list(WORTH))
        match chance.choice(["rule", "penalize", "correct", "rejudge"]):
            case "rule":
                model.rulings[who, puzzle] = chance.choice(["right", "minor", "major", ""])
                event.rule(who, puzzle, model.rulings[who, puzzle])
            case "penalize":
                model.penalties[who] += 3
                team = event.member(who).team
                kind = Decision.Kind.PENALTY
                decisions.take(event.member("judge"), kind, "Why.", entrant=team, points=Decimal(3))
            case "correct":
                model.waiting[puzzle].append(chance.choice(PICTURES))
                grid = load(nonogram(*model.waiting[puzzle][-1]))
                access = event.access("organizer")
                puzzles.replace(access, puzzle, grid, reason="Why.", for_everyone=True)
                event.prove()
            case "rejudge":
                model.versions[puzzle] += model.waiting[puzzle]
                rejudges.apply(event.access("judge"), event.preview(puzzle).pk)
    assert event.totals() == {name: model.total(who) for who, name in TEAMS.items()}
