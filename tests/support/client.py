"""An outside program's view of a contest: REST and the socket."""

import json
import time
import uuid

import httpx
from websockets.sync.client import connect

PATIENCE = 60  # seconds; only a test that fails waits so long

_http = httpx.Client(timeout=PATIENCE, trust_env=False, headers={"Connection": "close"})


class Client:
    """Paths are relative to the contest, such as "rounds/01/open/"."""

    def __init__(self, origin, slug, token):
        self.origin, self.slug = origin, slug
        self.headers = {"Authorization": f"Token {token}"}

    def request(self, method, path, **options):
        url = f"{self.origin}/api/v1/contests/{self.slug}/{path}"
        headers = self.headers | options.pop("headers", {})
        return _http.request(method, url, headers=headers, **options)

    def get(self, path):
        """The JSON of a reply that must be 200."""
        reply = self.request("GET", path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def post(self, path, body=None):
        """The JSON of a reply that must be 200."""
        reply = self.request("POST", path, json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def edit(self, round, puzzle, marks, **fields):
        """The whole reply, whatever its status."""
        body = {"id": str(uuid.uuid4()), "set": list(marks), **fields}
        return self.request("POST", f"rounds/{round}/puzzles/{puzzle}/board/edits/", json=body)

    def board(self, round, puzzle):
        return self.get(f"rounds/{round}/puzzles/{puzzle}/board/")

    def totals(self, of="teams"):
        """Totals by name, once no board awaits grading."""
        deadline = time.monotonic() + PATIENCE
        while (standings := self.get(f"standings/?of={of}"))["pending"]:
            assert time.monotonic() < deadline, standings
            time.sleep(0.1)
        return {row["name"]: row["total"] for row in standings["rows"]}

    def socket(self):
        return Socket(self.origin, self.slug, self.headers)


class Socket:
    def __init__(self, origin, slug, headers):
        url = f"{origin.replace('http', 'ws', 1)}/ws/contests/{slug}/"
        self.connection = connect(
            url, additional_headers=headers, proxy=None, open_timeout=PATIENCE, max_queue=None
        ).__enter__()
        self.heard = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def edit(self, round, puzzle, marks, **fields):
        """Sends an edit, and gives its id."""
        fields = {"id": str(uuid.uuid4()), **fields}
        self.send("edit", round=round, puzzle=puzzle, set=list(marks), **fields)
        return fields["id"]

    def expect(self, *types, **fields):
        """The next frame of one of these types with these fields. All that pass are in `heard`."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                text = self.connection.recv(timeout=max(0, deadline - time.monotonic()))
            except TimeoutError:
                raise TimeoutError(f"no {types} with {fields} after {self.heard[-9:]}") from None
            self.heard.append(frame := json.loads(text))
            if frame["type"] in types and fields.items() <= frame.items():
                return frame


class Visitor(httpx.Client):
    """A browser without the browser: it keeps cookies, and sends forms with their CSRF token."""

    def __init__(self, origin, link=None):
        super().__init__(base_url=origin, timeout=PATIENCE, trust_env=False, verify=False)
        self.get("/sign-in/")
        if link:
            assert self.get(link).status_code == 302

    def submit(self, path, **fields):
        return self.post(path, data=fields, headers={"X-CSRFToken": self.cookies["csrftoken"]})
