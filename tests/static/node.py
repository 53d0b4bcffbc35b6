"""Runs this folder's scripts in Node."""

import json
import shutil
import subprocess
from pathlib import Path

import playwright

HERE = Path(__file__).parent
SCRIPTS = HERE.parents[1] / "static" / "js"


def _run(*arguments, input=None):
    """With the system's Node, or else the one that Playwright's package brings."""
    bundled = Path(playwright.__file__).parent / "driver"
    node = shutil.which("node") or shutil.which("node", path=bundled)
    assert node, f"there is no Node on the path or in {bundled}"
    done = subprocess.run([node, *arguments], input=input, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_units_pass(pattern):
    files = sorted(HERE.glob(pattern))
    assert files
    _run("--test", *files)


def answer_of_script(name, job):
    """Both are JSON."""
    return json.loads(_run(HERE / name, input=json.dumps(job)))
