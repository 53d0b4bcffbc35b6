"""The shapes of disputes, the queue, evidence, rulings and signals."""

from rest_framework import serializers as s

from competition.api.shapes import Shape, Triple, Verdict
from competition.models import Dispute as DisputeRow
from competition.services.judging import docket, rulings, signals


class Subject(Shape):
    round = s.CharField()
    entrant = s.IntegerField()
    name = s.CharField()
    puzzle = s.CharField(allow_null=True, help_text="Null: the bonus, or a paper round's score")
    subject = s.CharField()


class Words(Shape):
    text = s.CharField(trim_whitespace=False)


class DisputeMessage(Shape):
    by = s.CharField()
    from_staff = s.BooleanField()
    action = s.CharField()
    text = s.CharField()
    at = s.DateTimeField()


class DisputeSummary(Subject):
    id = s.IntegerField()
    round_title = s.CharField()
    points = s.FloatField(help_text="When the dispute was opened")
    status = s.CharField(help_text=", ".join(DisputeRow.Status.values))
    at = s.DateTimeField()


class ListedDispute(DisputeSummary):
    unread = s.BooleanField()


class Dispute(DisputeSummary):
    messages = DisputeMessage(many=True)
    may_write = s.BooleanField()


class UnreadDisputes(Shape):
    unread = s.IntegerField()


class Disputes(UnreadDisputes):
    disputes = ListedDispute(many=True)


class QueueItem(Subject):
    grounds = s.ListField(child=s.ChoiceField(docket.Ground.values))
    status = s.CharField(help_text="open or settled")
    opened_by = s.ListField(child=s.CharField())


class Queue(Shape):
    items = QueueItem(many=True)


class Signal(Shape):
    kind = s.CharField(help_text=", ".join(signals.Kind.values))
    label = s.CharField()  # type: ignore[assignment]
    entrant = s.IntegerField()
    name = s.CharField()
    puzzle = s.CharField(allow_null=True)
    text = s.CharField()
    others = s.ListField(child=s.CharField())


class Signals(Shape):
    signals = Signal(many=True)


class ClockedAct(Shape):
    by = s.CharField()
    seconds = s.IntegerField(help_text="On the entrant's clock")


class ClaimMade(ClockedAct):
    version = s.IntegerField()


class CheckMade(ClockedAct):
    seq = s.IntegerField()
    correct = s.BooleanField()


class LateEdit(Shape):
    by = s.CharField()
    seconds_late = s.FloatField()
    set = s.ListField(child=Triple())
    correct = s.BooleanField(help_text="The board, with this and the late edits before it")


class RescueFound(Shape):
    ground = s.CharField()
    condition = s.CharField()


class MarkedPart(Shape):
    name = s.CharField()
    cells = s.ListField(child=s.CharField())
    right = s.BooleanField()


class JudgedBoard(Verdict):
    parts = MarkedPart(many=True, help_text="Of a linked puzzle, each worth an equal share")
    marks = s.ListField(child=Triple())
    version = s.IntegerField(help_text="That of the puzzle which gave the verdict")
    latest_version = s.IntegerField()
    differing = s.ListField(child=s.CharField())
    distance = s.IntegerField(allow_null=True)
    engine_size = s.CharField(allow_null=True)
    basis = s.CharField()
    mistake = s.CharField(allow_null=True, help_text="As it counts, after claims and rulings")
    rescue = RescueFound(allow_null=True)
    claim = ClaimMade(allow_null=True)
    tries = CheckMade(many=True)
    late_edits = LateEdit(many=True)


class SizedMistake(Shape):
    puzzle = s.CharField()
    size = s.CharField()


class BonusEvidence(Shape):
    points = s.FloatField()
    ruled = s.BooleanField()
    seconds_left = s.IntegerField(allow_null=True)
    explanation = s.CharField()
    percent = s.IntegerField()
    mistakes = SizedMistake(many=True)


class JudgesStep(Shape):
    action = s.CharField()
    reason = s.CharField()
    by = s.CharField()
    at = s.DateTimeField()


class RulingEffect(Shape):
    points = s.FloatField()
    bonus = s.FloatField()


class Look(Shape):
    seen = s.CharField(help_text="Names this view of the case, for a ruling to quote")
    opened_by = s.ListField(child=s.CharField())


class Judging(Look):
    obstacle = s.CharField(help_text="Why no one can rule now; blank if they can")
    grounds = s.ListField(child=s.ChoiceField(docket.Ground.values))
    effects = s.DictField(child=RulingEffect())
    history = JudgesStep(many=True)
    signals = Signal(many=True)


class Evidence(Subject):
    points = s.FloatField()
    round_total = s.FloatField()
    bonus = BonusEvidence(allow_null=True)
    board = JudgedBoard(allow_null=True)
    ruling = JudgesStep(allow_null=True)
    disputes = Dispute(many=True)
    judging = Judging(allow_null=True, help_text="For staff")


class Ruling(Shape):
    action = s.ChoiceField(rulings.ACTIONS)
    seen = s.CharField(help_text="From the evidence")
    reason = s.CharField(allow_blank=True, default="")
    points = s.DecimalField(max_digits=10, decimal_places=2, allow_null=True, default=None)


class ReplayedEdit(Shape):
    seconds = s.FloatField(help_text="On the entrant's clock")
    author = s.IntegerField(help_text="Its place in `authors`, from 1")
    set = s.ListField(child=Triple())


class Replay(Shape):
    drawing = s.DictField()
    authors = s.ListField(child=s.CharField())
    edits = ReplayedEdit(many=True)
