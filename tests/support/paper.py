"""Paper rounds for tests."""

from competition.services.results import paper_scores


def paper_round(slug, entrants="individuals", **settings):
    return {"slug": slug, "entrants": entrants, "paper": True, "puzzles": [], **settings}


def scores_of(contest):
    """The stored scores, by round and entrant's name."""
    names = dict(contest.entrants.values_list("pk", "name"))
    stored = paper_scores.stored(paper_scores.rounds_of(contest))
    return {(cell.round, names[cell.entrant]): points for cell, points in stored.items()}
