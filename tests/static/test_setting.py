"""Every genre's example, set again from an empty draft with the editor's own script."""

import pytest

import solvers
from solvers.editing import Draft, draft_of, review, stage_of
from tests.static.node import answer_of_script
from tests.support.setting import entries_for

DEVICES = ["keyboard", "touch"]


def filled_in(genre):
    """An empty draft, with the example's values in the fields that the editor offers."""
    empty, (beside, _) = Draft.empty(genre), entries_for(genre.example)
    fields = [(field["layer"], field["place"]) for field in stage_of(empty)["inputs"]]
    return empty.changed(
        (layer, key, beside[layer][key]) for layer, key in fields if key in beside[layer]
    )


@pytest.fixture(scope="module")
def drafts():
    cases = {}
    for slug, genre in solvers.genres().items():
        case = {
            # The finished draft's board differs from the empty one's only in its deeper margins.
            "board": stage_of(draft_of(genre.example))["board"],
            "start": filled_in(genre).words,
            "wanted": entries_for(genre.example)[1],
        }
        cases |= {(slug, device): case | {"device": device} for device in DEVICES}
    return dict(zip(cases, answer_of_script("setting.js", list(cases.values())), strict=True))


@pytest.mark.parametrize("device", DEVICES)
def test_every_example_can_be_set_from_an_empty_draft(drafts, device):
    for slug, genre in solvers.genres().items():
        made = review(Draft.read(drafts[slug, device]))
        assert (made.problems, made.puzzle) == ([], genre.example), slug
