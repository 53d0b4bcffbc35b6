import threading
from types import SimpleNamespace

import pytest

from competition import children
from competition.children import servants

ECHO = """
from competition.children import servants

servants.serve(lambda request: request)
"""
DEAF = "import time; time.sleep(600)"


@pytest.fixture
def servant(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(servants, "WATCH_SECONDS", 0.02)

    def start(source):
        (tmp_path / "helper.py").write_text(source)
        return servants.Servant("helper")

    return start


@pytest.mark.parametrize("size", [1, 1_000_000], ids=["no answer", "a full pipe"])
def test_a_servant_that_hangs_is_killed(servant, size):
    deaf = servant(DEAF)
    with pytest.raises(children.Gone):
        deaf.ask("x" * size, 0.05)
    assert not deaf.alive


def test_the_limit_of_one_request_does_not_hold_once_it_is_answered(servant, monkeypatch):
    echo, looks = servant(ECHO), threading.Semaphore(0)
    assert echo.ask("one", 60) == "one"
    much_later = SimpleNamespace(monotonic=lambda: 1e12, sleep=lambda _: looks.release())
    with monkeypatch.context() as patch:
        patch.setattr(servants, "time", much_later)
        assert all(looks.acquire(timeout=60) for _ in range(3))
    assert echo.ask("two", 60) == "two"
