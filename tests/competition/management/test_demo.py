"""The demo, from the checkout and from installations outside it."""

import os
import re
import shutil
import site as python_site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.client import Visitor
from tests.support.site import PROJECT, Site, eventually

ROUND = "contests/demo-nonograms/rounds/nonograms/"


def links(site):
    eventually(lambda: "private window" in site.output())
    return dict(re.findall(r"^  (\w+).*?(http://\S+)$", site.output(), re.MULTILINE))


def try_the_demo(site):
    printed = links(site.start(command="demo"))
    organizer, solver = (Visitor(site.url, printed[name]) for name in ("organizer", "teammate1"))
    assert {"judge", "teammate2", "coach", "observer"} <= printed.keys()
    organizer.submit(f"/{ROUND}open/")
    puzzles = solver.get(f"/api/v1/{ROUND}").json()["puzzles"]
    assert (len(puzzles), sum(puzzle["points"] for puzzle in puzzles)) == (16, 200)
    files = re.findall(r'"(/static/[^"]+)"', solver.get(f"/{ROUND}").text)
    types = {solver.get(path).raise_for_status().headers["Content-Type"] for path in files}
    assert {type.split(";")[0] for type in types} == {
        "text/javascript",
        "text/css",
        "image/svg+xml",
    }
    solution = "/api/v1/contests/demo-nonograms/rounds/practice/puzzles/01/solution/"
    eventually(lambda: organizer.get(solution).json()["status"] == "unique", 120)
    return organizer


def test_the_demo_keeps_its_state_over_a_restart_until_it_is_reset(own_site):
    organizer = try_the_demo(own_site)
    own_site.stop()
    own_site.start(command="demo")
    assert organizer.get(f"/api/v1/{ROUND}").json()["state"] == "open"
    own_site.stop()
    organizer = Visitor(own_site.url, links(own_site.start("--reset", command="demo"))["organizer"])
    assert organizer.get(f"/api/v1/{ROUND}").json()["state"] == "waiting"


def test_the_demo_writes_nothing_outside_its_data_folder(own_site):
    try_the_demo(own_site)
    assert set(own_site.folder.iterdir()) == {own_site.folder / "data", own_site.log}


def test_the_demo_leaves_every_proof_to_the_worker(own_site):
    organizer = links(own_site.start("--no-worker", command="demo"))["organizer"]
    page = Visitor(own_site.url, organizer).get(f"/{ROUND}solutions/").text
    assert page.count("still being solved") == 16


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the files that a commit of this checkout would hold."""
    clone = tmp_path / "repository"
    skipped = (PROJECT / ".gitignore").read_text().replace("/", "").split()
    shutil.copytree(PROJECT, clone, ignore=shutil.ignore_patterns(".git", *skipped))
    run("git", "init", "--quiet", cwd=clone)
    run("git", "add", ".", cwd=clone)
    author = ["-c", "user.name=Tests", "-c", "user.email=tests@example.test"]
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "--quiet", "-m", "All", cwd=clone)
    return clone


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_works_installed_outside_the_checkout(source, repository, tmp_path):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
        [requirement] = (tmp_path / "dist").glob("*.whl")
    else:
        requirement = f"git+{repository.as_uri()}"
    environment = tmp_path / "environment"
    venv.create(environment, with_pip=True)
    python = environment / "bin/python"
    if source == "wheel" or os.environ.get("PUZZLEHALL_TEST_FULL"):
        run(python, "-m", "pip", "install", "--no-compile", requirement)
    else:
        # The wheel has shown that the dependencies are declared, so borrow them here.
        run(python, "-m", "pip", "install", "--no-deps", requirement)
        own = run(python, "-c", "import site; print(site.getsitepackages()[0])").strip()
        Path(own, "borrowed.pth").write_text(python_site.getsitepackages()[0])
    shutil.rmtree(repository)
    where = run(python, "-c", "import competition; print(competition.__file__)", cwd=tmp_path)
    assert Path(where).is_relative_to(environment)
    site = Site(tmp_path / "site", [str(environment / "bin/puzzlehall")])
    try:
        try_the_demo(site)
    finally:
        site.stop()
