"""How Chromium is started. Scripts import this too, so it needs no Django."""

import os
import shutil

# A name that is not localhost gives an insecure origin, as a classroom's server has.
LAUNCH_ARGUMENTS = ["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"]


def installed_chromium() -> str | None:
    """The browser to drive, or None for the one that Playwright installs."""
    # The shell builds no window around each page, which is most of what a short test costs.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = map(shutil.which, names)
    return os.environ.get("PUZZLEHALL_CHROMIUM") or next(filter(None, found), None)
