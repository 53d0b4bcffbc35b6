"""How Django hashes passwords and finds the account of a session."""

from typing import Any

from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.db.models import QuerySet

from competition.models import User
from competition.models.prepared import Among, Argument, Prepared, columns_of, instances


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's lightest Argon2id setting, since a whole hall signs in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


@Prepared
def _users(ids: Argument) -> QuerySet[User, Any]:
    return User.objects.filter(Among("pk", ids)).values_list(*columns_of(User))


class AccountBackend(BaseBackend):
    """Django's own backend looks people up by username, which is not unique here."""

    def get_user(self, user_id: int) -> User | None:
        return next((instances(row, User)[0] for row in _users([user_id])), None)
