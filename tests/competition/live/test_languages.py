import pytest

from tests.support.packages import round_of, shading


@pytest.fixture
def contest(new_contest):
    return new_contest(round_of())


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"Accept-Language": "zh-CN"}, "本轮尚未开始。"),
        (
            {"Accept-Language": "zh-CN", "Cookie": "django_language=en"},
            "The round has not started.",
        ),
    ],
)
def test_an_edit_is_refused_in_the_solvers_language(contest, headers, reason):
    client = contest.client("teammate1")
    client.headers = client.headers | headers
    with client.socket() as socket:
        refused = socket.expect("refused", id=socket.edit("01", "01", shading("#")))
    assert (refused["code"], refused["reason"]) == ("waiting", reason)
    assert client.edit("01", "01", shading("#")).json()["detail"] == reason
