"""docker-compose.yml, read by Docker Compose itself, and its commands run without containers."""

import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx
import psycopg
import pytest
import yaml
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.servers import Process, free_port
from tests import modes
from tests.support.client import Client
from tests.support.packages import ROSTER, STAIRS, shading, write_package
from tests.support.site import LOGGED_ERROR, PROJECT, Site, eventually

OURS = ("migrate", "web", "grading", "solving", "sweep")
REQUIRED = {"POSTGRES_PASSWORD": "p", "REDIS_PASSWORD": "r", "PUZZLEHALL_URL": "https://hall.test"}


def require(name, *commands):
    """The first of the commands that is installed."""
    for command in commands:
        asked = [*command, "version"]
        if shutil.which(asked[0]) and subprocess.run(asked, capture_output=True).returncode == 0:
            return command
    reason = f"{name} is not installed, so this was NOT TESTED. scripts/servers installs it."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def config(variables):
    compose = require("Docker Compose", ["docker-compose"], ["docker", "compose"])
    own = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    with tempfile.NamedTemporaryFile() as empty:  # Debian's Compose takes no /dev/null for a file
        options = ["--env-file", empty.name, "--profile", "https", "config"]
        return subprocess.run(
            [*compose, *options], cwd=PROJECT, env=own | variables, capture_output=True, text=True
        )


def services(variables):
    done = config(variables)
    assert (done.returncode, done.stderr) == (0, "")
    return yaml.safe_load(done.stdout)["services"]


@pytest.mark.parametrize("name", REQUIRED)
def test_no_secret_has_a_default(name):
    done = config(REQUIRED | {name: ""})
    assert done.returncode
    assert name in done.stderr


def test_only_the_proxy_faces_the_network_and_the_image_has_what_a_wheel_needs():
    found = services(REQUIRED)
    assert {name for name, service in found.items() if "ports" in service} == {"web", "proxy"}
    assert "127.0.0.1" in str(found["web"]["ports"])
    assert set(found) - {n for n in found if "healthcheck" in found[n]} == {"migrate", "proxy"}
    assert all(found[name]["volumes"] == found["web"]["volumes"] for name in OURS)
    dockerfile = (PROJECT / "Dockerfile").read_text()
    assert re.findall("^USER (.+)", dockerfile, re.M) == ["10001"]
    copied = set(" ".join(re.findall(r"^COPY (\w.*) \S+$", dockerfile, re.M)).split())
    assert copied == set(re.findall("^!(.+)", (PROJECT / ".dockerignore").read_text(), re.M))
    needed = re.search(r"only-include = (.+)", (PROJECT / "pyproject.toml").read_text())[1]
    assert set(yaml.safe_load(needed)) <= copied
    assert all((PROJECT / name).exists() for name in copied)


class Service(Process):
    """Only the names, ports and paths that containers would provide are exchanged."""

    def __init__(self, name, service, folder, exchanged):
        exchanged = exchanged | {"/tmp/heartbeat": str(folder / f"{name}.heartbeat")}

        def native(text):
            return re.sub("|".join(exchanged), lambda found: exchanged[found[0]], text)

        self.env = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "PYTHONPATH": str(PROJECT),
            "HOME": str(folder),
            "PUZZLEHALL_DATA": str(folder / "data"),
            **{key: native(value) for key, value in service["environment"].items()},
        }
        kind, *probe = map(native, service.get("healthcheck", {}).get("test", ["CMD", "true"]))
        self.probe = ["sh", "-c", *probe] if kind == "CMD-SHELL" else probe
        command = map(native, service["command"])
        super().__init__(list(command), folder / f"{name}.log", env=self.env, cwd=folder)

    def answers(self):
        return not subprocess.run(self.probe, env=self.env, capture_output=True).returncode


