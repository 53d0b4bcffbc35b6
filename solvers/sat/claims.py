"""Owners that each take one of several sets of cells, no two of which overlap."""

from collections.abc import Iterable, Mapping

from solvers.deadline import paced
from solvers.sat.model import Model

Claim = tuple[str, ...]
Claims = dict[str, dict[Claim, int]]  # by owner: each set that it could take, and "it does"

_FEW = 40


def claims(model: Model, options: Mapping[str, Iterable[Claim]]) -> Claims:
    found: Claims = {}
    takers: dict[str, list[int]] = {}
    for owner, each in options.items():
        found[owner] = own = {claim: model.variable() for claim in paced(each)}
        model.exactly(1, list(own.values()))
        for cell, literal in gathered(model, own.items()).items():
            takers.setdefault(cell, []).append(literal)
            if len(own) <= _FEW:  # a cell that all its remaining sets have is taken
                model.add(
                    [literal, *(chosen for claim, chosen in own.items() if cell not in claim)]
                )
    for literals in paced(takers.values()):
        model.at_most(1, literals)
    return found


def gathered(model: Model, chosen: Iterable[tuple[Iterable[str], int]]) -> dict[str, int]:
    """For each place that is listed, a literal that says that one which lists it is true."""
    listing: dict[str, list[int]] = {}
    for places, literal in paced(chosen):
        for place in places:
            listing.setdefault(place, []).append(literal)
    return {place: model.any_of(literals) for place, literals in paced(listing.items())}
