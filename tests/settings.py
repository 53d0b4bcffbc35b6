"""The site's own settings, on a throwaway folder and whatever the shell has set."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="puzzlehall-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["PUZZLEHALL_DATA"] = _folder
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)

from competition.settings import *  # noqa: E402, F403
from competition.settings import DATA_FOLDER, DATABASES  # noqa: E402

# A file, as in use: threads cannot share a database in memory.
DATABASES["default"]["TEST"] = {"NAME": DATA_FOLDER / "test.sqlite3"}
