import multiprocessing
import os
import time
from functools import partial

import pytest

from competition import children
from competition.children import forks


def test_work_is_done_in_another_process():
    assert forks.call(os.getpid, 60, lambda: False) != os.getpid()


@pytest.mark.parametrize(
    ("work", "seconds", "outdated", "ending"),
    [
        (partial(time.sleep, 600), 600, True, children.Interrupted),
        (partial(time.sleep, 600), 0, False, children.Gone),
        (partial(os._exit, 1), 600, False, children.Gone),
    ],
)
def test_a_child_that_is_outdated_slow_or_broken_is_not_left_running(
    work, seconds, outdated, ending
):
    before = set(multiprocessing.active_children())
    with pytest.raises(ending):
        forks.call(work, seconds, lambda: outdated)
    assert set(multiprocessing.active_children()) <= before
