"""The demo, from the checkout and from installations outside it."""

import re
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.client import Visitor
from tests.support.sampling import FULL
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
    # The first proof shows that the worker runs, however many wait behind it.
    proved = "select 1 from competition_definition where proof = 'unique' and genre = 'nonogram'"
    eventually(lambda: site.query(proved), 120)
    return organizer


def test_the_demo_keeps_its_state_in_its_data_folder_until_it_is_reset(empty_site):
    organizer = try_the_demo(empty_site)
    assert set(empty_site.folder.iterdir()) == {empty_site.folder / "data", empty_site.log}
    empty_site.stop()
    empty_site.start(command="demo")
    assert organizer.get(f"/api/v1/{ROUND}").json()["state"] == "open"
    empty_site.stop()
    organizer = Visitor(
        empty_site.url, links(empty_site.start("--reset", command="demo"))["organizer"]
    )
    assert organizer.get(f"/api/v1/{ROUND}").json()["state"] == "waiting"


@pytest.fixture(scope="module")
def without_worker(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("demo")).start("--no-worker", command="demo")
    yield site
    site.stop()


def test_the_demo_leaves_its_proofs_to_the_worker(without_worker):
    organizer = Visitor(without_worker.url, links(without_worker)["organizer"])
    assert organizer.get(f"/{ROUND}solutions/").text.count("still being solved") == 16


def test_the_demo_offers_the_championship_with_no_proof_to_wait_for(without_worker):
    links(site := without_worker)
    printed = dict(re.findall(r"^  cup-(\w+).*?(http://\S+)$", site.output(), re.MULTILINE))
    assert list(printed) == ["organizer", "judge", "observer", *(f"solver{n}" for n in range(1, 5))]
    organizer, solver = (Visitor(site.url, printed[name]) for name in ("organizer", "solver1"))
    contest = "contests/demo-full-championship/"
    assert len(solver.get(f"/api/v1/{contest}").json()["rounds"]) == 21
    organizer.submit(f"/{contest}rounds/B/open/")
    assert solver.get(f"/api/v1/{contest}rounds/B/puzzles/01/").json()["joint"]
    proved = organizer.get(f"/api/v1/{contest}rounds/B/puzzles/01/solution/").json()
    assert proved["status"] == "unique"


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


def lend(requirements, folder, extras=("",)):
    """Links what these need, and nothing else, from the environment of the tests."""
    for needed in map(Requirement, requirements):
        if needed.marker and not any(needed.marker.evaluate({"extra": e}) for e in extras):
            continue
        installed = metadata.distribution(needed.name)
        for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (folder / top).exists():
                (folder / top).symlink_to(installed.locate_file(top))
        lend(installed.requires or [], folder, ("", *needed.extras))


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_works_installed_outside_the_checkout(source, repository, tmp_path, monkeypatch):
    """The full run downloads the dependencies that are declared, and the sample borrows them."""
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it may name the checkout
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
        [requirement] = (tmp_path / "dist").glob("*.whl")
    else:
        requirement = f"git+{repository.as_uri()}"
    environment = tmp_path / "environment"
    venv.create(environment)
    python = environment / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", *([] if FULL else ["--no-deps"]), "--no-compile", requirement)
    if not FULL:
        project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
        lend(project["dependencies"], next(environment.glob("lib/*/site-packages")))
        run(*pip, "check")
    shutil.rmtree(repository)
    where = run(python, "-c", "import competition; print(competition.__file__)", cwd=tmp_path)
    assert Path(where).is_relative_to(environment)
    site = Site(tmp_path / "site", [str(environment / "bin/puzzlehall")], empty=True)
    try:
        try_the_demo(site)
    finally:
        site.stop()
