import re

import pytest
import segno
from django.test import Client
from django.utils.html import strip_tags

from competition.models import PaperScore
from competition.services.results import standings
from tests.support.people import Organizer, whose

MARKUP = "<i>x</i>"


@pytest.fixture
def organizer(install):
    return Organizer(install())


def team(organizer, name):
    return organizer.contest.entrants.get(kind="teams", name=name)


def links(page):
    return [strip_tags(code) for code in re.findall(r"<code>(http.*?)</code>", page.text)]


def test_a_person_is_added_changed_and_removed_by_hand(organizer):
    facts = {"name": "Solver 9", "role": "solver", "team": "Voles", "born": "2012"}
    organizer.post("people/new/", **facts, categories="Year 7, North")
    added = organizer.member("solver.9")
    assert (added.team.name, added.born, added.categories) == ("Voles", 2012, ["North", "Year 7"])
    refused = organizer.post("people/new/", **facts, username="RIVAL")
    assert ("is taken" in refused.text, 'value="Voles"' in refused.text) == (True, True)

    organizer.post(
        f"people/{added.pk}/", name="Coach 2", role="coach", team="Herons", more_teams="Otters"
    )
    added = organizer.member("solver.9")
    assert [team.name for team in added.coached.all()] == ["Herons", "Otters"]
    assert not organizer.contest.entrants.filter(name__in=["Voles", "Solver 9", "Coach 2"])

    organizer.post(f"people/{added.pk}/remove/")
    assert not organizer.contest.accounts.filter(username="solver.9")
    logged = organizer.contest.audit_entries.filter(actor=organizer.user).order_by("pk")
    assert [row.action for row in logged] == ["person.added", "person.changed", "person.removed"]
    assert "2012" not in str([row.details for row in logged])


def test_whoever_has_a_score_is_not_removed(organizer):
    rival, otters = organizer.member("rival"), team(organizer, "Otters")
    for entrant in (rival.individual, otters):
        PaperScore.objects.create(round=organizer.contest.rounds.get(), entrant=entrant, points=3)
    assert organizer.post(f"people/{rival.pk}/remove/").status_code == 409
    assert organizer.post(f"teams/{otters.pk}/", remove="").status_code == 409
    organizer.post(f"teams/{otters.pk}/", drop=rival.pk)
    assert (otters.members.count(), PaperScore.objects.count()) == (0, 2)


def test_a_team_is_renamed_overruled_and_given_people(organizer):
    herons = team(organizer, "Herons")
    assert "already" in organizer.post(f"teams/{herons.pk}/", name="OTTERS").text
    organizer.post(f"teams/{herons.pk}/", name="Egrets", official="False")
    assert 'value="False" selected' in organizer.get(f"teams/{herons.pk}/").text
    organizer.post(f"teams/{herons.pk}/", add=organizer.member("rival").pk)
    egrets = organizer.contest.entrants.get(kind="teams")
    assert (egrets, egrets.name, egrets.official) == (herons, "Egrets", False)
    assert egrets.members.count() == 3
    organizer.post(f"teams/{herons.pk}/", name="Egrets", official="")
    assert team(organizer, "Egrets").official is None


def test_a_team_that_awaits_its_people_outlives_an_import(organizer):
    organizer.post("teams/", name="Voles")
    organizer.load("Solver 9")
    assert team(organizer, "Voles").code


def test_categories_are_given_renamed_and_ranked(organizer):
    one, two = (organizer.member(name).pk for name in ("teammate1", "rival"))
    organizer.post("people/", do="sort", name="Year 7", ticked=[one])
    organizer.post("people/", do="sort", name="YEAR 7", ticked=[two])
    assert dict(organizer.get("categories/").context["found"]) == {"Year 7": 2}
    organizer.post("categories/", category="Year 7", to="Juniors")
    organizer.post("people/", do="unsort", name="juniors", ticked=[one])
    listed = organizer.get("people/?category=Juniors").context["page"]
    assert [member.pk for member in listed] == [two]
    ranks = standings.for_staff(organizer.contest, "individuals").ranks
    assert list(ranks["Juniors"]) == [organizer.member("rival").individual_id]
    organizer.post("categories/", category="Juniors", remove="")
    assert organizer.member("rival").categories == []


def test_a_slip_holds_its_link_as_a_code_and_replacing_ends_the_earlier(organizer):
    page = organizer.post("people/links/", username="rival")
    [first] = links(page)
    drawn = re.search(r' d="[^"]+"', segno.make_qr(first, error="M", mask=0).svg_inline())
    assert drawn[0] in page.text
    assert len(links(organizer.post("people/links/", linkless=""))) == 6
    assert Client().get(first).status_code == 302
    [second] = links(organizer.post("people/links/", username="rival", replace=""))
    assert [Client().get(link).status_code for link in (first, second)] == [404, 302]


def test_slips_made_at_the_server_lead_to_its_address_on_the_network(organizer, settings):
    organizer.client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    assert "this computer only" in organizer.post("people/links/").text
    settings.LISTENING_AT = "http://classroom.test:8000"
    page = organizer.post("people/links/")
    assert links(page)[0].startswith("http://classroom.test:8000/enter/")
    assert "this computer only" not in page.text


def test_tokens_are_made_and_revoked_on_the_pages(organizer):
    def works(page):
        token = {"Authorization": f"Token {page.context['token']}"}
        return Client().get(f"/api/v1{organizer.base}", headers=token).status_code == 200

    theirs = organizer.post(f"people/{organizer.member('rival').pk}/token/")
    own = organizer.client.post("/account/tokens/")
    assert (works(theirs), works(own)) == (True, True)
    organizer.client.post("/account/tokens/", {"revoke": ""})
    assert (works(theirs), works(own), whose(organizer.client)) == (True, False, organizer.user)


def test_names_stay_text(organizer):
    roster = f"name,team,categories\n{MARKUP},{MARKUP},{MARKUP}\n"
    pages = [organizer.preview(roster), organizer.load(roster), organizer.post("people/links/")]
    person = organizer.member("i.x.i")
    paths = ["teams/", f"teams/{person.team_id}/", "categories/", f"people/{person.pk}/"]
    for page in [*pages, *map(organizer.get, paths)]:
        assert ("&lt;i&gt;x" in page.text, MARKUP in page.text) == (True, False)
