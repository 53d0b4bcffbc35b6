"""Rounds of linked puzzles, made from the tiny group that each joint rule has as its example."""

import solvers
from solvers.joints import example_of
from tests.support.packages import round_of


def linked_round(joint, slug="01", points=100, keys=None, **settings):
    """A team round for `install` or `new_contest`. `keys` gives more keys of puzzles, by slug."""
    round = round_of(slug, **{"require_filled": False} | settings)
    round["puzzles"] = [
        {"slug": name, "points": points, "source": solvers.dump(grid), **(keys or {}).get(name, {})}
        for name, (grid, _) in example_of(joint).items()
    ]
    return round


def answers(joint):
    """The marks that solve each puzzle of that round, by slug."""
    return {slug: [*map(list, marks)] for slug, (_, marks) in example_of(joint).items()}


def prove_groups(contest):
    """As the worker would, but in this process."""
    from competition.children import prover
    from competition.services.building import groups, proofs

    while definition := contest.definitions.filter(proof="").exclude(link="").first():
        members = groups.linked_with(definition)
        said = prover.report({slug: each.source for slug, each in members.items()}, 600)
        found = {
            slug: proofs.Proof(said["status"], *(each[slug] for each in said["solutions"]))
            for slug in members
        }
        proofs.store(members, found)
