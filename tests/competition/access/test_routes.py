"""Every route, as every role in every state, against the table in docs/reference/people.md."""

import re
from itertools import product

import pytest
from django.urls import URLResolver, get_resolver

from competition.permissions import State
from tests.competition.access import leaks
from tests.competition.access.routes import API, C, areas
from tests.competition.access.stage import Stage
from tests.competition.access.table import COURSE, ROLES, STATES
from tests.support.packages import ROSTER
from tests.support.sampling import FULL, sampled

AREAS = areas()
ROUTES = [route for area in AREAS.values() for route in area.ROUTES]
SECRETS = {k: v for area in AREAS.values() for k, v in getattr(area, "SECRETS", {}).items()}


@pytest.fixture
def stage_for(install, inline_edits):
    def build(kind):
        contest = install(leaks.secret_round(kind), roster=ROSTER + "spare,Spare,,observer\n")
        other = install(roster="username,role\noutsider,organizer\n")
        return Stage(contest, other.members.get().user, kind)

    return build


def test_the_matrix_has_every_route():
    def routes(patterns, prefix=""):
        for pattern in patterns:
            if isinstance(pattern, URLResolver):
                yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
            else:
                yield prefix + str(pattern.pattern)

    assert set(routes(get_resolver().url_patterns)) == {route.pattern for route in ROUTES}


def test_the_course_has_every_state():
    assert set(STATES) == set(State)


def is_tried(stage, route, name):
    """The sample. In each state of a team round, every route meets the solver, one of the two
    staff, and the coach or the observer. Other visitors come in one state.
    """
    turn, key = STATES.index(stage.state), f"{route.pattern} {name} {stage.kind}"
    if stage.kind == "individuals":
        return sampled(key, 2 if name == "teammate1" else 2 * len(STATES), turn)
    if name not in ROLES:
        return sampled(key, len(STATES), turn)
    return name == "teammate1" or sampled(route.pattern, 2, turn + (name in ("judge", "coach")))


def may_see(stage, rights, entrant):
    if entrant is None:
        return "see_own_board" in rights
    ours = entrant == stage.herons and rights & {"see_own_board", "see_coached_boards"}
    return "see_any_board" in rights or bool(ours)


def expected(stage, route, rights):
    if rights.issuperset(route.needs):
        if stage.state == "cancelled" and route.method != "GET":
            return range(200, 500)  # whether a cancelled round takes the change is not about access
        return stage.option(route.answer)
    if "signed_in" not in rights:
        return 401 if route.pattern.startswith(API) else 302
    if C in route.pattern and "member" not in rights:
        return 404
    return stage.option(route.refusal)


def attempt(stage, route, name):
    """Gives the secrets that were rightly shown."""
    rights, entrants, shown = stage.rights(name), [None], set()
    if "board" in route.needs:
        entrants = [stage.herons, stage.otters] + [None] * (":entrant>" not in route.pattern)
    for entrant in entrants:
        where = (name, stage.state, route.method, route.pattern, entrant and entrant.name)
        status, text = stage.ask(name, route, entrant)
        held = rights | {"board"} if may_see(stage, rights, entrant) else rights
        wanted = expected(stage, route, held)
        assert status in ({wanted} if isinstance(wanted, int) else wanted), (*where, text[:300])
        # A page outside any contest shows no secret, even to those who may know it.
        inside = "contest" in route.pattern or not {"anyone", "signed_in"} & set(route.needs)
        shown |= leaks.search(text, SECRETS, rights if inside else set(), where)
    return shown


@pytest.mark.parametrize("kind", ["teams", "individuals"])
@pytest.mark.parametrize("area", AREAS)
def test_every_role_gets_what_the_table_says_and_no_more(area, kind, stage_for):
    stage, own = stage_for(kind), getattr(AREAS[area], "SECRETS", {})
    # Each secret must be found where it belongs, which shows that the search can find it.
    unseen = {secret for secret, rights in own.items() if rights and (FULL or kind == "teams")}
    unseen -= {secret for secret in unseen if kind != "teams" and own[secret] == {"talk"}}
    routes = [route for route in AREAS[area].ROUTES if route.method]

    def try_everything():
        for route, name in product(routes, stage.visitors):
            seeking = unseen and name == "organizer" and stage.state == "published"
            if seeking or is_tried(stage, route, name):
                unseen.difference_update(attempt(stage, route, name))

    for state in COURSE:
        stage.enter(state)
        try_everything()
        if state == "open":
            with stage.cancelled():
                try_everything()
    assert not unseen


def test_nothing_that_others_get_changes_with_a_rivals_score(stage_for):
    stage = stage_for("teams")
    stage.enter("waiting")
    stage.enter("open")
    reads = [r for r in ROUTES if r.method == "GET" and C in r.pattern]
    # CSRF, and the clock
    changing = r'[A-Za-z0-9]{64}|"seconds_(left|used|ago)": ?[\d.]+|<time.*?</time>'

    def everything():
        return {
            (name, number, route.pattern): re.sub(changing, "", stage.ask(name, route)[1])
            for turn, name in enumerate(["teammate1", "coach", "observer"])
            for number, route in enumerate(reads)
            if stage.rights(name).issuperset(set(route.needs) - {"board"})
            or sampled(route.pattern, 3, turn)
        }

    def totals():
        return [row["total"] for row in stage.get("judge", "standings/")["rows"]]

    before = everything()
    assert totals() == [777.25, 0]
    stage.edit("rival", "03", [["shade", "r1c1", 1]])
    assert totals() == [778.25, 0]
    assert everything() == before


def test_a_malformed_edit_tells_nothing_of_a_hidden_puzzle(new_contest):
    solver = new_contest().client("teammate1")
    on_the_grid, off_it = (solver.edit("01", "01", [["shade", p, 1]]) for p in ("r3c3", "r4c4"))
    assert on_the_grid.status_code == off_it.status_code == 409
    assert on_the_grid.text == off_it.text
