"""What lies outside any contest."""

from tests.competition.access.routes import API, not_walked, read

ROUTES = [
    *not_walked("enter/<str:secret>/", "sign-out/", "language/"),
    *not_walked("genres/<name:genre>/", "genres/<name:genre>/check/"),
    *(read(route, "anyone") for route in ("healthz", "sign-in/", "genres/", API + "schema/")),
    read("", "anyone"),
    *not_walked("metrics"),  # for the staff of any contest: see api/test_metrics.py
    read("account/", "signed_in"),
]
