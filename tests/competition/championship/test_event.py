"""Forty people in ten teams play the whole shipped championship."""

from dataclasses import replace

import pytest

import solvers
from competition.exchange import championship, rosters
from competition.services.building import contests
from tests.support import rulebook, scenario
from tests.support.building import Builder
from tests.support.people import client_of
from tests.support.scenario import PEOPLE, ROUNDS, TEAMS, UNOFFICIAL, Scenario
from tests.support.venue import Venue, slipped, solved


@pytest.fixture
def venue(inline_edits, monkeypatch, tmp_path):
    contest = contests.install(*championship.read())
    (tmp_path / "roster.csv").write_text(scenario.ROSTER, "utf-8")
    rosters.import_roster(contest, tmp_path / "roster.csv")
    return Venue(contest, monkeypatch)


def misprint(venue):
    """The organizer loses a clue. Whoever solves the puzzle finds the unintended solution."""
    venue.round, slug = scenario.FAULTY
    puzzle, intended = solved(*scenario.FAULTY)
    loose = (replace(puzzle, givens=puzzle.givens - {g}) for g in sorted(puzzle.givens, key=repr))
    faulty = next(each for each in loose if solvers.solve(each).status == "multiple")
    others = [each for each in solvers.solve(faulty).solutions if each != intended]
    venue.answers[scenario.FAULTY] = others[0]
    correction = {"source": solvers.dump(faulty), "reason": "Tidier."}
    venue.rest("organizer", f"puzzles/{slug}/versions/", correction)
    venue.work()


def play_sudoku(venue, loser, winner):
    """The organizer adds the round in the pages, once seeding has shown that it is due."""
    venue.rest("organizer", "/rounds/X/playoff/seed/", {}, status=[409])
    [tie] = venue.rest("judge", "/ties/")["ties"]
    assert sorted(tie["names"]) == sorted([loser, winner])
    pages = Builder()
    pages.user = venue.contest.accounts.get(username="organizer")
    pages.client = client_of(pages.user)
    pages.post("", preset="tie-break")
    pages.send("rounds/15/generate/", genre="sudoku", difficulty="easy")
    venue.work()
    venue.round = "15"
    venue.rest("organizer", "playoff/seed/", {})
    venue.open("15")
    solution = venue.rest("organizer", "puzzles/01/solution/")["marks"]
    for second, who, marks in ((200, loser, solution[:40]), (230, winner, solution)):
        venue.at(second)
        venue.write(who, "01", marks)
        venue.rest(who, "puzzles/01/submit/", {})
    venue.publish(minutes=20)


def play_off(venue, script, round, players, totals, paces, preliminary):
    """The ranking by the rulebook. Nothing of it comes from the site."""
    venue.round, pool = round, {p["slug"]: p["points"] for p in ROUNDS[round]["puzzles"]}
    venue.rest("organizer", "playoff/seed/", {})
    offered, slots = script.random.sample(list(pool), 8), script.random.sample(range(4), 4)
    order = [offered[slots.index(slot)] for slot in range(4)]
    for turn, who in enumerate(players):
        choice = {"pick": offered[turn], "slot": slots[turn] + 1, "discard": offered[turn + 4]}
        draft = venue.rest("organizer" if turn == 1 else who, "playoff/draft/", choice)
    offsets = rulebook.offsets(sum(pool[slug] for slug in order), totals)
    starts = dict(zip(players, offsets, strict=True))
    assert [(p["name"], p["offset"]) for p in draft["players"]] == list(starts.items())
    handed, ranking = rulebook.race(
        starts,
        {who: list(script.tries(pace, 4)) for who, pace in zip(players, paces, strict=True)},
        finishers=3 if round == "Z" else 1,
        limit=60 * ROUNDS[round]["minutes"],
        preliminary=preliminary,
    )
    venue.open(round)
    for second, who, slot, right in handed:
        venue.at(second)
        place = round, order[slot]
        venue.write(who, order[slot], solved(*place)[1] if right else slipped(*place))
        venue.rest(who, f"puzzles/{order[slot]}/submit/", {})
    venue.publish(ROUNDS[round]["minutes"])
    return ranking


