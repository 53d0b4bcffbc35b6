"""The manual's commands are run against its own sample contest, or else only parsed."""

import contextlib
import io
import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
from functools import cache
from unittest.mock import patch

import httpx
import pytest
import yaml
from django.core.management import get_commands, load_command_class

from tests.manual.pages import block_with, blocks, spans
from tests.support.sampling import FULL
from tests.support.site import MANAGE, PROJECT, Site

NOT_RUN = {  # how a command begins, and why
    "docker compose": "It needs Docker. tests/production/test_compose.py runs its services.",
    "scripts/demo": "It installs packages. test_demo.py runs the demo, also from a wheel.",
    "scripts/test": "It would run this test.",
    ".venv/bin/python -m pytest": "It would run this test.",
    "python -m venv": "It installs other solvers.",
    "python -m benchmarks.": "It takes minutes. tests/benchmarks/ makes tiny runs.",
    "python -m tests.compatibility.save": "It adds a release to the checkout.",
    "puzzlehall generate_championship": "It takes minutes. tests/competition/championship/ has it.",
}
RUN = ("puzzlehall ", "curl ", "scripts/contact-sheet ", "round=", "{ read ", "(umask ")
SLOW = ("scripts/contact-sheet ",)
MODULES = {"scripts/contact-sheet": "benchmarks.contact_sheet"}
DEFAULT_SITE = "http://127.0.0.1:8000"

SHELL = [block for block in blocks() if block.language == "sh"]
IMPORTING = block_with("import_contest", "packages.md")
CALLING = block_with("curl", "api.md")
COMPOSE = yaml.safe_load((PROJECT / "docker-compose.yml").read_text("utf-8"))


def commands(block):
    """Each with its continuation lines or its here-document, and without variables before it."""
    found = re.findall(r".*<<END\n(?s:.*?)\nEND\n|(?:.*\\\n)*.+\n", block.text)
    return [re.sub(r"^([A-Z_]+=\S+ )+", "", command) for command in found]


def runnable(block):
    return [command for command in commands(block) if not command.startswith(tuple(NOT_RUN))]


def parser_of(name):
    return load_command_class(get_commands()[name], name).create_parser("puzzlehall", name)


@cache
def help_of(name, *actions):
    """Of a command of ours, such as ("puzzle", "solve"), or of a module."""
    with contextlib.redirect_stdout(io.StringIO()) as said, patch("sys.argv", ["", "--help"]):
        try:
            if "." in name:
                runpy.run_module(name, run_name="__main__")
            else:
                parser_of(name).parse_args([*actions, "--help"])
        except SystemExit:
            pass
    return said.getvalue()


