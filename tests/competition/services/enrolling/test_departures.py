import uuid

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from competition.models import ChatMessage, Credential, Dispute, Edit, User
from competition.services import audit
from competition.services.enrolling import accounts, people
from competition.services.results import standings
from tests.support.members import grade
from tests.support.packages import STAIRS, round_of, shading
from tests.support.people import PASSWORD, Organizer, client_of, own_account, whose

FACTS = {"name": "Zebra First", "email": "zebra@example.org", "born": 1907}


def tables_with(*words):
    rows = {m.__name__: str(list(m.objects.values())) for m in apps.get_models()}
    return {name for name, text in rows.items() if any(word in text for word in words)}


def totals(contest):
    found = (standings.for_staff(contest, of).rows for of in ("individuals", "teams"))
    return [{row.score.entrant_id: (row.rank, row.score.total) for row in rows} for rows in found]


def take_part(contest, account=None):
    """A solver who scores, chats, disputes, is renamed, and is named in a reason."""
    organizer = Organizer(contest)
    member = people.add(contest, people.Entry("zebra", FACTS, ["Herons"], account), organizer.user)
    user, api = member.user, f"/api/v1{organizer.base}rounds/01/"
    organizer.client.post(api + "open/")
    edit = {"id": str(uuid.uuid4()), "set": shading(*STAIRS)}
    client_of(user).post(api + "puzzles/01/board/edits/", edit, "application/json")
    grade()
    attempt, now = member.individual.attempts.get(), timezone.now()
    attempt.chat.create(key=uuid.uuid4(), author=user, text="Zebra says", at=now)
    dispute = Dispute.objects.create(attempt=attempt, points=0, at=now)
    dispute.messages.create(author=user, from_staff=False, text="Zebra asks", at=now)
    audit.record(contest.pk, organizer.user, "time.given", reason="For Zebra First's laptop")
    if account:
        accounts.describe(user, "Zebra Second", user.email)
    else:
        people.amend(contest, people.Entry("zebra", {"name": "Zebra Second"}), organizer.user)
    return organizer, member


@pytest.fixture
def contest(install, inline_edits):
    return install(round_of(entrants="individuals"))


@pytest.fixture
def owner(db):
    return own_account("zebra", name=FACTS["name"], email=FACTS["email"])


def test_an_erased_person_is_in_no_table_and_the_standings_stay(contest):
    organizer, member = take_part(contest)
    session, [link] = client_of(member.user), accounts.issue([member.user], Credential.Kind.LINK)
    before = totals(contest)
    assert before[0][member.individual_id] == before[1][member.team_id] == (1, 10)
    assert "Zebra" in str(standings.for_staff(contest, "individuals").rows)

    organizer.post(f"people/{member.pk}/erase/")
    assert tables_with("Zebra", "zebra", "'born': 1907") == set()
    assert totals(contest) == before
    assert "Zebra" not in str(standings.for_staff(contest, "individuals").rows)
    assert (whose(session), Client().get(f"/enter/{link}/").status_code) == (None, 404)
    assert organizer.post(f"people/{member.pk}/token/").status_code == 403
    assert contest.audit_entries.get(action="person.erased").actor == organizer.user


def test_an_organizer_erases_a_self_registered_person_from_their_own_contest_only(
    contest, install, owner
):
    organizer, member = take_part(contest, owner)
    _, elsewhere = take_part(install(round_of(entrants="individuals")), owner)
    before = totals(contest)
    organizer.post(f"people/{member.pk}/erase/")
    assert (list(owner.memberships.all()), totals(contest)) == ([elsewhere], before)
    assert User.objects.get(pk=owner.pk).check_password(PASSWORD)
    assert ChatMessage.objects.count() == Edit.objects.filter(author=owner).count() == 1
    assert not contest.audit_entries.filter(actor=owner)
    assert "zebra" not in str(list(contest.audit_entries.values())).lower()


def test_an_owner_deletes_their_account_and_the_standings_stay(contest, owner):
    take_part(contest, owner)
    accounts.own_token(owner)
    before = totals(contest)
    client_of(owner).post("/account/delete/", {"leaving-present": PASSWORD})
    assert (tables_with("Zebra", "zebra", "'born': 1907"), totals(contest)) == (set(), before)


def test_the_last_organizer_or_administrator_cannot_leave(install, owner):
    def leave():
        return client_of(owner).post("/account/delete/", {"leaving-present": PASSWORD}).text

    people.add(install(roster=None), people.Entry("zebra", {"role": "organizer"}, [], owner), owner)
    assert "would have no organizer" in leave()
    User.objects.update(administrator=True)
    assert "would have no administrator" in leave()
