"""The addresses of the pages about accounts and people."""

from django.urls import path
from django.views.i18n import set_language

from competition.views import (
    accounts,
    administration,
    backups,
    own_account,
    people,
    person,
    registration,
    rosters,
    teams,
)

C = "contests/<name:contest>/"
P = C + "people/<int:person>/"

urlpatterns = [
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("enter/<str:secret>/", accounts.enter, name="enter"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("language/", set_language, name="set_language"),
    path("reset/", accounts.forgotten, name="forgotten"),
    path("reset/<str:secret>/", accounts.reset, name="reset"),
    path("account/", own_account.account, name="account"),
    path("account/details/", own_account.details, name="account-details"),
    path("account/tokens/", own_account.tokens, name="account-tokens"),
    path("account/delete/", own_account.delete, name="account-delete"),
    path("invitation/<str:secret>/", administration.invitation, name="invitation"),
    path("administration/", administration.site, name="administration"),
    path("administration/backup/", backups.backup, name="backup"),
    path("administration/rights/", administration.rights, name="administration-rights"),
    path("administration/withdraw/", administration.withdraw, name="administration-withdraw"),
    path(C + "people/", people.people, name="people"),
    path(C + "people/links/", people.links, name="links"),
    path(C + "people/revoke/", people.revoke, name="revoke"),
    path(C + "people/import/", rosters.upload, name="roster"),
    path(C + "people/import/<slug:key>/", rosters.preview, name="roster-preview"),
    path(C + "people/roster.<slug:suffix>", rosters.export, name="roster-export"),
    path(C + "people/new/", person.new, name="new-person"),
    path(P, person.change, name="person"),
    path(P + "token/", person.token, name="person-token"),
    path(P + "remove/", person.leave, {"erase": False}, name="remove-person"),
    path(P + "erase/", person.leave, {"erase": True}, name="erase-person"),
    path(C + "teams/", teams.all_teams, name="teams"),
    path(C + "teams/<int:team>/", teams.one_team, name="team"),
    path(C + "categories/", teams.categories, name="categories"),
    path(C + "registration/", registration.terms, name="registration"),
    path(C + "registration/decide/", registration.decide, name="registration-decide"),
    path(C + "join/", registration.join, name="join"),
]
