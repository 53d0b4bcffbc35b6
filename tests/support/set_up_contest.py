"""A process that stays beside a site, and runs an operator's four commands for each new contest.

A line of JSON comes in and one goes out. Starting Python, here and for each proof, would cost a
test far more than all else that it does.
"""

import csv
import io
import json
import os
import re
import sys
import tempfile
import traceback
from functools import cache
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connections

import solvers


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


def set_up(package, roster):
    slug = re.match(r"Imported (\S+)\. ", run("import_contest", package))[1]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "roster.csv")
        path.write_bytes(roster.encode())
        run("import_roster", slug, path)
    rows = csv.DictReader(io.StringIO(run("links", slug)))
    links = {row["username"]: row["link"].split("/enter/")[1] for row in rows}
    tokens = dict(zip(links, run("token", "--contest", slug, *links).split(), strict=True))
    return {"slug": slug, "links": links, "tokens": tokens}


def prove_in_process():
    from competition.services.building import proofs

    @cache
    def prove(source, time_limit=proofs.TIME_LIMIT):
        result = solvers.solve(solvers.load(source), time_limit=time_limit)
        return proofs.Proof(result.status, list(result.solutions[0]) if result.solutions else None)

    proofs.prove_each = lambda sources, time_limit: [prove(each, time_limit) for each in sources]


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "competition.settings"
    django.setup()
    prove_in_process()
    for line in sys.stdin:
        try:
            reply = set_up(**json.loads(line))
        except Exception:
            reply = {"error": traceback.format_exc()}
        connections.close_all()  # a test may move or replace the database
        print(json.dumps(reply), flush=True)
