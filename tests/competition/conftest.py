import pytest

from competition.api import attempts
from competition.exchange import packages, rosters
from competition.services import rates
from competition.services.building import contests
from competition.views import editor
from tests.support.packages import ROSTER, write_package


@pytest.fixture
def install(db, tmp_path):
    """`install(round_of(…), …)` puts a contest in the test database, with nothing proved."""
    for allowances in (attempts._rate_of, editor._rate_of, rates.frames_of):
        allowances.cache_clear()  # members' ids repeat from test to test

    def add(*rounds, roster=ROSTER, **settings):
        plan = packages.read(write_package(tmp_path, *rounds, **settings)).plan
        contest = contests.install(plan, proofs={})
        if roster:
            (tmp_path / "people.csv").write_text(roster, "utf-8")
            rosters.import_roster(contest, tmp_path / "people.csv")
        return contest

    return add
