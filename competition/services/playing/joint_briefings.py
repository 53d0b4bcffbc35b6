"""What a round's instructions say of a joint rule: once, and not again with each genre."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import solvers
from competition.models import Puzzle, Round
from solvers.catalog import genre_named
from solvers.joints import example_of, joint_named


@dataclass(frozen=True)
class Example:
    puzzle: solvers.Puzzle
    solution: solvers.Marks
    source: str


@dataclass(frozen=True)
class JointBriefing:
    name: str
    title: str
    sentences: list[str]  # those that the rule adds to each of the round's genres
    examples: Sequence[Example]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def summary(self) -> str:
        return joint_named(self.name).summary

    def without(self, rules: str) -> str:
        for sentence in self.sentences:
            rules = rules.replace(sentence, "")
        return re.sub(" {2,}", " ", rules).strip()


def of_round(round: Round, genres: Iterable[solvers.Genre]) -> dict[str, JointBriefing]:
    """By the rule's name."""
    linked: dict[str, list[solvers.Genre]] = {}
    for genre in dict.fromkeys(genres):
        if genre.joint:
            linked.setdefault(genre.joint, []).append(genre)
    return {
        name: JointBriefing(name, joint_named(name).title, _shared(own), _shown(round, name))
        for name, own in linked.items()
    }


def _shared(genres: Sequence[solvers.Genre]) -> list[str]:
    first, *others = map(_added, genres)
    return [sentence for sentence in first if all(sentence in other for other in others)]


def _added(genre: solvers.Genre) -> list[str]:
    plain = genre_named(genre.slug, genre.chosen, genre.variant).rules_text
    sentences = re.split(r"(?<=[.!?])\s+(?=[A-Z])", genre.rules_text)
    return [sentence for sentence in sentences if sentence not in plain]


@cache
def examples(name: str) -> tuple[Example, ...]:
    named = example_of(name)
    found = (named[slug] for slug in joint_named(name).example_order or named)
    return tuple(Example(grid, marks, solvers.dump(grid)) for grid, marks in found)


def _shown(round: Round, name: str) -> Sequence[Example]:
    """As any example, it is left out where it would give a scored puzzle away."""
    scored = Puzzle.objects.filter(round__contest_id=round.contest_id, round__practice=False)
    sources = [example.source for example in examples(name)]
    return () if scored.filter(definition__source__in=sources).exists() else examples(name)