def flags(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def unknown_flags(command):
    """Of a command line or its synopsis. A command that does not exist raises."""
    words = command.replace("scripts/demo", "puzzlehall demo").split()
    if words[0] == "puzzlehall" and words[1:]:
        return flags(command) - flags(help_of(*words[1 : 3 if words[1] == "puzzle" else 2]))
    if words[:2] == ["python", "-m"] and words[2].startswith("benchmarks."):
        return flags(command) - flags(help_of(words[2]))
    if words[0] in MODULES:
        return flags(command) - flags(help_of(MODULES[words[0]]))
    if re.match(r"scripts/\w", words[0]):
        return flags(command) - flags((PROJECT / words[0]).read_text("utf-8"))
    return set()


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
class TestParsing:
    @pytest.mark.parametrize("block", SHELL, ids=str)
    def test_a_command_is_run_or_has_a_reason_and_its_flags_exist(self, block):
        for command in commands(block):
            assert command.startswith((*RUN, *NOT_RUN)), "Add it to RUN or to NOT_RUN."
            assert unknown_flags(command) == set(), command
            if command.startswith(tuple(NOT_RUN)) and "puzzlehall " in command:
                name, *arguments = shlex.split(command.partition("puzzlehall ")[2], comments=True)
                parser_of(name).parse_args(arguments)

    def test_commands_in_the_text_exist_with_their_flags(self):
        assert {span: odd for span in spans() if (odd := unknown_flags(span))} == {}

    def test_every_command_is_listed_with_flags_that_it_has(self):
        ours = {name for name, app in get_commands().items() if app == "competition"}
        table = (PROJECT / "docs/reference/commands.md").read_text("utf-8")
        cells = " ".join(re.findall(r"^\| (`.*?) \| ", table, re.M))
        listed = re.findall(r"`(.*?)`", cells)
        assert {synopsis.split()[0] for synopsis in listed} == ours
        assert {s: odd for s in listed if (odd := unknown_flags(f"puzzlehall {s}"))} == {}

    def test_a_flag_on_its_own_belongs_to_some_command(self):
        names = [name for name, app in get_commands().items() if app == "competition"]
        modules = [f"benchmarks.{name}" for name in ("engine", "load", "generating")]
        helps = [*map(help_of, names + modules), help_of("puzzle", "generate")]
        others = {"--full", "--scale"}  # of scripts/test and of Docker Compose
        alone = " ".join(span for span in spans() if span.startswith("--"))
        assert flags(alone) - flags(" ".join(helps)) - others == set()


def test_docker_commands_name_services_and_profiles_that_exist():
    text = "".join(block.text for block in SHELL) + " ".join(spans())
    services = COMPOSE["services"]
    named = set(re.findall(r"(?:compose exec(?: -T)?|--scale) (\w+)", text))
    assert {"web"} <= named <= set(services)
    profiles = {profile for each in services.values() for profile in each.get("profiles", ())}
    assert set(re.findall(r"--profile (\w+)", text)) == profiles


def run(site, block):
    for program in ("curl", "openssl"):
        if program in block.text and not shutil.which(program) and not os.environ.get("CI"):
            pytest.skip(f"{program} is not installed, so this was NOT TESTED.")
    script = "".join(runnable(block)).replace(DEFAULT_SITE, site.url)
    done = subprocess.run(
        ["bash", "-euc", f'puzzlehall() {{ {shlex.join(MANAGE)} "$@"; }}\n{script}'],
        cwd=site.folder,
        env=site.env | {"no_proxy": "*"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """A running site in a folder with the manual's files, whose contest has been imported."""
    site = Site(tmp_path_factory.mktemp("reader"))
    site.env = {k: v for k, v in site.env.items() if k not in ("DATABASE_URL", "REDIS_URL")}
    for name, block in {
        "spring-cup/contest.toml": block_with('slug = "spring-cup"', "packages.md"),
        "spring-cup/puzzles/01.toml": block_with('genre = "nonogram"', "formats.md"),
        "roster.csv": block_with("username,name", "packages.md"),
    }.items():
        (site.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site.folder / name).write_text(block.text, "utf-8")
    (site.folder / "scripts").symlink_to(PROJECT / "scripts")
    site.start()
    try:
        assert "/enter/" in run(site, IMPORTING)
        yield site
    finally:
        site.stop()


def test_the_calls_to_the_api_shade_a_cell(reader):
    assert run(reader, CALLING).endswith('{"seq":1,"marks":[["shade","r1c1",1]]}')


OTHERS = [block for block in SHELL if runnable(block) and block not in (IMPORTING, CALLING)]


@pytest.mark.parametrize("block", OTHERS, ids=str)
def test_a_block_of_commands_succeeds(reader, block):
    if not FULL and any(command.startswith(SLOW) for command in commands(block)):
        pytest.skip("It generates puzzles, so only the full run has it.")
    run(reader, block)
    if ".env" in block.text:
        written = re.findall(r"^(\w+)=\S", (reader.folder / ".env").read_text(), re.M)
        assert set(written) == set(re.findall(r"\${(\w+):\?", json.dumps(COMPOSE)))


def test_health_has_the_fields_of_the_sample(reader):
    sample = json.loads(block_with("queue_seconds", "monitoring.md").text)
    real = httpx.get(f"{reader.url}/healthz", trust_env=False).json()
    assert real.keys() == sample.keys()
    assert real["queue_seconds"].keys() == sample["queue_seconds"].keys()
    assert real["checks"].keys() | {"redis"} == sample["checks"].keys()


def test_a_scrape_as_in_the_sample_gets_the_listed_metrics(reader):
    (job,) = yaml.safe_load(block_with("job_name", "monitoring.md").text)
    token = reader.run("token", "organizer").stdout.strip()
    headers = {"Authorization": f"{job['authorization']['type']} {token}"}
    reply = httpx.get(f"{reader.url}/metrics", headers=headers, trust_env=False)
    table = (PROJECT / "docs/reference/monitoring.md").read_text("utf-8").partition("_…` | By")[2]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", table, re.M)))
    assert set(re.findall(r"^# TYPE puzzlehall_(\w+)", reply.text, re.M)) == set(listed)
