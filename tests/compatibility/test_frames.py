"""A program that was written for a release's socket is still understood, and answered."""

import json

import pytest

from tests.compatibility import frames, surface
from tests.compatibility.releases import RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_no_frame_or_field_of_one_is_lost(release, new_contest):
    saved = json.loads((release / "frames.json").read_text("utf-8"))
    released = {frame: listed.split() for frame, listed in saved["fields"].items()}
    assert list(surface.breaks(released, frames.heard(new_contest(), saved["steps"]))) == []


def test_a_field_that_goes_or_changes_its_kind_is_a_break_and_a_new_one_is_none():
    released = {"seq": 1, "by": "Solver 1", "body": {"puzzles": [{"slug": "01", "cells": 9}]}}
    now = {"seq": 1.5, "by": 7, "body": {"puzzles": [{"slug": "01", "new": None}]}}
    before, after = ({"edit": list(frames.fields_of(frame))} for frame in (released, now))
    assert list(surface.breaks(before, after)) == [
        "edit lost by=text",
        "edit lost body.puzzles.cells",
        "edit lost body.puzzles.cells=number",
    ]
