"""What teammates say to each other."""

from django.db import models

from competition.models.accounts import User
from competition.models.boards import Attempt


class ChatMessage(models.Model):
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="chat")
    key = models.UUIDField()
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    text = models.TextField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["attempt", "key"], name="one_message_a_key")]
