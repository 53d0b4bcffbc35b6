"""Accounts, the site's administration, and a contest's people."""

from competition.models import Application, Registration, User
from competition.services.enrolling import administration, roster_uploads
from tests.competition.access.routes import C, not_walked, read, write

PERSON = C + "people/<int:person>/"
TEAM = C + "teams/<int:team>/"
PREVIEW = C + "people/import/<slug:key>/"
OTTERS_CODE = "2TTE-R5XZ"

SECRETS = {
    ",1907,": {"staff"},  # a year of birth
    "zebra@example.org": {"organizer"},
    "Zebra-applicant": {"organizer"},
    OTTERS_CODE: {"organizer"},
}


def prepare(stage):
    if "person" in stage.values:
        return
    contest, rival = stage.contest, stage.member("rival")
    contest.members.filter(pk=rival.pk).update(born=1907)
    contest.accounts.filter(username="rival").update(email="zebra@example.org")
    contest.entrants.filter(pk=rival.team_id).update(code=OTTERS_CODE)
    Registration.objects.create(contest=contest)
    applicant = User.objects.create(username="applicant", name="Zebra-applicant")
    Application.objects.create(contest=contest, user=applicant)
    administrator = User.objects.create(username="root", name="Root", administrator=True)
    stage.admit("administrator", administrator, "administrator", "own_account")
    administration.invite("Someone", administrator=False, actor=administrator)
    upload = roster_uploads.keep(stage.member("organizer"), "list.csv", b"Solver 9\n")
    stage.values |= {"person": stage.member("spare").pk, "team": rival.team_id, "key": upload.key}


ROUTES = [
    *not_walked("invitation/<str:secret>/", "reset/<str:secret>/"),
    read("reset/", "anyone"),
    write("account/tokens/", "signed_in", answer=200),
    write("account/details/", "signed_in", answer={200, 403}),
    write("account/delete/", "signed_in", answer={200, 403}),
    read("administration/", "administrator"),
    write("administration/", "administrator", body={"note": "Someone"}, answer=200),
    write("administration/rights/", "administrator", body={"username": "x"}, answer=200),
    write("administration/withdraw/", "administrator"),
    read(C + "people/", "organizer"),
    write(C + "people/", "organizer", body={"do": "unteam"}, answer=200),
    write(C + "people/links/", "organizer", body={"username": "spare"}, answer=200),
    write(C + "people/revoke/", "organizer", body={"username": "spare"}),
    write(C + "people/import/", "organizer", body={"paste": "Solver 9"}),
    read(PREVIEW, "organizer"),
    read(C + "people/roster.<slug:suffix>", "organizer", values={"suffix": "csv"}),
    write(C + "people/new/", "organizer", body={"name": "Solver 9", "role": "solver"}),
    read(PERSON, "organizer"),
    *(write(PERSON + step, "organizer") for step in ("remove/", "erase/")),
    write(PERSON + "token/", "organizer", answer=200),
    write(C + "teams/", "organizer", body={"name": "Voles"}),
    read(TEAM, "organizer"),
    read(C + "categories/", "organizer"),
    read(C + "registration/", "organizer"),
    write(C + "registration/decide/", "organizer"),
    # Registration is closed, so to a stranger the contest does not exist.
    read(
        C + "join/",
        "anyone",
        answer=lambda stage: 200 if "member" in stage.rights(stage.visitor) else 404,
    ),
]
