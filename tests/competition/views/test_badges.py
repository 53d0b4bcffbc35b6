"""A badge's colour repeats what its words say, so a reader who sees no hue loses nothing."""

import itertools
import re
from collections import defaultdict
from decimal import Decimal

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from competition.scoring.marking import Basis

BADGE = re.compile(r'class="badge ?(\w*)">(.*?)</(?:span|li)>')
EITHER = (False, True)


def outcomes():
    for basis, solved, parts, under_way, by_judge in itertools.product(
        Basis, EITHER, (None, (1, 2)), EITHER, EITHER
    ):
        review = {
            "line": {"basis": basis, "solved": solved, "parts": parts, "points": Decimal(0)},
            "under_way": under_way,
            "definition": {"marked_by_judge": by_judge},
            "puzzle": {"points": Decimal(0)},
        }
        yield render_to_string("rounds/outcome.html", {"review": review})


def proofs():
    for verified, proof in itertools.product(EITHER, ("", "unique", "multiple", "none", "unknown")):
        puzzle = {"definition": {"verified": verified, "proof": proof}}
        yield render_to_string("building/proof.html", {"puzzle": puzzle})


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("badges", [outcomes, proofs])
def test_the_same_words_never_have_two_colours(badges, language):
    tones = defaultdict(set)
    with translation.override(language):
        for badge in badges():
            [(tone, words)] = BADGE.findall(badge)
            tones[words.partition("·")[0].strip()].add(tone)
    assert set().union(*tones.values()) == {"", "good", "warn", "bad"}
    assert "" not in tones
    assert {words: each for words, each in tones.items() if len(each) > 1} == {}