def scores_in(rows, names, rounds):
    return {
        name: {
            r: (rows[name]["rounds"][r]["points"], rows[name]["rounds"][r]["bonus"]) for r in rounds
        }
        for name in names
    }


@pytest.mark.timeout(1800)
def test_the_final_ranks_of_a_whole_championship_are_those_of_the_rulebook(venue):
    script = Scenario()
    scores = {name: script.scores(name) for name in script.plays}
    misprint(venue)
    for rounds, names in ((scenario.ALONE, PEOPLE), (scenario.TOGETHER, TEAMS)):
        for round in rounds:
            venue.play(round, {name: script.plays[name][round] for name in names})
        rows = venue.rows("teams" if names is TEAMS else "individuals")
        assert scores_in(rows, names, rounds) == {name: scores[name] for name in names}

    play_sudoku(venue, *script.by_sudoku)
    keys = {who: (*script.person_key(who), who == script.by_sudoku[1]) for who in PEOPLE}
    preliminary = rulebook.ranks(keys)
    seeds = sorted((who for who in PEOPLE if who not in UNOFFICIAL), key=preliminary.get)[:10]
    totals = [keys[who][0] for who in seeds]
    x = play_off(venue, script, "X", seeds[6:], totals[6:], (260, 200, 220, 40), preliminary)
    players = [*seeds[3:6], x[0]]
    y = play_off(venue, script, "Y", players, totals[3:7], (300, 200, 260, 40), preliminary)
    players = [*seeds[:3], y[0]]
    z = play_off(venue, script, "Z", players, totals[:4], (400, 90, 900, 250), preliminary)
    places = [preliminary[who] for who in seeds]
    final = preliminary | dict(zip([*z, *y[1:], *x[1:]], places, strict=True))
    people = venue.rows("individuals")
    assert {who: (row["rank"], row["total"]) for who, row in people.items()} == {
        who: (final[who], keys[who][0]) for who in PEOPLE
    }

    team_keys = {
        team: rulebook.team_key(scores[team], [scores[who] for who in members])
        for team, members in TEAMS.items()
    }
    team_ranks = rulebook.ranks(team_keys)
    assert {team: (row["rank"], row["total"]) for team, row in venue.rows("teams").items()} == {
        team: (team_ranks[team], team_keys[team][0]) for team in TEAMS
    }

    # The story that was meant to be told.
    assert seeds[2:4] == script.by_rounds[::-1]
    assert seeds[5:7] == script.by_sudoku[::-1]
    assert (totals[2], totals[5]) == (totals[3], totals[6])
    assert (z[0], z[1]) == (seeds[1], seeds[9])
    assert min(final[who] for who in UNOFFICIAL) < places[-1]
    assert (final["solver-9b"], people["solver-9b"]["tied"]) == (final["solver-10b"], True)
    for ahead, behind in (("Team 8", "Team 7"), ("Team 10", "Team 9")):
        assert team_keys[ahead][0] == team_keys[behind][0]
        assert team_ranks[ahead] + 1 == team_ranks[behind]


def test_the_rulebook_of_this_test_gives_the_scores_worked_out_by_hand():
    scores = Scenario().scores
    assert scores("solver-1a")["02"] == (400, 140)  # the claim holds; 14 full minutes
    assert scores("solver-3b")["02"] == (365, 0)
    assert scores("solver-2a")["06"] == (970, 152)  # 40% of 38 minutes
    assert scores("solver-6a")["11"] == (198, 64)  # 80% of 16 half minutes
    assert scores("Team 1")["A"] == (3875, 768)  # 60% of 16 minutes
    assert scores("Team 4")["C"] == (4700, 432)
    assert rulebook.offsets(115, [800, 790, 750, 700]) == [0, 12, 58, 115]
