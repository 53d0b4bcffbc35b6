"""A round full of things that must not be seen early, and the search for them."""

import io
import re
import zipfile

import solvers
from tests.support.packages import STAIRS, nonogram, round_of, shading
from tests.support.printing import pages

PICTURE = ("#" * 36 + ".",)
SOLUTIONS = {"01": shading(*PICTURE), "02": shading(*STAIRS)}


def secret_round(kind):
    puzzles = [(nonogram(*PICTURE), 700), (nonogram(*STAIRS), 77.25), (nonogram("#"), 1)]
    # In half an hour, the clock would soon show 1777.25 seconds, and pass for the secret total.
    round = round_of(entrants=kind, puzzles=puzzles, minutes=45)
    round["puzzles"][0] |= {"title": "Zebrafish", "setter": "Zebra-setter", "note": "Zebra-note"}
    return round


def _solved_picture():
    grid = solvers.load(nonogram(*PICTURE))
    blank, solved = solvers.render(grid), solvers.render(grid, solvers.Marks(SOLUTIONS["01"]))
    return next(line for line in solved.splitlines() if line not in blank)


# Each text, and the rights of which one is needed to see it.
SECRETS = {
    "Zebrafish": {"see_puzzles"},
    "Zebra-note": {"see_puzzles"},
    "Zebra-setter": {"see_solutions"},
    "r1c37": {"see_puzzles"},
    ">36<": {"see_puzzles"},
    '"r1c36",1': {"see_solutions"},
    _solved_picture(): {"see_solutions"},
    "otter-note": {"see_any_board"},
    "heron-note": {"see_any_board", "see_own_board", "see_coached_boards"},
    "heron-talk": {"talk"},
    "otter-talk": set(),
    "777.25": {"see_standings"},  # the Otters' total, which is no puzzle's value
}


def readable(content):
    """The text of a reply, with that of a PDF, a zip or a workbook unpacked."""
    if content.startswith(b"%PDF"):
        return "\n".join(pages(content))
    if content.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(content)) as files:
            return "\n".join(name + readable(files.read(name)) for name in files.namelist())
    # A form's token is random, and so spells a short secret now and then.
    return re.sub(r'(?<=csrfmiddlewaretoken" value=")\w{64}', "", content.decode(errors="replace"))


def search(text, secrets, rights, where):
    """Gives the secrets in the text. Fails if the rights do not give one of them."""
    tight = text.replace(" ", "")
    found = {secret for secret in secrets if secret in (text if " " in secret else tight)}
    for secret in found:
        assert rights & secrets[secret], f"{secret[:20]} leaks at {where}"
    return found
