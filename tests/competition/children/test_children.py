import pytest

from competition import children

CHILD = """
import time
from competition import children

children.tell_progress(1, 4)
children.tell_progress(3, 4)
time.sleep(600)
"""


def test_the_progress_of_a_child_is_heard_while_it_works(tmp_path, monkeypatch):
    (tmp_path / "teller.py").write_text(CHILD)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(children, "ASKING_SECONDS", 0.05)
    heard = []
    with pytest.raises(children.Interrupted):
        children.run("teller", seconds=120, until=lambda: 75 in heard, on_progress=heard.append)
    assert set(heard) <= {25, 75}
