import contextlib
import os
import signal
import sys
import time
from pathlib import Path

import pytest

from competition.services.storing import scribes
from tests.support.packages import ROSTER, STAIRS, nonogram, round_of, shading, write_package
from tests.support.site import eventually


def scribe_of(site):
    listings = Path(f"/proc/{site.process.pid}/task").glob("*/children")
    children = (int(pid) for listing in listings for pid in listing.read_text().split())
    return next((pid for pid in children if b"scribe" in told(pid, "cmdline")), None)


def told(pid, name):
    return Path(f"/proc/{pid}/{name}").read_bytes()


def is_storing(pid):
    return any(".sqlite3" in str(each.resolve()) for each in Path(f"/proc/{pid}/fd").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the child in /proc")
def test_a_child_stores_a_rush_of_edits_and_its_death_loses_none(own_site, tmp_path):
    package = write_package(tmp_path, round_of(puzzles=[(nonogram(*STAIRS), 1)]))
    contest = own_site.start().add_contest(package, ROSTER)
    contest.client("organizer").post("rounds/01/open/")
    author, seqs = contest.client("teammate1"), []
    with author.socket() as own, contest.client("teammate2").socket() as mate:
        mate.expect("round")

        def send():
            return [own.edit("01", "01", shading("#")) for _ in range(3 * scribes.MANY)]

        def hear(keys):
            for key in keys:
                seqs.append(own.expect("ack", "refused", id=key)["seq"])
                assert mate.expect("edit", id=key)["seq"] == seqs[-1]

        def taken_over():
            time.sleep(0.4)  # within the limit on frames
            hear(send())
            return (pid := scribe_of(own_site)) and is_storing(pid) and pid

        child = eventually(taken_over, 60)
        hear(send())
        off_the_grid = own.edit("01", "01", [["shade", "r99c99", 1]])
        assert own.expect("refused", id=off_the_grid)["code"] == "malformed"

        os.kill(child, signal.SIGSTOP)
        stranded = send()
        with contextlib.suppress(TimeoutError):
            while True:
                assert '"ack"' not in own.connection.recv(timeout=0.5)
        os.kill(child, signal.SIGKILL)
        hear(stranded)
    assert seqs == list(range(1, len(seqs) + 1))
    assert author.get("rounds/01/puzzles/01/board/")["seq"] == len(seqs)
