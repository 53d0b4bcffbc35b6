"""How an area declares its routes. Each module of `areas/` is an area, and may have:

ROUTES          a list of `read`, `write` and `not_walked`
prepare(stage)  called as the round enters each state, to make the rows that its routes name
SECRETS         {text: rights}: no reply of any area may show the text to someone with none of
                those rights, and a route of this area must show it to someone

A route needs all the rights that it names:

- those of docs/reference/people.md, which come and go with the round's state;
- "member", "staff", "organizer", "judge", "solver", "coach" and "observer", held in the contest;
- "anyone", "signed_in", and what `Stage.admit` gives, such as "administrator";
- "board", the right to the entrant asked for, who is in turn the Herons, the Otters and oneself.

Any option may be a function of the `Stage`. Each request is rolled back, so writes are safe.
"""

import importlib
from dataclasses import dataclass
from pathlib import Path

API = "api/v1/"
C = "contests/<name:contest>/"
R = C + "rounds/<name:round>/"
P = R + "puzzles/<name:puzzle>/"
E = R + "entrants/<int:entrant>/"


@dataclass(frozen=True)
class Route:
    pattern: str
    method: str | None
    needs: tuple = ()
    values: object = None  # of the pattern's parameters, over those in `stage.values`
    query: object = None
    body: object = None  # JSON under API, and a form elsewhere or if it holds a file
    answer: object = 200  # the status for those with the rights, or a set of them
    refusal: object = 403  # the same for those without, who are signed in and see the contest


def read(pattern, *needs, **options):
    """A GET. Redirects within the site are followed."""
    assert needs, pattern
    return Route(pattern, "GET", needs, **options)


def write(pattern, *needs, method="POST", **options):
    """Unless `answer` says otherwise, REST answers 200 and a form redirects."""
    assert needs, pattern
    return Route(pattern, method, needs, **{"answer": 200 if API in pattern else 302} | options)


def not_walked(*patterns):
    """Routes that are open to all and read no contest."""
    assert not any("contest" in pattern for pattern in patterns)
    return [Route(pattern, None) for pattern in patterns]


def in_states(*states, then=200, otherwise=409):
    """An `answer` that depends on the round's state."""
    return lambda stage: then if stage.state in states else otherwise


def areas():
    files = sorted(Path(__file__).with_name("areas").glob("*.py"))
    return {f.stem: importlib.import_module(f"{__package__}.areas.{f.stem}") for f in files}
