"""The entry point of the command `puzzlehall`."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "competition.settings"
    for stream in (sys.stdout, sys.stderr):
        # Names and puzzle files are printed, and a pipe on Windows would not take them all.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    try:
        execute_from_command_line(["puzzlehall", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"puzzlehall: {error}")
