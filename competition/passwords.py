"""How Django hashes passwords and finds the account of a session."""

from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.hashers import Argon2PasswordHasher

from competition.models import User


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's lightest Argon2id setting, since a whole hall signs in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


class AccountBackend(BaseBackend):
    """Django's own backend looks people up by username, which is not unique here."""

    def get_user(self, user_id: int) -> User | None:
        return User.objects.filter(pk=user_id).first()
