"""Runs an operator's four commands in one process, which saves each test seconds."""

import csv
import io
import json
import os
import re
import sys
import tempfile
from pathlib import Path

import django
from django.core.management import call_command


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "competition.settings"
    django.setup()
    slug = re.match(r"Imported (\S+)\. ", run("import_contest", sys.argv[1]))[1]
    with tempfile.TemporaryDirectory() as folder:
        roster = Path(folder, "roster.csv")
        roster.write_bytes(sys.stdin.buffer.read())
        run("import_roster", slug, roster)
    rows = csv.DictReader(io.StringIO(run("links", slug)))
    links = {row["username"]: row["link"].split("/enter/")[1] for row in rows}
    tokens = dict(zip(links, run("token", "--contest", slug, *links).split(), strict=True))
    json.dump({"slug": slug, "links": links, "tokens": tokens}, sys.stdout)