@pytest.fixture
def stack(tmp_path):
    """PostgreSQL is the tests' own, since the image's entry point is what makes its database."""
    require("Caddy", ["caddy"])
    postgres, (web, redis, https, http) = modes.postgres(), [free_port() for _ in range(4)]
    with psycopg.connect(postgres.url(), autocommit=True) as server:
        server.execute("CREATE DATABASE puzzlehall")
    url = f"https://localhost:{https}"
    found = services(
        {"POSTGRES_PASSWORD": postgres.password, "REDIS_PASSWORD": "egrets", "PUZZLEHALL_URL": url}
    )
    found["redis"]["command"] += ["--bind", "127.0.0.1"]
    caddyfile = (PROJECT / "Caddyfile").read_text().replace("web:8000", f"127.0.0.1:{web}")
    local = f"admin off\n\tdefault_bind 127.0.0.1\n\thttp_port {http}"
    (tmp_path / "Caddyfile").write_text(caddyfile.replace("admin off", local).replace("15s", "1s"))
    exchanged = {
        "@postgres:5432": f"@127.0.0.1:{postgres.port}",
        "@redis:6379": f"@127.0.0.1:{redis}",
        "/etc/caddy": str(tmp_path),
        "0.0.0.0": "127.0.0.1",
    }
    ports = {"web": {"8000": str(web)}, "redis": {"6379": str(redis)}}
    parts = {
        name: Service(name, found[name], tmp_path, exchanged | ports.get(name, {}))
        for name in ("redis", *OURS, "proxy")
    }
    with ExitStack() as running:
        for part in parts.values():
            running.callback(part.stop)
        parts["redis"].start()
        subprocess.run(parts["migrate"].command, env=parts["migrate"].env, check=True)
        assert not parts["grading"].answers()
        for name in ("web", "grading", "solving", "sweep", "proxy"):
            parts[name].launch()
        for name in ("grading", "solving", "sweep", "web"):
            parts[name].wait_until_ready()
        yield url, parts


def test_the_commands_make_a_working_site_behind_the_https_proxy(stack, tmp_path, request):
    url, parts = stack
    web, operator = parts["web"], Site(tmp_path, ["puzzlehall"])
    operator.env = web.env
    request.addfinalizer(operator.stop)
    assert "no issues" in operator.run("check", "--deploy", "--fail-level=WARNING").stdout
    contest = operator.add_contest(write_package(tmp_path), ROSTER)
    link = contest.link("organizer").replace(operator.url, url)

    root = tmp_path / ".local/share/caddy/pki/authorities/local/root.crt"
    eventually(lambda: "certificate obtained" in parts["proxy"].output())
    trust = ssl.create_default_context(cafile=root)
    # From another loopback address than the proxy's, and lying about it.
    transport = httpx.HTTPTransport(verify=trust, local_address="127.0.0.9")
    headers = {"X-Forwarded-For": "203.0.113.7"}
    browser = httpx.Client(transport=transport, headers=headers, timeout=60, trust_env=False)
    entered = browser.get(link)
    cookies = entered.headers.get_list("Set-Cookie")
    assert [("Secure" in c, "SameSite=Lax" in c) for c in cookies] == [(True, True)] * 2
    assert "max-age=" in entered.headers["Strict-Transport-Security"]
    assert re.search(r'"route": "enter/[^}]*"client": "127.0.0.9"', web.output())

    opening = f"{url}/api/v1/contests/{contest.slug}/rounds/01/open/"
    socket_url = f"{url.replace('https', 'wss')}/ws/contests/{contest.slug}/"
    cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}

    def post(origin):
        sent = {"Origin": origin, "X-CSRFToken": browser.cookies["csrftoken"]}
        return browser.post(opening, headers=sent).status_code

    def socket(origin):
        return connect(socket_url, ssl=trust, origin=origin, additional_headers=cookie, proxy=None)

    for stranger in ("https://elsewhere.test", url.replace("https", "http")):
        assert post(stranger) == 403
        with pytest.raises(InvalidStatus):
            socket(stranger)
    assert post(url) == 200
    with socket(url) as opened:
        assert "hello" in opened.recv(30)

    # The supervisor replaces a process that dies, and its connections wait meanwhile.
    _, killed, spared = web.pids()
    os.kill(killed, signal.SIGKILL)
    eventually(lambda: web.output().count("A web process is running") == 3, 60)
    assert spared in web.pids()

    port = re.search(r"is at http://127.0.0.1:(\d+)", web.output())[1]
    solver = Client(f"http://127.0.0.1:{port}", contest.slug, "")
    solver.headers = contest.client("teammate1").headers
    assert solver.request("GET", "").headers["Location"].startswith(f"{url}/api/")
    solver.headers |= {"X-Forwarded-Proto": "https"}
    assert solver.edit("01", "01", shading(*STAIRS)).status_code == 200
    standings = f"{url}/api/v1/contests/{contest.slug}/standings/"
    eventually(lambda: browser.get(standings).json()["rows"][0]["total"] == 10)

    children = web.pids()[1:]
    web.stop()
    assert not any(Path(f"/proc/{pid}").exists() for pid in children)
    assert not any(re.search(LOGGED_ERROR, parts[name].output()) for name in OURS)
    assert browser.get(link, headers={"Referer": link}).status_code == 502
    eventually(lambda: "http.log.error" in parts["proxy"].output())
    assert not any(link.split("/")[-2] in part.output() for part in parts.values())
