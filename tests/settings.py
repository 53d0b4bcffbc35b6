"""The site's own settings, on a throwaway folder and whatever the shell has set."""

import atexit
import os
import shutil
import tempfile

from tests import modes

_folder = tempfile.mkdtemp(prefix="puzzlehall-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["PUZZLEHALL_DATA"] = _folder
for _name in modes.VARIABLES:
    os.environ.pop(_name, None)
if modes.PRODUCTION:
    os.environ.update(DATABASE_URL=modes.postgres().url(), REDIS_URL=modes.new_redis().url())

from competition.settings import *  # noqa: E402, F403
from competition.settings import DATA_FOLDER, DATABASES  # noqa: E402

# Otherwise each of Django's test clients would list every static file. Real servers still do.
WHITENOISE_AUTOREFRESH = True

if modes.PRODUCTION:
    del os.environ["DATABASE_URL"], os.environ["REDIS_URL"]  # each site has servers of its own
else:
    # A file, as in use: threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA_FOLDER / "test.sqlite3"}
