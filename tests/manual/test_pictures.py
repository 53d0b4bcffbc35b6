"""The manual shows no picture that `scripts/screenshots` does not make."""

import subprocess
import sys

import pytest

from tests.manual.pages import PAGES, links
from tests.support.sampling import FULL
from tests.support.site import PROJECT


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_every_picture_is_shown():
    shown = {link.rpartition("/")[2] for page in PAGES for link in links(page) if ".png" in link}
    assert shown == names_in(PROJECT / "docs/images")


def test_the_script_loads_outside_pytest():
    command = [sys.executable, "-c", "import tests.manual.screenshots"]
    subprocess.run(command, cwd=PROJECT, check=True)


@pytest.mark.skipif(not FULL, reason="It runs the demo in a browser.")
def test_the_script_makes_them_all(tmp_path):
    command = [sys.executable, "-m", "tests.manual.screenshots", tmp_path]
    subprocess.run(command, cwd=PROJECT, check=True)
    assert names_in(tmp_path) == names_in(PROJECT / "docs/images")
