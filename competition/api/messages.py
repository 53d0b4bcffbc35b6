"""Announcements, and questions to staff."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from competition import permissions
from competition.api import shapes
from competition.api.base import ContestView
from competition.services.running import announcements, questions


class Announcing(shapes.Shape):
    text = s.CharField(max_length=announcements.MAX_LENGTH)
    round = shapes.Slug(allow_null=True, default=None)


class Announced(shapes.Shape):
    id = s.IntegerField()
    text = s.CharField()
    at = s.DateTimeField()
    round = s.CharField(source="round.slug", allow_null=True)
    question = s.CharField(help_text="What it answers, or empty")


class AnnouncementList(shapes.Shape):
    announcements = Announced(many=True)
    withheld = s.ListField(child=s.CharField(), help_text="Rounds that bring more once begun")


class Asking(shapes.Shape):
    text = s.CharField(max_length=questions.MAX_LENGTH)
    round = shapes.Slug(allow_null=True, default=None)
    puzzle = shapes.Slug(allow_null=True, default=None)


class Answering(shapes.Shape):
    text = s.CharField(max_length=announcements.MAX_LENGTH)
    to_all = s.BooleanField(default=False)
    question = s.CharField(max_length=questions.MAX_LENGTH, allow_blank=True, default="")


class Asked(shapes.Shape):
    id = s.IntegerField()
    text = s.CharField()
    at = s.DateTimeField()
    by = s.CharField(source="author.name")
    round = s.CharField(source="round.slug", allow_null=True)
    puzzle = s.CharField(source="puzzle.slug", allow_null=True)
    answer = s.CharField(help_text="Empty until it is answered")


class QuestionList(shapes.Shape):
    questions = Asked(many=True)


class AnnouncementsView(ContestView):
    def listed(self) -> Response:
        member = self.member()
        accesses = permissions.access_now(member).values()
        found = {
            "announcements": announcements.seen_by(member, accesses),
            "withheld": announcements.withheld(member, accesses),
        }
        return Response(AnnouncementList(found).data)


class Announcements(AnnouncementsView):
    """Newest first. One with a `round` is only for those who have begun that round."""

    @extend_schema(responses=shapes.replies(AnnouncementList))
    def get(self, request: Request, **_: str) -> Response:
        return self.listed()

    @extend_schema(request=Announcing, responses=shapes.replies(Announced))
    def post(self, request: Request, **_: str) -> Response:
        member, body = self.staff(), self.read(Announcing)
        round = None
        if body["round"]:
            round = permissions.pick(permissions.access_now(member), body["round"]).round
        return Response(Announced(announcements.make(member, body["text"], round)).data)


class Withdraw(AnnouncementsView):
    """Staff take an announcement off every page. Gives those that remain."""

    @extend_schema(request=None, responses=shapes.replies(AnnouncementList))
    def post(self, request: Request, announcement: int, **_: str) -> Response:
        announcements.withdraw(self.member(), announcement)
        return self.listed()


class Questions(ContestView):
    """The caller's own questions, or for staff all. Those that wait come first, oldest first."""

    @extend_schema(responses=shapes.replies(QuestionList))
    def get(self, request: Request, **_: str) -> Response:
        member, most = self.member(), questions.SHOWN
        found = [*questions.waiting(member)[:most], *questions.answered(member)[:most]]
        return Response(QuestionList({"questions": found}).data)

    @extend_schema(request=Asking, responses=shapes.replies(Asked))
    def post(self, request: Request, **_: str) -> Response:
        member, body = self.member(), self.read(Asking)
        access = None
        if body["round"]:
            access = permissions.pick(permissions.access_now(member), body["round"])
        return Response(Asked(questions.ask(member, body["text"], access, body["puzzle"])).data)


class Answer(ContestView):
    """Staff answer. `to_all` also announces it, with `question` for the asker's words if given."""

    @extend_schema(request=Answering, responses=shapes.replies(Asked))
    def post(self, request: Request, question: int, **_: str) -> Response:
        member, body = self.staff(), self.read(Answering)
        answered = questions.answer(
            member, question, body["text"], to_all=body["to_all"], wording=body["question"]
        )
        return Response(Asked(answered).data)
